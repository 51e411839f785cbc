#include "ui/param.h"

#include "io/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const SWITCH_NAMES[] = {"off", "on", NULL};
static const char *const SWITCH_SYNONYMS[] = {"false", "true", "no", "yes", NULL};

enum { PRESSES_ACROSS = 20, SLIDER_STOPS = 100 };

int param_count(const Param *table)
{
    int count = 0;
    while (table && table[count].name)
        count++;
    return count;
}

const Param *param_find(const Param *table, const char *name)
{
    for (const Param *param = table; param && param->name; param++)
        if (strcasecmp(param->name, name) == 0)
            return param;
    return NULL;
}

// The names of the settings, or NULL for a number.
static const char *const *names_of(const Param *param)
{
    return param->on ? SWITCH_NAMES : param->choices;
}

static int count_names(const char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

double param_get(const Param *param)
{
    if (param->value)
        return *param->value;
    if (param->seconds)
        return *param->seconds;
    if (param->count)
        return *param->count;
    return param->on ? *param->on : *param->choice;
}

// Compared as floats, so that a typed 0.1 is inside a range that starts at 0.1f.
static bool in_range(const Param *param, double number)
{
    return (float)number >= (float)param->min && (float)number <= (float)param->max;
}

static double clamped(const Param *param, double number)
{
    if (names_of(param))
        return fmax(0, fmin(number, count_names(names_of(param)) - 1));
    return in_range(param, number) ? number : fmax(param->min, fmin(number, param->max));
}

void param_set(const Param *param, double number)
{
    number = clamped(param, number);
    if (param->value)
        *param->value = (float)number;
    else if (param->seconds)
        *param->seconds = number;
    else if (param->on)
        *param->on = number != 0;
    else
        *(param->count ? param->count : param->choice) = (int)lround(number);
}

bool param_parse(const Param *param, const char *text, double *number, Problems *problems)
{
    const char *const *names = names_of(param);
    int named = names ? text_find_name(names, text) : -1;
    if (named < 0 && param->on)
        named = text_find_name(SWITCH_SYNONYMS, text) % 2;
    if (named >= 0) {
        *number = named;
        return true;
    }

    char *end = NULL;
    *number = strtod(text, &end);
    bool needs_whole = names || param->count;
    if (end != text && !*end && clamped(param, *number) == *number &&
        (!needs_whole || *number == floor(*number)))
        return true;

    char range[PROBLEM_LENGTH / 2];
    param_format_range(param, range, sizeof range);
    const char *kind = param->count ? "a whole number from" : "a number from";
    return problems_fail(problems, "%s cannot be '%s': it takes %s %s", param->name, text,
                         names ? "one of" : kind, range);
}

void param_format(const Param *param, double number, char *text, size_t size)
{
    if (names_of(param)) {
        const char *name = names_of(param)[(int)clamped(param, number)];
        snprintf(text, size, "%s", name ? name : "");
        return;
    }
    // The fewest digits that read back as the same setting.
    for (int digits = 7; digits <= 17; digits++) {
        snprintf(text, size, "%.*g", digits, number);
        double back = strtod(text, NULL);
        if (param->value ? (float)back == (float)number : back == number)
            return;
    }
}

void param_format_range(const Param *param, char *text, size_t size)
{
    const char *const *names = names_of(param);
    if (!names) {
        bool has_unit = param->unit && *param->unit;
        snprintf(text, size, "%g to %g%s%s", param->min, param->max, has_unit ? " " : "",
                 has_unit ? param->unit : "");
        return;
    }
    text[0] = '\0';
    for (int i = 0; names[i]; i++)
        text_list_add(text, size, names[i]);
}

// The largest of 1, 2, 5, 10, 20... or 0.5, 0.2, 0.1... that is at most `size`.
static double round_step(const Param *param, double size)
{
    if (param->count && size < 1)
        return 1;
    double decade = pow(10, floor(log10(size) + 1e-6));
    double leading = size / decade + 1e-6;
    if (leading >= 5)
        return 5 * decade;
    return leading >= 2 ? 2 * decade : decade;
}

// The nearest multiple of `step`, as someone would type it: 0.3, not 0.30000000000000004.
static double snapped(const Param *param, double number, double step)
{
    char text[32];
    snprintf(text, sizeof text, "%.7g", round(number / step) * step + 0.0);
    return clamped(param, strtod(text, NULL));
}

double param_nudged(const Param *param, int presses)
{
    double number = param_get(param);
    if (names_of(param)) {
        int count = count_names(names_of(param));
        return count ? (((int)number + presses) % count + count) % count : 0;
    }
    double step = param->step;
    if (step == 0 && param->log_scale) // Going down from 10, the step is the one that led up to it.
        step = round_step(param, number * (presses > 0 ? 1 : 0.99) / 5);
    else if (step == 0)
        step = round_step(param, (param->max - param->min) / PRESSES_ACROSS);
    return step > 0 ? snapped(param, number + presses * step, step / 1000) : number;
}

float param_slider(const Param *param)
{
    double number = param_get(param);
    if (param->max <= param->min)
        return 0;
    if (param->log_scale)
        return (float)(log(number / param->min) / log(param->max / param->min));
    return (float)((number - param->min) / (param->max - param->min));
}

double param_from_slider(const Param *param, float u)
{
    double span = param->max - param->min;
    if (u <= 0 || u >= 1 || span <= 0)
        return u <= 0 ? param->min : param->max;
    if (!param->log_scale)
        return snapped(param, param->min + u * span, round_step(param, span / SLIDER_STOPS));
    double number = param->min * pow(param->max / param->min, u);
    return snapped(param, number, round_step(param, number / PRESSES_ACROSS));
}
