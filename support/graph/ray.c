#include "graph/ray.h"

// The ray is between each pair of faces for a while, and in the box while all three spells overlap.
static bool bounds_meet_ray(Bounds bounds, Ray ray)
{
    const float rounding = 1.00001f;
    float enters = 0, leaves = INFINITY;
    for (int i = 0; bounds.known && i < 3; i++) {
        float to_low = bounds.low.raw[i] - ray.origin.raw[i];
        float to_high = bounds.high.raw[i] - ray.origin.raw[i];
        float speed = ray.direction.raw[i];
        if (speed != 0) {
            enters = fmaxf(enters, fminf(to_low / speed, to_high / speed));
            leaves = fminf(leaves, fmaxf(to_low / speed, to_high / speed));
        } else if (to_low > 0 || to_high < 0) {
            return false;
        }
    }
    return enters <= leaves * rounding;
}

// Solves origin + t direction = a + u (b - a) + v (c - a) by Cramer's rule. cglm's version has a
// fixed tolerance, and misses small triangles.
static float triangle_distance(vec3s a, vec3s b, vec3s c, Ray ray)
{
    const float seam = 1e-5f; // So that no ray slips between two neighbours.
    vec3s ab = glms_vec3_sub(b, a), ac = glms_vec3_sub(c, a);
    vec3s from_a = glms_vec3_sub(ray.origin, a);
    vec3s p = glms_vec3_cross(ray.direction, ac), q = glms_vec3_cross(from_a, ab);
    float determinant = glms_vec3_dot(ab, p);
    if (determinant == 0)
        return INFINITY;
    float u = glms_vec3_dot(from_a, p) / determinant;
    float v = glms_vec3_dot(ray.direction, q) / determinant;
    float t = glms_vec3_dot(ac, q) / determinant;
    return u >= -seam && v >= -seam && u + v <= 1 + seam && t >= 0 ? t : INFINITY;
}

float ray_mesh_distance(const Mesh *mesh, mat4s matrix, Ray ray)
{
    // The ray goes to the mesh. Its direction keeps the stretch, so distances stay the world's.
    mat4s to_mesh = glms_mat4_inv(matrix);
    ray = (Ray){.origin = glms_mat4_mulv3(to_mesh, ray.origin, 1),
                .direction = glms_mat4_mulv3(to_mesh, ray.direction, 0)};
    float nearest = INFINITY;
    if (mesh->primitive != MESH_TRIANGLES || !bounds_meet_ray(mesh->bounds, ray))
        return nearest;
    const vec3s *at = mesh->positions;
    for (int i = 0; i + 2 < mesh->index_count; i += 3) {
        const uint32_t *corner = &mesh->indices[i];
        nearest =
            fminf(nearest, triangle_distance(at[corner[0]], at[corner[1]], at[corner[2]], ray));
    }
    return nearest;
}
