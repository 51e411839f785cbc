#include "meta/dof.h"

#include "graph/role.h"
#include "math/rotation.h"

#include <assert.h>

static float limited_angle(float angle_rad, float min_rad, float max_rad)
{
    float middle_rad = (min_rad + max_rad) / 2;
    float nearest_rad = middle_rad + remainderf(angle_rad - middle_rad, 2 * GLM_PIf);
    return glm_clamp(nearest_rad, min_rad, max_rad);
}

void dof_set(Graph *graph, int at, vec3s angles_rad, vec3s offset_m)
{
    const Role *role = role_of(graph->occurrences[at].node);
    assert(role->kind == NODE_DOF);
    DofLimits limits = role->limits;
    for (int axis = 0; axis < 3; axis++)
        angles_rad.raw[axis] =
            limited_angle(angles_rad.raw[axis], limits.min_rad.raw[axis], limits.max_rad.raw[axis]);
    offset_m = glms_vec3_minv(glms_vec3_maxv(offset_m, limits.min_m), limits.max_m);

    Transform pose = role->rest;
    pose.position = glms_vec3_add(pose.position, glms_quat_rotatev(pose.rotation, offset_m));
    pose.rotation = glms_quat_mul(pose.rotation, rotation_from_euler(angles_rad));
    graph->locals[at] = transform_matrix(pose);
}

vec3s dof_direction(const Graph *graph, int at, vec3s in_world)
{
    mat4s parent = graph->worlds[graph->parents[at]];
    mat4s rest = glms_quat_rotate(parent, role_of(graph->occurrences[at].node)->rest.rotation);
    vec3s direction = glms_mat4_mulv3(glms_mat4_inv(rest), in_world, 0);
    return glms_vec3_isvalid(direction) ? direction : v3(0, 0, 0);
}
