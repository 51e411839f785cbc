// draw_graph.h: drawing a scene graph through the view given to draw_begin.
#pragma once

#include "gfx/draw.h"
#include "graph/draw_list.h"

typedef struct {
    // From lab 4 on, pass draw_order_sort (scene/draw_order.h). Without it the transparent bin
    // still comes last, but in tree order.
    void (*sort)(DrawList *list, const View *view);

    int from;      // The occurrence whose subtree is drawn. 0 is the whole graph.
    int highlight; // An occurrence whose subtree is shown as selected, if above 0.
    Colour tint;   // Multiplies every colour; an alpha below 1 makes a ghost. {0} is white.
    bool shadows;  // On the ground that draw_ground has just drawn.
} GraphStyle;

typedef struct {
    int drawn, culled; // Meshes.
    int calls;         // Copies of one mesh in one material share a call, where order allows.
} DrawCounts;

DrawCounts draw_graph(const Graph *graph, GraphStyle style);

// Draws items in the order given, under whatever depth and blend state the caller has set. Returns
// the number of calls that it took.
int draw_items(const DrawItem *items, int count);
