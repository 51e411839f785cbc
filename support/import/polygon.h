// polygon.h: cutting a polygon into triangles.
#pragma once

#include "math/vectors.h"

// A polygon with more corners than this is taken to be convex.
enum { POLYGON_MOST_CONCAVE = 500 };

// Writes `count` - 2 triangles, each as three numbers of corners, wound as the polygon is. It may
// be concave, and need not be quite flat.
void polygon_triangulate(const vec3s *corners, int count, int *triangles);
