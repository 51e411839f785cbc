// ik.c: two links reach for a target in closed form, and forward kinematics checks the answer.
#include "geom/shapes.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "gfx/rect.h"
#include "graph/graph.h"
#include "inspector/inspector.h"
#include "math/transform.h"
#include "math/view.h"
#include "scene/node.h"
#include "scene/two_link.h"
#include "scenes.h"
#include "ui/controls.h"
#include "ui/plot.h"

enum { TARGET_ID, TARGET_MAX_M = 6, TEXT_HEIGHT = 64 };
static const char *const ELBOW_NAMES[] = {"up", "down", NULL};

static const double LAP_S = 6;

static struct {
    TwoLink arm;
    vec2s target;
    int elbow;
    float circle_m;
    float extent_m; // Half the width of the picture. It stays put during a drag.

    vec2s goal; // The target, or where it has circled to.
    float reachable, shoulder_deg, elbow_deg, miss_m;
    vec2s check; // Forward kinematics of the solved angles.

    Graph *graph;
    Node *first, *second, *tip;
} ik;

static const Param PARAMS[] = {
    {.name = "l1",
     .unit = "m",
     .help = "length of the first link",
     .value = &ik.arm.l1,
     .min = 0.1,
     .max = 3,
     .initial = 2},
    {.name = "l2",
     .unit = "m",
     .help = "length of the second link",
     .value = &ik.arm.l2,
     .min = 0.1,
     .max = 3,
     .initial = 1.25},
    {.name = "target_x",
     .unit = "m",
     .help = "where the tip should go",
     .value = &ik.target.x,
     .min = -TARGET_MAX_M,
     .max = TARGET_MAX_M,
     .initial = 2.25},
    {.name = "target_y",
     .unit = "m",
     .help = "where the tip should go",
     .value = &ik.target.y,
     .min = -TARGET_MAX_M,
     .max = TARGET_MAX_M,
     .initial = 1},
    {.name = "elbow",
     .help = "which of the two solutions",
     .choice = &ik.elbow,
     .choices = ELBOW_NAMES,
     .key = 'e'},
    {.name = "circle",
     .unit = "m",
     .help = "radius of a circle that the target runs round",
     .value = &ik.circle_m,
     .min = 0,
     .max = 2},
    {0},
};

static const Action ACTIONS[] = {INSPECTOR_ACTIONS, {0}};

static const Watch WATCHES[] = {
    {.name = "reachable", .value = &ik.reachable},
    {.name = "shoulder_angle", .unit = "deg", .value = &ik.shoulder_deg},
    {.name = "elbow_angle", .unit = "deg", .value = &ik.elbow_deg},
    {.name = "fk_x", .unit = "m", .value = &ik.check.x, .quiet = true},
    {.name = "fk_y", .unit = "m", .value = &ik.check.y, .quiet = true},
    {.name = "miss", .unit = "m", .value = &ik.miss_m, .quiet = true},
    {0},
};

static void changed(void)
{
    float target_m = fmaxf(fabsf(ik.target.x), fabsf(ik.target.y)) + ik.circle_m;
    ik.extent_m = 1.15f * fmaxf(ik.arm.l1 + ik.arm.l2, target_m);
    float radius = 0.028f * ik.extent_m;
    ik.first->base = transform_between(v3(0, 0, 0), v3(ik.arm.l1, 0, 0), radius);
    ik.second->base = transform_between(v3(0, 0, 0), v3(ik.arm.l2, 0, 0), radius);
    ik.tip->base = glms_scale_make(glms_vec3_fill(1.3f * radius));
    node_set_position(ik.second, v3(ik.arm.l1, 0, 0));
    node_set_position(ik.tip, v3(ik.arm.l2, 0, 0));
}

static void start(void)
{
    ik.graph = graph_new();
    Mesh *rod = graph_keep_mesh(ik.graph, shape_cylinder(1, 1, 24));
    Mesh *ball = graph_keep_mesh(ik.graph, shape_sphere(1, 24));
    ik.first =
        node_add(ik.graph->root, (NodeDef){.name = "link1", .mesh = rod, .colour = COLOUR_SKY});
    ik.second = node_add(ik.first, (NodeDef){.name = "link2", .mesh = rod, .colour = COLOUR_GREEN});
    ik.tip = node_add(ik.second, (NodeDef){.name = "tip", .mesh = ball, .colour = COLOUR_GREEN});
    changed();
    graph_update(ik.graph, 0);
    inspector_start(ik.graph);
}

static void stop(void)
{
    graph_free(ik.graph);
}

static void touch(Touch touch)
{
    inspector_touch(touch);
    if (touch.id != TARGET_ID || (touch.kind != TOUCH_DRAG && touch.kind != TOUCH_DROP))
        return;
    ik.target = glms_vec2_clamp(v2(touch.point.x, touch.point.y), -TARGET_MAX_M, TARGET_MAX_M);
}

static void update(double time_s)
{
    float lap_rad = (float)(2 * GLM_PI * fmod(time_s / LAP_S, 1));
    ik.goal = glms_vec2_add(ik.target, glms_vec2_rotate(v2(ik.circle_m, 0), lap_rad));
    TwoLinkPose pose = two_link_solve(ik.arm, ik.goal, (Elbow)ik.elbow);
    node_set_rotation(ik.first, glms_quat(pose.shoulder_rad, 0, 0, 1));
    node_set_rotation(ik.second, glms_quat(pose.elbow_rad, 0, 0, 1));
    graph_update(ik.graph, time_s);

    ik.reachable = two_link_reaches(ik.arm, ik.goal);
    ik.shoulder_deg = glm_deg(pose.shoulder_rad);
    ik.elbow_deg = glm_deg(pose.elbow_rad);
    ik.check = two_link_tip(ik.arm, pose);
    ik.miss_m = glms_vec2_distance(ik.check, ik.goal);
}

// The labels take as much room across as down, near enough that one metre is as long as another.
static Plot begin_square_plot(Rect area)
{
    Rect square = rect_around(rect_point(area, 0.5f, 0.5f), fminf(area.width, area.height) / 2);
    return plot_begin(square, (Axis){"x (m)", -ik.extent_m, ik.extent_m},
                      (Axis){"y (m)", -ik.extent_m, ik.extent_m});
}

static void draw_ring(const Plot *plot)
{
    vec2s centre = plot_to_screen(plot, v2(0, 0));
    float scale = plot->frame.width / (2 * ik.extent_m);
    float outer = scale * (ik.arm.l1 + ik.arm.l2), inner = scale * fabsf(ik.arm.l1 - ik.arm.l2);
    canvas_ring(centre, (outer + inner) / 2, outer - inner, colour_with_alpha(COLOUR_SKY, 0.1f));
    canvas_ring(centre, outer, 1, COLOUR_FAINT);
    canvas_ring(centre, inner, 1, COLOUR_FAINT);
}

static void draw_other_solution(const Plot *plot)
{
    TwoLinkPose pose =
        two_link_solve(ik.arm, ik.goal, ik.elbow == ELBOW_UP ? ELBOW_DOWN : ELBOW_UP);
    vec2s points[] = {v2(0, 0), glms_vec2_rotate(v2(ik.arm.l1, 0), pose.shoulder_rad),
                      two_link_tip(ik.arm, pose)};
    plot_dashed_curve(plot, points, 3, COLOUR_MUTED);
    plot_dot(plot, points[1], COLOUR_MUTED);
}

// A hinge, with the angle that it has turned from the line of the link before.
static void draw_joint(const Plot *plot, const Node *link, float from_deg, float turn_deg,
                       const char *name)
{
    enum { ARC = 34, NARROWEST_LABELLED_DEG = 25 };
    vec3s world = node_world_position(link);
    vec2s centre = plot_to_screen(plot, v2(world.x, world.y));
    float from_rad = glm_rad(from_deg), to_rad = glm_rad(from_deg + turn_deg);
    vec2s along = glms_vec2_rotate(v2(1.5f * ARC, 0), -from_rad); // The screen's y is down.
    vec2s between = glms_vec2_rotate(v2(ARC + 13, 0), -(from_rad + to_rad) / 2);
    canvas_line(centre, glms_vec2_add(centre, along), 1, COLOUR_MUTED);
    canvas_arc(centre, ARC, fminf(from_rad, to_rad), fmaxf(from_rad, to_rad), 1.5f, COLOUR_TEXT);
    if (fabsf(turn_deg) >= NARROWEST_LABELLED_DEG)
        canvas_text(glms_vec2_add(centre, between),
                    (TextStyle){.align = ALIGN_CENTRE, .gives_way = true}, "%s", name);
    canvas_disc(centre, 0.02f * plot->frame.width, COLOUR_TEXT);
    canvas_disc(centre, 0.008f * plot->frame.width, COLOUR_BACKGROUND);
}

static void draw_verdict(Rect area)
{
    TextStyle style = {.size = TEXT_SMALL,
                       .colour = COLOUR_PINK,
                       .align = ALIGN_CENTRE,
                       .max_width = area.width,
                       .wrap = true};
    canvas_text(rect_point(area, 0.5f, 0.6f), style, "pink: forward kinematics, (%.2f, %.2f)",
                ik.check.x, ik.check.y);
    style.colour = COLOUR_MUTED;
    canvas_text(rect_point(area, 0.5f, 0.85f), style, "dashed: the other solution");
    style.size = TEXT_NORMAL;
    style.colour = ik.reachable ? COLOUR_TEXT : COLOUR_ORANGE;
    canvas_text(rect_point(area, 0.5f, 0.25f), style, "%s: the tip misses by %.3f m",
                ik.reachable ? "within reach" : "out of reach", ik.miss_m);
}

static void draw(const Frame *frame)
{
    Rect area = rect_inset(inspector_picture(frame), 8);
    if (area.height < 240) // The plot needs all of a low stage's height.
        draw_verdict(rect_cut_right(&area, 0.46f * area.width));
    else
        draw_verdict(rect_cut_bottom(&area, TEXT_HEIGHT));
    Plot plot = begin_square_plot(area);
    draw_ring(&plot);
    draw_other_solution(&plot);
    canvas_flush();

    View view = view_flat(v2(-ik.extent_m, -ik.extent_m), v2(ik.extent_m, ik.extent_m), plot.frame);
    draw_begin(&view);
    inspector_pick_in(&view);
    draw_graph(ik.graph, (GraphStyle){.highlight = inspector_selected()});
    draw_joint(&plot, ik.first, 0, ik.shoulder_deg, "θ1");
    draw_joint(&plot, ik.second, ik.shoulder_deg, ik.elbow_deg, "θ2");
    canvas_ring(plot_to_screen(&plot, ik.check), 14, 2, COLOUR_PINK);
    plot_dot(&plot, ik.goal, COLOUR_ORANGE);
    controls_plot_handle(TARGET_ID, &plot, ik.target, COLOUR_ORANGE);
    inspector_end(frame);
}

const Scene IK_SCENE = {
    .name = "ik",
    .title = "Inverse kinematics of two links",
    .caption = "Drag the orange target. In the shaded ring there are two solutions; outside it "
               "there is none, and the arm comes as close as it can.",
    .exercises = "6.4 6.5",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = WATCHES,
    .timing = {.length_s = 6},
    .camera = {.radius = 3, .flat = true},
    .start = start,
    .stop = stop,
    .changed = changed,
    .touch = touch,
    .update = update,
    .report = inspector_report,
    .draw = draw,
    .draw_ghost = inspector_draw_ghost,
};
