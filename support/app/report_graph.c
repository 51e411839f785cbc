#include "app/report_graph.h"

#include "graph/role.h"

#include <assert.h>
#include <stdio.h>

const char *report_graph_label(const Graph *graph, int at, char label[REPORT_NAME_LENGTH])
{
    const char *name = graph->occurrences[at].node->name;
    int repeat = graph->occurrences[at].repeat;
    if (repeat <= 1)
        return name;
    snprintf(label, REPORT_NAME_LENGTH, "%s#%d", name, repeat);
    return label;
}

// The node's own parts are exact, so they are used unless this occurrence was moved alone.
static Transform local_of(const Graph *graph, int at)
{
    const Node *node = graph->occurrences[at].node;
    for (int column = 0; column < 4; column++)
        if (!glms_vec4_eqv(graph->locals[at].col[column], node->matrix.col[column]))
            return transform_from_matrix(graph->locals[at]);
    return node->transform;
}

void report_graph(Report *report, const Graph *graph)
{
    assert(!graph->stale);
    for (int at = 0; at < graph->count; at++) {
        const Node *node = graph->occurrences[at].node;
        if (!node->name)
            continue;
        char room[REPORT_NAME_LENGTH];
        const char *label = report_graph_label(graph, at, room);
        Transform local = local_of(graph, at);
        report_position(report, label, glms_vec3(graph->worlds[at].col[3]));
        report_rotation(report, label, local.rotation);
        report_scale(report, label, local.scale);
        if (role_is_switch(node))
            report_value(report, label, "state", graph->occurrences[at].state);
    }
}
