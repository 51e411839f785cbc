#include "gl/window.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char NO_DISPLAY[] =
    "There is no display to open a window on. `make doctor` says what to do.\n"
    "`make check` needs none, and nor does a lab's explorer with --screenshot, --record or --dump.";
static const char TOO_OLD[] =
    "The labs need OpenGL 3.3, or WebGL 2 in a browser, and this graphics driver lacks it.\n"
    "Update the driver, or turn on graphics acceleration. `make doctor` tells more.";

static struct {
    bool open;
    const char *failure; // What is wrong if the program ends now.
    Buffering buffering;
} window;

bool window_is_open(void)
{
    return window.open;
}

bool window_possible(void)
{
#if defined(_WIN32) || defined(__APPLE__) || defined(__EMSCRIPTEN__)
    return true;
#else
    const char *display = getenv("DISPLAY");
    return display && *display;
#endif
}

// GLUT and Xlib end the program themselves when they fail, in words that help no student.
static void explain_failure(void)
{
    if (window.failure)
        fprintf(stderr, "%s\n", window.failure);
}

static void start_glut(void)
{
#ifdef GLUT_INIT_STATE
    if (glutGet(GLUT_INIT_STATE)) // A second start would end the program.
        return;
#endif
    glutInit(&(int){1}, (char *[]){"inbetween", NULL});
}

// Each GLUT has its own way to ask for a modern OpenGL. Returns whether it gave one.
static bool create_window(const char *title)
{
    unsigned mode = GLUT_RGBA | GLUT_DEPTH | GLUT_DOUBLE;
#if defined(__EMSCRIPTEN__)
    glutInitDisplayMode(mode | GLUT_MULTISAMPLE);
    return glutCreateWindow(title) != 0 && gl_load();
#elif defined(__APPLE__)
    glutInitDisplayMode(mode | GLUT_3_2_CORE_PROFILE); // This gives 3.3 or later.
    glutCreateWindow(title);
    glutWMCloseFunc(window_close);
    return gl_load();
#else
    glutInitContextVersion(3, 3);
    glutInitContextProfile(GLUT_CORE_PROFILE);
    glutInitDisplayMode(mode);
    glutCreateWindow(title);
    return gl_load();
#endif
}

void window_open(const char *title, int width, int height)
{
    atexit(explain_failure);
    window.failure = NO_DISPLAY;
    if (!window_possible())
        exit(EXIT_FAILURE);
    start_glut();

    window.failure = TOO_OLD;
    glutInitWindowSize(width, height);
    if (!create_window(title))
        exit(EXIT_FAILURE);
    window.failure = NULL;
    window.open = true;
}

void window_set_title(const char *format, ...)
{
    char title[256];
    va_list values;
    va_start(values, format);
    vsnprintf(title, sizeof title, format, values);
    va_end(values);
    glutSetWindowTitle(title);
}

// The window always has two buffers, so that it can change its ways while it runs. A browser has
// only one, and shows it as it stands when the drawing stops.
void window_set_buffering(Buffering buffering)
{
    window.buffering = buffering;
    glDrawBuffer(buffering == BUFFER_SINGLE ? GL_FRONT : GL_BACK);
}

void window_present(void)
{
    if (window.buffering == BUFFER_SINGLE)
        glFinish();
    else
        glutSwapBuffers();
}

void window_close(void)
{
    exit(EXIT_SUCCESS);
}
