#include "gfx/target.h"

// Four is the most that software GL offers. Some drivers offer none.
static int samples_offered(void)
{
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    if (most < 2)
        return 0;
    return most < 4 ? most : 4;
}

static GLuint attach_samples(const Target *target, GLenum attachment, GLenum storage)
{
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, target->samples, storage, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static GLuint attach_texture(const Target *target, GLenum attachment, GLint storage)
{
    bool depth = attachment == GL_DEPTH_ATTACHMENT;
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, storage, target->width, target->height, 0,
                 depth ? GL_DEPTH_COMPONENT : GL_RGBA, depth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, depth ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

static void bind(Target *target)
{
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target->outer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
}

static bool create(Target *target, Target wanted)
{
    target_free(target);
    *target = wanted;
    glGenFramebuffers(1, &target->framebuffer);
    bind(target);
    if (target->multisampled) {
        target->colour = attach_samples(target, GL_COLOR_ATTACHMENT0, GL_RGBA8);
        target->depth = attach_samples(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    } else {
        target->colour = attach_texture(target, GL_COLOR_ATTACHMENT0, GL_RGBA8);
        target->depth = attach_texture(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    }
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    target_end(target);
    if (!complete)
        target_free(target);
    return complete;
}

bool target_resize(Target *target, int width, int height, bool multisampled)
{
    if (target->framebuffer && target->width == width && target->height == height &&
        target->multisampled == multisampled)
        return true;

    // A driver may offer samples and then refuse them for these formats.
    int samples = multisampled ? samples_offered() : 0;
    return create(target, (Target){.width = width,
                                   .height = height,
                                   .multisampled = multisampled,
                                   .samples = samples}) ||
           (samples > 0 &&
            create(target, (Target){.width = width, .height = height, .multisampled = true}));
}

void target_begin(Target *target)
{
    bind(target);
    glViewport(0, 0, target->width, target->height);
}

void target_end(const Target *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)target->outer);
}

void target_free(Target *target)
{
    if (!target->framebuffer)
        return;
    GLuint attachments[] = {target->colour, target->depth};
    if (target->multisampled)
        glDeleteRenderbuffers(2, attachments);
    else
        glDeleteTextures(2, attachments);
    glDeleteFramebuffers(1, &target->framebuffer);
    *target = (Target){0};
}
