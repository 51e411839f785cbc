#include "graph/graph.h"

#include "base/memory.h"
#include "graph/lay_out.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { MASK_BITS = 64 };

// A large tree waits for memory, not for arithmetic. Nodes are mostly moved in the order of the
// tree, so this asks early for one that is likely to be moved soon.
static void fetch_ahead(const Graph *graph, int at)
{
    enum { AHEAD = 8 };
    if (at < 0 || at + AHEAD >= graph->count)
        return;
    const Node *soon = graph->occurrences[at + AHEAD].node;
    __builtin_prefetch(&soon->listener);
    __builtin_prefetch(&soon->matrix);
    __builtin_prefetch(&soon->matrix.m33);
}

static void on_moved(Node *node)
{
    graph_copy_matrix(node);
    fetch_ahead(graph_of(node), graph_record(node)->first_occurrence);
}

static void on_changed(Node *node)
{
    Graph *graph = graph_of(node);
    graph->stale = true;
    if (node->id > 0)
        return;
    node->id = ++graph->last_id;
    graph->records =
        memory_grow(graph->records, &graph->record_capacity, node->id + 1, sizeof(NodeRecord));
    graph->records[node->id] = (NodeRecord){.first_occurrence = -1};
}

static Node *new_top(Graph *graph)
{
    Node *top = node_new((NodeDef){0});
    top->listener = &graph->listener;
    on_changed(top);
    return top;
}

Graph *graph_new(void)
{
    Graph *graph = memory_new(1, sizeof *graph);
    graph->listener = (NodeListener){.moved = on_moved, .changed = on_changed};
    graph->root = new_top(graph);
    graph->library = new_top(graph);
    return graph;
}

void graph_free(Graph *graph)
{
    if (!graph)
        return;
    node_remove(graph->root);
    node_remove(graph->library);
    for (int id = 1; id <= graph->last_id; id++)
        role_free(graph->records[id].role);
    free(graph->records);
    for (int i = 0; i < graph->kept_count; i++) {
        mesh_free(graph->kept[i].mesh);
        image_free(graph->kept[i].image);
        free(graph->kept[i].material);
    }
    free(graph->kept);
    free((void *)graph->active);
    free(graph->occurrences);
    free(graph->parents);
    free(graph->locals);
    free(graph->worlds);
    free(graph);
}

static Kept keep(Graph *graph, Kept kept)
{
    graph->kept =
        memory_grow(graph->kept, &graph->kept_capacity, graph->kept_count + 1, sizeof kept);
    graph->kept[graph->kept_count++] = kept;
    return kept;
}

Mesh *graph_keep_mesh(Graph *graph, Mesh *mesh)
{
    return keep(graph, (Kept){.mesh = mesh}).mesh;
}

Image *graph_keep_image(Graph *graph, Image *image)
{
    return keep(graph, (Kept){.image = image}).image;
}

Material *graph_keep_material(Graph *graph, Material material)
{
    return keep(graph, (Kept){.material = memory_copy(&material, 1, sizeof material)}).material;
}

bool graph_lay_out(Graph *graph, Problems *problems)
{
    if (!graph->stale)
        return true;
    bool fits = lay_out_occurrences(graph, problems);
    graph->stale = false;
    graph_update_worlds(graph);
    return fits;
}

static void lay_out_if_stale(Graph *graph)
{
    if (graph->stale) {
        Problems problems = {0};
        if (!graph_lay_out(graph, &problems))
            fprintf(stderr, "The scene graph shows only its root: %s.\n", problems.error);
    }
}

static void update_nodes(const Graph *graph, double time_s)
{
    for (int i = 0; i < graph->active_count; i++) {
        Node *node = graph->active[i];
        if (node->update)
            node->update(node, time_s, node->context);
    }
}

// Marking them first is what makes a shared mesh or material run only once.
static void update_meshes_and_materials(const Graph *graph, double time_s)
{
    for (int i = 0; i < graph->active_count; i++) {
        const Node *node = graph->active[i];
        if (node->mesh)
            node->mesh->update_due = node->mesh->update != NULL;
        if (node->material)
            node->material->update_due = node->material->update != NULL;
    }
    for (int i = 0; i < graph->active_count; i++) {
        Mesh *mesh = graph->active[i]->mesh;
        Material *material = graph->active[i]->material;
        if (mesh && mesh->update_due) {
            mesh->update_due = false;
            mesh->update(mesh, time_s);
        }
        if (material && material->update_due) {
            material->update_due = false;
            material->update(material, time_s);
        }
    }
}

void graph_update(Graph *graph, double time_s)
{
    lay_out_if_stale(graph);
    update_nodes(graph, time_s);
    lay_out_if_stale(graph);
    update_meshes_and_materials(graph, time_s);
    graph_update_worlds(graph);
}

// Parents come first, so one pass along the arrays does it, with no stack and no pointer to chase.
void graph_update_worlds(Graph *graph)
{
    lay_out_if_stale(graph);
    mat4s *worlds = graph->worlds, *locals = graph->locals;
    const int *parents = graph->parents;
    int count = graph->count;
    worlds[0] = locals[0];
    for (int at = 1; at < count; at++)
        glm_mul(worlds[parents[at]].raw, locals[at].raw, worlds[at].raw);
}

void graph_set_state(Graph *graph, int at, int state)
{
    graph->occurrences[at].state = state;
}

static bool mask_has(const Role *role, int state, int place)
{
    if (state < 0 || state >= role->mask_count || place >= MASK_BITS)
        return false;
    return role->masks[state] & (UINT64_C(1) << place);
}

bool graph_shows(const Graph *graph, int at)
{
    assert(!graph->stale);
    const Occurrence *child = &graph->occurrences[at];
    if (child->node->hidden || at == 0)
        return !child->node->hidden;

    const Occurrence *parent = &graph->occurrences[graph->parents[at]];
    const Role *role = role_of(parent->node);
    if (role->kind == NODE_SWITCH)
        return parent->state == child->place;
    if (role->kind == NODE_MULTI_SWITCH)
        return mask_has(role, parent->state, child->place);
    return true;
}

int graph_next_mesh(const Graph *graph, int at, int end)
{
    while (at < end) {
        if (!graph_shows(graph, at))
            at = graph->occurrences[at].end;
        else if (!graph->occurrences[at].node->mesh)
            at++;
        else
            break;
    }
    return at;
}

mat4s graph_world(const Node *node)
{
    int at = graph_record(node)->first_occurrence;
    return at >= 0 ? graph_of(node)->worlds[at] : node->matrix;
}

vec3s graph_world_position(const Node *node)
{
    return glms_vec3(graph_world(node).col[3]);
}

mat4s graph_mesh_matrix(const Graph *graph, int at)
{
    return glms_mat4_mul(graph->worlds[at], graph->occurrences[at].node->base);
}

Bounds graph_bounds(const Graph *graph, int at)
{
    assert(!graph->stale);
    Bounds all = {0};
    int end = graph->occurrences[at].end;
    for (at = graph_next_mesh(graph, at, end); at < end; at = graph_next_mesh(graph, at + 1, end)) {
        Bounds own = graph->occurrences[at].node->mesh->bounds;
        all = bounds_union(all, bounds_transformed(own, graph_mesh_matrix(graph, at)));
    }
    return all;
}
