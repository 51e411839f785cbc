#include "math/transform.h"

Transform transform_identity(void)
{
    return (Transform){.rotation = {{0, 0, 0, 1}}, .scale = {{1, 1, 1}}};
}

Transform transform_completed(Transform partial)
{
    if (glms_quat_dot(partial.rotation, partial.rotation) == 0)
        partial.rotation = glms_quat_identity();
    if (glms_vec3_eq(partial.scale, 0))
        partial.scale = v3(1, 1, 1);
    return partial;
}

// Unlike cglm's, this keeps the direction of a very short vector.
static vec3s unit(vec3s vector)
{
    float length = glms_vec3_norm(vector);
    return length > 0 ? glms_vec3_divs(vector, length) : vector;
}

Transform transform_from_matrix(mat4s matrix)
{
    Transform parts = {.position = glms_vec3(matrix.col[3])};
    vec3s axes[3];
    for (int i = 0; i < 3; i++) {
        parts.scale.raw[i] = glms_vec3_norm(glms_vec3(matrix.col[i]));
        axes[i] = unit(glms_vec3(matrix.col[i]));
    }
    if (glms_vec3_dot(glms_vec3_cross(axes[0], axes[1]), axes[2]) < 0) {
        parts.scale.x = -parts.scale.x;
        axes[0] = glms_vec3_negate(axes[0]);
    }

    mat4s turn = glms_mat4_identity();
    for (int i = 0; i < 3; i++) {
        // An axis that is scaled to nothing has no direction, but the other two imply one.
        vec3s implied = glms_vec3_cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
        turn.col[i] = glms_vec4(parts.scale.raw[i] == 0 ? implied : axes[i], 0);
    }
    parts.rotation = glms_quat_normalize(glms_mat4_quat(turn));
    return parts;
}

vec3s transform_perpendicular(vec3s direction)
{
    vec3s along = unit(direction);
    return unit(glms_vec3_cross(along, fabsf(along.z) < 0.9f ? v3(0, 0, 1) : v3(0, -1, 0)));
}

mat4s transform_between(vec3s from, vec3s to, float radius)
{
    vec3s y = glms_vec3_sub(to, from);
    vec3s x = glms_vec3_scale(transform_perpendicular(y), radius);
    vec3s z = glms_vec3_cross(x, unit(y));
    return (mat4s){.col = {glms_vec4(x, 0), glms_vec4(y, 0), glms_vec4(z, 0), glms_vec4(from, 1)}};
}

bool transform_mirrors(const mat4s *matrix)
{
    vec3s x_cross_y = glms_vec3_cross(glms_vec3(matrix->col[0]), glms_vec3(matrix->col[1]));
    return glms_vec3_dot(x_cross_y, glms_vec3(matrix->col[2])) < 0;
}
