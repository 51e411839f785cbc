#include "geom/bounds.h"

Bounds bounds_between(vec3s low, vec3s high)
{
    return (Bounds){.low = low, .high = high, .known = true};
}

Bounds bounds_around(vec3s centre, float radius)
{
    return bounds_between(glms_vec3_subs(centre, radius), glms_vec3_adds(centre, radius));
}

Bounds bounds_union(Bounds a, Bounds b)
{
    if (!a.known || !b.known)
        return a.known ? a : b;
    return bounds_between(glms_vec3_minv(a.low, b.low), glms_vec3_maxv(a.high, b.high));
}

// How far the box reaches from its centre along (x, y, z), times that vector's length.
static float reach_along(Bounds bounds, float x, float y, float z)
{
    vec3s size = glms_vec3_sub(bounds.high, bounds.low);
    return (fabsf(x) * size.x + fabsf(y) * size.y + fabsf(z) * size.z) / 2;
}

Bounds bounds_transformed(Bounds bounds, mat4s matrix)
{
    if (!bounds.known)
        return bounds;
    vec3s centre = glms_mat4_mulv3(matrix, bounds_centre(bounds), 1);
    vec3s reach;
    for (int i = 0; i < 3; i++)
        reach.raw[i] = reach_along(bounds, matrix.raw[0][i], matrix.raw[1][i], matrix.raw[2][i]);
    return bounds_between(glms_vec3_sub(centre, reach), glms_vec3_add(centre, reach));
}

vec3s bounds_centre(Bounds bounds)
{
    return glms_vec3_center(bounds.low, bounds.high);
}

float bounds_radius(Bounds bounds)
{
    return glms_vec3_distance(bounds.low, bounds.high) / 2;
}

// A point is in view when -w <= x, y, z <= w in clip space, and each of those six is a plane.
Frustum frustum_from_matrix(mat4s world_to_clip)
{
    mat4s rows = glms_mat4_transpose(world_to_clip);
    Frustum frustum;
    for (int axis = 0; axis < 3; axis++) {
        frustum.planes[axis] = glms_vec4_add(rows.col[3], rows.col[axis]);
        frustum.planes[axis + 3] = glms_vec4_sub(rows.col[3], rows.col[axis]);
    }
    return frustum;
}

bool bounds_in_frustum(Bounds bounds, const Frustum *frustum)
{
    if (!bounds.known)
        return true;
    vec3s centre = bounds_centre(bounds);
    for (int i = 0; i < 6; i++) {
        vec4s plane = frustum->planes[i];
        float inside = glms_vec3_dot(glms_vec3(plane), centre) + plane.w;
        if (inside < 0 && inside + reach_along(bounds, plane.x, plane.y, plane.z) < 0)
            return false;
    }
    return true;
}
