#include "check.h"
#include "anim/morph.h"

// Vertex 1 is the one that is checked. Each target moves it along an axis of its own.
static const vec3s BASE[] = {{{0, 0, 0}}, {{10, 20, 30}}};
static const vec3s ALONG_X[] = {{{0, 0, 7}}, {{2, 0, 0}}};
static const vec3s ALONG_Y[] = {{{7, 0, 0}}, {{0, 4, 0}}};
static const vec3s ALONG_Z[] = {{{0, 7, 0}}, {{0, 0, 8}}};

static void check_weights(float a, float b, float c, vec3s expected)
{
    const vec3s *const offsets[] = {ALONG_X, ALONG_Y, ALONG_Z};
    const float weights[] = {a, b, c};
    const vec3s LAST_FRAME = {{500, 500, 500}};
    vec3s got[] = {LAST_FRAME, LAST_FRAME};

    given("base (10, 20, 30), offsets (2, 0, 0), (0, 4, 0) and (0, 0, 8), weights %g, %g and %g", a,
          b, c);
    Morph morph = {FENCED(BASE, 2), fence_in(offsets, sizeof offsets), 3, 2};
    morph_weighted(&morph, FENCED(weights, 3), FENCED(got, 2));
    fence_off();
    vec3s move = glms_vec3_sub(got[1], BASE[1]), wanted = glms_vec3_sub(expected, BASE[1]);
    suspect(close_to_vec3(got[1], glms_vec3_add(LAST_FRAME, wanted), 1e-3) ||
                close_to_vec3(got[1], glms_vec3_add(LAST_FRAME, expected), 1e-3),
            "The last frame is still in `result`: start again from the base.");
    suspect(close_to_vec3(got[1], wanted, 1e-4), "That is the offsets alone: add the base.");
    suspect(
        close_to_vec3(got[1], glms_vec3_sub(expected, glms_vec3_scale(BASE[1], a + b + c)), 1e-4),
        "The targets are offsets already: do not take the base away from them.");
    suspect((a < 0 || a > 1) &&
                close_to_vec3(move, v3(2 * glm_clamp_zo(a), wanted.y, wanted.z), 1e-4),
            "Weights below 0 and above 1 count in full: do not clamp or skip them.");
    suspect(close_to_vec3(move, v3(0, 0, 0), 1e-4), "That is the base alone.");
    suspect(close_to_vec3(glms_vec3_scale(move, a + b + c), wanted, 1e-4),
            "Do not divide by the sum of the weights: a smile is no smaller for a blink.");
    suspect(close_to_vec3(move, v3(0, 0, wanted.z), 1e-4),
            "Only the last target counts: each must add to what the others have made.");
    advise("Every target counts, times its weight, however small that is.");
    expect_vec3("#", got[1], expected, 1e-4);
    expect_vec3("another vertex at #", got[0], v3(7 * b, 7 * c, 7 * a), 1e-4);
}

static void check_many_targets(int count)
{
    enum { MOST = 300 };
    static const vec3s base = {{-1, 0, 1}}, offset = {{1, 2, 3}};
    const vec3s *offsets[MOST];
    float weights[MOST];
    for (int t = 0; t < MOST; t++) {
        offsets[t] = &offset;
        weights[t] = 0.5f;
    }
    vec3s got = {{500, 500, 500}};
    given("base (-1, 0, 1), and %d targets with offset (1, 2, 3) and weight 0.5", count);
    morph_weighted(&(Morph){&base, offsets, count, 1}, weights, &got);
    expect_vec3("#", got, glms_vec3_muladds(offset, (float)count / 2, base), 1e-3);
}

void check(void)
{
    if (part("adding the targets")) {
        check_weights(0.5f, 0.25f, 1, v3(11, 21, 38));
        check_weights(0, 0.5f, 0, v3(10, 22, 30));
        check_weights(0, 0, 0, v3(10, 20, 30));
    }
    if (part("any weights")) {
        check_weights(0.5f, 0, 0, v3(11, 20, 30));
        check_weights(-1, 0, 0.5f, v3(8, 20, 34));
        check_weights(2, 1, 0, v3(14, 24, 30));
        check_weights(1, 0, 0.00005f, v3(12, 20, 30.0004f));
    }
    if (part("any number of targets")) {
        check_many_targets(1);
        check_many_targets(0);
        check_many_targets(300);
    }
}
