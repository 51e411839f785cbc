// vectors.h: cglm's vectors, matrices and quaternions, passed by value.
//
// Matrices are stored by columns and act on column vectors. A quaternion (`versors`) is x, y, z, w.
#pragma once

#include <cglm/struct.h>

static inline vec2s v2(float x, float y)
{
    return (vec2s){{x, y}};
}

static inline vec3s v3(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

// The half-line origin + t direction, for t >= 0. The direction has length 1.
typedef struct {
    vec3s origin;
    vec3s direction;
} Ray;
