// check.h: what an exercise's check is written with.
//
//     if (part("the short way")) {
//         given("from 0 to 270 deg, u=0.5");
//         float got = ...call the exercise...;
//         suspect(close_to(got, 135, 1), "That is the long way: look at the dot product's sign.");
//         expect_number("# deg", got, -45, 0.1);
//     }
//
// The first expectation that fails ends its part, and the student reads:
//
//     3.2 slerp: from 0 to 270 deg, u=0.5: expected -45 deg, got 135 deg. That is the long way: ...
#pragma once

#include "base/memory.h"
#include "base/problems.h"
#include "math/colour.h"
#include "math/vectors.h"

// Each exercise's check.c defines the first. The second holds the cases that only the grader has.
void check(void);
void check_further(void);

// Whether to run the cases of the part with this name. Each part runs in a process of its own, so a
// failure or a crash costs that part alone. A name may come again, as in the grader's cases. Cases
// outside any part count in every part, and a check with no parts is one part.
__attribute__((warn_unused_result)) bool part(const char *name);

// Ends a check that this computer cannot run. It has then neither passed nor failed.
_Noreturn void not_run(const char *why);

// Goes on to the grader's cases and ends the check, for one that cannot return from check().
_Noreturn void check_finish(void);

// The folder in which a check may leave a picture for the student.
const char *picture_folder(void);

// A copy of an array to hand to the exercise, which cannot then read or write past its end unseen,
// even with no sanitizer. Afterwards, fence_off copies back what it has changed in all of them.
#define FENCED(items, count) fence_in(items, sizeof *(items) * (size_t)(count))
void *fence_in(const void *items, size_t bytes);
void fence_off(void);

// Describes the input of what follows. Call it before the exercise, so that a crash can be placed.
PRINTF_LIKE(1) void given(const char *format, ...);

// If the next expectation fails and `fits` is true, `mistake` is stated as the cause. So `fits`
// must be evidence: that the result equals what that mistake gives. Of several that fit the first
// wins.
void suspect(bool fits, const char *mistake);

// The same, for a cause that is worded as printf does.
PRINTF_LIKE(2) void suspect_that(bool fits, const char *format, ...);

// If the next expectation fails and no suspect fits, `tip` is offered, and is worded as a tip.
void advise(const char *tip);

// `label` says what the value is, with # where it goes: "x = #", "# m/s", "#". NaN always fails.
void expect_number(const char *label, double got, double expected, double tolerance);
void expect_int(const char *label, long got, long expected);
void expect_vec2(const char *label, vec2s got, vec2s expected, double tolerance);
void expect_vec3(const char *label, vec3s got, vec3s expected, double tolerance);
void expect_colour(const char *label, Colour got, Colour expected, double tolerance);
void expect_mat4(const char *label, mat4s got, mat4s expected, double tolerance);

// q and -q are the same rotation. A quaternion whose length is not 1 fails.
void expect_rotation(const char *label, versors got, versors expected, double tolerance);

// Fails if a quarter of a second of processor time has gone since `given`. Choose the input so that
// a right answer needs a small part of that. A tip that comes before that `given` is offered too if
// the exercise is stopped for running out of time.
void expect_quick(void);

// For anything else. The text gives both sides: "expected at most 2 m, got %g m".
PRINTF_LIKE(2) void expect_that(bool holds, const char *format, ...);

// An expectation that has failed already.
PRINTF_LIKE(1) _Noreturn void fail_check(const char *format, ...);

// The comparisons that the expectations make, component by component, for use in suspect().
bool close_to(double a, double b, double tolerance);
bool close_to_vec2(vec2s a, vec2s b, double tolerance);
bool close_to_vec3(vec3s a, vec3s b, double tolerance);
bool close_to_colour(Colour a, Colour b, double tolerance);
bool close_to_mat4(mat4s a, mat4s b, double tolerance);
bool close_to_rotation(versors a, versors b, double tolerance);

// Arbitrary inputs for checking a property. They are the same in every run.
float any_number(float low, float high);
vec3s any_vec3(float reach);
versors any_rotation(void);
