#include "check.h"
#include "frames.h"

// The flat curves lie in the plane of the first two.
static const vec3s AHEAD = {{0.6f, 0.8f, 0}}, ABOVE = {{-0.48f, 0.36f, 0.8f}},
                   BESIDE = {{0.64f, -0.48f, 0.6f}};

static vec3s mix(float p, vec3s a, float q, vec3s b)
{
    return glms_vec3_add(glms_vec3_scale(a, p), glms_vec3_scale(b, q));
}

static vec3s squared_up(vec3s v, vec3s tangent)
{
    return glms_vec3_normalize(mix(1, v, -glms_vec3_dot(v, tangent), tangent));
}

static vec3s direction(float climb_deg)
{
    return mix(cosf(glm_rad(climb_deg)), AHEAD, sinf(glm_rad(climb_deg)), ABOVE);
}

// Each x is an angle of climb, and each y the distance from the sample before. On a flat curve a
// top that does not roll keeps its angle to the curve's plane.
static void check_flat(const vec2s *samples, int count)
{
    CurveFrame *frames = memory_new((size_t)count, sizeof *frames);
    for (int i = 0; i < count; i++) {
        frames[i] = (CurveFrame){v3(3, -2, 1), direction(samples[i].x), v3(9, 9, 9)};
        if (i > 0)
            frames[i].point = mix(1, frames[i - 1].point, samples[i].y,
                                  direction((samples[i - 1].x + samples[i].x) / 2));
    }
    vec3s up = mix(1, mix(2, frames[0].tangent, 3, BESIDE), 4, direction(samples[0].x + 90));
    given("a flat curve of %d samples", count);
    frames_carry(FENCED(frames, count), count, up);
    fence_off();

    for (int i = 0; i < count; i++) {
        vec3s top = frames[i].top, tangent = direction(samples[i].x);
        vec3s expected = mix(0.6f, BESIDE, 0.8f, direction(samples[i].x + 90));
        given("sample %d of a flat curve, which climbs at %g deg there", i, samples[i].x);
        suspect(close_to_vec3(top, up, 1e-4), "That is `up` as it was given.");
        suspect(i == 0 && close_to_vec3(top, glms_vec3_normalize(up), 1e-4),
                "The first top still has the part of `up` that lies along the tangent.");
        suspect(i > 0 && close_to_vec3(top, squared_up(frames[i - 1].top, tangent), 1e-4),
                "That is the last top, squared up to this tangent and not turned with it. It "
                "rolls a little at each step.");
        suspect(close_to_vec3(top, squared_up(up, tangent), 1e-4),
                "That top comes from `up`, and not from the top before it.");
        advise(i > 0 && samples[i].x == samples[i - 1].x
                   ? "The tangent has not changed, so there is no axis to turn about."
                   : "Turn the top just as the tangent turns, and keep it at length 1.");
        expect_vec3("the top #", top, expected, 1e-3);
        expect_vec3("the tangent left as #", frames[i].tangent, tangent, 1e-5);
    }
}

// The direction to a helix's axis rolls at a steady rate, its torsion. A frame that does not roll
// falls behind it by just that.
static void check_helix(float radius_m, float rise_m, int count)
{
    CurveFrame *frames = memory_new((size_t)count, sizeof *frames);
    float speed = hypotf(radius_m, rise_m), step_rad = 12.0f / (float)count;
    for (int i = 0; i < count; i++) {
        float a = step_rad * (float)i, x = radius_m * cosf(a), y = radius_m * sinf(a);
        frames[i] = (CurveFrame){v3(x, y, rise_m * a), glms_vec3_divs(v3(-y, x, rise_m), speed),
                                 v3(9, 9, 9)};
    }
    given("a helix of radius %g m, in %d samples", radius_m, count);
    frames_carry(frames, count, v3(-1, 0, 0));
    expect_quick();

    for (int i = 0; i < count; i += count / 20) {
        float a = step_rad * (float)i, behind_rad = a * rise_m / speed;
        vec3s inward = v3(-cosf(a), -sinf(a), 0),
              other = glms_vec3_cross(frames[i].tangent, inward);
        given("sample %d of %d on a helix of radius %g m", i, count, radius_m);
        suspect(close_to_vec3(frames[i].top, inward, 5e-3),
                "That top points at the centre of the bend: Frenet's frame, which does roll.");
        advise(count > 1000 ? "These turns are tiny: acosf of a dot product loses them, and so "
                              "does a loose test for no turn."
                            : "The axis of each turn is at right angles to both tangents.");
        expect_vec3("the top #", frames[i].top,
                    mix(cosf(behind_rad), inward, -sinf(behind_rad), other), 3e-3);
    }
}

// The top of a frame on the flat curve, rolled anticlockwise about its tangent.
static vec3s rolled(float climb_deg, float roll_deg)
{
    return mix(cosf(glm_rad(roll_deg)), direction(climb_deg + 90), sinf(glm_rad(roll_deg)), BESIDE);
}

// Round a triangle with sides of 3, 4 and 5 times `size_m`. The last top is `gap_deg` short.
static void check_closing(float gap_deg, float size_m)
{
    enum { COUNT = 5 };
    const vec2s corners[COUNT] = {{{0, 0}}, {{4, 0}}, {{4, 0}}, {{4, 3}}, {{0, 0}}};
    const float climbs[COUNT] = {-60, 45, 45, 160, -60}, shares[COUNT] = {0, 4, 4, 7, 12};
    const float rolls[COUNT] = {25, 10, 10, -35, 25 - gap_deg};
    CurveFrame frames[COUNT];
    for (int i = 0; i < COUNT; i++)
        frames[i] = (CurveFrame){mix(size_m * corners[i].x, AHEAD, size_m * corners[i].y, ABOVE),
                                 direction(climbs[i]), rolled(climbs[i], rolls[i])};
    given("closing a loop %g m long, with a gap of %g deg", 12 * size_m, gap_deg);
    frames_close(frames, COUNT);

    for (int i = 0; i < COUNT; i++) {
        vec3s top = frames[i].top;
        float share = shares[i] / 12, long_deg = gap_deg - copysignf(360, gap_deg);
        const struct {
            float roll_deg;
            const char *cause;
        } SUSPECTS[] = {
            {0, "It has not rolled at all. Every frame after the first takes a share."},
            {-gap_deg * share, "It rolled the wrong way: look at the sign of the gap."},
            {gap_deg * (float)i / (COUNT - 1), "That share goes by index, and not by distance."},
            {long_deg * share, "That is the long way round."},
            {gap_deg, "It took the whole gap, and not its share."},
        };
        given("frame %d, %g m along a loop of %g m, with a gap of %g deg", i, shares[i] * size_m,
              12 * size_m, gap_deg);
        for (int k = 0; k < COUNT_OF(SUSPECTS); k++)
            suspect(close_to_vec3(top, rolled(climbs[i], rolls[i] + SUSPECTS[k].roll_deg), 1e-3),
                    SUSPECTS[k].cause);
        suspect(isnan(top.x) && size_m == 0, "You divided by the length, which is 0 here.");
        advise("Roll each top about its own tangent.");
        expect_vec3("the top #", top, rolled(climbs[i], rolls[i] + gap_deg * share), 1e-3);
    }
}

void check(void)
{
    if (part("a vertical loop")) {
        const vec2s loop[] = {{{10, 0}},  {{35, 2}},  {{70, 3}},  {{90, 1}},  {{130, 4}},
                              {{180, 5}}, {{225, 4}}, {{270, 3}}, {{320, 4}}, {{370, 2}}};
        const vec2s bends[] = {{{0, 0}},  {{20, 1}}, {{20, 2}}, {{20, 0}},
                               {{45, 1}}, {{15, 2}}, {{-30, 1}}};
        check_flat(loop, COUNT_OF(loop));
        check_flat(bends, COUNT_OF(bends));
        check_flat(loop, 2);
    }
    if (part("a helix")) {
        check_helix(4, 3, 400);
        check_helix(0.5f, -0.2f, 8000);
    }
    if (part("closing the loop")) {
        check_closing(50, 1);
        check_closing(-140, 20);
        check_closing(0, 1);
        check_closing(170, 0.01f);
        check_closing(30, 1 / 12.0f);
        check_closing(0, 0);
    }
}
