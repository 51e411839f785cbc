// draw_order.h: the order in which blending comes out right. This is lab 4's subject, so earlier
// labs do not use it.
#pragma once

#include "geom/material.h"
#include "geom/mesh.h"
#include "math/view.h"

typedef enum { BIN_OPAQUE, BIN_TRANSPARENT } Bin;

// One thing to draw.
typedef struct {
    mat4s matrix; // From the mesh to the world.
    const Mesh *mesh;
    const Material *material; // May be NULL.
    Colour colour;            // Multiplies the material's.
    vec3s centre;             // Of its bounds, in the world.
    float depth;              // 0 until the list is sorted.
    Bin bin;
    int at; // Its place in the scene, which is also the order of submission.
} DrawItem;

// Start from {0}. A list that is used again allocates only when it must grow.
typedef struct {
    DrawItem *items;
    int count, capacity;
    DrawItem *spare; // Room for sorting.
    int spare_capacity;
} DrawList;

// How far in front of the eye a point is, along the line of sight. Negative behind it.
float draw_order_depth(mat4s world_to_eye, vec3s point);

// Whether `a` must be drawn before `b`: opaque before transparent, and of two transparent items the
// deeper. False if either order will do.
bool draw_order_before(const DrawItem *a, const DrawItem *b);

// Gives each item the depth of its centre, and sorts by draw_order_before. Ties keep their order.
void draw_order_sort(DrawList *list, const View *view);
