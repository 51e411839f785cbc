// The part of GLUT that makes a window and runs it. Where a program breaks a rule, this does what
// freeglut does, and says why. glut_rest.c has all the other functions.
#include "glut.h"

#include "check.h"
#include "clocks.h"
#include "screen.h"
#include "watch.h"

#include <stdio.h>
#include <string.h>

enum { MAX_TIMERS = 64 };

typedef struct {
    int due_ms, value;
    void (*callback)(int value);
} Timer;

Glut glut;

static bool started, frame_due;
static unsigned display_mode = GLUT_RGBA | GLUT_SINGLE | GLUT_DEPTH; // As freeglut starts.
static int buttons_down;
static Timer timers[MAX_TIMERS];
static void (*keyboard_up)(unsigned char key, int x, int y);
static void (*special_up)(int key, int x, int y);
static void (*passive_motion)(int x, int y);
static void (*visibility)(int state), (*window_status)(int state);

static void need_start(const char *function)
{
    suspect(true,
            "GLUT ends a program that calls it before it has started. Call window_open first.");
    expect_that(started, "%s was called before window_open", function);
}

static void need_window(const char *function)
{
    suspect(true, "GLUT ends a program that does so with no window. Call window_open first.");
    expect_that(glut.has_window, "%s was called before window_open", function);
}

// A callback belongs to a window. With none, freeglut drops it without a word.
static bool takes_callback(const char *function)
{
    need_start(function);
    if (!glut.has_window && !glut.too_early)
        glut.too_early = function;
    return glut.has_window;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

void glutInit(int *argc, char **argv)
{
    (void)argc, (void)argv;
    suspect(true, "freeglut ends a program that starts it twice. window_open calls glutInit for "
                  "you, so leave yours out, or put it first.");
    expect_that(!started, "glutInit was called a second time");
    started = true;
}

void glutInitDisplayMode(unsigned mode)
{
    display_mode = mode;
}

void glutInitDisplayString(const char *words)
{
    display_mode = GLUT_RGBA;
    if (strstr(words, "double"))
        display_mode |= GLUT_DOUBLE;
    if (strstr(words, "depth"))
        display_mode |= GLUT_DEPTH;
}

int glutCreateWindow(const char *title)
{
    suspect(true, "Use window_open in its place, which also starts GLUT.");
    expect_that(started, "glutCreateWindow was called before glutInit");
    suspect(true, "There is a second window. window_open makes one itself: call it once, and "
                  "leave glutCreateWindow out.");
    expect_that(!glut.has_window, "expected one window, got two");
    glut.has_window = true;
    glut.has_two_buffers = display_mode & GLUT_DOUBLE;
    glut.has_depth = display_mode & GLUT_DEPTH;
    glut.width = FIRST_WIDTH;
    glut.height = FIRST_HEIGHT;
    screen_open(glut.width, glut.height, glut.has_two_buffers, glut.has_depth);
    glutSetWindowTitle(title);
    return 1;
}

void glutSetWindowTitle(const char *title)
{
    need_window("glutSetWindowTitle");
    snprintf(glut.title, sizeof glut.title, "%s", title);
    glut.title_ms = clocks_shown.now_ms;
}

void glutMainLoop(void)
{
    need_window("glutMainLoop");
    if (visibility)
        visibility(GLUT_VISIBLE);
    if (window_status)
        window_status(GLUT_FULLY_RETAINED);
    glut.on_main_loop();
}

void glutPostRedisplay(void)
{
    need_window("glutPostRedisplay");
    frame_due = true;
}

void glutSwapBuffers(void)
{
    need_window("glutSwapBuffers");
    watch_swap();
}

void glutTimerFunc(unsigned time, void (*callback)(int), int value)
{
    need_start("glutTimerFunc");
    suspect(true, "Timers pile up. Start one in main, and let each set just one more.");
    expect_that(glut.timer_count < MAX_TIMERS, "expected one timer waiting, got %d", MAX_TIMERS);
    timers[glut.timer_count++] = (Timer){clocks_shown.now_ms + (int)time, value, callback};
}

void glutIdleFunc(void (*callback)(void))
{
    need_start("glutIdleFunc");
    glut.idle = callback;
}

int glutGet(GLenum query)
{
    switch (query) {
#ifdef GLUT_INIT_STATE
    case GLUT_INIT_STATE:
        return started;
#endif
    case GLUT_ELAPSED_TIME:
        return clocks_shown.now_ms;
    case GLUT_WINDOW_WIDTH:
        return glut.width;
    case GLUT_WINDOW_HEIGHT:
        return glut.height;
    case GLUT_WINDOW_DOUBLEBUFFER:
        return glut.has_two_buffers;
    case GLUT_WINDOW_DEPTH_SIZE:
        return glut.has_depth ? 24 : 0;
    case GLUT_SCREEN_WIDTH:
        return 1280;
    case GLUT_SCREEN_HEIGHT:
        return 800;
    case GLUT_DISPLAY_MODE_POSSIBLE:
        return true;
    default:
        return 0;
    }
}

int glutGetWindow(void)
{
    return glut.has_window ? 1 : 0;
}

#define KEEPS_CALLBACK(function, place, parameters)                                                \
    void function(void(*callback) parameters)                                                      \
    {                                                                                              \
        if (takes_callback(#function))                                                             \
            place = callback;                                                                      \
    }

KEEPS_CALLBACK(glutDisplayFunc, glut.display, (void))
KEEPS_CALLBACK(glutReshapeFunc, glut.reshape, (int, int))
KEEPS_CALLBACK(glutKeyboardFunc, glut.keyboard, (unsigned char, int, int))
KEEPS_CALLBACK(glutKeyboardUpFunc, keyboard_up, (unsigned char, int, int))
KEEPS_CALLBACK(glutSpecialFunc, glut.special, (int, int, int))
KEEPS_CALLBACK(glutSpecialUpFunc, special_up, (int, int, int))
KEEPS_CALLBACK(glutMouseFunc, glut.mouse, (int, int, int, int))
KEEPS_CALLBACK(glutMotionFunc, glut.motion, (int, int))
KEEPS_CALLBACK(glutPassiveMotionFunc, passive_motion, (int, int))
KEEPS_CALLBACK(glutVisibilityFunc, visibility, (int))
KEEPS_CALLBACK(glutWindowStatusFunc, window_status, (int))

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

void glut_send_key(char key)
{
    if (glut.keyboard)
        glut.keyboard((unsigned char)key, 0, 0);
    if (keyboard_up)
        keyboard_up((unsigned char)key, 0, 0);
}

void glut_send_special(int key)
{
    if (glut.special)
        glut.special(key, 0, 0);
    if (special_up)
        special_up(key, 0, 0);
}

void glut_send_button(int button, int state, int x, int y)
{
    buttons_down += state == GLUT_DOWN ? 1 : -1;
    if (glut.mouse)
        glut.mouse(button, state, x, y);
}

void glut_send_move(int x, int y)
{
    if (buttons_down > 0 && glut.motion)
        glut.motion(x, y);
    if (buttons_down == 0 && passive_motion)
        passive_motion(x, y);
}

void glut_send_size(int width, int height)
{
    glut.width = width;
    glut.height = height;
    screen_set_size(width, height);
    if (glut.reshape)
        glut.reshape(width, height);
    else
        glViewport(0, 0, width, height);
    glut_send_expose();
}

void glut_send_expose(void)
{
    frame_due = false;
    watch_display(glut.display);
}

// A timer that one of these sets waits for the next turn, even if it is due at once.
static void fire_timers(void)
{
    Timer due[MAX_TIMERS];
    int due_count = 0, waiting = 0;
    for (int i = 0; i < glut.timer_count; i++) {
        if (timers[i].due_ms <= clocks_shown.now_ms)
            due[due_count++] = timers[i];
        else
            timers[waiting++] = timers[i];
    }
    glut.timer_count = waiting;
    for (int i = 0; i < due_count; i++)
        due[i].callback(due[i].value);
}

void glut_turn(void)
{
    fire_timers();
    if (glut.idle)
        glut.idle();
    if (frame_due)
        glut_send_expose();
}
