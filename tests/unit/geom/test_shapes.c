#include "geom/glider.h"
#include "geom/shapes.h"
#include "graph/ray.h"
#include "testing.h"

static const double PI = 3.14159265358979;

// Checks that normals agree with the winding and that the bounds hold every vertex. Returns the
// signed volume, and frees the mesh.
static double checked_volume(Mesh *mesh)
{
    double volume = 0;
    assert_true(mesh->index_count > 0 && mesh->bounds.known);
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *corner = &mesh->indices[i];
        vec3s a = mesh->positions[corner[0]], b = mesh->positions[corner[1]],
              c = mesh->positions[corner[2]];
        vec3s facing = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
        volume += glms_vec3_dot(a, facing) / 6;
        for (int j = 0; j < 3; j++) {
            vec3s normal = mesh->normals[corner[j]], point = mesh->positions[corner[j]];
            assert_near(glms_vec3_norm(normal), 1, 1e-4);
            assert_true(glms_vec3_dot(normal, facing) > 0.6f * glms_vec3_norm(facing));
            assert_vec3_near(glms_vec3_minv(point, mesh->bounds.high), point, 1e-5);
            assert_vec3_near(glms_vec3_maxv(point, mesh->bounds.low), point, 1e-5);
        }
    }
    mesh_free(mesh);
    return volume;
}

TEST(solids_have_the_volumes_of_their_formulas)
{
    assert_near(checked_volume(shape_box(v3(1, 2, 3))), 6, 1e-5);
    assert_near(checked_volume(shape_sphere(2, 96)), 4 * PI * 8 / 3, 0.1);
    assert_near(checked_volume(shape_cylinder(2, 3, 96)), PI * 4 * 3, 0.05);
    assert_near(checked_volume(shape_cone(2, 3, 96)), PI * 4, 0.02);
    assert_near(checked_volume(shape_torus(2, 0.5f, 96)), 2 * PI * PI * 2 * 0.25, 0.05);
}

TEST(a_looped_tube_is_a_torus)
{
    vec3s points[65];
    for (int i = 0; i <= 64; i++)
        points[i] = v3(2 * cosf(i % 64 * GLM_PIf / 32), 2 * sinf(i % 64 * GLM_PIf / 32), 0);
    assert_near(checked_volume(shape_tube(points, 65, 0.5f, 48)), 2 * PI * PI * 2 * 0.25, 0.06);
}

TEST(a_knotted_tube_joins_up_without_a_twist)
{
    vec3s points[65];
    for (int i = 0; i <= 64; i++) {
        float a = i % 64 * GLM_PIf / 32;
        points[i] = v3(sinf(a) + 2 * sinf(2 * a), cosf(a) - 2 * cosf(2 * a), sinf(3 * a));
    }
    Mesh *tube = shape_tube(points, 65, 0.2f, 8);
    for (int side = 0; side <= 8; side++)
        assert_vec3_near(tube->positions[64 * 9 + side], tube->positions[side], 1e-4);
    mesh_free(tube);
}

TEST(a_sheet_goes_row_by_row_from_the_bottom_left)
{
    Mesh *sheet = shape_sheet(4, 2, 2, 1);
    assert_vec3_near(sheet->positions[0], v3(-2, -1, 0), 0);
    assert_vec3_near(sheet->positions[4], v3(0, 1, 0), 0);
    assert_near(sheet->uvs[4].x, 0.5, 0);
    assert_near(checked_volume(sheet), 0, 0);
}

TEST(a_map_on_a_sphere_has_north_up_and_east_to_the_right)
{
    Mesh *sphere = shape_sphere(1, 4);
    assert_vec3_near(sphere->positions[5 + 2], v3(0, 0, 1), 1e-6);
    assert_vec3_near(sphere->positions[5 + 3], v3(1, 0, 0), 1e-6);
    assert_near(sphere->uvs[5 + 3].x, 0.75, 0);
    assert_near(sphere->positions[14].y * sphere->uvs[14].y, 1, 1e-6);
    mesh_free(sphere);
}

TEST(merged_parts_keep_their_outsides_when_stretched_or_mirrored)
{
    Mesh *whole = mesh_new(0, 0, 0);
    mesh_merge(whole, shape_box(v3(1, 1, 1)), glms_scale_make(v3(-2, 1, 1)), COLOUR_RED);
    mesh_merge(whole, shape_sphere(1, 96), glms_scale_make(v3(3, 1, 1)), COLOUR_SKY);
    assert_true(whole->closed);
    assert_near(whole->colours[24].b, COLOUR_SKY.b, 0);
    assert_near(checked_volume(mesh_copy(whole)), 2 + 4 * PI, 0.05);
    mesh_free(whole);
}

TEST(the_glider_is_sound_and_symmetrical)
{
    Mesh *glider = shape_glider();
    assert_near(glider->bounds.low.x, -glider->bounds.high.x, 1e-5);
    assert_near(glider->bounds.high.x, 1.5, 0.05);
    checked_volume(glider);
}

TEST(rays_hit_the_nearest_triangle_at_any_scale)
{
    for (int power = -4; power <= 4; power += 4) {
        float size = powf(10, power);
        Mesh *box = shape_box(v3(size, size, size));
        assert_near(
            ray_mesh_distance(box, glms_mat4_identity(), (Ray){v3(0, 0, 3 * size), v3(0, 0, -1)}) /
                size,
            2.5, 1e-5);
        assert_true(isinf(
            ray_mesh_distance(box, glms_mat4_identity(), (Ray){v3(0, 0, 3 * size), v3(0, 0, 1)})));
        assert_true(isinf(ray_mesh_distance(box, glms_mat4_identity(),
                                            (Ray){v3(size, 0, 3 * size), v3(0, 0, -1)})));
        mesh_free(box);
    }
}

TEST(a_turned_box_has_the_bounds_of_its_corners)
{
    Bounds turned =
        bounds_transformed(bounds_around(v3(0, 0, 0), 1), glms_rotate_make(GLM_PI_4f, v3(0, 0, 1)));
    assert_vec3_near(turned.high, v3(sqrtf(2), sqrtf(2), 1), 1e-6);
}

TEST(only_what_is_wholly_outside_is_culled)
{
    Frustum frustum = frustum_from_matrix(glms_perspective(GLM_PI_2f, 1, 1, 100));
    assert_true(bounds_in_frustum(bounds_around(v3(11.9f, 0, -10), 1), &frustum));
    assert_false(bounds_in_frustum(bounds_around(v3(12.1f, 0, -10), 1), &frustum));
    assert_false(bounds_in_frustum(bounds_around(v3(0, 0, 2), 1), &frustum));
    assert_false(bounds_in_frustum(bounds_around(v3(0, 0, -102), 1), &frustum));
    assert_true(bounds_in_frustum(bounds_around(v3(0, 0, 0), 1000), &frustum));
    assert_true(bounds_in_frustum((Bounds){0}, &frustum));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_have_the_volumes_of_their_formulas),
        cmocka_unit_test(a_looped_tube_is_a_torus),
        cmocka_unit_test(a_knotted_tube_joins_up_without_a_twist),
        cmocka_unit_test(a_sheet_goes_row_by_row_from_the_bottom_left),
        cmocka_unit_test(a_map_on_a_sphere_has_north_up_and_east_to_the_right),
        cmocka_unit_test(merged_parts_keep_their_outsides_when_stretched_or_mirrored),
        cmocka_unit_test(the_glider_is_sound_and_symmetrical),
        cmocka_unit_test(rays_hit_the_nearest_triangle_at_any_scale),
        cmocka_unit_test(a_turned_box_has_the_bounds_of_its_corners),
        cmocka_unit_test(only_what_is_wholly_outside_is_culled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
