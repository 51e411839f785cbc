// Lab 3 as one whole GLUT program: a glider on a looping path, and a camera that chases it.
// Here z is up.
#include "anim/heading.h"
#include "anim/path.h"
#include "base/ticks.h"
#include "geom/glider.h"
#include "geom/shapes.h"
#include "gl/render.h"
#include "gl/window.h"

static const float FOV_DEG = 50, NEAR_M = 0.5f, FAR_M = 200;

enum { LAP_S = 16, WAYPOINTS = 64, HOOPS = 8, FIELDS = 10, FIELD_M = 8 };
static Path path = {.wrap = WRAP_LOOP};
static Mesh *glider, *scenery;

static Transform glider_at(double time_s)
{
    return control_point_transform(path_sample(&path, time_s), (Location){0, 0, 0});
}

// A ring that rises and falls twice. The glider leans towards its centre.
static void make_path(void)
{
    for (int i = 0; i <= WAYPOINTS; i++) {
        float a = 2 * GLM_PIf * (float)i / WAYPOINTS;
        Location place = {16 * cosf(a), 16 * sinf(a), 5 + 2 * sinf(2 * a)};
        vec3s tangent = v3(-16 * sinf(a), 16 * cosf(a), 4 * cosf(2 * a));
        vec3s up = heading_felt_up(v3(-2.5f * cosf(a), -2.5f * sinf(a), 0));
        path_add(&path, (double)LAP_S * i / WAYPOINTS,
                 (ControlPoint){place, heading_along(tangent, up), v3(1, 1, 1)});
    }
}

static void make_world(void)
{
    make_path();
    // The glider is modelled with its nose at +z and its top at +y; a path wants +x and +z.
    glider = mesh_transform(shape_glider(), glms_quat_mat4((versors){{0.5f, 0.5f, 0.5f, 0.5f}}));

    scenery = mesh_new(0, 0, 0);
    for (int i = 0; i < HOOPS; i++) {
        mat4s place = transform_matrix(glider_at(LAP_S * (i + 0.5) / HOOPS));
        mesh_merge(scenery, shape_torus(2.6f, 0.12f, 32), glms_rotate_z(place, GLM_PI_2f),
                   colour_series(i));
    }
    for (int row = 0; row < FIELDS; row++)
        for (int column = 0; column < FIELDS; column++) {
            vec3s centre = v3(FIELD_M * (column - 4.5f), FIELD_M * (row - 4.5f), 0);
            mesh_merge(scenery, shape_square(FIELD_M), glms_translate_make(centre),
                       (row + column) % 2 ? COLOUR_GRID : COLOUR_FAINT);
        }
}

static void draw_world(mat4s world_to_clip, double time_s)
{
    render_mesh(glider, world_to_clip, transform_matrix(glider_at(time_s)), COLOUR_TEXT);
    render_mesh(scenery, world_to_clip, glms_mat4_identity(), COLOUR_TEXT);
}

// Exercise 3.6: the chase camera, the depth test, and a clock whose speed can change.
#ifdef STARTER_3_6
static void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT);
    (void)draw_world; // TODO 3.6: clear the depth too, place the camera, and draw the world.
    glutSwapBuffers();
}

static void reshape(int width, int height)
{
    (void)width, (void)height; // TODO 3.6: a perspective that fits the window.
}

static void keyboard(unsigned char key, int mouse_x, int mouse_y)
{
    (void)key, (void)mouse_x, (void)mouse_y; // TODO 3.6: lab 1's keys, and + and -.
}

int main(void)
{
    window_open("Exercise 3.6 is to do: no camera, keys or clock yet", 960, 600);
    glClearColor(COLOUR_BACKGROUND.r, COLOUR_BACKGROUND.g, COLOUR_BACKGROUND.b, 1);
    make_world();
    (void)FOV_DEG, (void)NEAR_M, (void)FAR_M; // TODO 3.6: turn on the depth test.

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    // TODO 3.6: start a timer, to play by the clock.
    glutMainLoop();
    return 0;
}
#else
enum { FRAME_MS = 16 };
static const Ticks STEP = TICKS_PER_SECOND / 10;

static Ticks now; // Finer than milliseconds, which a slow speed would round away.
static bool playing;
static double speed = 1;
static mat4s projection;

// The eye flies the same path, a little later and a little higher. It depends on the time alone, so
// b takes the camera back too.
static mat4s chase_view(double time_s)
{
    vec3s up = v3(0, 0, 1);
    vec3s eye = glms_vec3_add(glider_at(time_s - 0.7).position, v3(0, 0, 2));
    return glms_lookat(eye, glider_at(time_s).position, up);
}

static void display(void)
{
    double time_s = ticks_to_seconds(now);
    window_set_title(
        "Lab 3   t = %.2f s   f b: step   Space: play   r: reset   + -: speed x%g   q: quit",
        time_s, speed);

    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_world(glms_mat4_mul(projection, chase_view(time_s)), time_s);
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
        now += STEP;
        break;
    case 'b':
        playing = false;
        now = now > STEP ? now - STEP : 0;
        break;
    case ' ':
        playing = !playing;
        break;
    case 'r':
        playing = false;
        now = 0;
        speed = 1;
        break;
    case '+':
        speed = fmin(speed * 2, 8);
        break;
    case '-':
        speed = fmax(speed / 2, 0.125);
        break;
    case 'q':
        window_close();
    }
    glutPostRedisplay();
}

// The speed scales only the time that has just passed, so changing it makes no jump.
static void timer(int last_clock_ms)
{
    int clock_ms = glutGet(GLUT_ELAPSED_TIME);
    if (playing) {
        now += ticks_from_seconds(speed * (clock_ms - last_clock_ms) / 1000);
        glutPostRedisplay();
    }
    glutTimerFunc(FRAME_MS, timer, clock_ms);
}

int main(void)
{
    window_open("Lab 3", 960, 600);
    glClearColor(COLOUR_BACKGROUND.r, COLOUR_BACKGROUND.g, COLOUR_BACKGROUND.b, 1);
    glEnable(GL_DEPTH_TEST);
    make_world();

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    glutTimerFunc(FRAME_MS, timer, glutGet(GLUT_ELAPSED_TIME));
    glutMainLoop();
    return 0;
}
#endif
