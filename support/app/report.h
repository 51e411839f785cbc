// report.h: going through all the values that a scene shows now, a whole graph's among them.
#pragma once

#include "graph/graph.h"
#include "ui/watch.h"

struct Report {
    void (*take)(void *context, const char *name, double value);
    void *context;
};

// Hands over the scene's watches, then whatever its `report` adds.
void report_scene(Report report);

// For each occurrence of a named node, depth first: its world position, its local rotation and
// scale, and a switch's NAME.state. A name that comes again is NAME#2, NAME#3 and so on.
void report_graph(Report *report, const Graph *graph);

// The name that an occurrence is dumped under, valid until the next call. NULL if it has none.
const char *report_graph_label(const Graph *graph, int at);
