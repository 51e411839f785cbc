#include "check.h"

#include "monotone.h"

#include <stdlib.h>

enum { MOST_KEYS = 8 };

static Key keys[MOST_KEYS];

static double chord(int from)
{
    return (keys[from + 1].value - keys[from].value) / (keys[from + 1].time_s - keys[from].time_s);
}

// Runs the exercise on keys with these times and values, and leaves them in `keys`.
static void solve(const double *times_s, const double *values, int count, bool closed)
{
    char text[200] = "";
    Key *own = memory_new((size_t)count, sizeof *own);
    for (int i = 0, length = 0; i < count; i++) {
        own[i] = (Key){.time_s = times_s[i], .value = (float)values[i], .slope = NAN};
        length += snprintf(text + length, sizeof text - (size_t)length, " (%.9g s, %.3g)",
                           times_s[i], values[i]);
    }
    given("%s%s", closed ? "closed keys" : "keys", text);
    monotone_slopes(FENCED(own, count), count, closed);
    fence_off();
    for (int i = 0; i < count; i++) {
        keys[i] = own[i];
        expect_that(keys[i].time_s == times_s[i] && keys[i].value == (float)values[i],
                    "key %d has moved: set only the slopes", i);
        advise("Every key needs a slope, also the first and the last. Is one 0 / 0?");
        expect_that(isfinite(keys[i].slope), "key %d has no slope", i);
    }
    free(own);
}

static void expect_slope(int index, double expected)
{
    char label[32];
    snprintf(label, sizeof label, "slope # at key %d", index);
    expect_number(label, keys[index].slope, expected, 2e-4 * fabs(expected) + 1e-12);
}

// Keys on the rising part of `scale` t^2, whose slopes need no cutting back.
static void check_parabola(double start_s, double scale)
{
    const double t[] = {2, 2.7, 4.6, 5.1, 6.4};
    double times_s[5], values[5];
    for (int i = 0; i < 5; i++) {
        times_s[i] = start_s + t[i];
        values[i] = scale * t[i] * t[i];
    }
    solve(times_s, values, 5, false);
    for (int i = 1; i < 4; i++) {
        double got = keys[i].slope, near = 1e-4 * fabs(scale);
        suspect(got == 0, "It stops at a key where the values go on rising or falling.");
        suspect(close_to(got, scale * (t[i - 1] + t[i + 1]), near),
                "That is Catmull-Rom's slope, in which the longer segment counts for more. In a "
                "parabola's, the shorter does.");
        suspect(close_to(got, (chord(i - 1) + chord(i)) / 2, near),
                "That is the plain mean of the two chords, but these keys are unevenly spaced.");
        advise(start_s > 0 ? "Keep the times in doubles."
                           : "These keys lie on a parabola, and its own slopes do not overshoot.");
        expect_slope(i, 2 * scale * t[i]);
    }
    for (int i = 0; i < 5; i += 4) {
        suspect(close_to(keys[i].slope, chord(i ? 3 : 0), 1e-4 * fabs(scale)),
                "That is the chord's slope. An end key takes that of the parabola through it and "
                "the next two.");
        suspect(keys[i].slope == 0,
                "An open end need not be at rest: it takes its parabola's slope.");
        expect_slope(i, 2 * scale * t[i]);
    }
}

static void check_no_overshoot(int count)
{
    for (int i = 0; i + 1 < count; i++) {
        Key a = keys[i], b = keys[i + 1];
        for (int k = i; k <= i + 1; k++) {
            advise(chord(i) == 0 ? "Between two equal keys the curve must be level."
                                 : "At a peak or a valley the slope must be 0, and no slope may go "
                                   "against a chord beside it.");
            expect_that(keys[k].slope == 0 || keys[k].slope * chord(i) > 0,
                        "key %d has the slope %g, beside a chord of %g, so the curve overshoots", k,
                        keys[k].slope, chord(i));
        }
        double before = a.value, rise = b.value - a.value;
        for (int step = 1; step <= 50 && rise != 0; step++) {
            double time_s = a.time_s + (b.time_s - a.time_s) * step / 50;
            double value = key_hermite(a, b, time_s);
            advise("The signs are right, but a slope is too steep for this segment's chord.");
            expect_that((value - before) / rise > -1e-4, "the curve turns back at %g s", time_s);
            before = value;
        }
    }
    for (int i = 1; i + 1 < count; i++) {
        double gentler = fmin(fabs(chord(i - 1)), fabs(chord(i)));
        suspect(keys[i].slope == 0, "It stops at a key where the values go on rising or falling.");
        expect_that(chord(i - 1) * chord(i) <= 0 || fabs(keys[i].slope) > 0.999 * gentler,
                    "key %d is cut back to %g, which is gentler than both its chords", i,
                    keys[i].slope);
    }
}

static void check_any_keys(int trials, bool closed)
{
    for (int trial = 0; trial < trials; trial++) {
        int count = 3 + trial % 5;
        double times_s[MOST_KEYS] = {-3}, values[MOST_KEYS] = {0};
        for (int i = 1; i < count; i++) {
            times_s[i] = times_s[i - 1] + roundf(any_number(1, 20)) / 8;
            values[i] =
                values[i - 1] + (trial % 2 ? 0.25 : -0.25) * pow(roundf(any_number(-2, 4)), 3);
        }
        values[count - 1] *= !closed;
        solve(times_s, values, count, closed);
        check_no_overshoot(count);
        if (closed)
            expect_slope(count - 1, keys[0].slope);
    }
}

void check(void)
{
    if (part("smooth keys")) {
        check_parabola(0, 1);
        check_parabola(0, -1e-4);
        check_parabola(1e6, 30);
        solve((double[]){1, 3.5}, (double[]){2, -3}, 2, false);
        for (int i = 0; i < 2; i++) {
            advise("Two keys make a straight line.");
            expect_slope(i, -2);
        }
        // The parabola (t - 0.6)^2: only the segments that touch a key may limit it.
        for (int way = -1; way <= 1; way += 2) {
            solve(way > 0 ? (double[]){0, 1, 3} : (double[]){-3, -1, 0},
                  way > 0 ? (double[]){0.36, 0.16, 5.76} : (double[]){5.76, 0.16, 0.36}, 3, false);
            advise("An end key is limited only by the one segment that touches it.");
            expect_slope(1 + way, way * 4.8);
        }
    }
    if (part("no overshoot")) {
        solve((double[]){0, 3, 3.5, 4.5, 5}, (double[]){0, 0, 3, 4, 1}, 5, false);
        check_no_overshoot(5);
        check_any_keys(200, false);
    }
    if (part("a closed loop")) {
        // Round the join, the keys (-0.5 s, -0.75), (0 s, 0) and (1 s, 3) lie on t^2 + 2 t.
        solve((double[]){0, 1, 3, 4.5, 5}, (double[]){0, 3, 5, -0.75, 0}, 5, true);
        for (int i = 0; i < 5; i += 4) {
            advise("The first key and the last are one. Its chords are the last and the first.");
            expect_slope(i, 2);
        }
        solve((double[]){1, 2}, (double[]){3, 3}, 2, true);
        check_no_overshoot(2);
        check_any_keys(50, true);
    }
}
