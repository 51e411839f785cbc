// pick.h: which occurrence a ray hits, and what it is called.
#pragma once

#include "graph/graph.h"

#include <stddef.h>

typedef struct {
    int at; // The occurrence, or -1 if the ray hits nothing.
    float distance;
    vec3s point;
} Pick;

// The nearest triangle of all that the graph shows.
Pick pick_ray(const Graph *graph, Ray ray);

// The names from the root down, as "street/house#3/chimney": #3 is the third of that name among its
// siblings, and the first has no number. Unnamed nodes are left out, and so is the top of a shared
// subtree whose instance has a name. A path too long for `text` loses its start to "...".
void pick_path(const Graph *graph, int at, char *text, size_t size);

// One step of that path, such as "house#3"; empty for an unnamed node.
void pick_label(const Graph *graph, int at, char *text, size_t size);
