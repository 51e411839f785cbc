#include "check.h"

#include "pins.h"

#include <stdlib.h>
#include <string.h>

enum { VERTICES = 40 };

static vec3s base[VERTICES], offsets[PINS_MAX_TARGETS][VERTICES];
static Pin pins[VERTICES];
static float before[PINS_MAX_TARGETS];

// The sum that is to be least. The last two describe mistakes.
typedef struct {
    int targets, pins;
    double damping;
    bool to_origin, damps_weights;
} Sum;

static double sum_at(Sum sum, const float *weights)
{
    double total = 0;
    for (int t = 0; t < sum.targets; t++)
        total += sum.damping * pow(weights[t] - (sum.damps_weights ? 0 : before[t]), 2);
    for (const Pin *pin = pins; pin < pins + sum.pins; pin++) {
        double along = 0;
        for (int axis = 0; axis < 3; axis++) {
            double miss = (double)base[pin->vertex].raw[axis] - pin->ray.origin.raw[axis];
            for (int t = 0; t < sum.targets; t++)
                miss += (double)weights[t] * offsets[t][pin->vertex].raw[axis];
            total += miss * miss;
            along += miss * pin->ray.direction.raw[axis];
        }
        total -= sum.to_origin ? 0 : along * along;
    }
    return total;
}

// The first weight that a nudge would improve, or -1 if the sum is least.
static int improvable(Sum sum, const float *weights)
{
    float nudged[PINS_MAX_TARGETS];
    memcpy(nudged, weights, (size_t)sum.targets * sizeof *weights);
    double least = sum_at(sum, weights);
    for (int t = 0; t < sum.targets; t++) {
        for (int way = -1; way <= 1; way += 2) {
            nudged[t] = weights[t] + (float)way * 1e-3f;
            if (!(sum_at(sum, nudged) >= least))
                return t;
        }
        nudged[t] = weights[t];
    }
    return -1;
}

// Makes up a morph whose targets move a vertex up to `reach`, with pins near it.
static void make_up(Sum sum, float reach)
{
    for (int v = 0; v < VERTICES; v++) {
        base[v] = any_vec3(3 * reach);
        for (int t = 0; t < sum.targets; t++)
            offsets[t][v] = any_vec3(reach);
    }
    for (int p = 0; p < sum.pins; p++) {
        int v = (7 * p + 3) % VERTICES;
        vec3s direction = glms_vec3_normalize(any_vec3(1));
        pins[p] = (Pin){v, {glms_vec3_add(base[v], any_vec3(2 * reach)), direction}};
    }
    for (int t = 0; t < sum.targets; t++)
        before[t] = any_number(-0.5f, 1);
}

// The caller frees the weights.
static float *solve(Sum sum)
{
    const vec3s *rows[PINS_MAX_TARGETS];
    for (int t = 0; t < sum.targets; t++)
        rows[t] = offsets[t];
    float *weights = memory_copy(before, (size_t)sum.targets, sizeof *weights);
    given("%d target%s, %d pin%s and a damping of %g", sum.targets, sum.targets == 1 ? "" : "s",
          sum.pins, sum.pins == 1 ? "" : "s", sum.damping);
    pins_solve(&(Morph){base, rows, sum.targets, VERTICES}, FENCED(pins, sum.pins), sum.pins,
               sum.damping, FENCED(weights, sum.targets));
    fence_off();
    return weights;
}

static void check_least(Sum sum, const char *advice)
{
    float *got = solve(sum), added[PINS_MAX_TARGETS];
    for (int t = 0; t < sum.targets; t++)
        added[t] = before[t] + got[t];
    int n = sum.targets, m = sum.pins;
    double d = sum.damping;
    suspect(memcmp(got, before, (size_t)n * sizeof *got) == 0, "The weights have not changed.");
    suspect(improvable(sum, added) < 0, "Those are the changes: add them to the weights.");
    suspect(improvable((Sum){n, m, d, .to_origin = true}, got) < 0,
            "That pulls the vertex to the ray's origin. Only the distance across the ray counts.");
    suspect(improvable((Sum){n, m, d, .damps_weights = true}, got) < 0,
            "That damps the weights towards 0. It is their change that should be small.");
    suspect(improvable((Sum){n, m, .damping = 0}, got) < 0, "That leaves out the damping.");
    suspect(improvable((Sum){n, m, .damping = d * d}, got) < 0, "That squares the damping.");
    suspect(improvable((Sum){n, m, .damping = d * m}, got) < 0,
            "That adds the damping once for each pin.");
    suspect(improvable((Sum){n, 1, .damping = d}, got) < 0, "That heeds only the first pin.");
    advise(advice);
    int t = improvable(sum, got);
    expect_that(t < 0, "the sum is %g, but is less with weight %d a little way from %g",
                sum_at(sum, got), t, got[t < 0 ? 0 : t]);
    free(got);
}

static void check_any(int targets, int pin_count, double damping, float reach, const char *advice)
{
    Sum sum = {targets, pin_count, .damping = damping};
    make_up(sum, reach);
    check_least(sum, advice);
}

// Pins that known weights would meet exactly must give those weights back.
static void check_recovery(int targets)
{
    Sum sum = {targets, VERTICES, .damping = 1e-9};
    make_up(sum, 1);
    for (Pin *pin = pins; pin < pins + sum.pins; pin++) {
        int v = pin->vertex;
        offsets[1][v] = glms_vec3_muladds(offsets[1][v], 0.1f, offsets[0][v]);
        pin->ray.origin = glms_vec3_muladds(pin->ray.direction, -4, base[v]);
        for (int t = 0; t < targets; t++)
            pin->ray.origin =
                glms_vec3_muladds(offsets[t][v], (float)(t % 4) - 1.5f, pin->ray.origin);
    }
    float *got = solve(sum);
    for (int t = 0; t < targets; t++) {
        advise("Two targets are much alike, so a few rounds of improving one weight at a time fall "
               "short. Solve the equations, and do not clamp.");
        expect_number("the weight #", got[t], t % 4 - 1.5, 5e-3);
    }
    free(got);
}

void check(void)
{
    if (part("one pin")) {
        check_any(1, 1, 0.3, 1,
                  "Start from where the vertex is now, with the weights as they are.");
        for (int targets = 2; targets < 7; targets++)
            check_any(targets, 1, 0.3, 1,
                      "Targets move the same vertex, so solve for all at once.");
    }
    if (part("several pins")) {
        for (int count = 2; count < 7; count++)
            check_any(5, count, 0.2, 1, "Each pin adds to the same equations, with its own ray.");
        check_recovery(6);
    }
    if (part("awkward morphs")) {
        check_any(4, 3, 1e-9, 1e-4f, "This face is tiny: is a small number taken for zero?");
        check_any(PINS_MAX_TARGETS, 5, 0.1, 1, "There may be PINS_MAX_TARGETS targets.");
        Sum sum = {4, 2, .damping = 1e-3};
        make_up(sum, 1);
        memset(offsets[0], 0, sizeof offsets[0]);
        memcpy(offsets[2], offsets[1], sizeof offsets[1]);
        check_least(sum, "One target moves nothing and two are the same. Damping settles both.");
    }
}
