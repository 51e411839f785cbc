#include "driver/judge.h"

#include "driver/objects.h"
#include "driver/timing.h"
#include "driver/watch.h"

// The state in which the program made its own last draw call.
static struct {
    bool happened, own_array, own_buffer, enabled;
    bool librarys_program; // That of render_mesh.
    GLenum mode;
    int first, count;
    int floats, stride, type; // Of attribute 0.
    long bytes_sent;
    bool sent_zeros;
} fan;

static int attribute_state(GLenum what)
{
    GLint value = 0;
    glGetVertexAttribiv(0, what, &value);
    return value;
}

static void note_fan(GLenum mode, int first, int count)
{
    const Object *array = objects_find(OBJECT_VERTEX_ARRAY, watch_state(GL_VERTEX_ARRAY_BINDING));
    if (!array)
        return;
    const Object *buffer =
        objects_find(OBJECT_BUFFER, attribute_state(GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
    fan.happened = true;
    fan.own_array = array->own;
    fan.own_buffer = buffer && buffer->own;
    fan.enabled = attribute_state(GL_VERTEX_ATTRIB_ARRAY_ENABLED);
    fan.librarys_program =
        glGetUniformLocation(watch_state(GL_CURRENT_PROGRAM), "mesh_to_world") >= 0;
    fan.mode = mode;
    fan.first = first;
    fan.count = count;
    fan.floats = attribute_state(GL_VERTEX_ATTRIB_ARRAY_SIZE);
    fan.stride = attribute_state(GL_VERTEX_ATTRIB_ARRAY_STRIDE);
    fan.type = attribute_state(GL_VERTEX_ATTRIB_ARRAY_TYPE);
    fan.bytes_sent = buffer ? buffer->bytes_sent : 0;
    fan.sent_zeros = buffer && buffer->sent_zeros;
}

static void suspect_bindings(void)
{
    suspect(!fan.happened, "The program makes no draw call of its own: draw the fan from your "
                           "buffer with glDrawArrays.");
    suspect(!fan.own_array, "Your vertex array is not bound when you draw: draw_keys leaves its "
                            "own. Call glBindVertexArray again after it.");
    suspect(objects_seen.filled_librarys_buffer,
            "Your buffer is not bound when you send the vertices, so it is stale: draw_keys leaves "
            "its own. Call glBindBuffer again after it.");
    suspect(fan.librarys_program, "Your program is not in use when you draw: draw_keys leaves its "
                                  "own. Call glUseProgram again after it.");
    suspect(!fan.enabled, "Attribute 0 is not enabled: call glEnableVertexAttribArray(0) while "
                          "your vertex array is bound.");
    suspect(!fan.own_buffer, "Attribute 0 does not read your buffer: call glVertexAttribPointer "
                             "while your vertex array and your buffer are bound.");
}

static void suspect_state(void)
{
    if (!watched.on_own_draw)
        return;
    suspect_bindings();
    int stride = fan.stride ? fan.stride : fan.floats * (int)sizeof(float);
    suspect(fan.type != GL_FLOAT, "glVertexAttribPointer has another type than GL_FLOAT.");
    suspect_that(stride != sizeof(vec3s) && fan.bytes_sent != (long)stride * fan.count,
                 "Attribute 0 steps %d bytes from one vertex to the next, and a vec3s has 12: "
                 "look at the size and the stride in glVertexAttribPointer.",
                 stride);
    suspect(fan.bytes_sent == 0, "No vertices have been sent to your buffer.");
    suspect_that(fan.mode == GL_TRIANGLE_FAN && fan.bytes_sent < (long)stride * fan.count,
                 "%ld bytes were sent, and the %d vertices that are drawn need %d. Sizes are in "
                 "bytes, and counts in vertices.",
                 fan.bytes_sent, fan.count, stride * fan.count);
    suspect(fan.sent_zeros && fan.bytes_sent >= (long)stride * fan.count,
            "Every vertex that was sent is (0, 0, 0). The order is make_shapes, then shape_at, and "
            "then sending the array that it filled.");
}

static void suspect_frame(const Frame *got, const Frame *expected)
{
    int count = expected->drawing.draws[expected->drawing.count - 1].vertex_count;
    suspect(got->drawing.count == 1,
            "The two grey keys are missing: call draw_keys after the clear.");
    advise("Does main call make_shapes, and does shape_at get the title's time, in seconds?");
    if (!fan.happened)
        return;
    suspect(fan.mode != GL_TRIANGLE_FAN, "The vertices are not drawn as a GL_TRIANGLE_FAN.");
    suspect_that(fan.first != 0 || fan.count != count,
                 "The fan has %d vertices from number %d, and should have VERTEX_COUNT from 0.",
                 fan.count, fan.first);
    for (int i = 0; i < got->drawing.count; i++) {
        const Draw *draw = &got->drawing.draws[i];
        bool unset = draw->has_camera && close_to_mat4(draw->camera, glms_mat4_zero(), 0);
        bool others_set =
            !close_to_mat4(got->drawing.draws[i == 0 ? 1 : 0].camera, draw->camera, 0);
        suspect_that(unset && others_set && objects_seen.unknown_uniform[0],
                     "The shader has no uniform named \"%s\".", objects_seen.unknown_uniform);
        suspect(unset && others_set, "Your program's uniform world_to_clip is never set. A uniform "
                                     "goes to the program in use, so set it after glUseProgram.");
    }
}

static const char *name_of(const Drawing *expected, int index)
{
    return index == expected->count - 1 ? "fan" : "grey key";
}

static const Subject SUBJECT = {
    .id = "2.6",
    .name_of = name_of,
    .if_stuck =
        "The time has moved on, but the GPU still draws the first shape. In each frame, call "
        "shape_at with the time in seconds, and send the vertices again, or the buffer is stale.",
    .suspect_state = suspect_state,
    .suspect_frame = suspect_frame,
};

// The buffers that draw_keys leaves bound happen to be large enough to draw the right picture from.
static void check_picture(void)
{
    watched.on_own_draw = note_fan;
    user_expose();
    judge_picture();
    given("drawing the fan");
    suspect_bindings();
    expect_that(fan.own_array && fan.own_buffer,
                "expected it to come from your own buffer and vertex array, but it did not");
}

void check(void)
{
    judge_part(&SUBJECT, "the picture", check_picture);
    judge_part(&SUBJECT, "the keys", judge_keys);
    judge_part(&SUBJECT, "the clock", judge_clock);
    judge_part(&SUBJECT, "resizing", judge_resizing);
}
