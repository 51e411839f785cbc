// house.h: a house and its chimney, each a polyhedron: vertices, and facets that index them.
#pragma once

#include "graph/graph.h"

typedef struct {
    const vec3s *vertices;
    int vertex_count;
    const int *facets; // Convex, counter-clockwise from outside, with -1 between one and the next.
    int facets_length;
} Polyhedron;

// The house stands on the origin with its gable to +z; so does the chimney.
extern const Polyhedron HOUSE, CHIMNEY;

// Has exactly the polyhedron's vertices. With no normals, it is shaded flat.
Mesh *polyhedron_mesh(const Polyhedron *polyhedron);

// Adds a house with a child `chimney`. Each has a new mesh of its own. `name` may be NULL.
Node *house_add(Node *parent, const char *name);

// Removes such a house and frees its meshes; or removes an instance of one.
void house_remove(Node *house);
