#include "gfx/rect.h"
#include "math/view.h"
#include "testing.h"

static Camera random_camera(uint64_t *seed)
{
    Camera camera = {.target = random_vec3(seed, 5), .radius = random_between(seed, 1, 5)};
    camera.yaw_deg = random_between(seed, -180, 180);
    camera.pitch_deg = random_between(seed, -89, 89);
    camera.z_up = random_below(seed, 2);
    camera.flat = random_below(seed, 2);
    return camera;
}

TEST(the_cameras_ball_is_in_view_and_a_points_ray_goes_through_it)
{
    uint64_t seed = 1;
    for (int i = 0; i < 1000; i++) {
        Camera camera = random_camera(&seed);
        Rect area = {10, 20, random_between(&seed, 200, 900), 400};
        View view = view_from_camera(camera, area);
        vec3s point = glms_vec3_add(
            camera.target, glms_vec3_scale_as(random_vec3(&seed, 1), 0.99f * camera.radius));
        vec2s on_screen = view_project(&view, point);
        assert_true(rect_contains(area, on_screen));

        Ray ray = view_ray(&view, on_screen);
        vec3s miss = glms_vec3_cross(glms_vec3_sub(point, ray.origin), ray.direction);
        assert_near(glms_vec3_norm(miss), 0, 1e-3);
    }
}

TEST(a_flat_view_fits_its_box_with_y_up)
{
    View view = view_flat(v2(0, 0), v2(4, 1), (Rect){100, 0, 400, 300});
    vec2s corner = view_project(&view, v3(4, 1, 0));
    assert_near(corner.x, 500, 1e-3);
    assert_near(corner.y, 100, 1e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cameras_ball_is_in_view_and_a_points_ray_goes_through_it),
        cmocka_unit_test(a_flat_view_fits_its_box_with_y_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
