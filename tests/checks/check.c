#include "check.h"

#include "verdict.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { VALUE_LENGTH = 256 };

static Verdict verdict;
static FILE *verdict_file;
static const char *suspected, *advised;
static clock_t given_at;
static char folder[1024] = "build";
static int chosen_part; // From 1. None has the number 0.
static unsigned long password;
static bool run_by_hand;

#ifdef CHECK_SANITIZED
// The sanitizers read these. A report ends in abort(), where a debugger stops.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__asan_default_options(void);
const char *__asan_default_options(void)
{
    return "abort_on_error=1:handle_abort=1:detect_leaks=0:detect_stack_use_after_return=1:"
           "quarantine_size_mb=16:max_allocation_size_mb=512:hard_rss_limit_mb=1024:"
           "verify_asan_link_order=0:print_legend=0:malloc_context_size=0";
}

const char *__ubsan_default_options(void);
const char *__ubsan_default_options(void)
{
    return "abort_on_error=1:print_stacktrace=1";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#endif

static void save_verdict(void)
{
    if (run_by_hand)
        return;
    fseek(verdict_file, 0, SEEK_SET);
    fwrite(&verdict, sizeof verdict, 1, verdict_file);
    fflush(verdict_file);
}

bool part(const char *name)
{
    int i = 0;
    while (i < verdict.part_count && strncmp(verdict.parts[i], name, VERDICT_NAME_LENGTH - 1) != 0)
        i++;
    if (i == verdict.part_count) {
        expect_that(!verdict.further, "the students' check has no part named %s", name);
        expect_that(i < VERDICT_PARTS, "the check has more than %d parts", VERDICT_PARTS);
        snprintf(verdict.parts[verdict.part_count++], VERDICT_NAME_LENGTH, "%s", name);
    }
    return i + 1 == chosen_part;
}

void not_run(const char *why)
{
    snprintf(verdict.difference, sizeof verdict.difference, "%s", why);
    verdict.not_run = true;
    save_verdict();
    if (run_by_hand)
        printf("not run: %s\n", why);
    _Exit(EXIT_FAILURE);
}

const char *picture_folder(void)
{
    return folder;
}

void given(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(verdict.given, sizeof verdict.given, format, values);
    va_end(values);
    snprintf(verdict.advice, sizeof verdict.advice, "%s", advised ? advised : "");
    save_verdict();
    given_at = clock();
}

void suspect(bool fits, const char *mistake)
{
    if (fits && !suspected)
        suspected = mistake;
}

void suspect_that(bool fits, const char *format, ...)
{
    static char mistake[VERDICT_TEXT_LENGTH];
    if (!fits || suspected)
        return;
    va_list values;
    va_start(values, format);
    vsnprintf(mistake, sizeof mistake, format, values);
    va_end(values);
    suspected = mistake;
}

void advise(const char *tip)
{
    advised = tip;
}

static _Noreturn void end_in_failure(void)
{
    snprintf(verdict.mistake, sizeof verdict.mistake, "%s", suspected ? suspected : "");
    snprintf(verdict.advice, sizeof verdict.advice, "%s", advised && !suspected ? advised : "");
    verdict.failed = true;
    save_verdict();
    if (run_by_hand)
        printf("%s: %s. %s%s\n", verdict.given, verdict.difference, verdict.mistake,
               verdict.advice);
    _Exit(EXIT_FAILURE);
}

void expect_that(bool holds, const char *format, ...)
{
    if (holds) {
        suspected = advised = NULL;
        return;
    }
    va_list values;
    va_start(values, format);
    vsnprintf(verdict.difference, sizeof verdict.difference, format, values);
    va_end(values);
    end_in_failure();
}

void fail_check(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(verdict.difference, sizeof verdict.difference, format, values);
    va_end(values);
    end_in_failure();
}

void expect_quick(void)
{
    expect_that(clock() - given_at < CLOCKS_PER_SEC / 4,
                "expected it to take a moment, but it took over a quarter of a second");
}

static void advise_on_number(double got)
{
    if (isnan(got))
        advise("NaN comes from 0/0, from sqrt or acos outside its range, or from an unset value.");
    if (isinf(got))
        advise("Infinity comes from dividing by zero, or from a number too large for its type.");
}

static void expect_text(bool holds, const char *label, const char *got, const char *expected)
{
    int before = (int)strcspn(label, "#");
    const char *gap = label[before] ? "" : " ";
    const char *after = label[before] ? label + before + 1 : "";
    expect_that(holds, "expected %.*s%s%s%s, got %.*s%s%s%s", before, label, gap, expected, after,
                before, label, gap, got, after);
}

// What is within rounding of zero is written as 0, not as -4.37114e-08.
static void describe(const double *values, int count, double tolerance, char text[VALUE_LENGTH])
{
    int length = 0;
    for (int i = 0; i < count; i++) {
        const char *opening = i > 0 ? ", " : count > 1 ? "(" : "";
        const char *closing = count > 1 && i == count - 1 ? ")" : "";
        double value = fabs(values[i]) <= fmin(tolerance / 2, 1e-6) ? 0 : values[i];
        int digits = count == 1 && fabs(value) * 1e-6 > tolerance ? 9 : 6;
        char *end = text + length;
        length += isnan(value) ? snprintf(end, VALUE_LENGTH - length, "%sNaN%s", opening, closing)
                               : snprintf(end, VALUE_LENGTH - length, "%s%.*g%s", opening, digits,
                                          value, closing);
    }
}

static void expect_all(const char *label, const double *got, const double *expected, int count,
                       double tolerance)
{
    bool holds = true;
    for (int i = 0; i < count; i++) {
        holds = holds && close_to(got[i], expected[i], tolerance);
        if (!advised)
            advise_on_number(got[i]);
    }
    char got_text[VALUE_LENGTH] = "", expected_text[VALUE_LENGTH] = "";
    if (!holds) {
        describe(got, count, tolerance, got_text);
        describe(expected, count, tolerance, expected_text);
    }
    expect_text(holds, label, got_text, expected_text);
}

static void expect_floats(const char *label, const float *got, const float *expected, int count,
                          double tolerance)
{
    double wide_got[4], wide_expected[4];
    for (int i = 0; i < count; i++) {
        wide_got[i] = got[i];
        wide_expected[i] = expected[i];
    }
    expect_all(label, wide_got, wide_expected, count, tolerance);
}

static vec4s channels(Colour colour)
{
    return (vec4s){{colour.r, colour.g, colour.b, colour.a}};
}

void expect_number(const char *label, double got, double expected, double tolerance)
{
    expect_all(label, &got, &expected, 1, tolerance);
}

void expect_int(const char *label, long got, long expected)
{
    expect_number(label, (double)got, (double)expected, 0);
}

void expect_vec2(const char *label, vec2s got, vec2s expected, double tolerance)
{
    expect_floats(label, got.raw, expected.raw, 2, tolerance);
}

void expect_vec3(const char *label, vec3s got, vec3s expected, double tolerance)
{
    expect_floats(label, got.raw, expected.raw, 3, tolerance);
}

void expect_colour(const char *label, Colour got, Colour expected, double tolerance)
{
    vec4s a = channels(got), b = channels(expected);
    expect_floats(label, a.raw, b.raw, 4, tolerance);
}

static bool all_close(const float *a, const float *b, int count, double tolerance)
{
    for (int i = 0; i < count; i++) {
        if (!close_to(a[i], b[i], tolerance))
            return false;
    }
    return true;
}

// Sixteen numbers are too many to read, so this shows the first column that differs.
void expect_mat4(const char *label, mat4s got, mat4s expected, double tolerance)
{
    int column = 0;
    while (column < 3 && all_close(got.raw[column], expected.raw[column], 4, tolerance))
        column++;
    char column_label[VALUE_LENGTH];
    snprintf(column_label, sizeof column_label, "%s%s in column %d", label,
             strchr(label, '#') ? "" : " #", column);
    expect_floats(column_label, got.raw[column], expected.raw[column], 4, tolerance);
}

static void describe_rotation(versors q, char text[VALUE_LENGTH])
{
    float length = sqrtf(glms_quat_dot(q, q));
    if (!close_to(length, 1, 1e-3)) {
        snprintf(text, VALUE_LENGTH, "the quaternion (%g, %g, %g, %g), of length %g", q.x, q.y, q.z,
                 q.w, length);
        return;
    }
    vec3s axis = glms_vec3_scale(v3(q.x, q.y, q.z), q.w < 0 ? -1 : 1);
    float angle_deg = glm_deg(2 * atan2f(glms_vec3_norm(axis), fabsf(q.w)));
    axis = glms_vec3_normalize(axis);
    char axis_text[VALUE_LENGTH];
    describe((double[]){axis.x, axis.y, axis.z}, 3, 1, axis_text);
    snprintf(text, VALUE_LENGTH, angle_deg > 0 ? "%.5g deg about %.100s" : "no turn", angle_deg,
             axis_text);
}

void expect_rotation(const char *label, versors got, versors expected, double tolerance)
{
    char got_text[VALUE_LENGTH], expected_text[VALUE_LENGTH];
    describe_rotation(got, got_text);
    describe_rotation(expected, expected_text);
    float length = sqrtf(glms_quat_dot(got, got));
    if (!advised)
        advise_on_number(length);
    suspect(!advised && fabsf(length - 1) > 1e-3f, "Only a quaternion of length 1 is a rotation.");
    expect_text(close_to_rotation(got, expected, tolerance), label, got_text, expected_text);
}

bool close_to(double a, double b, double tolerance)
{
    return a == b || fabs(a - b) <= tolerance;
}

bool close_to_vec2(vec2s a, vec2s b, double tolerance)
{
    return all_close(a.raw, b.raw, 2, tolerance);
}

bool close_to_vec3(vec3s a, vec3s b, double tolerance)
{
    return all_close(a.raw, b.raw, 3, tolerance);
}

bool close_to_colour(Colour a, Colour b, double tolerance)
{
    vec4s first = channels(a), second = channels(b);
    return all_close(first.raw, second.raw, 4, tolerance);
}

bool close_to_mat4(mat4s a, mat4s b, double tolerance)
{
    return all_close((const float *)a.raw, (const float *)b.raw, 16, tolerance);
}

bool close_to_rotation(versors a, versors b, double tolerance)
{
    versors opposite = {{-b.x, -b.y, -b.z, -b.w}};
    return all_close(a.raw, b.raw, 4, tolerance) || all_close(a.raw, opposite.raw, 4, tolerance);
}

float any_number(float low, float high)
{
    static uint32_t state = 2463534242U; // Marsaglia's xorshift.
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return low + (high - low) * (float)(state >> 8) / (1 << 24);
}

vec3s any_vec3(float reach)
{
    float x = any_number(-reach, reach), y = any_number(-reach, reach);
    return v3(x, y, any_number(-reach, reach));
}

versors any_rotation(void)
{
    vec3s v = any_vec3(1);
    return glms_quat_normalize((versors){{v.x, v.y, v.z, any_number(-1, 1)}});
}

void check_finish(void)
{
#ifdef GRADER
    verdict.further = true;
    save_verdict();
    check_further();
#endif
    verdict.password = password;
    verdict.finished = true;
    verdict.advice[0] = '\0';
    save_verdict();
    _Exit(EXIT_SUCCESS); // With exit, the student would wait for OpenGL to be taken down.
}

// The runner names the verdict's file. Under a debugger, the argument is the number of a part.
int main(int argc, char **argv)
{
    verdict_file = argc == 2 ? fopen(argv[1], "r+b") : NULL;
    if (verdict_file) {
        if (fread(&verdict, sizeof verdict, 1, verdict_file) != 1)
            return EXIT_FAILURE;
        chosen_part = verdict.chosen_part;
        const char *slash = strrchr(argv[1], '/');
        snprintf(folder, sizeof folder, "%.*s", slash ? (int)(slash - argv[1]) : 0, argv[1]);
    } else {
        chosen_part = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 1;
        run_by_hand = true;
    }
#if defined(CHECK_SANITIZED) || defined(CHECK_TRAPPED)
    verdict.sanitized = true;
#endif
    password = verdict.password;
    verdict.password = 0;
    save_verdict();
    setvbuf(stdout, NULL, _IONBF, 0); // So that what was printed before a crash is not lost.

    check();
    check_finish();
}
