#include "objects.h"

#include "check.h"
#include "stand_in.h"
#include "watch.h"

#include <stdio.h>
#include <string.h>

enum { MAX_OBJECTS = 256, LOG_LENGTH = 400 };

Objects objects_seen;

static Object latest[MAX_OBJECTS];
static int latest_count;

// GL gives a name out again once it has been deleted, so the newest of that name is the one.
static Object *find(ObjectKind kind, int name)
{
    for (int age = 1; age <= latest_count && age <= MAX_OBJECTS; age++) {
        Object *object = &latest[(latest_count - age) % MAX_OBJECTS];
        if (object->kind == kind && object->name == (GLuint)name)
            return object;
    }
    return NULL;
}

const Object *objects_find(ObjectKind kind, int name)
{
    return find(kind, name);
}

// In a real window, GLEW's pointer to such a function is null until glewInit.
static void count_as_made(void)
{
    suspect(true, "The window is not from window_open, and glewInit has not loaded OpenGL's newer "
                  "functions. Call window_open in place of glutCreateWindow.");
    expect_that(watched.has_glew, "%s would crash", watch_call_in_words());
    objects_seen.made++;
    snprintf(objects_seen.last_made, sizeof objects_seen.last_made, "%s", watch_call_in_words());
}

static void keep(ObjectKind kind, int count, const GLuint *names)
{
    count_as_made();
    for (int i = 0; i < count; i++)
        latest[latest_count++ % MAX_OBJECTS] =
            (Object){.kind = kind, .name = names[i], .own = watched.call.own};
    watch_for_error();
}

void stand_in_glGenBuffers(GLsizei count, GLuint *names)
{
    glGenBuffers(count, names);
    keep(OBJECT_BUFFER, count, names);
}

void stand_in_glGenVertexArrays(GLsizei count, GLuint *names)
{
    glGenVertexArrays(count, names);
    keep(OBJECT_VERTEX_ARRAY, count, names);
}

void stand_in_glGenTextures(GLsizei count, GLuint *names)
{
    glGenTextures(count, names);
    keep(OBJECT_TEXTURE, count, names);
}

GLuint stand_in_glCreateProgram(void)
{
    GLuint program = glCreateProgram();
    count_as_made();
    return program;
}

GLuint stand_in_glCreateShader(GLenum stage)
{
    count_as_made();
    return glCreateShader(stage);
}

static _Noreturn void fail_with_log(const char *what, char *log)
{
    for (char *end = strchr(log, '\n'); end; end = strchr(end, '\n'))
        *end = end[1] ? ' ' : '\0';
    suspect_that(!strstr(log, "#version"), "GLSL says: %s", log);
    suspect_that(true,
                 "shader_from_text puts a #version line first, so your text needs none. "
                 "GLSL says: %s",
                 log);
    fail_check("%s", what);
}

void stand_in_glCompileShader(GLuint shader)
{
    glCompileShader(shader);
    watch_for_error();
    GLint compiled = GL_FALSE, stage = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderiv(shader, GL_SHADER_TYPE, &stage);
    if (compiled)
        return;
    char log[LOG_LENGTH] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    fail_with_log(stage == GL_VERTEX_SHADER ? "the vertex shader does not compile"
                                            : "the fragment shader does not compile",
                  log);
}

void stand_in_glLinkProgram(GLuint program)
{
    glLinkProgram(program);
    watch_for_error();
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return;
    char log[LOG_LENGTH] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    fail_with_log("the two shaders do not fit together", log);
}

GLint stand_in_glGetUniformLocation(GLuint program, const GLchar *name)
{
    suspect(true, "That number is not a program. Has shader_from_text been called yet, and its "
                  "result kept?");
    expect_that(glIsProgram(program), "OpenGL refused %s", watch_call_in_words());
    GLint location = glGetUniformLocation(program, name);
    watch_for_error();
    if (location < 0)
        snprintf(objects_seen.unknown_uniform, sizeof objects_seen.unknown_uniform, "%s", name);

    return location;
}

static bool is_all_zero(const unsigned char *data, GLsizeiptr bytes)
{
    for (GLsizeiptr i = 0; i < bytes; i++) {
        if (data[i])
            return false;
    }
    return true;
}

static void note_filling(GLenum target, GLsizeiptr bytes, const void *data)
{
    Object *buffer = find(OBJECT_BUFFER, watch_state(GL_ARRAY_BUFFER_BINDING));
    if (target != GL_ARRAY_BUFFER || !buffer)
        return;
    buffer->bytes_sent = (long)bytes;
    buffer->sent_zeros = data && is_all_zero(data, bytes);
    if (watched.call.own && !buffer->own)
        objects_seen.filled_librarys_buffer = true;
}

// In bytes. A buffer must be bound.
static GLint room_in_buffer(void)
{
    GLint room = 0;
    glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &room);
    return room;
}

void stand_in_mapping(void)
{
    if (watch_state(GL_ARRAY_BUFFER_BINDING))
        note_filling(GL_ARRAY_BUFFER, room_in_buffer(), NULL);
}

// render_mesh sends its mesh again for each draw, which is most of the cost of an unseen frame.
static bool is_needless(void)
{
    return watched.unseen && !watched.call.own;
}

void stand_in_glBufferData(GLenum target, GLsizeiptr bytes, const void *data, GLenum usage)
{
    if (is_needless())
        return;
    glBufferData(target, bytes, data, usage);
    watch_for_error();
    if (data)
        note_filling(target, bytes, data);
}

void stand_in_glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr bytes, const void *data)
{
    if (is_needless())
        return;
    if (target == GL_ARRAY_BUFFER && watch_state(GL_ARRAY_BUFFER_BINDING)) {
        GLint room = room_in_buffer();
        if (offset + bytes > room) {
            suspect(room == 0, "Give the buffer room first, with glBufferData.");
            suspect(true, "Both glBufferData and glBufferSubData take a size in bytes: the count "
                          "times the size of one.");
            fail_check("%s sent %ld bytes to a buffer of %d", watch_call_in_words(), (long)bytes,
                       room);
        }
    }
    glBufferSubData(target, offset, bytes, data);
    watch_for_error();
    note_filling(target, bytes, data);
}

void stand_in_glTexImage2D(GLenum target, GLint level, GLint kept_as, GLsizei width, GLsizei height,
                           GLint border, GLenum format, GLenum type, const void *pixels)
{
    count_as_made();
    glTexImage2D(target, level, kept_as, width, height, border, format, type, pixels);
    watch_for_error();
    Object *texture = find(OBJECT_TEXTURE, watch_state(GL_TEXTURE_BINDING_2D));
    if (texture && level == 0) {
        texture->width = width;
        texture->height = height;
        texture->format = format;
    }
}

void stand_in_glGenerateMipmap(GLenum target)
{
    glGenerateMipmap(target);
    watch_for_error();
    Object *texture = find(OBJECT_TEXTURE, watch_state(GL_TEXTURE_BINDING_2D));
    if (texture)
        texture->has_mipmaps = texture->width > 0;
}
