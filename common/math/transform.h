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

    // Twice the product of each two parts of the quaternion. A rotation's matrix is made of these.
    float xx = s * q.x * q.x, xy = s * q.x * q.y, wx = s * q.w * q.x;
    float yy = s * q.y * q.y, yz = s * q.y * q.z, wy = s * q.w * q.y;
    float zz = s * q.z * q.z, xz = s * q.x * q.z, wz = s * q.w * q.z;

    vec3s x_axis = v3(1 - yy - zz, xy + wz, xz - wy);
    vec3s y_axis = v3(xy - wz, 1 - xx - zz, yz + wx);
    vec3s z_axis = v3(xz + wy, yz - wx, 1 - xx - yy);

    vec3s size = transform.scale, at = transform.position;
    return (mat4s){{
        {x_axis.x * size.x, x_axis.y * size.x, x_axis.z * size.x, 0},
        {y_axis.x * size.y, y_axis.y * size.y, y_axis.z * size.y, 0},
        {z_axis.x * size.z, z_axis.y * size.z, z_axis.z * size.z, 0},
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
