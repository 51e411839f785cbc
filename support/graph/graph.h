// graph.h: a tree of scene/node.h's nodes, kept laid out in flat arrays as well, for speed.
//
//     Graph *graph = graph_new();
//     Mesh *box = graph_keep_mesh(graph, shape_box(v3(1, 1, 1)));
//     Node *arm = node_add(graph->root, (NodeDef){.name = "arm", .mesh = box});
//
//     node_set_rotation(arm, glms_quatv(angle_rad, v3(0, 0, 1))); // In every frame.
//     graph_update(graph, time_s);
//
// A node inside a shared subtree occurs once for each instance; any other node occurs once. What
// differs from place to place (world matrix, switch state, being picked) belongs to the occurrence.
// Occurrences are numbered depth first from 0, the root, so a parent comes before its children and
// a subtree is a range. The numbers hold until nodes are added, removed or re-parented; after that,
// call graph_update before asking about occurrences or drawing.
#pragma once

#include "base/problems.h"
#include "graph/role.h"
#include "scene/node.h"

typedef struct {
    Node *node;
    int end;    // Its subtree is the occurrences from this one up to, but not including, `end`.
    int depth;  // The root's is 0.
    int place;  // Among its parent's children, from 0.
    int repeat; // It is the first, second... of its name in the whole graph,
    int sibling_repeat; // and among its siblings. Both are 0 if it has no name.
    int state;          // Of a switch. Set it with graph_set_state.
    int next;           // The next occurrence of the same node, or -1.
    uint64_t key;       // Unlike its number, this stays the same when the tree changes around it.
} Occurrence;

// What the graph knows of each node that it has ever had.
typedef struct {
    int first_occurrence; // -1 if the root does not lead to it.
    bool occurs_again;
    Role *role; // NULL if it was given none.
} NodeRecord;

typedef struct {
    Mesh *mesh;
    Image *image;
    Material *material;
} Kept;

typedef struct {
    NodeListener listener; // It comes first, so that a node's listener is also its graph.
    Node *root;            // An unnamed transform.
    Node *library;         // Its children are the shared subtrees, which show only in instances.

    // One of each for every occurrence.
    int count;
    Occurrence *occurrences;
    int *parents;  // The root's is -1.
    mat4s *locals; // You may write one, to move one occurrence alone; see graph_update_worlds.
    mat4s *worlds;

    // The rest is the graph's own.
    int capacity;
    bool stale;          // The tree has changed since it was laid out.
    NodeRecord *records; // By the nodes' ids, which start at 1.
    int last_id, record_capacity;
    Node **active; // Those with a callback or a mesh.
    int active_count, active_capacity;
    Kept *kept;
    int kept_count, kept_capacity;
} Graph;

Graph *graph_new(void);
void graph_free(Graph *graph); // With its nodes and all that it keeps. Accepts NULL.

static inline Graph *graph_of(const Node *node)
{
    return (Graph *)node->listener;
}

static inline NodeRecord *graph_record(const Node *node)
{
    return &graph_of(node)->records[node->id];
}

// Copies a node's matrix to each of its occurrences. The functions that move a node do so already.
static inline void graph_copy_matrix(const Node *node)
{
    Graph *graph = graph_of(node);
    const NodeRecord *record = graph_record(node);
    int at = record->first_occurrence;
    while (at >= 0) {
        graph->locals[at] = node->matrix;
        at = record->occurs_again ? graph->occurrences[at].next : -1;
    }
}

// Each returns something that lives until the graph is freed.
Mesh *graph_keep_mesh(Graph *graph, Mesh *mesh);
Image *graph_keep_image(Graph *graph, Image *image);
Material *graph_keep_material(Graph *graph, Material material);

// Poses the graph for a time: runs the callbacks of nodes (parents first, and each once however
// often it occurs), then those of meshes and materials, then computes every world matrix. Hidden
// nodes are updated too.
void graph_update(Graph *graph, double time_s);

// The last part alone: world = parent's world x local, for all occurrences.
void graph_update_worlds(Graph *graph);

// Numbers the occurrences if the tree has changed; graph_update does so itself. Call it after
// building from a file: over LIMIT_NODES or LIMIT_DEPTH it fails, and only the root occurs. So
// does a subtree that holds an instance of itself. graph_update says why on stderr.
bool graph_lay_out(Graph *graph, Problems *problems);

// Sets a switch in one occurrence. It keeps that state when the tree changes around it.
void graph_set_state(Graph *graph, int at, int state);

// Whether it is drawn if its parent is: it is not hidden, nor switched off.
bool graph_shows(const Graph *graph, int at);

// The first occurrence from `at` on that shows a mesh, passing over whole subtrees that do not
// show; or `end`, if there is none before that.
int graph_next_mesh(const Graph *graph, int at, int end);

// The world matrix of a node's first occurrence, as of the last update. Unlike node_world, it takes
// no time and knows of instances and DOFs. Before any update it is the node's own matrix.
mat4s graph_world(const Node *node);
vec3s graph_world_position(const Node *node);

// World x base: where an occurrence's mesh stands.
mat4s graph_mesh_matrix(const Graph *graph, int at);

// In the world, around the meshes that a subtree shows. `at` = 0 is everything.
Bounds graph_bounds(const Graph *graph, int at);
