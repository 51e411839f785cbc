#include "gfx/lines.h"

#include "gfx/draw.h"
#include "gfx/screen.h"
#include "gfx/theme.h"
#include "gfx/upload.h"
#include "gl/shader.h"
#include "math/transform.h"

#include <stddef.h>

extern const Asset asset_lines_glsl;

enum { MAX_CORNERS = 6 * 1024, CIRCLE_STEPS = 72 };

static const float DASH_POINTS = 10;

// Lines are drawn this fraction nearer than they are, so that they show on a surface they lie in.
static const float DEPTH_BIAS = 0.002f;

typedef struct {
    vec3s position; // From -1 to 1 across the view.
    Colour colour;
    vec2s place;
} Corner;

// Core GL has no wide or smooth lines, so each becomes two triangles whose edges fade.
static struct {
    GLuint program, vertex_array, buffer;
    mat4s to_clip;
    vec2s half_size_px;
    float reach_px;
    float dashes_per_px;
    Corner corners[MAX_CORNERS];
    int count;
} pen;

static void begin(mat4s to_world, float width)
{
    const View *view = draw_view();
    PixelRect pixels = screen_pixels(view->area);
    pen.to_clip = glms_mat4_mul(view->projection, glms_mat4_mul(view->world_to_eye, to_world));
    pen.half_size_px = v2((float)pixels.width / 2, (float)pixels.height / 2);
    pen.reach_px = (width * screen_pixels_per_point() + 1) / 2;
    pen.dashes_per_px = 0;
}

static void set_up_gl(void)
{
    pen.program = shader_build(&asset_lines_glsl, "");
    glGenVertexArrays(1, &pen.vertex_array);
    glGenBuffers(1, &pen.buffer);
    glBindVertexArray(pen.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pen.buffer);
    render_attribute(0, 3, sizeof(Corner), offsetof(Corner, position));
    render_attribute(1, 4, sizeof(Corner), offsetof(Corner, colour));
    render_attribute(2, 2, sizeof(Corner), offsetof(Corner, place));
}

static void flush(void)
{
    if (pen.count == 0)
        return;
    if (!pen.program)
        set_up_gl();
    glUseProgram(pen.program);
    shader_set_float(pen.program, "reach", pen.reach_px);
    glBindVertexArray(pen.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pen.buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Corner) * pen.count, pen.corners,
                 GL_STREAM_DRAW);
    draw_set_blended(true);
    glDrawArrays(GL_TRIANGLES, 0, pen.count);
    draw_set_blended(false);
    pen.count = 0;
}

// Cuts off what is nearer than the near plane, where z = -w. False if that is all of it.
static bool clip(vec4s ends[2])
{
    float inside[2] = {ends[0].z + ends[0].w, ends[1].z + ends[1].w};
    if (inside[0] < 0 && inside[1] < 0)
        return false;
    if (inside[0] < 0 || inside[1] < 0)
        ends[inside[1] < 0] = glms_vec4_lerp(ends[0], ends[1], inside[0] / (inside[0] - inside[1]));
    return true;
}

static void add(vec3s from, vec3s to, Colour from_colour, Colour to_colour)
{
    vec4s in_clip[2] = {glms_mat4_mulv(pen.to_clip, glms_vec4(from, 1)),
                        glms_mat4_mulv(pen.to_clip, glms_vec4(to, 1))};
    if (!clip(in_clip))
        return;
    vec3s ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i] = glms_vec3_divs(glms_vec3(in_clip[i]), in_clip[i].w);
        ends[i].z = fmaxf(ends[i].z - DEPTH_BIAS * (1 - ends[i].z), -1);
    }
    vec2s along_px =
        glms_vec2_mul(v2(ends[1].x - ends[0].x, ends[1].y - ends[0].y), pen.half_size_px);
    float length_px = glms_vec2_norm(along_px);
    if (!(length_px > 0) || isinf(length_px))
        return;
    vec3s across = v3(-along_px.y / pen.half_size_px.x, along_px.x / pen.half_size_px.y, 0);

    if (pen.count == MAX_CORNERS)
        flush();
    static const struct {
        int end;
        float side;
    } STRIP[6] = {{0, -1}, {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}};
    for (int i = 0; i < 6; i++) {
        float out_px = STRIP[i].side * pen.reach_px;
        pen.corners[pen.count++] = (Corner){
            .position = glms_vec3_muladds(across, out_px / length_px, ends[STRIP[i].end]),
            .colour = theme_colour(STRIP[i].end ? to_colour : from_colour),
            .place = v2(out_px, STRIP[i].end ? length_px * pen.dashes_per_px : 0),
        };
    }
}

void draw_line(vec3s from, vec3s to, float width, Colour colour)
{
    draw_path((vec3s[]){from, to}, 2, width, colour);
}

void draw_dashed_line(vec3s from, vec3s to, float width, Colour colour)
{
    begin(glms_mat4_identity(), width);
    pen.dashes_per_px = 1 / (DASH_POINTS * screen_pixels_per_point());
    add(from, to, colour, colour);
    flush();
}

void draw_path(const vec3s *points, int count, float width, Colour colour)
{
    draw_measure_points(points, count, glms_mat4_identity());
    begin(glms_mat4_identity(), width);
    for (int i = 1; i < count; i++)
        add(points[i - 1], points[i], colour, colour);
    flush();
}

void draw_trail(const vec3s *points, int count, float width, Colour colour)
{
    draw_measure_points(points, count, glms_mat4_identity());
    begin(glms_mat4_identity(), width);
    Colour before = colour_with_alpha(colour, 0);
    for (int i = 1; i < count; i++) {
        Colour after = colour_with_alpha(colour, colour.a * (float)i / (float)(count - 1));
        add(points[i - 1], points[i], before, after);
        before = after;
    }
    flush();
}

void draw_segments(const vec3s *ends, int count, float width, Colour colour)
{
    begin(glms_mat4_identity(), width);
    for (int i = 1; i < count; i += 2)
        add(ends[i - 1], ends[i], colour, colour);
    flush();
}

void draw_coloured_segments(const vec3s *ends, const Colour *colours, int count, float width)
{
    begin(glms_mat4_identity(), width);
    for (int i = 1; i < count; i += 2)
        add(ends[i - 1], ends[i], colours[i - 1], colours[i]);
    flush();
}

void draw_circle(vec3s centre, vec3s normal, float radius, float width, Colour colour)
{
    vec3s spoke = glms_vec3_scale(transform_perpendicular(normal), radius);
    vec3s points[CIRCLE_STEPS + 1];
    for (int i = 0; i <= CIRCLE_STEPS; i++)
        points[i] = glms_vec3_add(
            centre, glms_vec3_rotate(spoke, 2 * GLM_PIf * (float)i / CIRCLE_STEPS, normal));
    draw_path(points, CIRCLE_STEPS + 1, width, colour);
}

// Bits 0, 1 and 2 of `corner` choose the low or the high side along x, y and z.
static vec3s corner_of(Bounds bounds, int corner)
{
    return v3(corner & 1 ? bounds.high.x : bounds.low.x, corner & 2 ? bounds.high.y : bounds.low.y,
              corner & 4 ? bounds.high.z : bounds.low.z);
}

void draw_bounds(Bounds bounds, mat4s matrix, float width, Colour colour)
{
    begin(matrix, width);
    for (int corner = 0; bounds.known && corner < 8; corner++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(corner & bit))
                add(corner_of(bounds, corner), corner_of(bounds, corner | bit), colour, colour);
    flush();
}

void draw_wireframe(const Mesh *mesh, mat4s matrix, float width, Colour colour)
{
    begin(matrix, width);
    for (int i = 0; mesh->primitive == MESH_TRIANGLES && i < mesh->index_count; i++) {
        int next = i % 3 == 2 ? i - 2 : i + 1;
        add(mesh->positions[mesh->indices[i]], mesh->positions[mesh->indices[next]], colour,
            colour);
    }
    flush();
}
