#include "graph/lay_out.h"

#include "base/limits.h"
#include "base/memory.h"
#include "graph/role.h"

#include <stdlib.h>
#include <string.h>

// The keys of two occurrences differ if their nodes do, or the instances that lead to them. With 64
// well-stirred bits a clash is too rare to matter.
static uint64_t key_of(uint64_t instance_key, const Node *node)
{
    uint64_t key = (instance_key + (uint64_t)node->id) * UINT64_C(0x9e3779b97f4a7c15);
    key = (key ^ key >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return key ^ key >> 32;
}

static void *grown(void *items, int capacity, int needed, size_t item_size)
{
    return memory_grow(items, &capacity, needed, item_size);
}

static int append(Graph *graph, Occurrence occurrence, int parent)
{
    int at = graph->count++;
    graph->parents = grown(graph->parents, graph->capacity, graph->count, sizeof(int));
    graph->locals = grown(graph->locals, graph->capacity, graph->count, sizeof(mat4s));
    graph->worlds = grown(graph->worlds, graph->capacity, graph->count, sizeof(mat4s));
    graph->occurrences =
        memory_grow(graph->occurrences, &graph->capacity, graph->count, sizeof occurrence);
    graph->occurrences[at] = occurrence;
    graph->parents[at] = parent;
    graph->locals[at] = occurrence.node->matrix;
    return at;
}

static bool fail_too_deep(const Graph *graph, int deepest, Problems *problems)
{
    for (int at = deepest; at >= 0; at = graph->parents[at]) {
        const Node *shared = role_of(graph->occurrences[at].node)->shared;
        for (int above = at; shared && above >= 0; above = graph->parents[above])
            if (graph->occurrences[above].node == shared)
                return problems_fail(problems,
                                     "the shared subtree '%s' holds an instance of itself",
                                     shared->name ? shared->name : "");
    }
    return problems_fail(problems, "nodes are nested deeper than the limit of %d levels",
                         LIMIT_DEPTH);
}

// Recursion goes down the tree only, so LIMIT_DEPTH bounds it. That limit also catches a subtree
// that holds an instance of itself.
static bool visit(Graph *graph, Node *node, int parent, int place, uint64_t instance_key,
                  Problems *problems)
{
    int depth = parent < 0 ? 0 : graph->occurrences[parent].depth + 1;
    if (depth > LIMIT_DEPTH)
        return fail_too_deep(graph, parent, problems);
    if (graph->count > LIMIT_NODES)
        return problems_fail(problems, "there are more nodes than the limit of %d", LIMIT_NODES);

    uint64_t key = key_of(instance_key, node);
    Occurrence occurrence = {.node = node, .depth = depth, .place = place, .key = key};
    int at = append(graph, occurrence, parent);
    int children = 0;
    Node *shared = role_of(node)->shared;
    if (shared && !visit(graph, shared, at, children++, key, problems))
        return false;
    for (Node *child = node->first_child; child; child = child->next_sibling)
        if (!visit(graph, child, at, children++, instance_key, problems))
            return false;
    graph->occurrences[at].end = graph->count;
    return true;
}

static void chain_occurrences(Graph *graph)
{
    for (int id = 1; id <= graph->last_id; id++)
        graph->records[id].first_occurrence = -1;
    for (int at = graph->count - 1; at >= 0; at--) {
        NodeRecord *record = graph_record(graph->occurrences[at].node);
        graph->occurrences[at].next = record->first_occurrence;
        record->occurs_again = record->first_occurrence >= 0;
        record->first_occurrence = at;
    }
}

static void list_active(Graph *graph)
{
    graph->active_count = 0;
    for (int at = 0; at < graph->count; at++) {
        Node *node = graph->occurrences[at].node;
        if (graph_record(node)->first_occurrence == at && (node->mesh || node->update)) {
            graph->active = (Node **)memory_grow((void *)graph->active, &graph->active_capacity,
                                                 graph->active_count + 1, sizeof(Node *));
            graph->active[graph->active_count++] = node;
        }
    }
}

typedef struct {
    const char *name;
    int family; // Only those of one family count as repeats of each other.
    int at;
    int *repeat;
} Named;

static int compare_names(const Named *a, const Named *b)
{
    return a->family != b->family ? a->family - b->family : strcmp(a->name, b->name);
}

static int by_name_then_order(const void *a, const void *b)
{
    int order = compare_names(a, b);
    return order ? order : ((const Named *)a)->at - ((const Named *)b)->at;
}

static void number_repeats(Graph *graph, bool among_siblings)
{
    Named *named = memory_new(graph->count, sizeof *named);
    int count = 0;
    for (int at = 0; at < graph->count; at++) {
        Occurrence *one = &graph->occurrences[at];
        if (!one->node->name)
            continue;
        named[count++] = (Named){
            .name = one->node->name,
            .family = among_siblings ? graph->parents[at] : 0,
            .at = at,
            .repeat = among_siblings ? &one->sibling_repeat : &one->repeat,
        };
    }
    qsort(named, count, sizeof *named, by_name_then_order);
    for (int i = 0; i < count; i++) {
        bool repeats = i > 0 && compare_names(&named[i], &named[i - 1]) == 0;
        *named[i].repeat = repeats ? *named[i - 1].repeat + 1 : 1;
    }
    free(named);
}

static int by_key(const void *a, const void *b)
{
    uint64_t key_a = ((const Occurrence *)a)->key, key_b = ((const Occurrence *)b)->key;
    return (key_a > key_b) - (key_a < key_b);
}

// The switches that are not in state 0, sorted by key.
static Occurrence *save_states(const Graph *graph, int *count)
{
    Occurrence *saved = NULL;
    int capacity = 0;
    for (int at = 0; at < graph->count; at++) {
        if (graph->occurrences[at].state != 0) {
            saved = memory_grow(saved, &capacity, *count + 1, sizeof *saved);
            saved[(*count)++] = graph->occurrences[at];
        }
    }
    if (saved)
        qsort(saved, *count, sizeof *saved, by_key);
    return saved;
}

bool lay_out_occurrences(Graph *graph, Problems *problems)
{
    int saved_count = 0;
    Occurrence *saved = save_states(graph, &saved_count);

    graph->count = 0;
    bool fits = visit(graph, graph->root, -1, 0, 0, problems);
    if (!fits)
        graph->count = graph->occurrences[0].end = 1;
    chain_occurrences(graph);
    list_active(graph);
    number_repeats(graph, true);
    number_repeats(graph, false);

    for (int at = 0; saved && at < graph->count; at++) {
        const Occurrence *was =
            bsearch(&graph->occurrences[at], saved, saved_count, sizeof *saved, by_key);
        if (was)
            graph->occurrences[at].state = was->state;
    }
    free(saved);
    return fits;
}
