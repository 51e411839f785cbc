// Four coloured panes, and a probe that works out one pixel by hand beside the one that GL made.
#include "geom/mesh.h"
#include "geom/shapes.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "gfx/theme.h"
#include "graph/draw_list.h"
#include "graph/graph.h"
#include "graph/ray.h"
#include "math/view.h"
#include "pass.h"
#include "scene/draw_order.h"
#include "scene/node.h"
#include "scenes.h"

enum { NEAR_FIRST, FAR_FIRST };
enum { PANES = 4, LAP_S = 24 };

static const Colour BLACK = {0, 0, 0, 1};
static const float ROW_HEIGHT = 17;
static const float AGREEMENT = 2.0f / 255; // GL rounds to 8 bits after every layer.

// From near to far, at time 0. Pure colours keep the sums easy to follow.
static const struct {
    const char *name;
    Colour colour;
    vec3s centre, size;
} LAYOUT[PANES] = {
    {"yellow", {1, 1, 0, 1}, {{-1.1f, -0.45f, 2}}, {{1.3f, 1.3f, 1}}},
    {"red", {1, 0, 0, 1}, {{-0.2f, 0.3f, 0.7f}}, {{3.4f, 2, 1}}},
    {"blue", {0, 0, 1, 1}, {{0.2f, -0.2f, -0.7f}}, {{3.4f, 2, 1}}},
    {"green", {0, 1, 0, 1}, {{-1.2f, 1.05f, -2}}, {{1.6f, 1.7f, 1}}},
};

static struct {
    bool sort;
    int order;
    float alpha;

    Graph *graph;
    DrawList list; // Room to work in: it is filled afresh for every view.
    Colour middle; // By the formula, from the first camera.
} scene;

static const Param PARAMS[] = {
    {.name = "sort",
     .help = "draw from back to front",
     .on = &scene.sort,
     .initial = true,
     .key = 's'},
    {.name = "order",
     .help = "the order of submission, as seen at time 0",
     .choice = &scene.order,
     .choices = (const char *const[]){"near_first", "far_first", NULL},
     .key = 'o'},
    {.name = "alpha", .help = "of every pane", .value = &scene.alpha, .max = 1, .initial = 0.5},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "middle.r", .value = &scene.middle.r},
    {.name = "middle.g", .value = &scene.middle.g},
    {.name = "middle.b", .value = &scene.middle.b},
    {0},
};

static void start(void)
{
    Graph *graph = scene.graph = graph_new();
    Mesh *square = graph_keep_mesh(graph, shape_square(1));
    Material *unlit = graph_keep_material(graph, (Material){.unlit = true});
    for (int i = 0; i < PANES; i++) {
        int pane = scene.order == NEAR_FIRST ? i : PANES - 1 - i;
        node_add(graph->root, (NodeDef){
                                  .name = LAYOUT[pane].name,
                                  .position = LAYOUT[pane].centre,
                                  .base.scale = LAYOUT[pane].size,
                                  .mesh = square,
                                  .material = unlit,
                                  .colour = colour_with_alpha(LAYOUT[pane].colour, scene.alpha),
                                  .hint = HINT_TRANSPARENT,
                              });
    }
}

static void stop(void)
{
    graph_free(scene.graph);
    draw_list_free(&scene.list);
}

static void changed(void)
{
    stop();
    start();
}

static View orbiting_view(Camera camera, Rect area, double time_s)
{
    camera.yaw_deg += (float)(360 * fmod(time_s / LAP_S, 1));
    return view_from_camera(camera, area);
}

static void list_panes(const View *view)
{
    draw_list_collect(&scene.list, scene.graph, 0, view);
    if (scene.sort)
        draw_order_sort(&scene.list, view);
}

typedef struct {
    const DrawItem *item;
    Colour before, after;
} Layer;

typedef struct {
    Layer layers[PANES];
    int count;
    Colour result;
} Probe;

// Does for one point of the screen what GL does for them all.
static Probe probe_at(const View *view, vec2s point)
{
    Probe probe = {.result = BLACK};
    for (int i = 0; i < scene.list.count; i++) {
        const DrawItem *item = &scene.list.items[i];
        if (isinf(ray_mesh_distance(item->mesh, item->matrix, view_ray(view, point))))
            continue;
        Colour after = blend_over(item->colour, probe.result);
        probe.layers[probe.count++] = (Layer){item, probe.result, after};
        probe.result = after;
    }
    return probe;
}

static void update(double time_s)
{
    graph_update(scene.graph, time_s);
    View view = orbiting_view(PANES_SCENE.camera, (Rect){-1, -1, 2, 2}, time_s);
    list_panes(&view);
    scene.middle = probe_at(&view, v2(0, 0)).result;
}

static const char *name_of(const DrawItem *item)
{
    return scene.graph->occurrences[item->at].node->name;
}

// Ends a row of the table with a colour, in numbers and as a swatch.
static void draw_result(Rect row, Colour colour)
{
    Rect swatch = rect_inset(rect_cut_right(&row, 34), 2);
    canvas_box(swatch, 3, colour_with_alpha(colour, 1));
    canvas_outline(swatch, 3, 1, COLOUR_FAINT);
    canvas_text(v2(swatch.x - 6, row.y + row.height / 2),
                (TextStyle){.size = TEXT_SMALL, .align = ALIGN_RIGHT}, "(%.3f %.3f %.3f)", colour.r,
                colour.g, colour.b);
}

static void draw_table(Rect stage, const Probe *probe, Colour read)
{
    float height = (float)(probe->count + 2) * ROW_HEIGHT + 16;
    bool whole = stage.width > 520; // Or else there is room only for each result.
    float width = whole ? 512 : fminf(340, stage.width - 8);
    Rect card = {stage.x + (stage.width - width) / 2, stage.y + stage.height - height - 8, width,
                 height};
    canvas_box(card, 6, colour_with_alpha(COLOUR_PANEL, 0.94f));
    card = rect_inset(card, 8);

    TextStyle style = {.size = TEXT_SMALL, .colour = COLOUR_MUTED};
    canvas_text(rect_point(rect_cut_top(&card, ROW_HEIGHT), 0, 0.5f), style,
                whole ? "pane     src   ×  a   +       dst        × (1−a)"
                      : "src × a + dst × (1−a), in turn");
    for (int i = 0; i < probe->count; i++) {
        Rect row = rect_cut_top(&card, ROW_HEIGHT);
        Colour src = probe->layers[i].item->colour, dst = probe->layers[i].before;
        char rest[64] = "";
        if (whole)
            snprintf(rest, sizeof rest, " + (%.2f %.2f %.2f) × %.2f =", dst.r, dst.g, dst.b,
                     1 - src.a);
        char source[64] = "";
        if (width >= 340)
            snprintf(source, sizeof source, "(%g %g %g) × %.2f", src.r, src.g, src.b, src.a);
        canvas_text(rect_point(row, 0, 0.5f), (TextStyle){.size = TEXT_SMALL}, "%-6s %s%s",
                    name_of(probe->layers[i].item), source, rest);
        draw_result(row, probe->layers[i].after);
    }

    Colour worked = probe->result;
    bool agree = fabsf(read.r - worked.r) <= AGREEMENT && fabsf(read.g - worked.g) <= AGREEMENT &&
                 fabsf(read.b - worked.b) <= AGREEMENT;
    style.colour = agree ? COLOUR_GREEN : COLOUR_ORANGE;
    if (whole)
        canvas_text(rect_point(card, 0, 0.5f), style, "read back from GL: %s",
                    agree ? "the same, to 8 bits" : "different");
    else
        canvas_text(rect_point(card, 0, 0.5f), style, "GL %s", agree ? "agrees" : "differs");
    draw_result(card, read);
}

// Outlines each pane, and gives its place in the order of drawing.
static void draw_names(const View *view)
{
    for (int i = 0; i < scene.list.count; i++) {
        const DrawItem *item = &scene.list.items[i];
        Colour pale = {0.6f + 0.4f * item->colour.r, 0.6f + 0.4f * item->colour.g,
                       0.6f + 0.4f * item->colour.b, 1};
        draw_bounds(item->mesh->bounds, item->matrix, 1, pale);
        vec2s at = view_project(
            view, glms_mat4_mulv3(item->matrix, v3(item->centre.x > -1 ? 0.25f : 0, 0.5f, 0), 1));
        canvas_text(
            at,
            (TextStyle){.size = TEXT_SMALL, .colour = pale, .align = ALIGN_CENTRE, .backed = true},
            "%d %s, %.1f m", i + 1, name_of(item),
            draw_order_depth(view->world_to_eye, item->centre));
    }
}

static void draw(const Frame *frame)
{
    // On a low stage the table would cover the panes, so it stands beside them.
    Rect picture = frame->stage, table = frame->stage;
    if (frame->overlay && picture.height < 300)
        table = rect_cut_right(&picture, 256);
    View view = orbiting_view(frame->camera, picture, frame->time_s);
    list_panes(&view);
    screen_clear(frame->stage, BLACK);
    draw_begin(&view);
    pass_draw(&scene.list);
    if (!frame->overlay)
        return;

    // GL decides a pixel by its centre, so the probe must look exactly there.
    vec2s point =
        rect_contains(picture, frame->mouse) ? frame->mouse : rect_point(picture, 0.5f, 0.5f);
    float scale = screen_pixels_per_point();
    point = v2((floorf(point.x * scale) + 0.5f) / scale, (floorf(point.y * scale) + 0.5f) / scale);
    Colour read = screen_read(point);
    Probe probe = probe_at(&view, point);

    // The sums start from black, so the stage is black in either theme.
    Theme theme = theme_use(THEME_DARK);
    canvas_ring(point, 8, 1.5f, COLOUR_TEXT);
    draw_table(table, &probe, read);
    canvas_clip_begin(picture);
    draw_names(&view);
    canvas_clip_end();
    theme_use(theme);
}

const Scene PANES_SCENE = {
    .name = "panes",
    .title = "One pixel, layer by layer",
    .caption = "Point at a pixel to see its sum. Press s to stop sorting, and the same panes give "
               "another colour.",
    .exercises = "4.1 4.2 4.3 4.4",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = LAP_S},
    .camera = {.radius = 2.8f},
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .draw = draw,
};
