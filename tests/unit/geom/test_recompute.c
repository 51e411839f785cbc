#include "geom/bounds.h"
#include "geom/bounds_fit.h"
#include "geom/mesh.h"
#include "geom/normals.h"
#include "geom/shapes.h"
#include "testing.h"

TEST(a_shared_vertex_leans_towards_its_larger_triangle)
{
    // Areas 3 facing +z and 4 facing +x meet at vertices 0 and 2. Nothing uses vertex 4.
    const vec3s positions[] = {{{0, 0, 0}}, {{3, 0, 0}}, {{0, 2, 0}}, {{0, 0, 4}}, {{9, 9, 9}}};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    vec3s normals[5];
    memcpy(normals, positions, sizeof normals);
    normals_compute(positions, 5, indices, 6, normals);
    assert_vec3_near(normals[0], v3(0.8f, 0, 0.6f), 1e-6);
    assert_vec3_near(normals[1], v3(0, 0, 1), 1e-6);
    assert_vec3_near(normals[3], v3(1, 0, 0), 1e-6);
    assert_vec3_near(normals[4], v3(0, 0, 0), 0);
}

TEST(computed_normals_of_a_torus_are_near_its_exact_ones)
{
    Mesh *exact = shape_torus(2, 0.7f, 64), *mesh = mesh_copy(exact);
    normals_compute(mesh->positions, mesh->vertex_count, mesh->indices, mesh->index_count,
                    mesh->normals);
    for (int v = 0; v < mesh->vertex_count; v++)
        assert_true(glms_vec3_dot(mesh->normals[v], exact->normals[v]) > 0.98f);
    mesh_free(exact);
    mesh_free(mesh);
}

TEST(bounds_touch_the_points_on_all_six_sides)
{
    const vec3s points[] = {{{5, -2, 9}}, {{3, -7, 10}}, {{4, -1, 8}}};
    Bounds bounds = bounds_fit(points, 3);
    assert_true(bounds.known);
    assert_vec3_near(bounds.low, v3(3, -7, 8), 0);
    assert_vec3_near(bounds.high, v3(5, -1, 10), 0);
    assert_false(bounds_fit(points, 0).known);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shared_vertex_leans_towards_its_larger_triangle),
        cmocka_unit_test(computed_normals_of_a_torus_are_near_its_exact_ones),
        cmocka_unit_test(bounds_touch_the_points_on_all_six_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
