// normals.h: which way a surface faces at each vertex, from its triangles.
#pragma once

#include "math/vectors.h"

#include <stdint.h>

// Gives each vertex the mean normal of the triangles that use it, weighted by their areas, at
// length 1. A triangle is three indices, counter-clockwise as seen from outside. A vertex that no
// triangle with any area uses gets zero.
void normals_compute(const vec3s *positions, int vertex_count, const uint32_t *indices,
                     int index_count, vec3s *normals);
