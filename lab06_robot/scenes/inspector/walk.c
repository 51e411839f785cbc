#include "inspector/walk.h"

#include "gfx/ground.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "inspector/inspector.h"
#include "inspector/panel.h"
#include "traverse.h"

enum { TREE_HEIGHT = 124, ROWS_SHOWN = 3 };

static const float TO_COME_ALPHA = 0.2f;

typedef struct {
    Walk *walk;
    Graph *graph;
    int visits, last_depth;
} Visitor;

static void visit(const Node *node, const MatrixStack *stack, void *context)
{
    Visitor *visitor = context;
    Walk *walk = visitor->walk;
    visitor->graph->worlds[graph_record(node)->first_occurrence] = matrix_stack_top(stack);
    if (++visitor->visits == walk->stop) {
        walk->at = graph_record(node)->first_occurrence;
        walk->depth = stack->depth;
        walk->pops = visitor->last_depth + 1 - stack->depth;
        for (int level = 0; level < WALK_MAX_LEVELS && level < stack->depth; level++)
            walk->levels[level] = stack->matrices[stack->depth - level];
    }
    visitor->last_depth = stack->depth;
}

void walk_run(Walk *walk, Graph *graph)
{
    static MatrixStack stack;
    matrix_stack_reset(&stack);
    *walk = (Walk){.stop = walk->stop, .at = -1};
    for (int at = 0; at < graph->count; at++)
        graph->worlds[at] = glms_mat4_identity(); // Where a node that is never visited stays.
    traverse(graph->root, &stack, visit, &(Visitor){.walk = walk, .graph = graph});
}

static const char *name_of(const Graph *graph, int at)
{
    if (at < 0)
        return "?";
    return at == 0 ? "root" : graph->occurrences[at].node->name;
}

static void draw_stack(const Walk *walk, const Graph *graph, Rect panel)
{
    Rect area = panel_begin(panel, "Depth-first walk");
    if (!screen_is_small()) {
        inspector_draw_tree(rect_cut_top(&area, TREE_HEIGHT));
        panel_rule(&area);
    }
    panel_line(&area, COLOUR_MUTED, "%d pop%s, push, multiply:", walk->pops,
               walk->pops == 1 ? "" : "s");
    int at = walk->at;
    for (int level = 0; level < WALK_MAX_LEVELS && level < walk->depth; level++) {
        if (area.height < (1 + ROWS_SHOWN) * PANEL_LINE)
            break;
        panel_line(&area, level ? COLOUR_SKY : COLOUR_YELLOW, "%d %s%s", walk->depth - level,
                   name_of(graph, at), level ? "" : " (top)");
        panel_matrix(&area, walk->levels[level], ROWS_SHOWN);
        at = at < 0 ? at : graph->parents[at];
    }
}

void walk_draw(const Walk *walk, const Graph *graph, const Frame *frame)
{
    for (int at = 0; at < graph->count; at++) {
        const Node *node = graph->occurrences[at].node;
        Material material = node->material ? *node->material : (Material){0};
        material.colour =
            colour_with_alpha(material_colour(&material), at <= walk->at ? 1 : TO_COME_ALPHA);
        if (node->mesh)
            draw_mesh_with(node->mesh, graph_mesh_matrix(graph, at), &material);
    }
    draw_axes(graph->worlds[walk->at], 0.9f, "");
    Rect stage = frame->stage; // On a phone the stack lies over the picture: it is the point.
    if (frame->overlay)
        draw_stack(walk, graph, rect_cut_left(&stage, PANEL_WIDTH));
}
