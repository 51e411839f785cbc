// blow_up.h: seeing that a simulation has blown up, so that it can stop before that step.
#pragma once

#include "sim/particle.h"

// The first particle that has blown up, or -1. That is one with a NaN, or one so fast or so far out
// that it soon would have: stopping there leaves a picture that can still be seen.
int blow_up_find(const Particle *particles, int count);

// What is wrong with such a particle: "has a position that is not a number".
const char *blow_up_symptom(const Particle *particle);
