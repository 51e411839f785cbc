// Where panes cross, each is in front of the other, so no order of objects is right. Finer sorting
// comes closer, and costs more.
#include "app/report_graph.h"
#include "base/memory.h"
#include "cost.h"
#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "math/view.h"
#include "scenes.h"
#include "ui/plot.h"

enum { ALL_METHODS = METHOD_COUNT, LAP_S = 12 };

static const char *const METHOD_NAMES[] = {"object", "triangle", "once", "peeling", "all", NULL};
static const char *const TITLES[METHOD_COUNT] = {"sorted by object", "sorted by triangle",
                                                 "sorted once, at 0 s", "depth peeling: exact"};
static const int COUNTS_PLOTTED[] = {2, 4, 8, 12, CROSSING_MAX_PANES};
static const float WIDENESS = 1.5f; // The panes are this much wider than they are high, as seen.

static struct {
    int count, method;
    float swing_deg;

    Crossing crossing;
} scene;

static void measure_again(double time_s)
{
    (void)time_s;
    cost_forget();
}

static const Param PARAMS[] = {
    {.name = "count",
     .help = "of panes",
     .count = &scene.count,
     .min = 2,
     .max = CROSSING_MAX_PANES,
     .initial = 3},
    {.name = "method",
     .help = "show one alone",
     .choice = &scene.method,
     .choices = METHOD_NAMES,
     .initial = ALL_METHODS,
     .key = 'm'},
    {.name = "swing",
     .unit = "deg",
     .help = "how far the camera strays from its first place",
     .value = &scene.swing_deg,
     .max = 180,
     .initial = 70},
    {0},
};

static const Action ACTIONS[] = {
    {.key = 'c', .help = "measure the costs again", .run = measure_again},
    {0},
};

static void start(void)
{
    View first = view_from_camera(LIMITS_SCENE.camera, (Rect){0, 0, 1, 1});
    scene.crossing = crossing_new(scene.count, &first);
}

static void stop(void)
{
    crossing_free(&scene.crossing);
}

static void changed(void)
{
    stop();
    start();
}

static void report(Report *report)
{
    report_graph(report, scene.crossing.graph);
}

// Plots the methods from `first` to `last`.
static void draw_costs(Rect area, const char *label, int first, int last)
{
    vec2s costs[METHOD_COUNT][COUNT_OF(COUNTS_PLOTTED)];
    float most_ms = 0;
    for (int method = first; method <= last; method++) {
        for (int i = 0; i < COUNT_OF(COUNTS_PLOTTED); i++) {
            float ms = cost_ms(method, COUNTS_PLOTTED[i], LIMITS_SCENE.camera);
            costs[method][i] = v2((float)COUNTS_PLOTTED[i], ms);
            most_ms = fmaxf(most_ms, ms);
        }
    }
    Plot plot = plot_begin(rect_inset(area, 4), (Axis){"count (panes)", 1, CROSSING_MAX_PANES + 1},
                           (Axis){label, 0, 1.1f * most_ms});
    plot_mark_x(&plot, (float)scene.count, NULL, COLOUR_MUTED);
    for (int method = first; method <= last; method++) {
        plot_curve(&plot, costs[method], COUNT_OF(COUNTS_PLOTTED), colour_series(method));
        for (int i = 0; i < COUNT_OF(COUNTS_PLOTTED); i++)
            plot_dot(&plot, costs[method][i], colour_series(method));
    }
}

static void draw_method(const Frame *frame, Method method, Rect area)
{
    if (frame->overlay) {
        TextStyle style = {.size = 12, .colour = colour_series((int)method), .align = ALIGN_CENTRE};
        bool narrow = area.width < 240;
        canvas_text(v2(area.x + area.width / 2, area.y + 15), style, "%s%s(%.2f ms)",
                    TITLES[method], narrow ? "\n" : " ",
                    cost_ms(method, scene.count, LIMITS_SCENE.camera));
        rect_cut_top(&area, narrow ? 38 : 22);
    }
    Camera camera = frame->camera;
    camera.yaw_deg += scene.swing_deg * (float)sin(2 * GLM_PI * fmod(frame->time_s / LAP_S, 1));
    camera.radius *= glm_clamp(WIDENESS * area.height / area.width, 1, WIDENESS);
    View view = view_from_camera(camera, area);
    crossing_draw(&scene.crossing, method, &view);
}

static void draw(const Frame *frame)
{
    Rect area = frame->stage;
    if (frame->overlay && area.height > 320) {
        Rect plots = rect_cut_bottom(&area, 0.28f * area.height);
        draw_costs(rect_cell(plots, 2, 1, 0), "cost of sorting (ms)", BY_OBJECT, SORTED_ONCE);
        draw_costs(rect_cell(plots, 2, 1, 1), "cost of peeling (ms)", BY_PEELING, BY_PEELING);
    }
    if (scene.method != ALL_METHODS)
        draw_method(frame, scene.method, area);
    for (int method = 0; scene.method == ALL_METHODS && method < METHOD_COUNT; method++)
        draw_method(frame, method, rect_cell(area, 2, 2, method));
}

// The panes never move, so a ghost has only its figures to show.
static void draw_ghost(const Frame *frame)
{
    (void)frame;
}

const Scene LIMITS_SCENE = {
    .name = "limits",
    .title = "When no order of objects is right",
    .caption =
        "Watch where the panes cross. Whole panes pop, triangles leave teeth, and sorting once "
        "holds only while swing is small.",
    .exercises = "4.2 4.3 4.4",
    .params = PARAMS,
    .actions = ACTIONS,
    .timing = {.length_s = LAP_S},
    .camera = {.radius = 1.16f, .yaw_deg = 15, .pitch_deg = 6},
    .start = start,
    .stop = stop,
    .changed = changed,
    .report = report,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
