// A half-clear square passes in front of a hang glider and behind it. Turning blending on is not
// enough to see through it: what is behind must have been drawn first.
#include "geom/glider.h"

#include "app/report_graph.h"
#include "buffers.h"
#include "call_list.h"
#include "geom/image.h"
#include "geom/shapes.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "gfx/target.h"
#include "graph/draw_list.h"
#include "graph/graph.h"
#include "io/image.h"
#include "math/transform.h"
#include "math/view.h"
#include "pass.h"
#include "scene/draw_order.h"
#include "scene/node.h"
#include "scenery.h"
#include "scenes.h"
#include "ui/ghost.h"

enum { SQUARE_FIRST, SQUARE_LAST };
enum { CALLS = 3, LAP_S = 10 };

static const float HEIGHT_M = 3;
static const float SQUARE_M = 1.3f;
static const float ORBIT_M = 1.72f;             // Just clear of the wing tips.
static const float WHITE_M = -1.5f, DARK_M = 7; // Depths behind the glider, as greys.

static struct {
    bool blending, bin, depth_writes;
    int order, call;
    float alpha;

    Image *picture; // From a file, or NULL.
    Graph *graph;
    Node *square, *glider;
} scene;

static const Param PARAMS[] = {
    {.name = "blending",
     .help = "blend the square",
     .on = &scene.blending,
     .initial = true,
     .key = 'e'},
    {.name = "bin",
     .help = "put the square in the transparent bin",
     .on = &scene.bin,
     .initial = true,
     .key = 't'},
    {.name = "depth_writes",
     .help = "make the square write its depth",
     .on = &scene.depth_writes,
     .initial = true,
     .key = 'w'},
    {.name = "order",
     .help = "the order of submission",
     .choice = &scene.order,
     .choices = (const char *const[]){"square_first", "square_last", NULL},
     .key = 'o'},
    {.name = "call",
     .help = "stop after this draw call, and show both buffers",
     .choice = &scene.call,
     .choices = (const char *const[]){"all", "first", "second", "third", NULL},
     .key = 'd'},
    {.name = "alpha", .help = "the square's", .value = &scene.alpha, .max = 1, .initial = 0.5},
    {0},
};

static bool open_picture(Files files, Problems *problems)
{
    if (files.count > 1)
        return problems_fail(problems, "the square shows one picture, but %d were given",
                             files.count);
    if (files.count == 0)
        return true;
    Image *picture = image_read(files.paths[0], problems);
    if (!picture)
        return false;
    picture->wrap_u = picture->wrap_v = IMAGE_CLAMP;
    image_free(scene.picture);
    scene.picture = picture;
    return true;
}

static void close_picture(void)
{
    image_free(scene.picture);
    scene.picture = NULL;
}

static void changed(void)
{
    scene.square->hint = scene.bin ? HINT_TRANSPARENT : HINT_OPAQUE;
    scene.square->colour.a = scene.alpha;

    // The tree's order is the order of submission, and a node that is re-parented goes last.
    Node *root = scene.graph->root;
    node_reparent(scene.square, root);
    while (scene.order == SQUARE_FIRST && root->first_child != scene.square)
        node_reparent(root->first_child, root);
}

static void start(void)
{
    Graph *graph = scene.graph = graph_new();
    const Image *picture = scene.picture ? scene.picture : graph_keep_image(graph, scenery_sign());
    float metres_a_pixel = SQUARE_M / fmaxf((float)picture->width, (float)picture->height);
    scene.square = node_add(
        graph->root,
        (NodeDef){
            .name = "square",
            .mesh = graph_keep_mesh(graph, shape_square(metres_a_pixel)),
            .material = graph_keep_material(graph, (Material){.texture = picture, .unlit = true}),
            .base.scale = v3((float)picture->width, (float)picture->height, 1),
        });
    scene.glider = node_add(graph->root, (NodeDef){.name = "glider",
                                                   .position = v3(0, HEIGHT_M, 0),
                                                   .mesh = graph_keep_mesh(graph, shape_glider())});
    node_add(graph->root,
             (NodeDef){.name = "peaks", .mesh = graph_keep_mesh(graph, scenery_peaks())});
    changed();
}

static void stop(void)
{
    graph_free(scene.graph);
}

static void update(double time_s)
{
    float lap_rad = (float)(2 * GLM_PI * fmod(time_s / LAP_S, 1));
    node_set_position(scene.square,
                      v3(ORBIT_M * sinf(lap_rad), HEIGHT_M + 0.15f + 0.35f * cosf(lap_rad),
                         ORBIT_M * cosf(lap_rad)));
    node_set_rotation(scene.square, glms_quatv(lap_rad, v3(0, 1, 0)));
    node_set_rotation(scene.glider, glms_quatv(0.12f * sinf(2 * lap_rad), v3(0, 0, 1)));
    graph_update(scene.graph, time_s);
}

static void report(Report *report)
{
    report_graph(report, scene.graph);
}

// The square has the state of the transparent pass, whichever bin it is in, but for the switches.
static Call call_for(const DrawItem *item)
{
    const Node *node = scene.graph->occurrences[item->at].node;
    if (node != scene.square)
        return (Call){item, node->name, blend_pass_state(BIN_OPAQUE)};
    PassState state = blend_pass_state(BIN_TRANSPARENT);
    state.blend = state.blend && scene.blending;
    state.depth_write = state.depth_write || scene.depth_writes;
    return (Call){item, node->name, state};
}

static void draw_calls(const Call *calls, int count)
{
    for (int i = 0; i < count; i++) {
        pass_apply(calls[i].state);
        draw_items(calls[i].item, 1);
    }
}

static void draw_depth_buffer(const View *view, const Call *calls, int count)
{
    static Target target; // The window's own depth buffer cannot be read as a texture.
    if (!buffers_begin(&target, view, 1))
        return;
    draw_calls(calls, count);
    target_end(&target);

    float glider_m = glms_vec3_distance(view->eye, node_world_position(scene.glider));
    glDisable(GL_BLEND);
    buffers_show_depth(&target, view, glider_m + WHITE_M, glider_m + DARK_M);
}

static void label(const Frame *frame, Rect area, const char *text)
{
    if (frame->overlay)
        canvas_text(v2(area.x + area.width / 2, area.y + 20),
                    (TextStyle){.size = screen_is_small() ? TEXT_SMALL : TEXT_NORMAL,
                                .align = ALIGN_CENTRE,
                                .max_width = area.width - 16,
                                .wrap = true,
                                .backed = true},
                    "%s", text);
}

static View colour_view(const Frame *frame)
{
    Rect area = frame->stage;
    rect_cut_bottom(&area, frame->overlay ? call_list_height(frame->stage) : 0);
    Camera camera = frame->camera;
    camera.radius *= scene.call ? 1.2f : 1; // Half the stage is narrow.
    return view_from_camera(camera, scene.call ? rect_cell(area, 2, 1, 0) : area);
}

static void draw(const Frame *frame)
{
    View view = colour_view(frame);
    static DrawList list;
    draw_list_collect(&list, scene.graph, 0, NULL);
    draw_order_sort(&list, &view);
    Call calls[CALLS];
    for (int i = 0; i < CALLS; i++)
        calls[i] = call_for(&list.items[i]);
    int made = scene.call ? scene.call : CALLS;

    draw_begin(&view);
    draw_ground((Ground){.centre = v3(-1, 0, -4), .radius = 8, .spacing = 1});
    draw_calls(calls, made);
    if (scene.call) {
        label(frame, view.area, "colour buffer");
        view.area.x += view.area.width;
        draw_depth_buffer(&view, calls, made);
        label(frame, view.area, "depth buffer: lighter is nearer");
    }
    if (frame->overlay)
        call_list_draw(frame->stage, calls, CALLS, made);
}

static void draw_ghost(const Frame *frame)
{
    Transform ghost = transform_identity();
    if (!ghost_position(frame->ghost, "square", frame->time_s, &ghost.position) ||
        !ghost_rotation(frame->ghost, "square", frame->time_s, &ghost.rotation))
        return;
    View view = colour_view(frame);
    draw_begin(&view);
    draw_bounds(scene.square->mesh->bounds,
                glms_mat4_mul(transform_matrix(ghost), scene.square->base), 3,
                colour_with_alpha(COLOUR_TEXT, GHOST_ALPHA));
}

static const Opener OPENER = {
    .extensions = IMAGE_EXTENSIONS,
    .open = open_picture,
    .close = close_picture,
};

const Scene GLIDER_SCENE = {
    .name = "glider",
    .title = "Turning blending on is not enough",
    .caption =
        "Press t to take the square out of the transparent bin. Then press d to step through the "
        "frame, and watch the depth buffer.",
    .exercises = "4.3 4.4",
    .params = PARAMS,
    .timing = {.length_s = LAP_S},
    .camera = {.target = {{0, 2.8f, 0}}, .radius = 1.75f, .yaw_deg = 10, .pitch_deg = 20},
    .opener = &OPENER,
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .report = report,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
