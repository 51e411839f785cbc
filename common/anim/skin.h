// skin.h: linear-blend skinning: one mesh that bends with the joints of a skeleton.
//
// The mesh is modelled once, in the bind pose. A joint's skinning matrix takes a point from there
// to where that joint alone would carry it: the joint's world matrix now, times the inverse of its
// world matrix in the bind pose. Together these matrices are the palette.
#pragma once

#include "geom/mesh.h"

typedef struct {
    int joint; // Into the palette.
    float weight;
} Influence;

typedef struct {
    vec3s position;
    vec3s normal;
} SkinVertex;

// Where a vertex of the bind pose goes. It has one or more influences, whose weights add up to 1.
// The normal comes back at length 1; joints are taken to scale evenly, if at all.
SkinVertex skin_vertex(SkinVertex bind, const Influence *influences, int count,
                       const mat4s *palette);

// The influences of a whole mesh. Vertex v's influences run from influences[firsts[v]] up to
// influences[firsts[v + 1]].
typedef struct {
    Influence *influences;
    int *firsts;
} SkinWeights;
