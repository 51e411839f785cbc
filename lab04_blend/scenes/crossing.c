#include "crossing.h"

#include "base/memory.h"
#include "geom/mesh.h"
#include "geom/shapes.h"
#include "gfx/draw.h"
#include "graph/graph.h"
#include "pass.h"
#include "peel.h"
#include "scene/draw_order.h"
#include "scene/node.h"

#include <string.h>

enum { CELLS = 6 }; // Along each side of a pane.

static const float WIDTH_M = 2.8f, HEIGHT_M = 1.2f;
static const float ALPHA = 0.7f;
static const float LEAN_RAD = 0.25f;
static const float OFFSET_M = 0.12f;

// Each triangle becomes an item of its own, so the sort is the one that objects get.
static void sort_triangles(Crossing *crossing, Mesh *sorted, const View *view)
{
    const Mesh *mesh = crossing->triangles;
    DrawList *list = &crossing->list;
    list->count = mesh->index_count / 3;
    list->items = memory_grow(list->items, &list->capacity, list->count, sizeof(DrawItem));
    for (int i = 0, at = 0; i < list->count; i++, at += 3) {
        vec3s centre = {0};
        for (int corner = 0; corner < 3; corner++)
            centre =
                glms_vec3_muladds(mesh->positions[mesh->indices[at + corner]], 1.0f / 3, centre);
        list->items[i] = (DrawItem){.centre = centre, .bin = BIN_TRANSPARENT, .at = at};
    }
    draw_order_sort(list, view);
    for (int i = 0, at = 0; i < list->count; i++, at += 3)
        memcpy(&sorted->indices[at], &mesh->indices[list->items[i].at], 3 * sizeof(uint32_t));
    mesh_changed(sorted);
}

Crossing crossing_new(int count, const View *first_view)
{
    Graph *graph = graph_new();
    Crossing crossing = {.count = count, .graph = graph};
    crossing.whole = graph_keep_mesh(graph, mesh_new(0, 0, 0));
    crossing.triangles = graph_keep_mesh(graph, mesh_new(0, 0, 0));
    Mesh *sheet = graph_keep_mesh(graph, shape_sheet(WIDTH_M, HEIGHT_M, 1, 1));
    Material *unlit = graph_keep_material(graph, (Material){.unlit = true});
    for (int i = 0; i < count; i++) {
        versors turn = glms_quatv(GLM_PIf * (float)i / (float)count, v3(0, 1, 0));
        versors lean = glms_quatv(i % 2 ? LEAN_RAD : -LEAN_RAD, v3(1, 0, 0));
        Node *pane =
            node_add(graph->root, (NodeDef){
                                      .name = "pane",
                                      .position = glms_quat_rotatev(turn, v3(0, 0, OFFSET_M)),
                                      .rotation = glms_quat_mul(turn, lean),
                                      .mesh = sheet,
                                      .material = unlit,
                                      .colour = colour_with_alpha(colour_series(i), ALPHA),
                                  });
        mesh_merge(crossing.whole, mesh_copy(sheet), pane->matrix, pane->colour);
        mesh_merge(crossing.triangles, shape_sheet(WIDTH_M, HEIGHT_M, CELLS, CELLS), pane->matrix,
                   pane->colour);
    }
    graph_update(graph, 0);
    crossing.sorted = graph_keep_mesh(graph, mesh_copy(crossing.triangles));
    crossing.sorted_once = graph_keep_mesh(graph, mesh_copy(crossing.triangles));
    sort_triangles(&crossing, crossing.sorted_once, first_view);
    return crossing;
}

void crossing_free(Crossing *crossing)
{
    graph_free(crossing->graph);
    draw_list_free(&crossing->list);
}

// GL blends the triangles of one call in the order of their indices.
static void draw_in_index_order(const Mesh *mesh)
{
    pass_apply(blend_pass_state(BIN_TRANSPARENT));
    draw_instances_as_set(mesh, &(Material){.unlit = true},
                          &(Instance){glms_mat4_identity(), {1, 1, 1, 1}}, 1);
}

void crossing_draw(Crossing *crossing, Method method, const View *view)
{
    draw_begin(view);
    switch (method) {
    case BY_OBJECT:
        draw_list_collect(&crossing->list, crossing->graph, 0, view);
        draw_order_sort(&crossing->list, view);
        pass_draw(&crossing->list);
        break;
    case BY_TRIANGLE:
        sort_triangles(crossing, crossing->sorted, view);
        draw_in_index_order(crossing->sorted);
        break;
    case SORTED_ONCE:
        draw_in_index_order(crossing->sorted_once);
        break;
    default:
        peel_draw(crossing->whole, view, crossing->count);
    }
}
