#include "inspector/tree_list.h"

#include "gfx/rect.h"
#include "graph/pick.h"
#include "graph/role.h"
#include "inspector/panel.h"
#include "ui/controls.h"

#include <limits.h>
#include <stdio.h>

enum { ROW_HEIGHT = 15, INDENT = 9, MAX_INDENTS = 9, LABEL_LENGTH = 64 };
enum { SHORT_LIST = 28, ROWS_ABOVE_SELECTION = 5 };

typedef struct {
    const Graph *graph;
    int selected;
    int open_depth; // Every node above this depth is unfolded.
} List;

static int rows_scrolled; // When the list was last drawn.

bool tree_list_is_shared_top(const Graph *graph, int at)
{
    return at > 0 && at < graph->count &&
           role_of(graph->occurrences[graph->parents[at]].node)->shared ==
               graph->occurrences[at].node;
}

int tree_list_after(const Graph *graph, int at)
{
    for (at++; tree_list_is_shared_top(graph, at);)
        at++;
    return at;
}

static bool is_unfolded(List list, int at)
{
    const Occurrence *occurrence = &list.graph->occurrences[at];
    return occurrence->depth < list.open_depth ||
           (at <= list.selected && list.selected < occurrence->end);
}

static int next_row(List list, int at)
{
    return is_unfolded(list, at) ? tree_list_after(list.graph, at)
                                 : list.graph->occurrences[at].end;
}

static int rows_before(List list, int end)
{
    int rows = 0;
    for (int at = 0; at < end; at = next_row(list, at))
        rows++;
    return rows;
}

static List list_of(const Graph *graph, int selected)
{
    int depth = 1;
    while (depth < SHORT_LIST &&
           rows_before((List){graph, -1, depth + 1}, graph->count) <= SHORT_LIST)
        depth++;
    return (List){graph, selected, depth};
}

void tree_list_reveal(const Graph *graph, int selected)
{
    controls_scroll_to(rows_before(list_of(graph, selected), selected) - ROWS_ABOVE_SELECTION);
}

void tree_list_hold_still(const Graph *graph, int selected_before, int selected)
{
    controls_scroll_to(rows_scrolled + rows_before(list_of(graph, selected), selected) -
                       rows_before(list_of(graph, selected_before), selected));
}

static bool is_drawn(const Graph *graph, int at)
{
    while (at > 0 && graph_shows(graph, at))
        at = graph->parents[at];
    return at == 0;
}

static void draw_fold_mark(vec2s centre, bool unfolded)
{
    vec2s tip = unfolded ? v2(0, 3) : v2(3, 0), side = v2(tip.y, -tip.x);
    vec2s back = glms_vec2_sub(centre, glms_vec2_scale(tip, 0.6f));
    vec2s corners[] = {glms_vec2_add(centre, tip), glms_vec2_add(back, side),
                       glms_vec2_sub(back, side)};
    canvas_polygon(corners, 3, COLOUR_MUTED);
}

// At the right end of the row: what is special about the node, if anything.
static void draw_tag(Rect *row, const Occurrence *occurrence)
{
    NodeKind kind = role_of(occurrence->node)->kind;
    char tag[LABEL_LENGTH] = "";
    if (role_is_switch(occurrence->node))
        snprintf(tag, sizeof tag, "= %d", occurrence->state);
    else if (kind == NODE_DOF || kind == NODE_INSTANCE)
        snprintf(tag, sizeof tag, "%s", kind == NODE_DOF ? "DOF" : "inst");
    Rect place = rect_cut_right(row, canvas_text_width(tag, TEXT_SMALL) + 1);
    panel_line(&place, COLOUR_GREEN, "%s", tag);
}

static void draw_row(List list, int at, Rect row)
{
    const Graph *graph = list.graph;
    const Occurrence *occurrence = &graph->occurrences[at];
    vec2s mark = rect_point(rect_cut_left(&row, INDENT + 2), 0.35f, 0.5f);
    if (occurrence->end > tree_list_after(graph, at))
        draw_fold_mark(mark, is_unfolded(list, at));
    else
        canvas_disc(mark, 1.5f, COLOUR_FAINT);
    draw_tag(&row, occurrence);

    char label[LABEL_LENGTH];
    pick_label(graph, at, label, sizeof label);
    Colour colour = is_drawn(graph, at) ? COLOUR_TEXT : COLOUR_FAINT;
    if (at == list.selected)
        colour = COLOUR_YELLOW;
    if (*label)
        panel_line(&row, colour, "%s", label);
    else
        panel_line(&row, colour, "(%s)",
                   at ? role_kind_name(role_of(occurrence->node)->kind) : "root");
}

// Indents count from the shallowest row in sight, and shrink, so that a deep tree stays legible.
static void depths_in_sight(List list, int at, int rows, int *low, int *high)
{
    const Graph *graph = list.graph;
    *low = INT_MAX;
    *high = 0;
    for (; rows > 0 && at < graph->count; rows--, at = next_row(list, at)) {
        int depth = graph->occurrences[at].depth;
        *low = depth < *low ? depth : *low;
        *high = depth > *high ? depth : *high;
    }
}

static void draw_scroll_bar(Rect area, int first, int rows, int total)
{
    float length = fmaxf(area.height * (float)rows / (float)total, ROW_HEIGHT);
    float top = area.y + (area.height - length) * (float)first / (float)(total - rows);
    canvas_box((Rect){area.x + area.width + 3, top, 3, length}, 1.5f, COLOUR_FAINT);
}

void tree_list_draw(const Graph *graph, int selected, Rect area, int first_id)
{
    List list = list_of(graph, selected);
    int rows = (int)(area.height / ROW_HEIGHT);
    int total = rows_before(list, graph->count);
    int first = rows_scrolled = controls_scroll(area, total > rows ? total - rows : 0);
    if (total > rows)
        draw_scroll_bar(area, first, rows, total);

    int at = 0, low = 0, high = 0;
    for (int row = 0; row < first; row++)
        at = next_row(list, at);
    depths_in_sight(list, at, rows, &low, &high);
    float indent = INDENT * MAX_INDENTS / fmaxf((float)(high - low), MAX_INDENTS);

    for (; rows > 0 && at < graph->count; rows--, at = next_row(list, at)) {
        Rect row = rect_cut_top(&area, ROW_HEIGHT);
        if (controls_button(first_id + at, row) || at == selected)
            canvas_box(row, 3, COLOUR_GRID);
        rect_cut_left(&row, indent * (float)(graph->occurrences[at].depth - low));
        draw_row(list, at, row);
    }
}
