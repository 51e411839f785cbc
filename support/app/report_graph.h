// report_graph.h: the values of a whole scene graph, for a dump.
#pragma once

#include "graph/graph.h"
#include "ui/report.h"

// For each occurrence of a named node, depth first: its world position, its local rotation and
// scale, and a switch's NAME.state. A name that comes again is NAME#2, NAME#3 and so on.
void report_graph(Report *report, const Graph *graph);

// The name that an occurrence is dumped under, which may be written in `label`. NULL if it has
// none.
const char *report_graph_label(const Graph *graph, int at, char label[REPORT_NAME_LENGTH]);
