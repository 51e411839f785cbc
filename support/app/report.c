#include "app/report.h"

#include "app/run/timeline.h"
#include "base/memory.h"
#include "graph/role.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { NAME_LENGTH = 2048 };

void report_value(Report *report, const char *owner, const char *part, double value)
{
    char name[NAME_LENGTH];
    if (owner)
        snprintf(name, sizeof name, "%s.%s", owner, part);
    report->take(report->context, owner ? name : part, value);
}

static void report_parts(Report *report, const char *owner, const char *const *parts,
                         const float *values)
{
    for (int i = 0; parts[i]; i++)
        report_value(report, owner, parts[i], values[i]);
}

void report_position(Report *report, const char *owner, vec3s position)
{
    report_parts(report, owner, (const char *[]){"x", "y", "z", NULL}, position.raw);
}

void report_rotation(Report *report, const char *owner, versors rotation)
{
    report_parts(report, owner, (const char *[]){"qx", "qy", "qz", "qw", NULL}, rotation.raw);
}

void report_scale(Report *report, const char *owner, vec3s scale)
{
    report_parts(report, owner, (const char *[]){"sx", "sy", "sz", NULL}, scale.raw);
}

void report_scene(Report report)
{
    for (const Watch *watch = timeline_scene()->watches; watch && watch->name; watch++)
        report_value(&report, NULL, watch->name, *watch->value);
    if (timeline_scene()->report)
        timeline_scene()->report(&report);
}

enum { SUFFIX_LENGTH = 16 };

const char *report_graph_label(const Graph *graph, int at)
{
    static char *label;
    static int capacity;
    const char *name = graph->occurrences[at].node->name;
    int repeat = graph->occurrences[at].repeat;
    if (repeat <= 1)
        return name;
    int size = (int)strlen(name) + SUFFIX_LENGTH;
    label = memory_grow(label, &capacity, size, 1);
    snprintf(label, size, "%s#%d", name, repeat);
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
        const char *label = report_graph_label(graph, at);
        Transform local = local_of(graph, at);
        report_position(report, label, glms_vec3(graph->worlds[at].col[3]));
        report_rotation(report, label, local.rotation);
        report_scale(report, label, local.scale);
        if (role_is_switch(node))
            report_value(report, label, "state", graph->occurrences[at].state);
    }
}
