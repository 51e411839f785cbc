// flapper.c: immediate and retained drawing of one robot, which give the same matrices.
#include "anim/wrap.h"
#include "flapper_body.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "graph/graph.h"
#include "inspector/inspector.h"
#include "inspector/panel.h"
#include "math/matrix_stack.h"
#include "math/view.h"
#include "scenes.h"

enum { MODE_RETAINED, MODE_IMMEDIATE };
static const char *const MODE_NAMES[] = {"retained", "immediate", NULL};

static const double SWING_DEG = 90;

static struct {
    int mode;
    float rate_deg_per_s;
    float shoulder_deg, spin_deg;
    float difference;
    FlapperGraph body;
} flapper;

static const Param PARAMS[] = {
    {.name = "mode",
     .help = "draw from the graph, or with push and pop",
     .choice = &flapper.mode,
     .choices = MODE_NAMES,
     .key = 'm'},
    {.name = "rate",
     .unit = "deg/s",
     .help = "of the arms; the body spins at half of it",
     .value = &flapper.rate_deg_per_s,
     .min = 0,
     .max = 360,
     .initial = 60},
    {0},
};

static const Action ACTIONS[] = {INSPECTOR_ACTIONS, {0}};

static const Watch WATCHES[] = {
    {.name = "shoulder", .unit = "deg", .value = &flapper.shoulder_deg},
    {.name = "spin", .unit = "deg", .value = &flapper.spin_deg},
    {.name = "difference", .value = &flapper.difference},
    {0},
};

static void run_immediate(FlapperDraw *draw_part, void *context)
{
    static MatrixStack stack;
    matrix_stack_reset(&stack);
    FlapperPose pose = {glm_rad(flapper.spin_deg), glm_rad(flapper.shoulder_deg)};
    flapper_immediate(pose, &stack, draw_part, context);
}

// Finds the largest difference between a part's matrix and that of the graph's next mesh.
static void compare_part(const FlapperPart *part, const MatrixStack *stack, void *context)
{
    (void)part;
    const Graph *graph = flapper.body.graph;
    int *at = context;
    while (!graph->occurrences[*at].node->mesh)
        ++*at;
    mat4s immediate = matrix_stack_top(stack), retained = graph_mesh_matrix(graph, (*at)++);
    for (int column = 0; column < 4; column++)
        flapper.difference = fmaxf(flapper.difference,
                                   glms_vec4_distance(immediate.col[column], retained.col[column]));
}

static void start(void)
{
    flapper.body = flapper_build();
    graph_update(flapper.body.graph, 0);
    inspector_start(flapper.body.graph);
}

static void stop(void)
{
    graph_free(flapper.body.graph);
}

static void update(double time_s)
{
    double travelled_deg = flapper.rate_deg_per_s * time_s;
    flapper.shoulder_deg = (float)wrap_time(WRAP_SWING, travelled_deg, 0, SWING_DEG);
    flapper.spin_deg = (float)fmod(travelled_deg / 2, 360);
    flapper_pose(&flapper.body,
                 (FlapperPose){glm_rad(flapper.spin_deg), glm_rad(flapper.shoulder_deg)});
    graph_update(flapper.body.graph, time_s);

    flapper.difference = 0;
    run_immediate(compare_part, &(int){0});
}

static void draw_part(const FlapperPart *part, const MatrixStack *stack, void *context)
{
    (void)context;
    draw_mesh(draw_stock(part->round ? STOCK_CYLINDER : STOCK_BOX), matrix_stack_top(stack),
              *part->colour);
}

static void list_part(const FlapperPart *part, const MatrixStack *stack, void *context)
{
    panel_line(context, COLOUR_TEXT, "%-8s %-9s %5d", part->round ? "cylinder" : "cube", part->name,
               stack->depth);
}

static void draw_immediate(const Frame *frame)
{
    View view = view_from_camera(frame->camera, inspector_picture(frame));
    draw_begin(&view);
    draw_ground((Ground){0});
    draw_ground_shadows_begin();
    run_immediate(draw_part, NULL);
    draw_shadows_end();
    run_immediate(draw_part, NULL);
    if (inspector_panel(frame).width == 0)
        return;
    Rect area = panel_begin(inspector_panel(frame), "Draw calls");
    panel_line(&area, COLOUR_SKY, "%-8s %-9s %5s", "shape", "part", "stack");
    run_immediate(list_part, &area);
    panel_rule(&area);
    panel_paragraph(&area, 3, COLOUR_MUTED,
                    "Each matrix is gone once\nit is popped. No tree is\nleft to pick or edit.");
}

static void draw(const Frame *frame)
{
    if (flapper.mode == MODE_IMMEDIATE) {
        draw_immediate(frame);
        return;
    }
    inspector_begin(frame);
    draw_ground((Ground){0});
    draw_graph(flapper.body.graph,
               (GraphStyle){.highlight = inspector_selected(), .shadows = true});
    inspector_end(frame);
}

const Scene FLAPPER_SCENE = {
    .name = "flapper",
    .title = "Immediate and retained drawing",
    .caption = "m changes between push and pop and a graph whose two arms are one. The picture "
               "stays: the matrices differ only by rounding.",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = WATCHES,
    .timing = {.length_s = 12},
    .camera = {.target = {{0, 1.9f, 0}}, .radius = 2.9f, .yaw_deg = 20, .pitch_deg = 14},
    .start = start,
    .stop = stop,
    .touch = inspector_touch,
    .update = update,
    .report = inspector_report,
    .draw = draw,
    .draw_ghost = inspector_draw_ghost,
};
