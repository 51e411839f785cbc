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

// Translation x rotation x scale. The columns are where the three axes end up, and then the origin.
static inline mat4s transform_matrix(Transform transform)
{
    versors q = transform.rotation;
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    float s = length > 0 ? 2 / length : 0;
    float xx = s * q.x * q.x, xy = s * q.x * q.y, wx = s * q.w * q.x;
    float yy = s * q.y * q.y, yz = s * q.y * q.z, wy = s * q.w * q.y;
    float zz = s * q.z * q.z, xz = s * q.x * q.z, wz = s * q.w * q.z;

    vec3s size = transform.scale, at = transform.position;
    return (mat4s){{
        {(1 - yy - zz) * size.x, (xy + wz) * size.x, (xz - wy) * size.x, 0},
        {(xy - wz) * size.y, (1 - xx - zz) * size.y, (yz + wx) * size.y, 0},
        {(xz + wy) * size.z, (yz - wx) * size.z, (1 - xx - yy) * size.z, 0},
        {at.x, at.y, at.z, 1},
    }};
}

// Takes a matrix apart again. Shear is lost; a mirror comes back as a negative scale along x.
Transform transform_from_matrix(mat4s matrix);

// Stands the y axis on `from` and stretches its unit length to `to`; x and z grow by `radius`.
mat4s transform_between(vec3s from, vec3s to, float radius);

// Some vector of length 1 at right angles to `direction`; zero if that is zero.
vec3s transform_perpendicular(vec3s direction);

// Whether it turns a right hand into a left one.
bool transform_mirrors(const mat4s *matrix);
