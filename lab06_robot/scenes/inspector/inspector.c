#include "inspector/inspector.h"

#include "app/report_graph.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/rect.h"
#include "graph/pick.h"
#include "graph/role.h"
#include "inspector/panel.h"
#include "inspector/tree_list.h"
#include "math/view.h"
#include "scene/node.h"
#include "ui/controls.h"
#include "ui/ghost.h"
#include "ui/report.h"

#include <stdio.h>

enum { VIEW_ID = INSPECTOR_FIRST_ID, FIRST_ROW_ID };
enum { PATH_LINES = 3, PATH_LENGTH = PATH_LINES * 26, NAME_LENGTH = 256 };
enum { STRIP_ROWS = 3, STRIP_LINES = 2 + STRIP_ROWS };
enum { DETAIL_LINES = PATH_LINES + 2 * (1 + 4) + 1 };

static const float AXES_FRACTION = 0.2f; // Of the camera's radius.

static struct {
    const Graph *graph;
    int at; // Where the selection was when it was made, or -1.
    uint64_t key;
} inspector;

void inspector_start(const Graph *graph)
{
    inspector.graph = graph;
    inspector.at = -1;
    controls_scroll_to(0);
}

int inspector_selected(void)
{
    const Graph *graph = inspector.graph;
    int at = inspector.at;
    if (at < 0 || (at < graph->count && graph->occurrences[at].key == inspector.key))
        return at;
    for (at = graph->count - 1; at >= 0 && graph->occurrences[at].key != inspector.key;)
        at--;
    return at;
}

static void choose(int at)
{
    const Graph *graph = inspector.graph;
    inspector.at = at < graph->count ? at : -1;
    if (inspector.at < 0)
        return;
    if (tree_list_is_shared_top(graph, at))
        inspector.at = graph->parents[at];
    inspector.key = graph->occurrences[inspector.at].key;
}

void inspector_select(int at)
{
    choose(at);
    if (inspector.at >= 0)
        tree_list_reveal(inspector.graph, inspector.at);
}

void inspector_next(double time_s)
{
    (void)time_s;
    inspector_select(tree_list_after(inspector.graph, inspector_selected()));
}

void inspector_previous(double time_s)
{
    (void)time_s;
    int at = inspector_selected();
    inspector_select((at < 0 ? inspector.graph->count : at) - 1);
}

static void path_of(int at, char path[PATH_LENGTH])
{
    pick_path(inspector.graph, at, path, PATH_LENGTH);
}

void inspector_touch(Touch touch)
{
    if (touch.kind != TOUCH_CLICK || touch.id < INSPECTOR_FIRST_ID)
        return;
    if (touch.id == VIEW_ID) {
        inspector_select(pick_ray(inspector.graph, touch.ray).at);
    } else {
        int before = inspector_selected();
        choose(touch.id - FIRST_ROW_ID);
        tree_list_hold_still(inspector.graph, before, inspector.at);
    }
    if (inspector.at > 0) {
        char path[PATH_LENGTH];
        path_of(inspector.at, path);
        fprintf(stderr, "selected %s\n", path); // Where it can be copied from.
    }
}

void inspector_report(Report *report)
{
    report_graph(report, inspector.graph);
    report_value(report, NULL, "selected", inspector_selected());
}

Rect inspector_panel(const Frame *frame)
{
    Rect stage = frame->stage;
    return rect_cut_left(&stage,
                         frame->overlay && stage.width > 2.4f * PANEL_WIDTH ? PANEL_WIDTH : 0);
}

// Where there is no room for the panel, a strip above the picture has the selection's matrices.
static float strip_height(const Frame *frame)
{
    if (!frame->overlay || inspector_panel(frame).width > 0)
        return 0;
    return inspector_selected() >= 0 ? STRIP_LINES * PANEL_LINE + 8 : PANEL_LINE;
}

Rect inspector_picture(const Frame *frame)
{
    Rect stage = frame->stage;
    rect_cut_left(&stage, inspector_panel(frame).width);
    rect_cut_top(&stage, strip_height(frame));
    return stage;
}

void inspector_pick_in(const View *view)
{
    controls_view(VIEW_ID, view);
}

View inspector_begin_in(const Frame *frame, Rect area)
{
    View view = view_from_camera(frame->camera, area);
    draw_begin(&view);
    inspector_pick_in(&view);
    return view;
}

View inspector_begin(const Frame *frame)
{
    return inspector_begin_in(frame, inspector_picture(frame));
}

static void draw_details(Rect area, int at)
{
    const Graph *graph = inspector.graph;
    const Role *role = role_of(graph->occurrences[at].node);
    char path[PATH_LENGTH];
    path_of(at, path);
    panel_rule(&area);
    panel_paragraph(&area, PATH_LINES, COLOUR_YELLOW, *path ? path : "(root)");
    panel_line(&area, COLOUR_MUTED, "%s",
               role->annotation_count ? role->annotations[0] : role_kind_name(role->kind));
    panel_line(&area, COLOUR_SKY, "local");
    panel_matrix(&area, graph->locals[at], 4);
    panel_line(&area, COLOUR_SKY, "world = parent x local");
    panel_matrix(&area, graph->worlds[at], 4);
}

static void draw_strip(Rect strip, int at)
{
    char path[PATH_LENGTH];
    canvas_box(strip, 0, COLOUR_PANEL);
    strip = rect_inset(strip, 4);
    pick_path(inspector.graph, at, path,
              (size_t)fminf(PATH_LENGTH, strip.width / canvas_text_width("x", TEXT_SMALL)));
    panel_line(&strip, COLOUR_YELLOW, "%s", *path ? path : "(root)");
    Rect local = rect_cut_left(&strip, strip.width / 2 - 6);
    rect_cut_left(&strip, 12);
    panel_line(&local, COLOUR_SKY, "local");
    panel_matrix(&local, inspector.graph->locals[at], STRIP_ROWS);
    panel_line(&strip, COLOUR_SKY, "world = parent x local");
    panel_matrix(&strip, inspector.graph->worlds[at], STRIP_ROWS);
}

// Axes of one size, however the node is scaled.
static void mark(mat4s world, float length)
{
    for (int axis = 0; axis < 3; axis++)
        world.col[axis] = glms_vec4_normalize(world.col[axis]);
    draw_axes(world, length, NULL);
}

void inspector_draw_tree(Rect area)
{
    tree_list_draw(inspector.graph, inspector_selected(), area, FIRST_ROW_ID);
}

void inspector_end(const Frame *frame)
{
    int at = inspector_selected();
    if (at >= 0)
        mark(inspector.graph->worlds[at], AXES_FRACTION * frame->camera.radius);
    if (!frame->overlay)
        return;
    if (inspector_panel(frame).width == 0) {
        Rect stage = frame->stage;
        if (at >= 0)
            draw_strip(rect_cut_top(&stage, strip_height(frame)), at);
        else
            canvas_text(v2(stage.x + 10, stage.y + 10),
                        (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_MUTED},
                        "Tap a part for its matrices.");
        return;
    }
    Rect area = panel_begin(inspector_panel(frame), "Scene graph");
    Rect details = rect_cut_bottom(&area, DETAIL_LINES * PANEL_LINE + PANEL_RULE);
    inspector_draw_tree(area);
    if (at >= 0) {
        draw_details(details, at);
    } else {
        panel_rule(&details);
        panel_paragraph(&details, PATH_LINES, COLOUR_MUTED,
                        "Click a part or a row for\nits path and matrices.");
    }
}

void inspector_draw_ghost(const Frame *frame)
{
    const Graph *graph = inspector.graph;
    View view = *draw_view();
    Colour colour = colour_with_alpha(COLOUR_TEXT, GHOST_ALPHA);
    canvas_clip_begin(view.area);
    for (int at = 0; at < graph->count; at++) {
        const Occurrence *occurrence = &graph->occurrences[at];
        char name[NAME_LENGTH];
        vec3s ghost;
        if (!occurrence->node->name)
            continue;
        snprintf(name, sizeof name, occurrence->repeat > 1 ? "%s#%d" : "%s", occurrence->node->name,
                 occurrence->repeat);
        if (!ghost_position(frame->ghost, name, frame->time_s, &ghost))
            continue;
        vec2s there = view_project(&view, ghost);
        if (!rect_contains(view.area, there))
            continue;
        canvas_disc(there, 7, colour);
        canvas_dashed_line(there, view_project(&view, glms_vec3(graph->worlds[at].col[3])), 1.5f,
                           colour);
    }
    canvas_clip_end();
}
