// motion.h: one eased change of one value, starting at time 0.
#pragma once

#include "anim/easing.h"

typedef struct {
    float start;
    float change;
    double duration_s; // If it is 0, the value jumps at time 0.
    Easing easing;
} Motion;

// Holds `start` before time 0, and `start + change` from `duration_s` on.
float motion_value(Motion motion, double time_s);
