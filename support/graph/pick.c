#include "graph/pick.h"

#include "graph/ray.h"
#include "graph/role.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { SUFFIX_LENGTH = 16 };

Pick pick_ray(const Graph *graph, Ray ray)
{
    assert(!graph->stale);
    Pick pick = {.at = -1, .distance = INFINITY};
    int end = graph->count;
    for (int at = graph_next_mesh(graph, 0, end); at < end;
         at = graph_next_mesh(graph, at + 1, end)) {
        float distance =
            ray_mesh_distance(graph->occurrences[at].node->mesh, graph_mesh_matrix(graph, at), ray);
        if (distance < pick.distance)
            pick = (Pick){at, distance, glms_vec3_muladds(ray.direction, distance, ray.origin)};
    }
    return pick;
}

static bool is_in_path(const Graph *graph, int at)
{
    const Node *node = graph->occurrences[at].node;
    const Node *parent = at > 0 ? graph->occurrences[graph->parents[at]].node : NULL;
    return node->name && !(parent && role_of(parent)->shared == node && parent->name);
}

static void format_suffix(const Occurrence *occurrence, char suffix[SUFFIX_LENGTH])
{
    suffix[0] = '\0';
    if (occurrence->sibling_repeat > 1)
        snprintf(suffix, SUFFIX_LENGTH, "#%d", occurrence->sibling_repeat);
}

void pick_label(const Graph *graph, int at, char *text, size_t size)
{
    const char *name = graph->occurrences[at].node->name;
    char suffix[SUFFIX_LENGTH];
    format_suffix(&graph->occurrences[at], suffix);
    snprintf(text, size, "%s%s", name ? name : "", suffix);
}

// Writes `part` so that it ends at `*start`, which moves back. False if only its end fitted.
static bool prepend(char *text, size_t *start, const char *part)
{
    size_t length = strlen(part), fits = length < *start ? length : *start;
    *start -= fits;
    memcpy(text + *start, part + length - fits, fits);
    return fits == length;
}

// Parents are found from their children, so the text is built from its end.
void pick_path(const Graph *graph, int at, char *text, size_t size)
{
    assert(size > 3);
    size_t start = size - 1;
    text[start] = '\0';
    bool fits = true;
    for (; at >= 0 && fits; at = graph->parents[at]) {
        if (!is_in_path(graph, at))
            continue;
        const Node *node = graph->occurrences[at].node;
        char suffix[SUFFIX_LENGTH];
        format_suffix(&graph->occurrences[at], suffix);
        fits = prepend(text, &start, text[start] ? "/" : "") && prepend(text, &start, suffix) &&
               prepend(text, &start, node->name);
    }
    memmove(text, text + start, size - start);
    if (!fits)
        memset(text, '.', 3);
}
