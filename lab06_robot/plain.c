// Lab 6 as one whole GLUT program: the robot, waving, drawn with a matrix stack or as nodes.
#include "anim/track.h"
#include "geom/shapes.h"
#include "gl/render.h"
#include "gl/window.h"
#include "math/matrix_stack.h"
#include "robot.h"
#include "scene/node.h"

static const float FOV_DEG = 35, NEAR_M = 1, FAR_M = 50;

static Mesh *ground, *parts[JOINT_COUNT];
static mat4s world_to_eye;

// An arm stands on its joint, and has a ball at each end.
static Mesh *make_arm(float length, float width, Colour colour)
{
    Mesh *arm = mesh_new(0, 0, 0);
    mesh_merge(arm, shape_box(v3(width, length, 0.3f)), glms_translate_make(v3(0, length / 2, 0)),
               colour);
    for (int end = 0; end < 2; end++)
        mesh_merge(arm, shape_sphere(0.24f, 16), glms_translate_make(v3(0, length * end, 0)),
                   COLOUR_TEXT);
    return arm;
}

static void make_world(void)
{
    ground = mesh_new(0, 0, 0);
    mesh_merge(ground, shape_cylinder(1.9f, 0.1f, 48), glms_translate_make(v3(0, -0.1f, 0)),
               COLOUR_GRID);
    parts[JOINT_BASE] = mesh_new(0, 0, 0);
    mesh_merge(parts[JOINT_BASE], shape_box(v3(1.6f, ROBOT_BASE_HEIGHT, 1.2f)),
               glms_translate_make(v3(0, ROBOT_BASE_HEIGHT / 2, 0)), COLOUR_BLUE);
    parts[JOINT_LOWER] = make_arm(ROBOT_LOWER_LENGTH, 0.6f, COLOUR_SKY);
    parts[JOINT_LEFT] = make_arm(ROBOT_UPPER_LENGTH, 0.25f, COLOUR_ORANGE);
    parts[JOINT_RIGHT] = make_arm(ROBOT_UPPER_LENGTH, 0.25f, COLOUR_GREEN);
    world_to_eye = glms_lookat(v3(2.5f, 4, 8.5f), v3(0, 1.7f, 0), v3(0, 1, 0));
}

// The angle of a joint in the wave, which swings between two poses.
static float wave_deg(Joint joint, double time_s)
{
    static const float FROM_DEG[JOINT_COUNT] = {-20, 15, 70, -15};
    static const float TO_DEG[JOINT_COUNT] = {30, -20, 20, -110};
    Key keys[] = {{.time_s = 0, .value = FROM_DEG[joint]}, {.time_s = 2.5, .value = TO_DEG[joint]}};
    return track_sample(&(Track){keys, 2, WRAP_SWING}, time_s);
}

// Draws a mesh where the top of the stack puts it.
static void draw_mesh(const Mesh *mesh, mat4s world_to_clip, const MatrixStack *stack)
{
    render_mesh(mesh, world_to_clip, matrix_stack_top(stack), COLOUR_TEXT);
}

static void draw_node(const Node *node, mat4s world, void *world_to_clip)
{
    render_mesh(node->mesh, *(mat4s *)world_to_clip, glms_mat4_mul(world, node->base),
                COLOUR_MUTED);
}

// The same robot as a scene graph, drawn darker. The tree is built once, and says what hangs on
// what. A frame only poses the nodes and traverses them.
static void draw_nodes(mat4s world_to_clip, const float angles_deg[JOINT_COUNT])
{
    static Node *root, *nodes[JOINT_COUNT];
    if (!root) {
        root = node_new((NodeDef){.mesh = ground});
        nodes[JOINT_BASE] = node_add(root, (NodeDef){.mesh = parts[JOINT_BASE]});
        nodes[JOINT_LOWER] = node_add(nodes[JOINT_BASE], (NodeDef){.mesh = parts[JOINT_LOWER]});
        for (Joint joint = JOINT_LEFT; joint <= JOINT_RIGHT; joint++)
            nodes[joint] = node_add(nodes[JOINT_LOWER], (NodeDef){.mesh = parts[joint]});
    }
    for (Joint joint = 0; joint < JOINT_COUNT; joint++)
        node_set_matrix(nodes[joint], robot_joint_matrix(joint, glm_rad(angles_deg[joint])));
    node_traverse(root, glms_mat4_identity(), 0, draw_node, &world_to_clip);
}

// Exercise 6.8: draw the ground and the robot with push and pop, and give each joint two keys.
#ifdef STARTER_6_8
static void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT);
    (void)wave_deg, (void)draw_mesh; // TODO 6.8: draw the ground, then each part on its joint.
    (void)draw_nodes;
    glutSwapBuffers();
}

static void reshape(int width, int height)
{
    (void)width, (void)height; // TODO 6.8: a perspective that fits the window.
}

static void keyboard(unsigned char key, int mouse_x, int mouse_y)
{
    (void)key, (void)mouse_x, (void)mouse_y; // TODO 6.8: the keys, as in your lab 1.
}

static void special(int key, int mouse_x, int mouse_y)
{
    (void)key, (void)mouse_x, (void)mouse_y; // TODO 6.8: turn the joints.
}

int main(void)
{
    window_open("Exercise 6.8 is to do: no robot, keys or clock yet", 960, 600);
    glClearColor(COLOUR_BACKGROUND.r, COLOUR_BACKGROUND.g, COLOUR_BACKGROUND.b, 1);
    make_world();
    (void)FOV_DEG, (void)NEAR_M, (void)FAR_M;

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    (void)special; // TODO 6.8: give this to GLUT.
    // TODO 6.8: start a timer, to play by the clock.
    glutMainLoop();
    return 0;
}
#else
enum { STEP_MS = 100, FRAME_MS = 16, TURN_DEG = 10 };

static int time_ms;
static bool playing, as_nodes;
static float turned_deg[JOINT_COUNT]; // By the keys, on top of the wave.
static mat4s projection;

// Moves the top of the stack on to a joint, and draws the part that hangs there.
static void draw_part(Joint joint, float angle_deg, mat4s world_to_clip, MatrixStack *stack)
{
    matrix_stack_post_multiply(stack, robot_joint_matrix(joint, glm_rad(angle_deg)));
    draw_mesh(parts[joint], world_to_clip, stack);
}

// Here the order of the calls is the tree.
static void draw_with_stack(mat4s world_to_clip, const float angles_deg[JOINT_COUNT])
{
    MatrixStack stack;
    matrix_stack_reset(&stack);
    draw_mesh(ground, world_to_clip, &stack);
    draw_part(JOINT_BASE, angles_deg[JOINT_BASE], world_to_clip, &stack);
    draw_part(JOINT_LOWER, angles_deg[JOINT_LOWER], world_to_clip, &stack);

    // Both upper arms start from the lower one, so neither may leave its own turn behind.
    for (Joint joint = JOINT_LEFT; joint <= JOINT_RIGHT; joint++) {
        matrix_stack_push(&stack);
        draw_part(joint, angles_deg[joint], world_to_clip, &stack);
        matrix_stack_pop(&stack);
    }
}

static void display(void)
{
    double time_s = time_ms / 1000.0;
    window_set_title("Lab 6   t = %.2f s   f b: step   Space: play   r: reset   "
                     "arrows, Page Up/Down, Home/End: joints   n: %s   q: quit",
                     time_s, as_nodes ? "nodes" : "stack");

    float angles_deg[JOINT_COUNT];
    for (Joint joint = 0; joint < JOINT_COUNT; joint++)
        angles_deg[joint] = wave_deg(joint, time_s) + turned_deg[joint];

    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    mat4s world_to_clip = glms_mat4_mul(projection, world_to_eye);
    if (as_nodes)
        draw_nodes(world_to_clip, angles_deg);
    else
        draw_with_stack(world_to_clip, angles_deg);
    glutSwapBuffers();
}

static void reshape(int width, int height)
{
    glViewport(0, 0, width, height);
    projection = glms_perspective(glm_rad(FOV_DEG), (float)width / (float)height, NEAR_M, FAR_M);
}

static void keyboard(unsigned char key, int mouse_x, int mouse_y)
{
    (void)mouse_x, (void)mouse_y;
    switch (key) {
    case 'f':
        playing = false;
        time_ms += STEP_MS;
        break;
    case 'b':
        playing = false;
        time_ms = time_ms > STEP_MS ? time_ms - STEP_MS : 0;
        break;
    case ' ':
        playing = !playing;
        break;
    case 'r':
        playing = false;
        time_ms = 0;
        as_nodes = false;
        for (int joint = 0; joint < JOINT_COUNT; joint++)
            turned_deg[joint] = 0;
        break;
    case 'n':
        as_nodes = !as_nodes;
        break;
    case 'q':
        window_close();
    }
    glutPostRedisplay();
}

// Keys that type no character come here.
static void special(int key, int mouse_x, int mouse_y)
{
    (void)mouse_x, (void)mouse_y;
    static const struct {
        int more, less;
    } KEYS[JOINT_COUNT] = {
        [JOINT_BASE] = {GLUT_KEY_RIGHT, GLUT_KEY_LEFT},
        [JOINT_LOWER] = {GLUT_KEY_UP, GLUT_KEY_DOWN},
        [JOINT_LEFT] = {GLUT_KEY_PAGE_UP, GLUT_KEY_PAGE_DOWN},
        [JOINT_RIGHT] = {GLUT_KEY_HOME, GLUT_KEY_END},
    };
    for (int joint = 0; joint < JOINT_COUNT; joint++) {
        if (key == KEYS[joint].more)
            turned_deg[joint] += TURN_DEG;
        if (key == KEYS[joint].less)
            turned_deg[joint] -= TURN_DEG;
    }
    glutPostRedisplay();
}

static void timer(int last_clock_ms)
{
    int clock_ms = glutGet(GLUT_ELAPSED_TIME);
    if (playing) {
        time_ms += clock_ms - last_clock_ms;
        glutPostRedisplay();
    }
    glutTimerFunc(FRAME_MS, timer, clock_ms);
}

int main(void)
{
    window_open("Lab 6", 960, 600);
    glClearColor(COLOUR_BACKGROUND.r, COLOUR_BACKGROUND.g, COLOUR_BACKGROUND.b, 1);
    glEnable(GL_DEPTH_TEST);
    make_world();

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    glutSpecialFunc(special);
    glutTimerFunc(FRAME_MS, timer, glutGet(GLUT_ELAPSED_TIME));
    glutMainLoop();
    return 0;
}
#endif
