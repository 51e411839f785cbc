// tree_list.h: a graph as a list of indented rows that can be scrolled and clicked.
//
// As many whole levels are unfolded as fit in a short list, and so is the way to the selection.
#pragma once

#include "gfx/rect.h"
#include "graph/graph.h"

// `selected` is an occurrence or -1. Each row is a button with the id `first_id` + its occurrence.
void tree_list_draw(const Graph *graph, int selected, Rect area, int first_id);

// Scrolls the list so that this newly selected occurrence is in sight.
void tree_list_reveal(const Graph *graph, int selected);

// Scrolls it so that a row that was clicked stays under the mouse, though others fold above it.
void tree_list_hold_still(const Graph *graph, int selected_before, int selected);

// The top of a shared subtree has no row: its instance stands for it, as in a path.
bool tree_list_is_shared_top(const Graph *graph, int at);

// The next occurrence that can have a row. After -1 comes the root.
int tree_list_after(const Graph *graph, int at);
