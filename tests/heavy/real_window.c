// Takes the place of the driver's glut.c, glut_rest.c and screen.c, so that a plain program's check
// judges it under real freeglut, in a real window. Input goes through the X server, and the picture
// comes back from it. Only the clock is still the check's. Link with --wrap for each __wrap_ below.
#define _GNU_SOURCE
#include "driver/clocks.h"
#include "driver/glut.h"
#include "driver/screen.h"
#include "driver/watch.h"

#include <GL/glx.h>
#include <X11/keysym.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#pragma GCC diagnostic ignored "-Wmissing-prototypes"
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

Glut glut;

static bool in_front;

// freeglut's timers get the check's clock. The graphics driver keeps the real one.
int gettimeofday(struct timeval *restrict now, void *restrict zone)
{
    Dl_info caller;
    if (!dladdr(__builtin_return_address(0), &caller) || !strstr(caller.dli_fname, "libglut"))
        return (int)syscall(SYS_gettimeofday, now, zone);
    *now = (struct timeval){clocks_shown.now_ms / 1000, clocks_shown.now_ms % 1000 * 1000L};
    return 0;
}

#define WRAP(type, name, parameters)                                                               \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters

WRAP(GLenum, stand_in_glewInit, (void))
{
    glewInit();
    return __real_stand_in_glewInit();
}

WRAP(int, glutCreateWindow, (const char *title))
{
    glutInitWindowPosition(0, 0); // X gives no picture of what is off the screen.
    glutInitWindowSize(FIRST_WIDTH, FIRST_HEIGHT);
    int window = __real_glutCreateWindow(title);
    glut.has_window = true;
    glut.has_two_buffers = glutGet(GLUT_WINDOW_DOUBLEBUFFER);
    glut.has_depth = glutGet(GLUT_WINDOW_DEPTH_SIZE) > 0;
    glut.width = FIRST_WIDTH;
    glut.height = FIRST_HEIGHT;
    in_front = !glut.has_two_buffers;
    snprintf(glut.title, sizeof glut.title, "%s", title);
    return window;
}

WRAP(void, glutSetWindowTitle, (const char *title))
{
    __real_glutSetWindowTitle(title);
    snprintf(glut.title, sizeof glut.title, "%s", title);
    glut.title_ms = clocks_shown.now_ms;
}

static void display(void)
{
    watch_display(glut.display);
}

WRAP(void, glutDisplayFunc, (void (*callback)(void)))
{
    glut.display = callback;
    __real_glutDisplayFunc(display);
}

// The judge asks only whether these were given. freeglut decides whether they are called.
#define NOTED(name, place, parameters)                                                             \
    WRAP(void, name, (void(*callback) parameters))                                                 \
    {                                                                                              \
        place = callback;                                                                          \
        __real_##name(callback);                                                                   \
    }

NOTED(glutKeyboardFunc, glut.keyboard, (unsigned char, int, int))
NOTED(glutSpecialFunc, glut.special, (int, int, int))
NOTED(glutMouseFunc, glut.mouse, (int, int, int, int))
NOTED(glutMotionFunc, glut.motion, (int, int))
NOTED(glutIdleFunc, glut.idle, (void))

typedef struct {
    void (*callback)(int);
} Timer;

static void fire(int value, void *timer)
{
    glut.timer_count--;
    ((Timer *)timer)->callback(value);
    free(timer);
}

// The clock stands still within a turn, so a timer that is due at once would never let it end.
void __wrap_glutTimerFunc(unsigned time, void (*callback)(int), int value)
{
    Timer *timer = malloc(sizeof *timer);
    timer->callback = callback;
    glut.timer_count++;
    glutTimerFuncUcall(time > 0 ? time : 1, fire, value, timer);
}

WRAP(void, glutSwapBuffers, (void))
{
    watch_swap();
}

void __wrap_glutMainLoop(void)
{
    glut.on_main_loop();
}

void __wrap_glutLeaveMainLoop(void)
{
    stand_in_exit(0);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void take_events(void)
{
    XSync(glXGetCurrentDisplay(), False);
    glutMainLoopEvent();
}

static void send(XEvent event)
{
    event.xany.window = glXGetCurrentDrawable();
    XSendEvent(glXGetCurrentDisplay(), event.xany.window, False, 0, &event);
    take_events();
}

static void send_key(KeySym symbol)
{
    XKeyEvent key = {.keycode = XKeysymToKeycode(glXGetCurrentDisplay(), symbol),
                     .state = symbol == XK_plus ? ShiftMask : 0};
    for (key.type = KeyPress; key.type <= KeyRelease; key.type++)
        send((XEvent){.xkey = key});
}

void glut_send_key(char key)
{
    send_key((KeySym)key);
}

void glut_send_special(int key)
{
    static const KeySym FROM_LEFT[] = {XK_Left,  XK_Up,   XK_Right, XK_Down,
                                       XK_Prior, XK_Next, XK_Home,  XK_End};
    send_key(FROM_LEFT[key - GLUT_KEY_LEFT]);
}

static unsigned buttons_down;

void glut_send_button(int button, int state, int x, int y)
{
    buttons_down ^= Button1Mask << button;
    int type = state == GLUT_DOWN ? ButtonPress : ButtonRelease;
    send((XEvent){.xbutton = {.type = type, .button = Button1 + button, .x = x, .y = y}});
}

void glut_send_move(int x, int y)
{
    send((XEvent){.xmotion = {.type = MotionNotify, .state = buttons_down, .x = x, .y = y}});
}

void glut_send_expose(void)
{
    send((XEvent){.xexpose = {.type = Expose}});
}

void glut_send_size(int width, int height)
{
    glut.width = width;
    glut.height = height;
    XResizeWindow(glXGetCurrentDisplay(), glXGetCurrentDrawable(), width, height);
    take_events();
    glut_send_expose();
}

void glut_turn(void)
{
    take_events();
    if (glut.idle)
        glut.idle();
    take_events();
}

void screen_draw_in_front(bool front)
{
    in_front = front;
    glDrawBuffer(front ? GL_FRONT : GL_BACK);
}

bool screen_drawing_in_front(void)
{
    return in_front;
}

void screen_bind(GLenum target)
{
    glBindFramebuffer(target, 0);
}

void screen_swap(void)
{
    __real_glutSwapBuffers();
}

void screen_read(Picture *picture)
{
    glFinish();
    XImage *image = XGetImage(glXGetCurrentDisplay(), glXGetCurrentDrawable(), 0, 0, glut.width,
                              glut.height, AllPlanes, ZPixmap);
    picture->width = glut.width;
    picture->height = glut.height;
    for (int at = 0; at < glut.width * glut.height; at++) {
        unsigned long rgb = XGetPixel(image, at % glut.width, glut.height - 1 - at / glut.width);
        memcpy(picture->pixels[at], (uint8_t[]){rgb >> 16, rgb >> 8, rgb, 255}, 4);
    }
    XDestroyImage(image);
}
