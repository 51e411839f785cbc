#include "graph/draw_list.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

Bin draw_list_bin(const Node *node)
{
    if (node->hint != HINT_AUTO)
        return node->hint == HINT_TRANSPARENT ? BIN_TRANSPARENT : BIN_OPAQUE;
    return node->colour.a < 1 || material_is_translucent(node->material) ? BIN_TRANSPARENT
                                                                         : BIN_OPAQUE;
}

int draw_list_collect(DrawList *list, const Graph *graph, int at, const View *view)
{
    assert(!graph->stale);
    Frustum frustum = {0}; // Everything is inside this one.
    if (view)
        frustum = frustum_from_matrix(glms_mat4_mul(view->projection, view->world_to_eye));

    list->count = 0;
    int culled = 0;
    int end = graph->occurrences[at].end;
    for (at = graph_next_mesh(graph, at, end); at < end; at = graph_next_mesh(graph, at + 1, end)) {
        const Node *node = graph->occurrences[at].node;
        mat4s matrix = graph_mesh_matrix(graph, at);
        Bounds bounds = bounds_transformed(node->mesh->bounds, matrix);
        if (!bounds_in_frustum(bounds, &frustum)) {
            culled++;
            continue;
        }
        list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof(DrawItem));
        list->items[list->count++] = (DrawItem){
            .matrix = matrix,
            .mesh = node->mesh,
            .material = node->material,
            .colour = node->colour,
            .centre = bounds.known ? bounds_centre(bounds) : glms_vec3(matrix.col[3]),
            .bin = draw_list_bin(node),
            .at = at,
        };
    }
    return culled;
}

void draw_list_free(DrawList *list)
{
    free(list->items);
    free(list->spare);
    *list = (DrawList){0};
}
