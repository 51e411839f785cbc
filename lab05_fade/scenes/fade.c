// fade.c: a square fades in before a hang glider, driven by a callback on its material.
#include "anim/easing.h"
#include "anim/motion.h"
#include "geom/glider.h"
#include "geom/shapes.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "gfx/rect.h"
#include "graph/draw_list.h"
#include "graph/graph.h"
#include "material_fade.h"
#include "math/view.h"
#include "scene/draw_order.h"
#include "scene/node.h"
#include "scenes.h"
#include "ui/ghost.h"
#include "ui/plot.h"

static const double SHOWN_HOLD_S = 2;

static struct {
    int easing;
    Motion motion;
    Material cyan;
    Graph *graph;
    Node *square;
    float transparent; // 1 while the square is in the transparent bin.
} state;

static const Param PARAMS[] = {
    {.name = "easing",
     .help = "the shape of the fade",
     .choice = &state.easing,
     .choices = EASING_NAMES,
     .initial = EASING_IN_OUT_CUBIC,
     .key = 'e'},
    {.name = "duration",
     .unit = "s",
     .help = "of the fade",
     .seconds = &state.motion.duration_s,
     .min = 0,
     .max = 20,
     .initial = 4,
     .step = 0.5},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "alpha", .value = &state.cyan.colour.a},
    {.name = "transparent", .value = &state.transparent, .quiet = true},
    {0},
};

static void bank(Node *glider, double time_s, void *context)
{
    (void)context;
    versors heading = glms_quatv(glm_rad(-25), v3(0, 1, 0));
    node_set_rotation(glider,
                      glms_quat_mul(heading, glms_quatv(0.12f * (float)sin(time_s), v3(0, 0, 1))));
}

static void changed(void)
{
    state.motion = (Motion){0, 1, state.motion.duration_s, (Easing)state.easing};
}

static void start(void)
{
    changed();
    state.cyan = (Material){
        .colour = {0, 1, 1, 0},
        .black_ambient = true,
        .update = material_fade,
        .context = &state.motion,
    };
    Graph *graph = state.graph = graph_new();

    // The square is added first. Only its bin makes it draw after the glider.
    state.square =
        node_add(graph->root, (NodeDef){.mesh = graph_keep_mesh(graph, shape_square(1.3f)),
                                        .material = &state.cyan,
                                        .position = v3(0.15f, 1.35f, 1.3f)});
    node_add(graph->root, (NodeDef){.mesh = graph_keep_mesh(graph, shape_glider()),
                                    .position = v3(0, 1.2f, 0),
                                    .update = bank});
}

static void stop(void)
{
    graph_free(state.graph);
}

static Timing timing(void)
{
    return (Timing){.length_s = state.motion.duration_s + SHOWN_HOLD_S, .step_s = 0.1};
}

static void update(double time_s)
{
    graph_update(state.graph, time_s);
    state.transparent = draw_list_bin(state.square) == BIN_TRANSPARENT;
}

static float eased_at(float time_s, const void *context)
{
    return motion_value(*(const Motion *)context, time_s);
}

// What the callback would make of the material at another time.
static float alpha_at(float time_s, const void *context)
{
    Material copy = *(const Material *)context;
    copy.update(&copy, time_s);
    return copy.colour.a;
}

static void draw_curve(Rect area, double time_s, const Dump *ghost)
{
    Axis time = {"time (s)", 0, (float)timing().length_s};
    Plot plot = plot_begin(area, time, plot_axis_fitting("alpha", eased_at, &state.motion, time));
    plot_function(&plot, eased_at, &state.motion, COLOUR_FAINT);
    plot_function(&plot, alpha_at, &state.cyan, COLOUR_SKY);
    ghost_plot(ghost, &plot, "alpha", 1);
    plot_now(&plot, fmin(time_s, time.max), state.cyan.colour.a);
}

static void draw_bin(Rect box, const char *title, bool has_glider, bool has_square)
{
    canvas_box(box, 6, COLOUR_PANEL);
    vec2s at = v2(box.x + 10, box.y + 14);
    canvas_text(at, (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_MUTED}, "%s", title);
    at.y += 19;
    if (has_glider) {
        canvas_text(at, (TextStyle){.colour = COLOUR_ORANGE}, "glider");
        at.x += canvas_text_width("glider ", TEXT_NORMAL);
    }
    if (has_square)
        canvas_text(at, (TextStyle){.colour = COLOUR_SKY}, "square");
}

static void draw(const Frame *frame)
{
    Rect area = frame->stage;
    Rect foot = rect_inset(rect_cut_bottom(&area, fmaxf(0.33f * area.height, 124)), 10);
    View view = view_from_camera(frame->camera, area);
    draw_begin(&view);
    draw_ground((Ground){.radius = 4});
    draw_graph(state.graph, (GraphStyle){.sort = draw_order_sort, .shadows = true});

    if (frame->overlay) {
        Rect bins = rect_cut_right(&foot, 160);
        bool transparent = state.transparent > 0;
        draw_bin(rect_inset(rect_cut_top(&bins, 54), 4), "1. opaque bin", true, !transparent);
        draw_bin(rect_inset(rect_cut_top(&bins, 54), 4), "2. transparent bin", false, transparent);
    }
    draw_curve(foot, frame->time_s, frame->ghost);
}

const Scene FADE_SCENE = {
    .name = "fade",
    .title = "A callback fades a material in",
    .caption = "The square changes bins by itself when its alpha reaches 1. Try an easing that "
               "overshoots, such as out_elastic.",
    .exercises = "5.1",
    .params = PARAMS,
    .watches = WATCHES,
    .current_timing = timing,
    .camera = {.target = {{0, 1, 0.3f}}, .radius = 1.45f, .yaw_deg = 8, .pitch_deg = 22},
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .draw = draw,
};
