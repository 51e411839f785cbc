// Lab 1 as one whole GLUT program: a triangle that glides between two keys.
#include "anim/track.h"
#include "gl/render.h"
#include "gl/window.h"

static const float HALF_HEIGHT = 2.5f; // From the middle of the window to its top, in the world.

static const Key KEYS[] = {{.time_s = 0, .value = -3}, {.time_s = 4, .value = 3}};
static const Track X_TRACK = {KEYS, 2, WRAP_SWING};

// Draws the two keys in grey, and over them the triangle at `x`.
static void draw_scene(mat4s world_to_clip, float x)
{
    vec3s corners[] = {v3(-0.8f, -0.6f, 0), v3(0.8f, -0.6f, 0), v3(0, 0.8f, 0)};
    Mesh triangle = {.vertex_count = 3,
                     .positions = corners,
                     .index_count = 3,
                     .indices = (uint32_t[]){0, 1, 2}};
    for (int i = 0; i < 2; i++)
        render_mesh(&triangle, world_to_clip, glms_translate_make(v3(KEYS[i].value, 0, 0)),
                    COLOUR_GRID);

    triangle.colours = (Colour[]){COLOUR_SKY, COLOUR_PINK, COLOUR_YELLOW};
    render_mesh(&triangle, world_to_clip, glms_translate_make(v3(x, 0, 0)), COLOUR_TEXT);
}

// Exercise 1.6: the rest of the program: its state, its callbacks and main.
#ifdef STARTER_1_6
static void display(void)
{
    (void)HALF_HEIGHT, (void)X_TRACK, (void)draw_scene; // TODO 1.6: nearly everything.
    window_present();
}

int main(void)
{
    window_open("Exercise 1.6 is to do: no picture, keys or clock yet", 960, 600);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
#else
enum { STEP_MS = 100, FRAME_MS = 16 };

static int time_ms; // A whole number, so that b undoes f exactly.
static bool playing;
static Buffering buffering = BUFFER_DOUBLE;
static mat4s world_to_clip;

// GLUT calls this whenever it likes, so it only draws: it changes no state.
static void display(void)
{
    double time_s = time_ms / 1000.0;
    window_set_title(
        "Lab 1   t = %.2f s   f b: step   Space: play   r: reset   d: %s buffer   q: quit", time_s,
        buffering == BUFFER_DOUBLE ? "double" : "single");

    glClear(GL_COLOR_BUFFER_BIT);
    draw_scene(world_to_clip, track_sample(&X_TRACK, time_s));
    window_present();
}

// A wider window shows more of the world, so the triangle keeps its shape.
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
        buffering = BUFFER_DOUBLE;
        break;
    case 'd':
        buffering = buffering == BUFFER_DOUBLE ? BUFFER_SINGLE : BUFFER_DOUBLE;
        break;
    case 'q':
        window_close();
    }
    window_set_buffering(buffering);
    glutPostRedisplay();
}

// A timer may be late, so this asks the clock how long it has really been. It fires only once, so
// it sets the next one, and hands that the clock's reading.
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
    window_open("Lab 1", 960, 600);
    glClearColor(COLOUR_BACKGROUND.r, COLOUR_BACKGROUND.g, COLOUR_BACKGROUND.b, 1);

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    glutTimerFunc(FRAME_MS, timer, glutGet(GLUT_ELAPSED_TIME));
    glutMainLoop();
    return 0;
}
#endif
