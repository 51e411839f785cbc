#include "anim/path.h"
#include "lab03.h"
#include "math/rotation.h"

static ControlPoint sample(Wrap wrap, double time_s)
{
    double times_s[] = {1, 3, 7};
    ControlPoint points[] = {
        {{10, 1, 2}, about_z(0), {{1, 1, 1}}},
        {{18, 5, 2}, about_z(120), {{5, 1, 3}}},
        {{58, 5, 6}, about_z(140), {{1, 1, 1}}},
    };
    given("x = 10, 18 and 58 at 1, 3 and 7 s; %s; at %g s", WRAP_NAMES[wrap], time_s);
    ControlPoint got =
        path_sample(&(Path){FENCED(times_s, 3), FENCED(points, 3), 3, 3, wrap}, time_s);
    fence_off();
    return got;
}

static void check_between(void)
{
    ControlPoint got = sample(WRAP_ONCE, 1.5);
    suspect(close_to(got.position.x, 10, 1e-4),
            "That is the control point before: go on towards the next.");
    suspect(close_to(got.position.x, 16, 1e-4),
            "That runs backwards: lerp from the earlier point to the later.");
    expect_vec3("position #", location_offset(got.position, (Location){0}), v3(12, 2, 2), 1e-4);

    suspect(close_to_vec3(got.scale, v3(1, 1, 1), 1e-4),
            "That is the first point's scale: the scale is interpolated too, by lerp.");
    expect_vec3("scale #", got.scale, v3(2, 1, 1.5f), 1e-4);

    // Compared with whatever rotation_slerp gives, so that this does not wait for exercise 3.2.
    got = sample(WRAP_ONCE, 2.5);
    versors slerped = rotation_slerp(about_z(0), about_z(120), 0.75f);
    advise("The rotation is interpolated by rotation_slerp.");
    bool same = true;
    for (int k = 0; k < 4; k++)
        same &= close_to(got.rotation.raw[k], slerped.raw[k], 1e-4);
    expect_that(same, "expected a turn of %g deg, got %g deg", glm_deg(glms_quat_angle(slerped)),
                glm_deg(glms_quat_angle(got.rotation)));
}

static double x_at(double time_s)
{
    return time_s < 3 ? 6 + 4 * fmax(time_s, 1) : 10 * time_s - 12;
}

static void check_x(Wrap wrap, double time_s, double expected)
{
    double later = sample(wrap, 11.75).position.x, got = sample(wrap, time_s).position.x;
    // Where x is if the time is wrapped in each of the other ways, and if it is wrapped from 0 s.
    for (Wrap other = WRAP_ONCE; other <= WRAP_SWING; other++)
        suspect(close_to(got, x_at(wrap_time(other, time_s, 1, 7)), 1e-4) &&
                    close_to(later, x_at(wrap_time(other, 11.75, 1, 7)), 1e-4),
                "The time is not wrapped as path->wrap says, but in another way or not at all.");
    suspect(close_to(got, x_at(wrap_time(wrap, time_s, 0, 7)), 1e-4),
            "That wraps from 0 s: wrap from the first control point's time.");
    advise("Wrap from the first control point's time to the last's, and take u from the segment.");
    expect_number("x = #", got, expected, 1e-4);
}

static void check_far_path(void)
{
    double times_s[] = {100000.001, 100000.005};
    ControlPoint points[] = {{{6378137, 0, 0}, about_z(0), {{1, 1, 1}}},
                             {{6378137.4, 0, 0}, about_z(0), {{1, 1, 1}}}};
    given("x = 6378137 at 100000.001 s and 0.4 m further 0.004 s later; loop; at 100000.006 s");
    double got = path_sample(&(Path){times_s, points, 2, 2, WRAP_LOOP}, 100000.006).position.x;
    advise("Floats have too few digits for these: keep times in doubles, and use location_lerp.");
    expect_number("x = #", got, 6378137.1, 1e-3);

    given("a path of one control point, at x = 6378137");
    ControlPoint only = points[0];
    double only_s = 2;
    got = path_sample(&(Path){FENCED(&only_s, 1), FENCED(&only, 1), 1, 1, WRAP_LOOP}, 5).position.x;
    fence_off();
    expect_number("x = #", got, 6378137, 1e-3);
}

void check(void)
{
    if (part("between the points")) {
        check_between();
        check_x(WRAP_ONCE, 4, 28);
    }
    if (part("wrapping")) {
        check_x(WRAP_LOOP, 8.5, 16);
        check_x(WRAP_LOOP, -1, 38);
        check_x(WRAP_SWING, 8, 48);
        check_x(WRAP_ONCE, 9, 58);
        check_x(WRAP_ONCE, 7, 58);
        check_x(WRAP_ONCE, -2, 10);
    }
    if (part("far and short paths"))
        check_far_path();
}
