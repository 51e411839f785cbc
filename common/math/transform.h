// transform.h: a placement in three parts that can each be animated: scale, then turn, then move.
#pragma once

#include "math/vectors.h"

typedef struct {
    vec3s position;
    versors rotation; // Of length 1.
    vec3s scale;
} Transform;

Transform transform_identity(void);

// For definitions that name only some parts: a rotation or a scale left at zero becomes "none".
Transform transform_completed(Transform partial);

// Translation x rotation x scale.
mat4s transform_matrix(Transform transform);

// Takes a matrix apart again. Shear is lost; a mirror comes back as a negative scale along x.
Transform transform_from_matrix(mat4s matrix);

// Stands the y axis on `from` and stretches its unit length to `to`; x and z grow by `radius`.
mat4s transform_between(vec3s from, vec3s to, float radius);

// Some vector of length 1 at right angles to `direction`; zero if that is zero.
vec3s transform_perpendicular(vec3s direction);

// Whether it turns a right hand into a left one.
bool transform_mirrors(const mat4s *matrix);
