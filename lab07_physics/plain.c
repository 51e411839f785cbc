// Lab 7 as one whole GLUT program: a Verlet rope that the mouse can pull.
#include "base/memory.h"
#include "geom/shapes.h"
#include "gl/render.h"
#include "gl/window.h"
#include "sim/constraint.h"
#include "sim/forces.h"
#include "sim/steps.h"

static const float HALF_HEIGHT = 2.5f; // From the middle of the window to its top, in metres.

enum { BEADS = 16, DT_MS = 10, SUBSTEPS = 10 };
static const float LINK_M = 0.22f;

// All that the user does to the rope.
typedef struct {
    bool pulling;
    vec3s position;
} Hand;

// All the state of the simulation. It has no pointers, so `=` makes a whole copy.
typedef struct {
    Particle beads[BEADS];
    int steps; // Taken so far.
} Rope;

// Held out level from its pin, at rest.
static Rope rope_at_start(void)
{
    Rope rope = {.steps = 0};
    for (int i = 0; i < BEADS; i++)
        rope.beads[i] = particle_at(v3(LINK_M * (float)i, 1.8f, 0), 0.1f);
    particle_pin(&rope.beads[0], true);
    return rope;
}

// Moves the rope on by DT_MS. A hand that pulls is a spring on the last bead.
static void rope_step(Rope *rope, Hand hand)
{
    const float dt_s = DT_MS / 1000.0f / SUBSTEPS;
    for (int substep = 0; substep < SUBSTEPS; substep++) {
        for (int i = 1; i < BEADS; i++) {
            Particle *bead = &rope->beads[i];
            vec3s force = add_scaled(force_of_gravity(bead, GRAVITY),
                                     particle_mean_velocity(bead, dt_s), -0.1f);
            if (hand.pulling && i == BEADS - 1)
                force = add_scaled(force, glms_vec3_sub(hand.position, bead->position), 30);
            step_verlet(bead, force, dt_s, false);
        }
        for (int i = 1; i < BEADS; i++)
            constraint_distance(&rope->beads[i - 1], &rope->beads[i], LINK_M, 0, dt_s);
    }
    rope->steps++;
}

static void draw_rope(mat4s world_to_clip, const Rope *rope)
{
    static Mesh *ball;
    if (!ball)
        ball = shape_sphere(LINK_M / 2, 16);
    for (int i = 0; i < BEADS; i++) {
        Colour colour = i == 0 ? COLOUR_MUTED : i == BEADS - 1 ? COLOUR_ORANGE : COLOUR_SKY;
        render_mesh(ball, world_to_clip, glms_translate_make(rope->beads[i].position), colour);
    }
}

// Exercise 7.7: fixed steps under any frame rate, the mouse, and a b that is exact.
#ifdef STARTER_7_7
static void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT);
    (void)draw_rope; // TODO 7.7: clear the depth too, and draw the rope.
    glutSwapBuffers();
}

static void reshape(int width, int height)
{
    (void)width, (void)height; // TODO 7.7: fit HALF_HEIGHT to the window.
}

static void keyboard(unsigned char key, int mouse_x, int mouse_y)
{
    (void)key, (void)mouse_x, (void)mouse_y; // TODO 7.7: lab 1's keys; b needs a history.
}

int main(void)
{
    window_open("Exercise 7.7 is to do: no steps, mouse, keys or clock yet", 960, 600);
    glClearColor(COLOUR_BACKGROUND.r, COLOUR_BACKGROUND.g, COLOUR_BACKGROUND.b, 1);
    (void)HALF_HEIGHT, (void)rope_at_start, (void)rope_step;

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    // TODO 7.7: callbacks for the mouse's button and its motion.
    // TODO 7.7: start a timer, to play by the clock.
    glutMainLoop();
    return 0;
}
#else
enum { STEP_MS = 100, FRAME_MS = 16, LONGEST_FRAME_MS = 250, CHECKPOINT_STEPS = 50 };

static int time_ms; // The rope is less than one step behind it.
static bool playing;
static mat4s world_to_clip;
static Rope rope;
static Hand hand;
static Hand *history;     // history[i] is the hand that step i was taken with.
static Rope *checkpoints; // checkpoints[i] is the rope after i * CHECKPOINT_STEPS steps.
static int history_capacity, checkpoint_capacity;

// A step cannot be undone. To go back, start from the checkpoint before that time, and take the
// same steps with the same hands.
static void go_to(int new_time_ms)
{
    time_ms = new_time_ms;
    int steps = time_ms / DT_MS;
    if (steps < rope.steps) {
        rope = checkpoints[steps / CHECKPOINT_STEPS];
        while (rope.steps < steps)
            rope_step(&rope, history[rope.steps]);
    }
    history = memory_grow(history, &history_capacity, steps, sizeof *history);
    checkpoints = memory_grow(checkpoints, &checkpoint_capacity, steps / CHECKPOINT_STEPS + 1,
                              sizeof *checkpoints);
    while (rope.steps < steps) {
        if (rope.steps % CHECKPOINT_STEPS == 0)
            checkpoints[rope.steps / CHECKPOINT_STEPS] = rope;
        history[rope.steps] = hand;
        rope_step(&rope, hand);
    }
}

static void display(void)
{
    window_set_title(
        "Lab 7   t = %.2f s   f b: step   Space: play   r: reset   drag: pull   q: quit",
        time_ms / 1000.0);

    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_rope(world_to_clip, &rope);
    glutSwapBuffers();
}

static void reshape(int width, int height)
{
    glViewport(0, 0, width, height);
    float half_width = HALF_HEIGHT * (float)width / (float)height;
    world_to_clip = glms_ortho(-half_width, half_width, -HALF_HEIGHT, HALF_HEIGHT, -1, 1);
}

static void keyboard(unsigned char key, int mouse_x, int mouse_y)
{
    (void)mouse_x, (void)mouse_y;
    switch (key) {
    case 'f':
        playing = false;
        go_to(time_ms + STEP_MS);
        break;
    case 'b':
        playing = false;
        go_to(time_ms > STEP_MS ? time_ms - STEP_MS : 0);
        break;
    case ' ':
        playing = !playing;
        break;
    case 'r':
        playing = false;
        go_to(0);
        break;
    case 'q':
        window_close();
    }
    glutPostRedisplay();
}

// GLUT counts pixels from the top left, with y down.
static void motion(int x, int y)
{
    float width = (float)glutGet(GLUT_WINDOW_WIDTH), height = (float)glutGet(GLUT_WINDOW_HEIGHT);
    float metres_a_pixel = 2 * HALF_HEIGHT / height;
    hand.position = glms_vec3_scale(v3(x - width / 2, height / 2 - y, 0), metres_a_pixel);
}

static void mouse(int button, int state, int x, int y)
{
    if (button == GLUT_LEFT_BUTTON)
        hand.pulling = state == GLUT_DOWN;
    motion(x, y);
}

// After a long stall the rope drops the lost time: catching up would make the next frame late too.
static void timer(int last_clock_ms)
{
    int clock_ms = glutGet(GLUT_ELAPSED_TIME);
    if (playing) {
        int passed_ms = clock_ms - last_clock_ms;
        go_to(time_ms + (passed_ms < LONGEST_FRAME_MS ? passed_ms : LONGEST_FRAME_MS));
        glutPostRedisplay();
    }
    glutTimerFunc(FRAME_MS, timer, clock_ms);
}

int main(void)
{
    window_open("Lab 7", 960, 600);
    glClearColor(COLOUR_BACKGROUND.r, COLOUR_BACKGROUND.g, COLOUR_BACKGROUND.b, 1);
    glEnable(GL_DEPTH_TEST);
    rope = rope_at_start();

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    glutMouseFunc(mouse);
    glutMotionFunc(motion);
    glutTimerFunc(FRAME_MS, timer, glutGet(GLUT_ELAPSED_TIME));
    glutMainLoop();
    return 0;
}
#endif
