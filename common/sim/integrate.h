// integrate.h: follows a particle through a field of force, by one of four methods.
#pragma once

#include "sim/runge_kutta.h"

typedef enum {
    INTEGRATOR_EULER,
    INTEGRATOR_SEMI_IMPLICIT,
    INTEGRATOR_VERLET,
    INTEGRATOR_RK4,
    INTEGRATOR_COUNT
} Integrator;

// Moves the particle on by `dt_s`, and leaves its velocity true for the new time. Set `first` on
// the first step, and on the first after a change of `dt_s` or a move by hand: Verlet needs it.
void integrate(Integrator method, Particle *particle, Field field, float dt_s, bool first);
