// mesh.h: triangles, lines or points in memory.
#pragma once

#include "base/cache.h"
#include "geom/bounds.h"
#include "math/colour.h"
#include "math/vectors.h"

#include <stdint.h>

typedef enum { MESH_TRIANGLES, MESH_LINES, MESH_POINTS } Primitive;

// What a vertex has besides its position. Combine with |.
enum { MESH_NORMALS = 1, MESH_UVS = 2, MESH_COLOURS = 4 };

// One from mesh_new owns its arrays. You may also fill in a Mesh of your own that points at any
// arrays: that one has no cache, and is never freed.
typedef struct Mesh {
    Primitive primitive;
    int vertex_count;
    vec3s *positions;
    vec3s *normals;  // Without them each triangle is shaded flat.
    vec2s *uvs;      // (0, 0) is the bottom left of a texture. May be NULL.
    Colour *colours; // Multiply the material's colour. May be NULL.

    int index_count;
    uint32_t *indices; // Three a triangle, counter-clockwise from outside; two a line; one a point.

    Bounds bounds; // Whoever moves the vertices keeps this true.
    bool closed;   // A solid, whose back faces need not be drawn.

    // graph_update calls this once, however many nodes share the mesh.
    void (*update)(struct Mesh *mesh, double time_s);
    void *context;

    bool update_due; // The graph's own.
    Cache *cache;    // The renderer's own.
} Mesh;

// Zeroed triangles, with the arrays that `attributes` names. Bounds are not known yet.
Mesh *mesh_new(int vertex_count, int index_count, int attributes);
Mesh *mesh_copy(const Mesh *mesh);
void mesh_free(Mesh *mesh); // Accepts NULL.

// Call this after writing to a mesh's arrays, so that no renderer draws an old copy of them.
void mesh_changed(Mesh *mesh);

// Moves the vertices, normals and bounds for good. Returns `mesh`.
Mesh *mesh_transform(Mesh *mesh, mat4s matrix);

// Adds `part`, moved and coloured, to `whole`, and frees `part`. Start from mesh_new(0, 0, 0).
// Both are triangles, and `part` has normals. The whole gets normals and colours, but no uvs.
void mesh_merge(Mesh *whole, Mesh *part, mat4s matrix, Colour colour);
