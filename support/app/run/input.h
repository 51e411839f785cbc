// input.h: what the user has done to a scene. A run is its inputs, each at its time.
#pragma once

#include "app/scene.h"
#include "base/ticks.h"

typedef enum { INPUT_PARAM, INPUT_ACTION, INPUT_TOUCH } InputKind;

typedef struct {
    InputKind kind;
    Ticks time;
    int index;     // Into the scene's `params` or `actions`.
    double number; // The parameter's new setting.
    Touch touch;
} Input;

// Does it: sets the parameter and calls `changed`, or runs the action, or calls `touch`.
void input_apply(const Scene *scene, const Input *input);

// Inputs in the order in which they were made. Start from {0}.
typedef struct {
    Input *items;
    int count, capacity;
} InputLog;

void input_log_add(InputLog *log, Input input);
void input_log_free(InputLog *log);

// The index of the first input at or after `time`, or else `count`. The times must never fall, as
// they never do in a simulation's log.
int input_log_find(const InputLog *log, Ticks time);
