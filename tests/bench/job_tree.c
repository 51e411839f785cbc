// World matrices of a tree in which each node has four children.
#include "base/memory.h"
#include "bench.h"
#include "graph/graph.h"
#include "peers.h"

#include <stdlib.h>

enum { NODES = 100000, CHILDREN = 4, ROUNDS = 101 };

// Node i has the children 4 i + 1 to 4 i + 4. Both sides make them depth first, as a file lists
// them.
static void add_children(Node *parent, int index, int count, unsigned *seed)
{
    for (int i = CHILDREN * index + 1; i <= CHILDREN * (index + 1) && i < count; i++) {
        vec3s offset = v3(bench_random(seed), bench_random(seed), 1);
        NodeDef def = {.position = offset, .rotation = glms_quatv(bench_random(seed), offset)};
        add_children(node_add(parent, def), i, count, seed);
    }
}

static Graph *build(int count)
{
    Graph *graph = graph_new();
    add_children(graph->root, 0, count, &(unsigned){1});
    graph_update(graph, 0);
    return graph;
}

static void update(void *graph)
{
    graph_update(graph, 0);
}

static double measure(int scale)
{
    return bench_median_s(update, build(scale * NODES), 0);
}

// Both sides set every node's rotation, to one of two that were worked out beforehand.
static struct {
    Node **nodes;
    versors *rotations[2];
    int our_rounds, their_rounds;
} moving;

static void turn_and_update(void *context)
{
    Graph *graph = context;
    const versors *rotations = moving.rotations[moving.our_rounds++ % 2];
    for (int i = 0; i < graph->count; i++)
        node_set_rotation(moving.nodes[i], rotations[i]);
    graph_update(graph, 0);
}

static void peer_turn_and_update(void *context)
{
    peer_tree_turn(moving.rotations[moving.their_rounds++ % 2]->raw);
    peer_tree_update(context);
}

static void prepare_turns(const Graph *graph)
{
    unsigned seed = 2;
    moving.nodes = memory_new((size_t)graph->count, sizeof(Node *));
    for (int set = 0; set < 2; set++) {
        moving.rotations[set] = memory_new((size_t)graph->count, sizeof(versors));
        for (int i = 0; i < graph->count; i++) {
            moving.nodes[i] = graph->occurrences[i].node;
            moving.rotations[set][i] =
                glms_quatv(bench_random(&seed), v3(bench_random(&seed), 1, 1));
        }
    }
}

static void race(const char *job, Graph *graph, Round *ours, Round *peer)
{
    bench_race(
        (Race){job, ours, peer, graph, ROUNDS, "ns a node", .per_second = 1e9 / graph->count});
    for (int i = 0; i < graph->count; i++) {
        vec3s theirs;
        peer_tree_position(i, theirs.raw);
        float error = glms_vec3_distance(theirs, glms_vec3(graph->worlds[i].col[3]));
        bench_agree(error < 1e-4f, "%s: node %d is %g apart", job, i, error);
    }
}

static Graph *build_both(int count)
{
    Graph *graph = build(count);
    peer_tree_build(count, graph->parents, (const float *)graph->locals);
    prepare_turns(graph);
    return graph;
}

int main(void)
{
    bench_growth("tree", measure);
    Graph *graph = build_both(NODES / 10);
    race("tree_small", graph, update, peer_tree_update);
    race("tree_moving_small", graph, turn_and_update, peer_turn_and_update);
    graph = build_both(NODES);
    race("tree", graph, update, peer_tree_update);
    race("tree_moving", graph, turn_and_update, peer_turn_and_update);
    return 0;
}
