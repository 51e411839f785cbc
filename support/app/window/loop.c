#include "app/window/loop.h"

#include "app/app.h"
#include "app/run/replay.h"
#include "app/run/timeline.h"
#include "app/window/frame.h"
#include "app/window/keys.h"
#include "app/window/mouse.h"
#include "gfx/screen.h"
#include "gfx/target.h"
#include "gl/window.h"
#include "io/platform.h"
#include "ui/notice.h"

#include <stdlib.h>

static const double FRAME_S = 1.0 / 60;

// After a stall, such as a dragged window, time does not leap further than this.
static const double LONGEST_FRAME_S = 0.25;

enum { CHORES_EVERY_MS = 150, WHEEL_UP = 3, WHEEL_DOWN = 4 };

// A paused window has no timer running for its frames, so it uses next to no processor time.
static struct {
    bool moving;    // Time was passing when the last frame was drawn,
    double drawn_s; // at this moment.
    bool frame_due;
    bool unsaved;
    const char *resume_path;
    bool plain; // It draws straight into the window, with no multisampling.
    Target samples, averaged;
} loop;

static void next_frame(int unused)
{
    (void)unused;
    loop.frame_due = false;
    glutPostRedisplay();
}

static void do_chores(int unused)
{
    if (reload_due()) {
        session_reload();
        glutPostRedisplay();
    }
    Problems problems = {0};
    if (loop.resume_path && loop.unsaved && !replay_save(loop.resume_path, &problems))
        notice_problems(&problems);
    loop.unsaved = false;
    if (platform_interrupted())
        exit(platform_interrupted()); // Whatever is to be saved at exit, is.
    glutTimerFunc(CHORES_EVERY_MS, do_chores, unused);
}

static void copy_pixels(const Target *from, GLuint to)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, from->width, from->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

// Samples may be averaged only into a buffer of their own format, which the window's need not be.
// So they go by way of a plain one. False if the driver will not do it.
static bool draw_multisampled(void)
{
    PixelRect box = screen_pixels(screen_area());
    if (!target_resize(&loop.samples, box.width, box.height, true) ||
        !target_resize(&loop.averaged, box.width, box.height, false))
        return false;
    target_begin(&loop.samples);
    frame_draw();
    glGetError(); // Any error so far is the scene's.
    copy_pixels(&loop.samples, loop.averaged.framebuffer);
    copy_pixels(&loop.averaged, 0);
    return glGetError() == GL_NO_ERROR;
}

static void follow_full_screen(void)
{
    static bool full;
    static int width, height;
    if (full == session.full_screen)
        return;
    full = session.full_screen;
    if (full) {
        width = glutGet(GLUT_WINDOW_WIDTH);
        height = glutGet(GLUT_WINDOW_HEIGHT);
        glutFullScreen();
    } else {
        glutReshapeWindow(width, height);
    }
}

void window_show_frame(void)
{
    if (frame_single_buffered()) {
        window_set_buffering(BUFFER_SINGLE);
        frame_draw();
        frame_draw_ahead();
        window_present();
        window_set_buffering(BUFFER_DOUBLE);
        return;
    }
    // In software, multisampling would halve the frame rate; a browser smooths the edges itself.
    loop.plain = loop.plain || context_is_software() || IN_BROWSER || !draw_multisampled();
    if (loop.plain)
        frame_draw();
    window_present();
    if (!IN_BROWSER)
        frame_draw_ahead();
}

void app_draw(void)
{
    double now_s = platform_clock_s();
    timeline_advance(loop.moving ? fmin(now_s - loop.drawn_s, LONGEST_FRAME_S) : 0);
    loop.drawn_s = now_s;
    loop.unsaved = true;
    window_show_frame();
    follow_full_screen();

    loop.moving = timeline_playing() || timeline_seeking(NULL);
    if (loop.moving && !loop.frame_due) {
        // A browser waits for the screen's next refresh by itself.
        double wait_s = IN_BROWSER ? 0 : fmax(now_s + FRAME_S - platform_clock_s(), 0);
        loop.frame_due = true;
        glutTimerFunc((unsigned)(1000 * wait_s), next_frame, 0);
    }
    if (session.quitting)
        window_close();
}

void app_resize(int width, int height)
{
    screen_resize(width, height);
}

void app_key(unsigned char key)
{
    keys_press(key);
    if (session.quitting)
        window_close();
    glutPostRedisplay();
}

static vec2s in_points(int x, int y)
{
    return glms_vec2_divs(v2((float)x + 0.5f, (float)y + 0.5f), screen_pixels_per_point());
}

static void on_button(int button, int state, int x, int y)
{
    if (button <= GLUT_RIGHT_BUTTON && state == GLUT_DOWN)
        mouse_press((MouseButton)button, in_points(x, y));
    else if (button <= GLUT_RIGHT_BUTTON)
        mouse_release(in_points(x, y));
    else if (button <= WHEEL_DOWN && state == GLUT_DOWN)
        mouse_wheel(button == WHEEL_UP ? 1 : -1, in_points(x, y));
    glutPostRedisplay();
}

static void on_move(int x, int y)
{
    mouse_move(in_points(x, y));
    if (!loop.frame_due)
        glutPostRedisplay();
}

void loop_start(const char *resume_path)
{
    loop.resume_path = resume_path;
    platform_keep_freed_memory();
    glutMouseFunc(on_button);
    glutMotionFunc(on_move);
    glutPassiveMotionFunc(on_move);
    platform_catch_interrupts();
    if (!IN_BROWSER)
        glutTimerFunc(CHORES_EVERY_MS, do_chores, 0);
}
