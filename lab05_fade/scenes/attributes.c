// attributes.c: one envelope drives alpha, colour, texture, light and fog, through callbacks.
#include "anim/easing.h"
#include "envelope.h"
#include "geom/image.h"
#include "geom/shapes.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "gfx/rect.h"
#include "graph/graph.h"
#include "math/view.h"
#include "scene/draw_order.h"
#include "scene/node.h"
#include "scenes.h"
#include "ui/ghost.h"
#include "ui/plot.h"
#include "ui/report.h"

#include <stdio.h>

enum { BALLS = 7, POST_ROWS = 5 };
static const double REST_S = 0.5; // Between one lap and the next.

typedef struct {
    int index;
    Material material;
} Ball;

static struct {
    bool fades, colours, scrolls, lights, fogs;
    int easing, order;
    double ramp_s, hold_s, spread_s;
    Graph *graph;
    Ball balls[BALLS];
    float sunset, fog; // Each from 0 to 1.
} state;

static const Param PARAMS[] = {
    {.name = "alpha", .help = "the balls fade", .on = &state.fades, .initial = true, .key = 'a'},
    {.name = "colour",
     .help = "they turn from red to yellow",
     .on = &state.colours,
     .initial = true,
     .key = 'c'},
    {.name = "texture",
     .help = "their pattern slides",
     .on = &state.scrolls,
     .initial = true,
     .key = 't'},
    {.name = "light", .help = "the sun sets", .on = &state.lights, .initial = true, .key = 'l'},
    {.name = "fog", .help = "fog rolls in", .on = &state.fogs, .initial = true, .key = 'm'},
    {.name = "easing",
     .help = "of every ramp",
     .choice = &state.easing,
     .choices = EASING_NAMES,
     .initial = EASING_IN_OUT_SINE,
     .key = 'e'},
    {.name = "order",
     .help = "of the stagger",
     .choice = &state.order,
     .choices = STAGGER_NAMES,
     .key = 'o'},
    {.name = "ramp",
     .unit = "s",
     .help = "to fade in, and to fade out",
     .seconds = &state.ramp_s,
     .max = 5,
     .initial = 1.5},
    {.name = "hold",
     .unit = "s",
     .help = "at full strength",
     .seconds = &state.hold_s,
     .max = 5,
     .initial = 2},
    {.name = "spread",
     .unit = "s",
     .help = "from the first start to the last",
     .seconds = &state.spread_s,
     .max = 5,
     .initial = 1.5},
    {0},
};

static double lap_s(void)
{
    return state.spread_s + 2 * state.ramp_s + state.hold_s + REST_S;
}

static Timing timing(void)
{
    return (Timing){.length_s = lap_s(), .step_s = 0.1};
}

// The context of this PlotFunction is a Ball.
static float ball_level(float time_s, const void *context)
{
    const Ball *ball = context;
    Envelope envelope = {state.ramp_s, state.hold_s, state.ramp_s, (Easing)state.easing};
    double delay_s = stagger_delay((StaggerOrder)state.order, ball->index, BALLS, state.spread_s);
    return glm_clamp(envelope_level(envelope, time_s - delay_s), 0, 1);
}

static Colour mixed(Colour a, Colour b, float u)
{
    return (Colour){glm_lerp(a.r, b.r, u), glm_lerp(a.g, b.g, u), glm_lerp(a.b, b.b, u), 1};
}

static void animate_ball(Material *material, double time_s)
{
    float level = ball_level((float)time_s, material->context);
    material->colour = mixed(COLOUR_RED, COLOUR_YELLOW, state.colours ? level : 0);
    material->colour.a = state.fades ? level : 1;
    material->texture_offset = v2(state.scrolls ? 0.25f * level : 0, 0);
}

// Light and fog belong to the whole scene, so their callback is on the root.
static void animate_weather(Node *root, double time_s, void *context)
{
    (void)root, (void)context;
    Envelope envelope = {lap_s() / 2, 0, lap_s() / 2, (Easing)state.easing};
    float level = glm_clamp(envelope_level(envelope, time_s), 0, 1);
    state.sunset = state.lights ? level : 0;
    state.fog = state.fogs ? level : 0;
}

// Two lines of posts that run into the distance, for the light and the fog to show on.
static void add_posts(Graph *graph)
{
    Mesh *post = graph_keep_mesh(graph, shape_cylinder(0.16f, 2, 8));
    for (int row = 0; row < POST_ROWS; row++)
        for (int side = -1; side <= 1; side += 2)
            node_add(graph->root,
                     (NodeDef){.mesh = post,
                               .colour = COLOUR_TEXT,
                               .position = v3(3.9f * (float)side, 0, -1.2f - 1.8f * (float)row)});
}

static void start(void)
{
    Graph *graph = state.graph = graph_new();
    node_add_callback(graph->root, animate_weather, NULL);
    add_posts(graph);
    Mesh *sphere = graph_keep_mesh(graph, shape_sphere(0.42f, 20));
    Image *checker = graph_keep_image(
        graph, image_checker(128, 8, (Colour){1, 1, 1, 1}, (Colour){0.6f, 0.6f, 0.6f, 1}));
    for (int i = 0; i < BALLS; i++) {
        Ball *ball = &state.balls[i];
        *ball = (Ball){i, {.texture = checker, .update = animate_ball, .context = ball}};
        node_add(graph->root, (NodeDef){.mesh = sphere,
                                        .material = &ball->material,
                                        .position = v3((float)i - 0.5f * (BALLS - 1), 0.42f, 0)});
    }
}

static void stop(void)
{
    graph_free(state.graph);
}

static void update(double time_s)
{
    graph_update(state.graph, fmod(time_s, lap_s()));
}

static void report(Report *report)
{
    report_value(report, NULL, "sunset", state.sunset);
    report_value(report, NULL, "fog", state.fog);
    for (int i = 0; i < BALLS; i++) {
        const Material *material = &state.balls[i].material;
        char name[16];
        snprintf(name, sizeof name, "ball%d", i + 1);
        report_value(report, name, "alpha", material->colour.a);
        report_value(report, name, "green", material->colour.g);
        report_value(report, name, "offset", material->texture_offset.x);
    }
}

static Lighting lighting(const View *view)
{
    const Colour noon = {1, 1, 1, 1}, evening = {1, 0.72f, 0.55f, 1};
    float row_m = glms_vec3_norm(view->eye);
    return (Lighting){
        .towards_key = glms_vec3_lerp(v3(-0.3f, 1, 0.6f), v3(1, 0.45f, 0.7f), state.sunset),
        .key = mixed(noon, evening, state.sunset),
        .fog_start_m = row_m,
        .fog_end_m = state.fog > 0 ? row_m + 6 / state.fog : 0,
    };
}

static void draw(const Frame *frame)
{
    Rect area = frame->stage;
    Rect foot = rect_inset(rect_cut_bottom(&area, fmaxf(0.33f * area.height, 104)), 10);
    View view = view_from_camera(frame->camera, area);
    draw_begin(&view);
    draw_set_lighting(lighting(&view));
    draw_ground((Ground){.centre = v3(0, 0, -3), .radius = 7.5f, .spacing = 1});
    draw_graph(state.graph, (GraphStyle){.sort = draw_order_sort, .shadows = true});

    float now_s = (float)fmod(frame->time_s, lap_s());
    Plot plot = plot_begin(foot, (Axis){"time (s)", 0, (float)lap_s()},
                           plot_axis_around("each ball's level", 0, 1));
    plot_mark_x(&plot, now_s, NULL, COLOUR_FAINT);
    for (int i = 0; i < BALLS; i++) {
        vec2s label = view_project(&view, v3((float)i - 0.5f * (BALLS - 1), 0, 0.6f));
        if (rect_contains(area, label))
            canvas_text(label, (TextStyle){.colour = colour_series(i), .align = ALIGN_CENTRE}, "%d",
                        i + 1);
        plot_function(&plot, ball_level, &state.balls[i], colour_series(i));
        char name[24];
        snprintf(name, sizeof name, "ball%d.alpha", i + 1);
        ghost_plot(frame->ghost, &plot, name, 1);
        plot_dot(&plot, v2(now_s, ball_level(now_s, &state.balls[i])), colour_series(i));
    }
}

const Scene ATTRIBUTES_SCENE = {
    .name = "attributes",
    .title = "Any number can be animated",
    .caption = "Each ball runs the same envelope, a little later. Switch the attributes off to see "
               "each alone.",
    .exercises = "5.2 5.3",
    .params = PARAMS,
    .current_timing = timing,
    .camera = {.target = {{0, 1.1f, 0}}, .radius = 2.3f, .pitch_deg = 14},
    .start = start,
    .stop = stop,
    .update = update,
    .report = report,
    .draw = draw,
};
