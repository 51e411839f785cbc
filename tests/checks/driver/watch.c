#include "watch.h"

#include "check.h"
#include "glut.h"
#include "io/platform.h"
#include "screen.h"

#include <stdio.h>
#include <string.h>

Watch watched;

static FrameLog open_frame;
static int swaps, finishes; // In this call of display.

// What a call may need bound, and the line on which the program last bound 0 in its place.
typedef struct {
    const char *function, *noun, *maker;
    GLenum state;
    int emptied_on_line;
} Binding;

enum { PROGRAM, VERTEX_ARRAY, BUFFER };
static Binding bindings[] = {
    [PROGRAM] = {.function = "glUseProgram",
                 .noun = "program is in use",
                 .maker = "shader_from_text",
                 .state = GL_CURRENT_PROGRAM},
    [VERTEX_ARRAY] = {.function = "glBindVertexArray",
                      .noun = "vertex array is bound",
                      .maker = "glGenVertexArrays",
                      .state = GL_VERTEX_ARRAY_BINDING},
    [BUFFER] = {.function = "glBindBuffer",
                .noun = "buffer is bound",
                .maker = "glGenBuffers",
                .state = GL_ARRAY_BUFFER_BINDING},
};

const char *watch_call_in_words(void)
{
    static char words[200];
    if (watched.call.own)
        snprintf(words, sizeof words, "%s on line %d", watched.call.name, watched.call.line);
    else
        snprintf(words, sizeof words, "%s in %s", watched.call.name, watched.call.file);
    return words;
}

int watch_state(GLenum what)
{
    GLint value = 0;
    glGetIntegerv(what, &value);
    return value;
}

static const char *error_name(GLenum error)
{
    if (error == GL_INVALID_ENUM)
        return "GL_INVALID_ENUM";
    if (error == GL_INVALID_VALUE)
        return "GL_INVALID_VALUE";
    return error == GL_INVALID_OPERATION ? "GL_INVALID_OPERATION" : "an error";
}

static bool call_is(const char *start)
{
    return strncmp(watched.call.name, start, strlen(start)) == 0;
}

// An error that comes to light here is from a call that is not watched.
static void expect_no_earlier_error(const char *before)
{
    GLenum error = glGetError();
    if (error == GL_NO_ERROR)
        return;
    advise("Is it a call of old OpenGL, which a core profile lacks?");
    fail_check("OpenGL refused a call with %s, some time before %s", error_name(error), before);
}

// A browser must ask another process for each error. There the library's own calls are watched
// only in a frame's first draws. An error in a later one waits, and still comes to light.
static bool is_passed_over(void)
{
    return IN_BROWSER && !watched.call.own && (watched.unseen || open_frame.drawing.count > 1);
}

static Call call_at(const char *name, const char *file, int line)
{
    return (Call){.name = name, .file = file, .line = line, .own = !strstr(file, "common/gl/")};
}

void stand_in_before(const char *call, const char *file, int line)
{
    watched.call = call_at(call, file, line);
    if (!glut.has_window) {
        suspect(true, "There is no OpenGL until there is a window: call window_open first.");
        fail_check("%s came before window_open", watch_call_in_words());
    }
    if (!is_passed_over())
        expect_no_earlier_error(watch_call_in_words());
}

static void note_binding(void)
{
    for (Binding *binding = bindings; binding < bindings + COUNT_OF(bindings); binding++) {
        if (strcmp(watched.call.name, binding->function) != 0)
            continue;
        bool emptied = watched.call.own && !watch_state(binding->state);
        binding->emptied_on_line = emptied ? watched.call.line : 0;
    }
}

// For a call that needs that binding. `otherwise` is the cause if the program has not emptied it.
static void suspect_unbound(int which, const char *otherwise)
{
    const Binding *binding = &bindings[which];
    if (watch_state(binding->state))
        return;
    suspect_that(binding->emptied_on_line,
                 "No %s: %s on line %d was given 0. If that was meant, call it again first. If "
                 "not, has %s filled that very variable by then, and not a local one of its name?",
                 binding->noun, binding->function, binding->emptied_on_line, binding->maker);
    suspect_that(true, "No %s: %s", binding->noun, otherwise);
}

static void suspect_refused_call(GLenum error)
{
    bool state_is_wrong = error == GL_INVALID_OPERATION;
    bool draws = call_is("glDrawArrays") || call_is("glDrawElements");
    bool needs_array = draws || call_is("glVertexAttribPointer") || call_is("glEnableVertexAttrib");
    if (state_is_wrong && call_is("glUniform"))
        suspect_unbound(PROGRAM, "a uniform can be set only after glUseProgram.");
    suspect(state_is_wrong && call_is("glUniform"),
            "The program in use has no uniform of that type there. A float takes glUniform1f and "
            "a sampler glUniform1i, after glUseProgram of the program that has it.");
    if (state_is_wrong && needs_array)
        suspect_unbound(VERTEX_ARRAY, "make one, and call glBindVertexArray first.");
    if (state_is_wrong && (call_is("glBuffer") || call_is("glVertexAttribPointer")))
        suspect_unbound(BUFFER, "call glBindBuffer first.");
    suspect(call_is("glBind") && state_is_wrong,
            "That number is not one that the matching glGen call has made.");
    suspect(error == GL_INVALID_VALUE && call_is("glUniform1i"),
            "A sampler takes the bare number of its unit, and not GL_TEXTURE0 + unit.");
    suspect(state_is_wrong && call_is("glTexImage2D"),
            "A texture must be bound, and in a browser its two formats must agree, as GL_RGBA8 and "
            "GL_RGBA do. GL_RGB needs pixels of 3 channels.");
    suspect(call_is("glUseProgram"), "That number is not a program from shader_from_text.");
    suspect(call_is("glActiveTexture"), "It takes GL_TEXTURE0 + unit, and not the bare number.");
    suspect(call_is("glClear"),
            "It takes GL_COLOR_BUFFER_BIT and GL_DEPTH_BUFFER_BIT, joined by |.");
    suspect(error == GL_INVALID_ENUM && (call_is("glEnable") || call_is("glDisable")),
            "It takes one switch, such as GL_DEPTH_TEST or GL_BLEND, spelt in full, and not two "
            "joined by |. GL_TEXTURE_2D and GL_LIGHTING are old OpenGL's, and a core profile has "
            "no such switch.");
    suspect(error == GL_INVALID_ENUM, "One of its GL_ constants is not one that it takes.");
}

static _Noreturn void fail_for_error(GLenum error)
{
    suspect_refused_call(error);
    fail_check("OpenGL refused %s with %s", watch_call_in_words(), error_name(error));
}

void watch_for_error(void)
{
    if (is_passed_over())
        return;
    GLenum error = glGetError();
    if (error != GL_NO_ERROR)
        fail_for_error(error);
}

void stand_in_after_call(const char *call, const char *file, int line)
{
    watched.call = call_at(call, file, line);
    watch_for_error();
    note_binding();
}

void stand_in_gone(void)
{
    suspect(true, "That is old OpenGL, which a core profile lacks. Make matrices with cglm, and "
                  "draw as the handout does.");
    fail_check("OpenGL refused %s", watch_call_in_words());
}

GLenum stand_in_glewInit(void)
{
    watched.has_glew = glut.has_window;
    return glut.has_window ? 0 : 1; // As GLEW_OK and GLEW_ERROR_NO_GL_VERSION.
}

static void note_colour_clear(Colour colour)
{
    open_frame.colour_cleared = true;
    open_frame.cleared_late = open_frame.drawing.count > 0;
    open_frame.drawing.background = colour;
}

static void note_depth_clear(void)
{
    if (watch_state(GL_DEPTH_WRITEMASK))
        open_frame.depth_cleared = true;
    else
        open_frame.depth_clear_masked = true;
}

void stand_in_glClear(GLbitfield buffers)
{
    if (buffers & GL_COLOR_BUFFER_BIT) {
        GLfloat value[4];
        glGetFloatv(GL_COLOR_CLEAR_VALUE, value);
        note_colour_clear((Colour){value[0], value[1], value[2], value[3]});
    }
    if (buffers & GL_DEPTH_BUFFER_BIT)
        note_depth_clear();
    if (!watched.unseen)
        glClear(buffers);
    watch_for_error();
}

void stand_in_glClearBufferfv(GLenum buffer, GLint index, const GLfloat *value)
{
    if (buffer == GL_COLOR)
        note_colour_clear((Colour){value[0], value[1], value[2], value[3]});
    if (buffer == GL_DEPTH)
        note_depth_clear();
    glClearBufferfv(buffer, index, value);
    watch_for_error();
}

void stand_in_glClearBufferfi(GLenum buffer, GLint index, GLfloat depth, GLint stencil)
{
    note_depth_clear();
    glClearBufferfi(buffer, index, depth, stencil);
    watch_for_error();
}

void stand_in_glDrawBuffer(GLenum which)
{
    enum { FRONT_LEFT = 0x0400, BACK_LEFT = 0x0402 }; // OpenGL ES has no names for these.
    bool front = which == GL_FRONT || which == FRONT_LEFT;
    suspect(true, "A window's buffers are GL_FRONT and, if it has two, GL_BACK.");
    expect_that(front || ((which == GL_BACK || which == BACK_LEFT) && glut.has_two_buffers),
                "OpenGL refused %s", watch_call_in_words());
    if (front != screen_drawing_in_front())
        watched.buffer_changes++;
    screen_draw_in_front(front);
}

void stand_in_glBindFramebuffer(GLenum target, GLuint name)
{
    if (name)
        glBindFramebuffer(target, name);
    else
        screen_bind(target);
    watch_for_error();
}

static bool read_uniform(const char *name, float *values)
{
    GLuint program = (GLuint)watch_state(GL_CURRENT_PROGRAM);
    GLint location = glGetUniformLocation(program, name);
    if (location >= 0)
        glGetUniformfv(program, location, values);
    return location >= 0;
}

static Draw draw_now(int vertex_count)
{
    bool blended = glIsEnabled(GL_BLEND);
    Draw draw = {.vertex_count = vertex_count,
                 .depth_tested = glIsEnabled(GL_DEPTH_TEST),
                 .depth_written = watch_state(GL_DEPTH_WRITEMASK),
                 .depth_function = watch_state(GL_DEPTH_FUNC),
                 .culled = glIsEnabled(GL_CULL_FACE),
                 .source_factor = blended ? watch_state(GL_BLEND_SRC_RGB) : GL_ONE,
                 .destination_factor = blended ? watch_state(GL_BLEND_DST_RGB) : GL_ZERO};
    glGetIntegerv(GL_VIEWPORT, draw.viewport);
    draw.has_camera = read_uniform("world_to_clip", draw.camera.raw[0]);
    read_uniform("mesh_to_world", draw.place.raw[0]);
    read_uniform("colour", &draw.colour.r);
    return draw;
}

// Returns whether to make the call.
static bool note_draw(GLenum mode, int first, int count)
{
    if (!watch_state(GL_CURRENT_PROGRAM)) {
        suspect_unbound(PROGRAM, "call glUseProgram before you draw.");
        fail_check("%s had no shaders to draw with", watch_call_in_words());
    }
    // WebGL allows a draw with no vertex array, and the grader's OpenGL does not.
    if (!watch_state(GL_VERTEX_ARRAY_BINDING))
        fail_for_error(GL_INVALID_OPERATION);
    Drawing *drawing = &open_frame.drawing;
    if (watched.call.own && watched.on_own_draw && !watched.unseen)
        watched.on_own_draw(mode, first, count);
    if (drawing->count < DRAWING_MAX_DRAWS && !watched.unseen)
        drawing->draws[drawing->count++] = draw_now(count);
    return !watched.unseen;
}

void stand_in_glDrawArrays(GLenum mode, GLint first, GLsizei count)
{
    if (note_draw(mode, first, count))
        glDrawArrays(mode, first, count);
    watch_for_error();
}

void stand_in_glDrawElements(GLenum mode, GLsizei count, GLenum type, const void *indices)
{
    stand_in_glDrawElementsInstanced(mode, count, type, indices, 1);
}

void stand_in_glDrawElementsInstanced(GLenum mode, GLsizei count, GLenum type, const void *indices,
                                      GLsizei copies)
{
    if (note_draw(mode, 0, count))
        glDrawElementsInstanced(mode, count, type, indices, copies);
    watch_for_error();
}

static void end_frame(void)
{
    watched.shown = open_frame;
    watched.frames++;
    open_frame = (FrameLog){.drawing.count = 0};
}

void stand_in_glFinish(void)
{
    finishes++;
    bool begun = open_frame.colour_cleared || open_frame.drawing.count > 0;
    if (screen_drawing_in_front() && begun)
        end_frame();
}

void stand_in_glFlush(void)
{
    stand_in_glFinish();
}

void watch_swap(void)
{
    expect_no_earlier_error("the swap");
    if (!glut.has_two_buffers) { // freeglut then only flushes.
        stand_in_glFlush();
        return;
    }
    swaps++;
    end_frame();
    if (!watched.unseen)
        screen_swap();
}

void watch_display(void (*display)(void))
{
    swaps = finishes = 0;
    display();
    expect_no_earlier_error("the end of display");
    if (screen_drawing_in_front()) {
        suspect(swaps > 0, "There is a swap while drawing goes to the front buffer: it shows the "
                           "other buffer, in which nothing was drawn.");
        suspect(finishes == 0, "With one buffer, end the frame with glFinish.");
        expect_that(finishes > 0 && swaps == 0, "expected the frame to be shown, but it was not");
        return;
    }
    suspect(true, "There is no swap: display drew out of sight, in the back buffer, and did not "
                  "call glutSwapBuffers or window_present.");
    expect_that(swaps > 0, "expected the frame to be shown, but it was not");
    suspect(true, "Swap once, when the whole frame is drawn. window_present is a swap too.");
    expect_int("# swaps in one display", swaps, 1);
    suspect(true, "The swap comes too early: it shows only what was drawn before it.");
    expect_that(open_frame.drawing.count == 0, "expected no drawing after the swap, got some");
}
