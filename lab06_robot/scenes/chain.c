// chain.c: the `chain` scene. A long tail has no closed form, so it reaches by iteration.
#include "scene/chain.h"
#include "geom/shapes.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "graph/graph.h"
#include "inspector/inspector.h"
#include "jacobian.h"
#include "math/rotation.h"
#include "scene/node.h"
#include "scenes.h"
#include "ui/controls.h"
#include "ui/notice.h"
#include "ui/plot.h"

#include <stdio.h>

enum { TARGET_ID, MAX_ITERATIONS = 100, PATHS_SHOWN = 8, TARGET_MAX_M = 5, PLOT_HEIGHT = 150 };
enum { NAME_LENGTH = 16 };
enum { CCD, JACOBIAN };

static const char *const METHOD_NAMES[] = {"ccd", "jacobian", NULL};
static const float LENGTH_M = 4;
static const float REST_CURL_RAD = -0.4f;    // Over the whole length.
static const float SMALLEST_ERROR_M = 1e-6f; // Below this a float shows only its rounding.
static const double LAP_S = 8;

static struct {
    int links, iterations, method;
    float limit_deg, max_turn_deg, wander_m, damping_m;
    vec3s target;

    vec3s goal; // The target, or where it has wandered to.
    Chain chain;
    float error_m;
    vec2s errors[MAX_ITERATIONS + 1];              // Iteration, and log10 of the error.
    vec3s paths[PATHS_SHOWN][CHAIN_MAX_LINKS + 1]; // Before each of the first steps.

    Graph *graph;
    Node *nodes[CHAIN_MAX_LINKS];
} tail;

static const Param PARAMS[] = {
    {.name = "iterations",
     .help = "steps from the rest pose",
     .count = &tail.iterations,
     .min = 0,
     .max = MAX_ITERATIONS,
     .initial = 30},
    {.name = "links",
     .help = "how many the 4 m are cut into",
     .count = &tail.links,
     .min = 2,
     .max = CHAIN_MAX_LINKS,
     .initial = 12},
    {.name = "limit",
     .unit = "deg",
     .help = "how far a joint may bend",
     .value = &tail.limit_deg,
     .min = 0,
     .max = 180,
     .initial = 25},
    {.name = "max_turn",
     .unit = "deg",
     .help = "how far a joint may turn in one step",
     .value = &tail.max_turn_deg,
     .min = 0.5,
     .max = 180,
     .initial = 1.5,
     .log_scale = true},
    {.name = "target_x",
     .unit = "m",
     .help = "where the tip should go",
     .value = &tail.target.x,
     .min = -TARGET_MAX_M,
     .max = TARGET_MAX_M,
     .initial = 2},
    {.name = "target_y",
     .unit = "m",
     .help = "where the tip should go",
     .value = &tail.target.y,
     .min = -TARGET_MAX_M,
     .max = TARGET_MAX_M,
     .initial = 1.8},
    {.name = "target_z",
     .unit = "m",
     .help = "where the tip should go",
     .value = &tail.target.z,
     .min = -TARGET_MAX_M,
     .max = TARGET_MAX_M,
     .initial = 0},
    {.name = "wander",
     .unit = "m",
     .help = "how far the target strays; a drag sets 0",
     .value = &tail.wander_m,
     .min = 0,
     .max = 2,
     .initial = 0.8},
    {.name = "method",
     .help = "one joint at a time, or all at once",
     .choice = &tail.method,
     .choices = METHOD_NAMES,
     .key = 'm'},
    {.name = "damping",
     .unit = "m",
     .help = "more makes the Jacobian's steps shorter",
     .value = &tail.damping_m,
     .min = 0.05,
     .max = 10,
     .initial = 0.5,
     .log_scale = true},
    {0},
};

static const Action ACTIONS[] = {INSPECTOR_ACTIONS, {0}};
static const Watch WATCHES[] = {{.name = "error", .unit = "m", .value = &tail.error_m}, {0}};

static void start(void)
{
    tail.chain = (Chain){.link_count = tail.links, .link_m = LENGTH_M / (float)tail.links};
    tail.graph = graph_new();
    Mesh *bone = graph_keep_mesh(tail.graph, shape_cone(1, 1, 14));
    Node *parent = tail.graph->root;
    for (int i = 0; i < tail.links; i++) {
        char name[NAME_LENGTH];
        snprintf(name, sizeof name, "link%d", i + 1);
        float radius = glm_lerp(0.2f, 0.08f, (float)i / (float)tail.links);
        parent = tail.nodes[i] =
            node_add(parent, (NodeDef){.name = name,
                                       .position = v3(0, i ? tail.chain.link_m : 0, 0),
                                       .mesh = bone,
                                       .base.scale = v3(radius, tail.chain.link_m, radius)});
    }
    node_add(parent, (NodeDef){.name = "tip", .position = v3(0, tail.chain.link_m, 0)});
    graph_update(tail.graph, 0);
    inspector_start(tail.graph);
}

static void stop(void)
{
    graph_free(tail.graph);
}

static void changed(void)
{
    if (tail.links != tail.chain.link_count) {
        stop();
        start();
    }
}

static void touch(Touch touch)
{
    inspector_touch(touch);
    if (touch.id == TARGET_ID && touch.kind == TOUCH_DRAG) {
        tail.target = glms_vec3_clamp(touch.point, -TARGET_MAX_M, TARGET_MAX_M);
        tail.wander_m = 0;
    }
}

// A far target needs more damping, or the steps overshoot from side to side and the chain shakes.
static void iterate(Chain *chain, vec3s goal)
{
    if (tail.method == CCD)
        chain_sweep(chain, goal);
    else
        jacobian_step(chain, goal, tail.damping_m + 2 * chain_error(chain, goal));
}

// A method that is written turns a free link towards a target beside it.
static void say_if_open(void)
{
    Chain link = {.link_count = 1,
                  .link_m = 1,
                  .limit_rad = 1,
                  .max_turn_rad = 1,
                  .joints = {glms_quat_identity()}};
    iterate(&link, v3(1, 1, 0));
    if (link.joints[0].w == 1)
        notice_warn("Exercise %s is open, so %s leaves the chain at rest.",
                    tail.method == CCD ? "6.9" : "6.10", METHOD_NAMES[tail.method]);
}

// Every frame starts from the rest pose. Starting from the last frame's would need fewer steps,
// but the pose would then depend on the frame rate, and time could not run backwards.
static void solve(void)
{
    tail.chain.limit_rad = glm_rad(tail.limit_deg);
    tail.chain.max_turn_rad = glm_rad(tail.max_turn_deg);
    chain_curl(&tail.chain, REST_CURL_RAD / (float)tail.links);
    for (int i = 0; i <= tail.iterations; i++) {
        if (i > 0)
            iterate(&tail.chain, tail.goal);
        if (i < PATHS_SHOWN)
            chain_points(&tail.chain, tail.paths[i]);
        tail.error_m = chain_error(&tail.chain, tail.goal);
        tail.errors[i] = v2((float)i, log10f(fmaxf(tail.error_m, SMALLEST_ERROR_M)));
    }
}

static void update(double time_s)
{
    float lap_rad = (float)(2 * GLM_PI * fmod(time_s / LAP_S, 1));
    vec3s stray = v3(0.3f * sinf(lap_rad), sinf(2 * lap_rad), 2 * sinf(lap_rad));
    tail.goal = glms_vec3_add(tail.target, glms_vec3_scale(stray, tail.wander_m));
    say_if_open();
    solve();
    for (int i = 0; i < tail.links; i++) {
        float bend_rad = rotation_angle_between(glms_quat_identity(), tail.chain.joints[i]);
        tail.nodes[i]->colour = bend_rad > 0.99f * tail.chain.limit_rad ? COLOUR_PINK : COLOUR_SKY;
        node_set_rotation(tail.nodes[i], tail.chain.joints[i]);
    }
    graph_update(tail.graph, time_s);
}

static void draw_errors(Rect area)
{
    Plot plot =
        plot_begin(rect_inset(area, 6), (Axis){"iteration", 0, fmaxf((float)tail.iterations, 5)},
                   (Axis){"log10 error (m)", log10f(SMALLEST_ERROR_M), 1});
    plot_curve(&plot, tail.errors, tail.iterations + 1, COLOUR_ORANGE);
    plot_dot(&plot, tail.errors[tail.iterations], COLOUR_ORANGE);
}

static void draw(const Frame *frame)
{
    Rect picture = inspector_picture(frame);
    if (picture.height < 240)
        draw_errors(rect_cut_right(&picture, 0.45f * picture.width));
    else
        draw_errors(rect_cut_bottom(&picture, PLOT_HEIGHT));
    View view = inspector_begin_in(frame, picture);
    draw_ground((Ground){0});
    draw_graph(tail.graph, (GraphStyle){.highlight = inspector_selected(), .shadows = true});
    for (int i = 0; i < PATHS_SHOWN && i < tail.iterations; i++)
        draw_path(tail.paths[i], tail.links + 1, 1.5f, colour_with_alpha(COLOUR_MUTED, 0.6f));
    draw_dashed_line(tail.goal, v3(tail.goal.x, 0, tail.goal.z), 1, COLOUR_ORANGE);
    controls_handle(TARGET_ID, &view, tail.goal, v3(0, 0, 0), COLOUR_ORANGE);
    inspector_end(frame);
}

const Scene CHAIN_SCENE = {
    .name = "chain",
    .title = "A long chain reaches by iteration",
    .caption = "Drag the target, and press m for the other method. Grey lines are the first "
               "steps. A pink link is at its limit; with tight limits the error stalls.",
    .exercises = "6.9 6.10",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = WATCHES,
    .timing = {.length_s = 8},
    .camera = {.target = {{1, 1.9f, 0}}, .radius = 2.4f, .yaw_deg = 15, .pitch_deg = 15},
    .start = start,
    .stop = stop,
    .changed = changed,
    .touch = touch,
    .update = update,
    .report = inspector_report,
    .draw = draw,
    .draw_ghost = inspector_draw_ghost,
};
