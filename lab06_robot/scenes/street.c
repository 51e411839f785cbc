// street.c: one house stored, many drawn; two cameras on one graph; and editing it while it runs.
#include "anim/wrap.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "graph/graph.h"
#include "graph/pick.h"
#include "inspector/inspector.h"
#include "math/view.h"
#include "scene/node.h"
#include "scenes.h"
#include "town.h"
#include "ui/notice.h"
#include "ui/param.h"

#include <stdio.h>

enum { STORAGE_INSTANCES, STORAGE_COPIES };
enum { CONCAT_POST, CONCAT_PRE };
static const char *const STORAGE_NAMES[] = {"instances", "copies", NULL};
static const char *const CONCAT_NAMES[] = {"post", "pre", NULL};

enum { FIRST_LABELLED_LOT = 2, PATH_LENGTH = 40, MOST_SHADOWS = 200 };
static const float TURN_DEG = 15, MOVE_M = 0.5f;
static const float DRIVE_M_PER_S = 2.5f, DRIVE_FROM_M = 8, EYE_HEIGHT_M = 1.3f, SIGHT_M = 90;
static const float ROAD_WIDTH_M = 3, LABEL_HEIGHT_M = 3.8f;

static struct {
    int storage, concat, count;
    float stored_vertices;
    vec3s car;
    Town town;
} street;

static const Param PARAMS[] = {
    {.name = "count",
     .help = "how many houses",
     .count = &street.count,
     .min = 1,
     .max = TOWN_LOTS,
     .initial = 10,
     .log_scale = true},
    {.name = "storage",
     .help = "one shared house, or a copy for each",
     .choice = &street.storage,
     .choices = STORAGE_NAMES,
     .key = 'i'},
    {.name = "concat",
     .help = "an edit E makes M E (post) or E M (pre)",
     .choice = &street.concat,
     .choices = CONCAT_NAMES,
     .key = 'c'},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "stored_vertices", .value = &street.stored_vertices},
    {0},
};

static void count_stock(void)
{
    street.count = street.town.count;
    street.stored_vertices = (float)town_stored_vertices(&street.town);
}

static void start(void)
{
    town_start(&street.town, street.storage == STORAGE_INSTANCES);
    town_resize(&street.town, street.count);
    count_stock();
    inspector_start(street.town.graph);
    const Node *labelled =
        street.town.lots[street.count > FIRST_LABELLED_LOT ? FIRST_LABELLED_LOT : 0];
    inspector_select(graph_record(labelled)->first_occurrence);
}

static void stop(void)
{
    town_stop(&street.town);
}

static void changed(void)
{
    if ((street.town.shared != NULL) != (street.storage == STORAGE_INSTANCES)) {
        stop();
        start();
    }
    town_resize(&street.town, street.count);
    count_stock();
}

// The selected node's matrix changes in place; nothing is rebuilt. If the node is shared, the edit
// shows in every house.
static void edit(mat4s change)
{
    Graph *graph = street.town.graph;
    int at = inspector_selected();
    if (at <= 0) {
        notice_say("click a house or a chimney first");
        return;
    }
    Node *node = graph->occurrences[at].node;
    node_set_matrix(node, street.concat == CONCAT_POST ? glms_mat4_mul(node->matrix, change)
                                                       : glms_mat4_mul(change, node->matrix));
    graph_update(graph, 0);
}

static void turn_left(double time_s)
{
    (void)time_s;
    edit(glms_rotate_make(glm_rad(TURN_DEG), v3(0, 1, 0)));
}

static void turn_right(double time_s)
{
    (void)time_s;
    edit(glms_rotate_make(glm_rad(-TURN_DEG), v3(0, 1, 0)));
}

static void move_on(double time_s)
{
    (void)time_s;
    edit(glms_translate_make(v3(0, 0, MOVE_M)));
}

static void move_back(double time_s)
{
    (void)time_s;
    edit(glms_translate_make(v3(0, 0, -MOVE_M)));
}

static void add_house(double time_s)
{
    (void)time_s;
    param_set(&PARAMS[0], street.count + 1);
    changed();
}

static void remove_house(double time_s)
{
    (void)time_s;
    if (street.count == 1)
        notice_say("the last house stays");
    else if (!town_remove(&street.town, inspector_selected()))
        town_resize(&street.town, street.count - 1);
    count_stock();
}

static const Action ACTIONS[] = {
    {.key = 'a', .help = "turn the selection +15 deg", .run = turn_left},
    {.key = 'd', .help = "turn it -15 deg", .run = turn_right},
    {.key = 'w', .help = "move it +0.5 m along z", .run = move_on},
    {.key = 's', .help = "move it -0.5 m", .run = move_back},
    {.key = 'n', .help = "add a house", .run = add_house},
    {.key = 'x', .help = "remove the selected house, or the last", .run = remove_house},
    INSPECTOR_ACTIONS,
    {0},
};

static float street_length_m(void)
{
    return TOWN_LOT_M * ceilf((float)street.count / 2);
}

// The graph changes only when the user edits it. What moves is the second camera.
static void update(double time_s)
{
    double driven_m = wrap_time(WRAP_LOOP, DRIVE_M_PER_S * time_s, 0, street_length_m());
    street.car = v3(0, EYE_HEIGHT_M, DRIVE_FROM_M - (float)driven_m);
}

static void draw_town(Ground ground, bool shadows)
{
    draw_ground(ground);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side * ROAD_WIDTH_M / 2;
        float end = fmaxf(-street_length_m(), ground.centre.z - SIGHT_M);
        draw_line(v3(x, 0, fminf(DRIVE_FROM_M, ground.centre.z + SIGHT_M)), v3(x, 0, end), 2,
                  COLOUR_FAINT);
    }
    draw_graph(street.town.graph,
               (GraphStyle){.highlight = inspector_selected(), .shadows = shadows});
}

static void draw_label(const View *view, int at)
{
    char path[PATH_LENGTH], label[2 * PATH_LENGTH];
    pick_path(street.town.graph, at, path, sizeof path);
    snprintf(label, sizeof label, "%s: M = %s", path, street.concat == CONCAT_POST ? "M E" : "E M");
    vec3s origin = glms_vec3(street.town.graph->worlds[at].col[3]);
    vec2s above = view_project(view, v3(origin.x, LABEL_HEIGHT_M, origin.z));
    if (!rect_contains(rect_inset(view->area, TEXT_NORMAL), above))
        return;
    float half = canvas_text_width(label, TEXT_NORMAL) / 2 + 8;
    above.x = glm_clamp(above.x, view->area.x + half, view->area.x + view->area.width - half);
    TextStyle style = {.colour = COLOUR_YELLOW, .align = ALIGN_CENTRE, .backed = true};
    canvas_text(above, style, "%s", label);
}

static void draw_from_car(Rect area)
{
    vec3s ahead = glms_vec3_add(street.car, v3(0, 0, -6));
    View view = view_look_at(street.car, ahead, v3(0, 1, 0), 34, 0.2f, SIGHT_M, area);
    screen_clear(area, COLOUR_BACKGROUND);
    draw_begin(&view);
    draw_set_lighting((Lighting){.fog_start_m = SIGHT_M / 3, .fog_end_m = SIGHT_M});
    inspector_pick_in(&view);
    draw_town((Ground){.centre = v3(0, 0, ahead.z), .radius = 14, .spacing = 2}, false);
    canvas_outline(area, 0, 1.5f, COLOUR_ORANGE);
    canvas_text(v2(area.x + 8, area.y + 12),
                (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_ORANGE, .backed = true},
                "camera 2");
}

static void draw(const Frame *frame)
{
    Rect picture = inspector_picture(frame);
    draw_from_car(rect_inset(rect_cut_bottom(&picture, 0.3f * picture.height), 4));
    View view = inspector_begin_in(frame, picture);
    // Houses out of sight are culled, but their shadows are not: a long street goes without.
    draw_town((Ground){.centre = v3(0, 0, -6), .radius = 16, .spacing = 2},
              street.count <= MOST_SHADOWS);
    draw_arrow(street.car, glms_vec3_add(street.car, v3(0, 0, -1.6f)), 0.12f, COLOUR_ORANGE);
    if (frame->overlay && inspector_selected() > 0)
        draw_label(&view, inspector_selected());
    inspector_end(frame);
}

const Scene STREET_SCENE = {
    .name = "street",
    .title = "One house stored, many drawn",
    .caption = "a d w s edit the labelled transform; c changes the order of the product. Edit a "
               "chimney, then press i and try again.",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = WATCHES,
    .camera = {.target = {{0.4f, 0.5f, -5}}, .radius = 8.2f, .yaw_deg = 32, .pitch_deg = 27},
    .start = start,
    .stop = stop,
    .changed = changed,
    .touch = inspector_touch,
    .update = update,
    .report = inspector_report,
    .draw = draw,
    .draw_ghost = inspector_draw_ghost,
};
