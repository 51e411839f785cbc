// testing.h: cmocka, with comparisons for the kit's types and a seeded source of random cases.
#pragma once

#include "math/vectors.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// Skips the test, with a reason that the summary of `make test` repeats.
#define SKIP_BECAUSE(reason) (print_message("skipped '%s'\n", reason), skip())

#define TEST(name) static void name(void **state __attribute__((unused)))

// Unlike cmocka's own comparison of floats, these fail on NaN.
#define assert_near(got, expected, tolerance)                                                      \
    testing_near(got, expected, tolerance, #got, __FILE__, __LINE__)
#define assert_vec3_near(got, expected, tolerance)                                                 \
    testing_all_near((got).raw, (expected).raw, 3, tolerance, #got, __FILE__, __LINE__)
#define assert_mat4_near(got, expected, tolerance)                                                 \
    testing_all_near((const float *)(got).raw, (const float *)(expected).raw, 16, tolerance, #got, \
                     __FILE__, __LINE__)
#define assert_contains(text, part) testing_contains(text, part, __FILE__, __LINE__)

void testing_near(double got, double expected, double tolerance, const char *what, const char *file,
                  int line);
void testing_all_near(const float *got, const float *expected, int count, double tolerance,
                      const char *what, const char *file, int line);
void testing_contains(const char *text, const char *part, const char *file, int line);

// The next number from `low` up to `high` in the sequence that `*seed` stands for.
float random_between(uint64_t *seed, float low, float high);
int random_below(uint64_t *seed, int count);
vec3s random_vec3(uint64_t *seed, float reach);
versors random_rotation(uint64_t *seed);

// The path of a file among the public samples, valid until the next call. They are kept outside the
// project, in $SAMPLES or ../shared; where they are absent this skips the test.
const char *sample_path(const char *name);

// Writes a file into a folder that is removed at exit. The path is valid until the next call.
const char *scratch_file(const char *name, const void *bytes, size_t size);
