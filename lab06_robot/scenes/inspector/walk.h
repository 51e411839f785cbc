// walk.h: a traversal stopped at one node, so that its matrix stack can be looked at.
#pragma once

#include "app/scene.h"
#include "graph/graph.h"

enum { WALK_MAX_LEVELS = 5 };

typedef struct {
    int stop; // The visit to stop at, counted from 1; or 0 for none.

    // What the last walk_run saw there.
    int at;   // The node's occurrence, or -1 if the traversal never got so far.
    int pops; // Since the visit before.
    int depth;
    mat4s levels[WALK_MAX_LEVELS]; // From the top of the stack down.
} Walk;

// Computes the graph's world matrices with `traverse`, and fills in what it saw at the stop.
void walk_run(Walk *walk, Graph *graph);

// Draws the graph through the present view, with the parts that are still to come translucent, and
// the stack in the inspector's place.
void walk_draw(const Walk *walk, const Graph *graph, const Frame *frame);
