#include "geom/normals.h"

// Exercise 2.4: give each vertex the mean normal of the triangles around it.
void normals_compute(const vec3s *positions, int vertex_count, const uint32_t *indices,
                     int index_count, vec3s *normals)
{
#ifdef STARTER_2_4
    (void)indices;
    (void)index_count;
    for (int v = 0; v < vertex_count; v++)
        normals[v] = glms_vec3_normalize(positions[v]); // TODO 2.4: right only for a ball.
#else
    for (int v = 0; v < vertex_count; v++)
        normals[v] = v3(0, 0, 0);

    for (int i = 0; i + 2 < index_count; i += 3) {
        const uint32_t *corner = &indices[i];
        vec3s a = positions[corner[0]], b = positions[corner[1]], c = positions[corner[2]];

        // Its length is twice the triangle's area, so a large triangle counts for more.
        vec3s normal = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
        for (int k = 0; k < 3; k++)
            normals[corner[k]] = glms_vec3_add(normals[corner[k]], normal);
    }

    for (int v = 0; v < vertex_count; v++)
        normals[v] = glms_vec3_normalize(normals[v]);
#endif
}
