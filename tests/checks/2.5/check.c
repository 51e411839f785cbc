#include "check.h"
#include "geom/bounds.h"
#include "geom/bounds_fit.h"

static bool is_one_of(vec3s point, const vec3s *points, int count)
{
    for (int i = 0; i < count; i++)
        if (close_to_vec3(point, points[i], 0))
            return true;
    return false;
}

static void check_corner(const char *label, vec3s got, vec3s expected, const vec3s *points,
                         int count)
{
    bool stuck_at_zero = false;
    for (int k = 0; k < 3; k++)
        stuck_at_zero |= got.raw[k] != expected.raw[k] && close_to(got.raw[k], 0, 1e-30);
    suspect(stuck_at_zero, "The box reaches to 0, where no point is: start from the first point, "
                           "not from zero or FLT_MIN.");
    suspect(count > 2 && is_one_of(got, points + 1, count - 1),
            "That corner is one of the points: take the least and greatest x, y and z separately.");
    advise("Start from the first point, not from a large number, and see that the first and the "
           "last point count.");
    expect_vec3(label, got, expected, 0);
}

static void check_box(const vec3s *points, int count, vec3s low, vec3s high)
{
    Bounds got = bounds_fit(FENCED(points, count), count);
    fence_off();
    check_corner("low corner #", got.low, low, points, count);
    check_corner("high corner #", got.high, high, points, count);
    expect_that(got.known, "expected known bounds: make them with bounds_between(low, high)");
}

static void check_far_points(void)
{
    given("three points, about 1e35 out");
    const vec3s three[] = {{{3e35f, -3e35f, 1}}, {{2e35f, -1e35f, 3}}, {{1e35f, -2e35f, 2}}};
    check_box(three, 3, v3(1e35f, -3e35f, 1), v3(3e35f, -1e35f, 3));

    given("two points, 0.000001 apart");
    const vec3s two[] = {{{2e-6f, 1e-6f, -1e-6f}}, {{1e-6f, 2e-6f, -2e-6f}}};
    check_box(two, 2, v3(1e-6f, 1e-6f, -2e-6f), v3(2e-6f, 2e-6f, -1e-6f));
}

void check(void)
{
    if (part("several points")) {
        given("the points (5, -2, 9), (3, -4, 10), (4, -1, 8) and (6, -7, 9)");
        const vec3s four[] = {{{5, -2, 9}}, {{3, -4, 10}}, {{4, -1, 8}}, {{6, -7, 9}}};
        check_box(four, 4, v3(3, -7, 8), v3(6, -1, 10));
    }
    if (part("one point")) {
        given("the one point (3, -4, 5)");
        const vec3s one = {{3, -4, 5}};
        check_box(&one, 1, one, one);
    }
    if (part("far and near points"))
        check_far_points();
}
