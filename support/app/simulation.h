// simulation.h: for a scene that advances in fixed steps. The kit takes it back in time exactly.
#pragma once

#include "app/scene.h"

// What such a scene gives. Its `state` and its parameters must be all that a step depends on. Only
// `start`, `step`, `changed`, `touch` and its actions may change the state, and they must keep sin,
// exp and pow out of it, because those differ in the last bit from one machine to another.
struct Simulation {
    void *state; // One block of plain data, with no pointers.
    size_t size;
    size_t (*size_in_use)(void); // Optional: only this many of the first bytes matter now.

    const double *step_s; // The parameter that sets the length of a step. NULL is 1/60 s.
    int checkpoint_steps; // How far apart checkpoints start out. 0 is 32; fewer for a slow step.

    void (*step)(float dt_s);

    // Optional. Asked after each step: false if it blew up, with what did and the likely cause.
    bool (*is_sound)(Problems *problems);

    // Optional. The state and parameters are those of another step: rebuild what follows from them.
    void (*restored)(void);

    // Optional: the key of the action that starts the motion afresh. The last step before a blow-up
    // is past saving, so a change of parameter then presses this key.
    char afresh_key;

    // Optional. The scene magnifies rounding, so a ghost is compared only up to this time.
    double predictable_s;
};
