// crossing.h: panes that cut through each other, and four ways of drawing them.
#pragma once

#include "graph/draw_list.h"

typedef enum { BY_OBJECT, BY_TRIANGLE, SORTED_ONCE, BY_PEELING, METHOD_COUNT } Method;

enum { CROSSING_MAX_PANES = 16 };

typedef struct {
    int count;
    Graph *graph;      // One node a pane.
    Mesh *whole;       // The same panes as one mesh;
    Mesh *triangles;   // that mesh cut into small triangles,
    Mesh *sorted;      // a copy that is sorted again for every view,
    Mesh *sorted_once; // and one that was sorted for the first view only.
    DrawList list;     // Room for sorting.
} Crossing;

Crossing crossing_new(int count, const View *first_view);
void crossing_free(Crossing *crossing);

void crossing_draw(Crossing *crossing, Method method, const View *view);
