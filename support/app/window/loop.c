#include "app/window/loop.h"

#include "app/app.h"
#include "app/run/replay.h"
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/window/frame.h"
#include "app/window/keys.h"
#include "app/window/mouse.h"
#include "gfx/driver.h"
#include "gfx/screen.h"
#include "gfx/target.h"
#include "gl/window.h"
#include "io/platform.h"
#include "io/reload.h"
#include "ui/notice.h"

#include <stdlib.h>

static const double FRAME_S = 1.0 / 60;

// After a stall, such as a dragged window, time does not leap further than this.
static const double LONGEST_FRAME_S = 0.25;

enum { CHORES_EVERY_MS = 150, WHEEL_UP = 3, WHEEL_DOWN = 4 };

// A paused window has no timer running for its frames, so it uses next to no processor time.
static void next_frame(int unused)
{
    (void)unused;
    App *app = app_instance();
    app->loop.frame_due = false;
    glutPostRedisplay();
}

static void do_chores(int unused)
{
    App *app = app_instance();
    if (reload_due()) {
        session_reload(app);
        glutPostRedisplay();
    }
    if (app->editing.calls && app->editing.calls->refresh(app))
        glutPostRedisplay();
    Problems problems = {0};
    if (app->options.resume && app->loop.unsaved &&
        !replay_save(app, app->options.resume, &problems))
        notice_problems(&problems);
    app->loop.unsaved = false;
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
static bool draw_multisampled(App *app)
{
    Loop *loop = &app->loop;
    PixelRect box = screen_pixels(screen_area());
    if (!target_resize(&loop->samples, box.width, box.height, true) ||
        !target_resize(&loop->averaged, box.width, box.height, false))
        return false;
    target_begin(&loop->samples);
    frame_draw(app);
    glGetError(); // Any error so far is the scene's.
    copy_pixels(&loop->samples, loop->averaged.framebuffer);
    copy_pixels(&loop->averaged, 0);
    return glGetError() == GL_NO_ERROR;
}

static void follow_full_screen(App *app)
{
    Loop *loop = &app->loop;
    if (loop->is_full_screen == app->full_screen)
        return;
    loop->is_full_screen = app->full_screen;
    if (app->full_screen) {
        loop->small_width = glutGet(GLUT_WINDOW_WIDTH);
        loop->small_height = glutGet(GLUT_WINDOW_HEIGHT);
        glutFullScreen();
    } else {
        glutReshapeWindow(loop->small_width, loop->small_height);
    }
}

void loop_show_frame(App *app)
{
    Loop *loop = &app->loop;
    if (frame_single_buffered(app)) {
        window_set_buffering(BUFFER_SINGLE);
        frame_draw(app);
        frame_draw_ahead(app);
        window_present();
        window_set_buffering(BUFFER_DOUBLE);
        return;
    }
    // In software, multisampling would halve the frame rate; a browser smooths the edges itself.
    if (driver_is_software() || IN_BROWSER)
        loop->plain = true;
    if (!loop->plain && !draw_multisampled(app))
        loop->plain = true;
    if (loop->plain)
        frame_draw(app);
    window_present();
    if (!IN_BROWSER)
        frame_draw_ahead(app);
}

void app_draw(void)
{
    App *app = app_instance();
    Loop *loop = &app->loop;
    double now_s = platform_clock_s();
    timeline_advance(&app->timeline,
                     loop->moving ? fmin(now_s - loop->drawn_s, LONGEST_FRAME_S) : 0);
    loop->drawn_s = now_s;
    loop->unsaved = true;
    loop_show_frame(app);
    follow_full_screen(app);

    loop->moving = app->timeline.playing || app->timeline.seeking;
    if (loop->moving && !loop->frame_due) {
        // A browser waits for the screen's next refresh by itself.
        double wait_s = IN_BROWSER ? 0 : fmax(now_s + FRAME_S - platform_clock_s(), 0);
        loop->frame_due = true;
        glutTimerFunc((unsigned)(1000 * wait_s), next_frame, 0);
    }
    if (app->quitting)
        window_close();
}

void app_resize(int width, int height)
{
    screen_resize(width, height);
}

void app_key(unsigned char key)
{
    App *app = app_instance();
    keys_press(app, key);
    if (app->quitting)
        window_close();
    glutPostRedisplay();
}

static vec2s in_points(int x, int y)
{
    return glms_vec2_divs(v2((float)x + 0.5f, (float)y + 0.5f), screen_pixels_per_point());
}

static void on_button(int button, int state, int x, int y)
{
    App *app = app_instance();

    // A trackpad has no right button to drag with.
    if (button == GLUT_LEFT_BUTTON && (glutGetModifiers() & GLUT_ACTIVE_SHIFT))
        button = GLUT_MIDDLE_BUTTON;
    if (button <= GLUT_RIGHT_BUTTON && state == GLUT_DOWN)
        mouse_press(app, (MouseButton)button, in_points(x, y));
    else if (button <= GLUT_RIGHT_BUTTON)
        mouse_release(app, in_points(x, y));
    else if (button <= WHEEL_DOWN && state == GLUT_DOWN)
        mouse_wheel(app, button == WHEEL_UP ? 1 : -1, in_points(x, y));
    glutPostRedisplay();
}

static void on_move(int x, int y)
{
    App *app = app_instance();
    mouse_move(app, in_points(x, y));
    if (!app->loop.frame_due)
        glutPostRedisplay();
}

void loop_start(void)
{
    platform_keep_freed_memory();
    glutMouseFunc(on_button);
    glutMotionFunc(on_move);
    glutPassiveMotionFunc(on_move);
    platform_catch_interrupts();
    if (!IN_BROWSER || app_instance()->options.resume) // Only the workbench has files that change.
        glutTimerFunc(CHORES_EVERY_MS, do_chores, 0);
}
