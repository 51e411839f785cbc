// stepper.h: runs a scene's Simulation in its fixed steps, and takes it back in time exactly.
#pragma once

#include "app/run/input.h"
#include "rewind/rewind.h"

enum {
    STEPPER_MAX_STEPS = 100 * 1000 * 1000,
    STEPPER_BUDGET_BYTES = 240 * 1000 * 1000, // For checkpoints.
};

// From `step`, which is at `time`, each step lasts `length`. An input can start a new pace.
typedef struct {
    int64_t step;
    Ticks time, length;
} Pace;

// Start from {0}. It must not be copied while it runs.
typedef struct {
    const Scene *scene;
    InputLog *log;
    int param_count;
    Rewind rewind;
    Pace *paces;
    int pace_count, pace_capacity;
    Problems blow_up;
} Stepper;

// Takes over `scene`, which has just started and is at time 0. `log` starts empty. The stepper adds
// to it, and plays it again whenever it passes the same steps.
void stepper_start(Stepper *stepper, const Scene *scene, InputLog *log);
void stepper_stop(Stepper *stepper);

// The time of the last completed step, which is the one shown.
Ticks stepper_time(const Stepper *stepper);

// The time of the step that is `steps` after that one, or before it; never below 0.
Ticks stepper_time_after(const Stepper *stepper, int steps);

// Every step on the way has to be computed, so a time that is too far off is refused.
bool stepper_can_reach(const Stepper *stepper, Ticks time, Problems *problems);

typedef enum { SEEK_ARRIVED, SEEK_UNDER_WAY, SEEK_BLEW_UP } Seek;

// Heads for the last step at or before `time`, computing at most one step: call it again while the
// seek is under way. On a blow-up it stays on the last finite state, and the error says why.
Seek stepper_seek(Stepper *stepper, Ticks time, Problems *problems);

// Applies an input at the present step and logs it. What lay after this step is discarded.
void stepper_input(Stepper *stepper, Input input);
