// param.h: a value that the user can change, with a slider, a key or --set.
#pragma once

#include "base/problems.h"

#include <stddef.h>

// A table of these ends with {0}. Each points at the variable that it controls, through exactly
// one of `value`, `seconds`, `count`, `on` and `choice`.
typedef struct {
    const char *name;
    const char *unit;
    const char *help; // A few words, with no full stop.

    float *value;
    double *seconds; // A time, which must stay exactly as typed.
    int *count;
    bool *on;
    int *choice;
    const char *const *choices; // The names of choice 0, 1, ...; ends with NULL.

    double min, max; // For numbers.
    double initial;  // A number, `true`, or the index of a choice.
    double step;     // Of one press of + or -. 0 picks a round one.
    bool log_scale;  // The slider goes by ratios. Needs min > 0.
    char key;        // For a switch or a choice: the key that goes to the next setting.
    bool view;       // Only `draw` reads it, so it is no input: going back in time leaves it be.
} Param;

int param_count(const Param *table);

// The parameter of that name, in any letter case, or NULL.
const Param *param_find(const Param *table, const char *name);

// Any kind as a number: a switch is 0 or 1, a choice its index. Setting clamps to the range.
double param_get(const Param *param);
void param_set(const Param *param, double number);

// Reads what a user typed. On failure the error lists what is valid.
bool param_parse(const Param *param, const char *text, double *number, Problems *problems);

// The present setting; and the valid ones, as "0.1 to 10 kg" or "once, loop, swing".
void param_format(const Param *param, double number, char *text, size_t size);
void param_format_range(const Param *param, char *text, size_t size);

// The setting that is `presses` of + away. Switches and choices go round.
double param_nudged(const Param *param, int presses);

// Where the slider stands, from 0 to 1; and the round setting nearest to such a place.
float param_slider(const Param *param);
double param_from_slider(const Param *param, float u);
