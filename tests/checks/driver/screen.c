// Two framebuffer objects play the window's two buffers, so that any context will do.
#include "screen.h"

#include "check.h"
#include "gfx/offscreen.h"

#include <stdlib.h>

enum { FRONT, BACK, DEPTH };

static GLuint framebuffers[2], renderbuffers[3];
static int screen_width, screen_height, drawn_in;
static bool has_back;

// Magenta, and nearer than anything.
static void leave_rubbish(int buffer)
{
    GLboolean mask;
    glGetBooleanv(GL_DEPTH_WRITEMASK, &mask);
    glDepthMask(GL_TRUE);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers[buffer]);
    glClearBufferfv(GL_COLOR, 0, (GLfloat[]){1, 0, 1, 1});
    glClearBufferfv(GL_DEPTH, 0, &(GLfloat){0});
    glDepthMask(mask);
    screen_bind(GL_FRAMEBUFFER);
}

void screen_set_size(int width, int height)
{
    if (width == screen_width && height == screen_height)
        return;
    screen_width = width;
    screen_height = height;
    for (int i = FRONT; i <= DEPTH; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers[i]);
        glRenderbufferStorage(GL_RENDERBUFFER, i == DEPTH ? GL_DEPTH_COMPONENT24 : GL_RGBA8, width,
                              height);
    }
    leave_rubbish(FRONT);
    leave_rubbish(BACK);
}

void screen_open(int width, int height, bool two_buffers, bool depth)
{
#ifdef __linux__
    // For so few pixels, Mesa's threads and its optimiser would cost more time than they save.
    setenv("LP_NUM_THREADS", "0", 0);
    setenv("GALLIVM_PERF", "nopt", 0);
#endif
    if (!offscreen_open())
        not_run("it needs OpenGL 3.3, which no driver here offers. `make doctor` says what to do");
    glGetError(); // Some versions of GLEW leave one behind.
    has_back = two_buffers;
    screen_draw_in_front(!two_buffers);
    glGenFramebuffers(2, framebuffers);
    glGenRenderbuffers(3, renderbuffers);
    for (int i = FRONT; i <= DEPTH; i++) { // Binding makes each, so that it can be attached.
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers[i]);
        glRenderbufferStorage(GL_RENDERBUFFER, i == DEPTH ? GL_DEPTH_COMPONENT24 : GL_RGBA8, 1, 1);
    }
    for (int i = FRONT; i <= BACK; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers[i]);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                  renderbuffers[i]);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                  depth ? renderbuffers[DEPTH] : 0);
    }
    screen_set_size(width, height);
    glViewport(0, 0, width, height);
}

void screen_draw_in_front(bool in_front)
{
    drawn_in = in_front || !has_back ? FRONT : BACK;
    screen_bind(GL_FRAMEBUFFER);
}

bool screen_drawing_in_front(void)
{
    return drawn_in == FRONT;
}

void screen_bind(GLenum target)
{
    glBindFramebuffer(target, framebuffers[drawn_in]);
}

void screen_swap(void)
{
    bool scissored = glIsEnabled(GL_SCISSOR_TEST);
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[BACK]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers[FRONT]);
    glBlitFramebuffer(0, 0, screen_width, screen_height, 0, 0, screen_width, screen_height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    leave_rubbish(BACK);
    if (scissored)
        glEnable(GL_SCISSOR_TEST);
}

void screen_read(Picture *picture)
{
    picture->width = screen_width;
    picture->height = screen_height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[FRONT]);
    glReadPixels(0, 0, screen_width, screen_height, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
    screen_bind(GL_READ_FRAMEBUFFER);
}
