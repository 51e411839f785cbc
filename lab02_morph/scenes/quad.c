// quad.c: one corner of a square moves, and three things must be kept up with it: the GPU's copy,
// the bounds, and the drawing that is still under way.
#include "geom/bounds.h"
#include "geom/bounds_fit.h"
#include "geom/mesh.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "gfx/upload.h"
#include "gl/render.h"
#include "gl/shader.h"
#include "graph/draw_list.h"
#include "graph/graph.h"
#include "math/view.h"
#include "scene/node.h"
#include "scenes.h"
#include "ui/report.h"
#include "vertex.h"

#include <string.h>

extern const Asset asset_quad_glsl;

enum { CORNERS = 4, MOVING = 2 };
static const vec3s SQUARE[CORNERS] = {{{-1, -1, 0}}, {{1, -1, 0}}, {{1, 1, 0}}, {{-1, 1, 0}}};
static const Colour COLOURS[CORNERS] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 1, 1}};
static const uint32_t TRIANGLES[] = {0, 2, 3, 0, 1, 2};

static const double FRAME_S = 1.0 / 60;
static const double FRAMES_A_TURN = 200; // 0.01 pi each.

static struct {
    bool no_upload, stale_bounds, torn;
    int ahead;

    Graph *graph;
    Mesh *mesh;             // The square as it was made, and as the GPU first gets it.
    vec3s corners[CORNERS]; // The square now, in the CPU's memory.
    DrawList close_up;      // What the second camera has to draw.
    float angle_deg, culled;
} quad;

static const Param PARAMS[] = {
    {.name = "no_upload",
     .help = "mistake: the GPU is not sent the new vertices",
     .on = &quad.no_upload,
     .key = 'u'},
    {.name = "stale_bounds",
     .help = "mistake: the bounds are not recomputed",
     .on = &quad.stale_bounds,
     .key = 's'},
    {.name = "torn",
     .help = "mistake: taken for static, it changes while it is drawn",
     .on = &quad.torn,
     .key = 't'},
    {.name = "ahead",
     .unit = "frames",
     .help = "how far the update has run ahead, when torn",
     .count = &quad.ahead,
     .min = 1,
     .max = 30,
     .initial = 10},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "angle", .unit = "deg", .value = &quad.angle_deg},
    {.name = "corner.x", .unit = "m", .value = &quad.corners[MOVING].x, .quiet = true},
    {.name = "corner.y", .unit = "m", .value = &quad.corners[MOVING].y},
    {.name = "corner.z", .unit = "m", .value = &quad.corners[MOVING].z},
    {.name = "culled", .value = &quad.culled},
    {0},
};

static float angle_rad(double time_s)
{
    return (float)(2 * GLM_PI * fmod(time_s / FRAME_S / FRAMES_A_TURN, 1));
}

// Always from the square as it was made: turning last frame's corner would pile up rounding errors.
static void place_corners(double time_s, vec3s corners[CORNERS])
{
    memcpy(corners, SQUARE, sizeof SQUARE);
    corners[MOVING] = vertex_turn(SQUARE[MOVING], v3(1, 0, 0), angle_rad(time_s));
}

// The geometry's update callback. The graph runs it before anything is drawn.
static void update_square(Mesh *mesh, double time_s)
{
    place_corners(time_s, quad.corners);
    if (!quad.stale_bounds)
        mesh->bounds = bounds_fit(quad.corners, CORNERS);
}

// Makes the mesh as good as new, so that a mistake looks the same whenever it is switched on.
static void changed(void)
{
    quad.mesh->bounds = bounds_between(SQUARE[0], SQUARE[2]);
    mesh_changed(quad.mesh);
}

static void start(void)
{
    quad.graph = graph_new();
    quad.mesh = graph_keep_mesh(quad.graph, mesh_new(CORNERS, 6, MESH_COLOURS));
    memcpy(quad.mesh->positions, SQUARE, sizeof SQUARE);
    memcpy(quad.mesh->colours, COLOURS, sizeof COLOURS);
    memcpy(quad.mesh->indices, TRIANGLES, sizeof TRIANGLES);
    quad.mesh->update = update_square;
    node_add(quad.graph->root, (NodeDef){.mesh = quad.mesh});
    changed();
}

static void stop(void)
{
    graph_free(quad.graph);
    draw_list_free(&quad.close_up);
}

// A second camera, which sees the space in front of the square but not the plane that it began in.
static View close_up_view(Rect area)
{
    return view_look_at(v3(3, 0, 0.1f), v3(1, 0, 0.85f), v3(0, 1, 0), 40, 0.1f, 4.5f, area);
}

static void update(double time_s)
{
    graph_update(quad.graph, time_s);
    View view = close_up_view((Rect){0, 0, 1, 1});
    quad.culled = (float)draw_list_collect(&quad.close_up, quad.graph, 0, &view);
    quad.angle_deg = glm_deg(angle_rad(time_s));
}

static void report(Report *report)
{
    report_value(report, "bounds", "low_z", quad.mesh->bounds.low.z);
    report_value(report, "bounds", "high_z", quad.mesh->bounds.high.z);
}

// The GPU draws from its own copy of the vertices. This is what brings that copy up to date.
static void upload_corners(const vec3s corners[CORNERS])
{
    if (quad.no_upload)
        return;
    glBindBuffer(GL_ARRAY_BUFFER, upload_mesh(quad.mesh));
    glBufferSubData(GL_ARRAY_BUFFER, 0, CORNERS * sizeof(vec3s), corners);
}

static void draw_square(const View *view, double time_s)
{
    mat4s world_to_clip = glms_mat4_mul(view->projection, view->world_to_eye);
    Frustum frustum = frustum_from_matrix(world_to_clip);
    if (!bounds_in_frustum(quad.mesh->bounds, &frustum))
        return;

    static GLuint program;
    if (!program)
        program = shader_build(&asset_quad_glsl, "");
    glUseProgram(program);
    shader_set_mat4(program, "world_to_clip", world_to_clip);
    draw_set_blended(false);
    glDisable(GL_CULL_FACE);

    upload_mesh(quad.mesh);
    upload_corners(quad.corners);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_INT, NULL);
    if (quad.torn) {
        // An engine lets the next update start while static geometry is still being drawn. With
        // threads it strikes at random; here it always strikes between the two triangles.
        vec3s later[CORNERS];
        place_corners(time_s + quad.ahead * FRAME_S, later);
        upload_corners(later);
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes this offset as a pointer.
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_INT, (const void *)(3 * sizeof(uint32_t)));
}

static void draw_cpu_copy(void)
{
    for (int i = 0; i < CORNERS; i++)
        draw_dashed_line(quad.corners[i], quad.corners[(i + 1) % CORNERS], 1.5f, COLOUR_TEXT);
}

static void draw_close_up(const Frame *frame)
{
    float side = 0.32f * fminf(frame->stage.width, frame->stage.height);
    vec2s corner = rect_point(rect_inset(frame->stage, 12), 1, 1);
    View view = close_up_view((Rect){corner.x - side, corner.y - side, side, side});
    canvas_flush();
    screen_clear(view.area, COLOUR_PANEL);
    draw_begin(&view);
    draw_square(&view, frame->time_s);
    draw_cpu_copy();

    bool culled = quad.culled > 0;
    canvas_outline(view.area, 0, 1, culled ? COLOUR_ORANGE : COLOUR_FAINT);
    canvas_text(v2(corner.x, view.area.y - 10),
                (TextStyle){.size = TEXT_SMALL,
                            .colour = culled ? COLOUR_ORANGE : COLOUR_MUTED,
                            .align = ALIGN_RIGHT,
                            .backed = true},
                culled ? "camera 2: culled" : "camera 2");
}

// The pyramid that the second camera sees, as far as the square's edge.
static void draw_second_camera(const View *main_view)
{
    View view = close_up_view((Rect){0, 0, 1, 1});
    vec3s ends[CORNERS + 1];
    for (int i = 0; i <= CORNERS; i++) {
        vec3s corner = SQUARE[i % CORNERS];
        Ray ray = view_ray(&view, v2((corner.x + 1) / 2, (corner.y + 1) / 2));
        ends[i] = glms_vec3_add(view.eye, glms_vec3_scale(ray.direction, 0.7f));
        draw_line(view.eye, ends[i], 1, COLOUR_MUTED);
    }
    draw_path(ends, CORNERS + 1, 1, COLOUR_MUTED);
    canvas_text(view_project(main_view, glms_vec3_add(view.eye, v3(-0.3f, 0.45f, 0))),
                (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_CENTRE},
                "camera 2");
}

static void draw(const Frame *frame)
{
    draw_begin(&frame->view);
    draw_ground((Ground){.centre = {{0, -1.2f, 0}}, .radius = 4.5f, .spacing = 0.5f});
    draw_square(&frame->view, frame->time_s);
    draw_axes(glms_mat4_identity(), 1.6f, "m");
    draw_cpu_copy();
    draw_circle(v3(1, 0, 0), v3(1, 0, 0), 1, 1, COLOUR_FAINT);
    draw_bounds(quad.mesh->bounds, glms_mat4_identity(), 1.5f, COLOUR_YELLOW);
    draw_second_camera(&frame->view);
    draw_close_up(frame);
}

const Scene QUAD_SCENE = {
    .name = "quad",
    .title = "A vertex moves; what must follow it?",
    .caption = "Dashes are the square in memory, colours what the GPU drew, yellow its bounds. "
               "The keys u, s and t each make one mistake.",
    .exercises = "2.1 2.5",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = 200.0 / 60},
    .camera = {.target = {{0.8f, -0.2f, 0}}, .radius = 2.25f, .yaw_deg = 30, .pitch_deg = 18},
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .report = report,
    .draw = draw,
};
