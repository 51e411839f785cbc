// draw_list.h: what one camera sees of a graph, as a list of things to draw.
#pragma once

#include "graph/graph.h"
#include "scene/draw_order.h"

// Replaces the list with what the subtree at `at` shows (0 for the whole graph), in tree order.
// With no view, nothing is culled. Returns how many meshes were left out as being out of view.
int draw_list_collect(DrawList *list, const Graph *graph, int at, const View *view);
void draw_list_free(DrawList *list);

// The bin that the node's hint puts it in, as it looks now.
Bin draw_list_bin(const Node *node);
