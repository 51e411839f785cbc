// lay_out.h: turning a graph's tree into its flat arrays. Only graph.c needs this.
#pragma once

#include "graph/graph.h"

// Fills in all but the world matrices. Fails as graph_lay_out does.
bool lay_out_occurrences(Graph *graph, Problems *problems);
