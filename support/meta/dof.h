// dof.h: moving a DOF ("degrees of freedom") node within its limits.
#pragma once

#include "graph/graph.h"

// Poses one occurrence: from its rest, it slides by `offset_m` and turns about x, then the fixed y,
// then the fixed z. A number outside the node's limits goes to the nearer one; for an angle, the
// nearer round the circle. World matrices follow at the next update.
void dof_set(Graph *graph, int at, vec3s angles_rad, vec3s offset_m);

// A direction of the world, in the axes that dof_set's angles are measured from. Zero if a parent
// has been scaled flat.
vec3s dof_direction(const Graph *graph, int at, vec3s in_world);
