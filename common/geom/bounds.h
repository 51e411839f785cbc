// bounds.h: a box along the axes that holds something, and whether a camera or a ray can meet it.
#pragma once

#include "math/vectors.h"

// {0} is "not known": such a thing is never culled, and adds nothing to a union.
typedef struct {
    vec3s low, high;
    bool known;
} Bounds;

Bounds bounds_between(vec3s low, vec3s high);
Bounds bounds_around(vec3s centre, float radius);
Bounds bounds_union(Bounds a, Bounds b);

// The box that holds this one after `matrix` has moved it.
Bounds bounds_transformed(Bounds bounds, mat4s matrix);

// Of the ball that just holds the box.
vec3s bounds_centre(Bounds bounds);
float bounds_radius(Bounds bounds);

// The six planes around what a camera sees. Inside, dot(plane.xyz, point) + plane.w >= 0.
typedef struct {
    vec4s planes[6];
} Frustum;

// `world_to_clip` is projection x view.
Frustum frustum_from_matrix(mat4s world_to_clip);

// False only if the box lies wholly beyond one of the planes.
bool bounds_in_frustum(Bounds bounds, const Frustum *frustum);
