// runge_kutta.h: a step that samples a field of force along the way, and so is far more accurate.
#pragma once

#include "sim/particle.h"

// The force on a particle at that position and velocity.
typedef struct {
    vec3s (*force)(const Particle *particle, const void *context);
    const void *context;
} Field;

static inline vec3s field_acceleration(Field field, const Particle *particle)
{
    return glms_vec3_scale(field.force(particle, field.context), particle->inverse_mass);
}

// One step of the classical method, RK4. It updates `position` and `velocity`.
void step_runge_kutta(Particle *particle, Field field, float dt_s);

// Compares one such step with two of half the length, by their distance plus `dt_s` times that of
// their velocities. If that is within `tolerance_m`, or no `splits` are left, it keeps the two.
// Otherwise it treats each half in the same way, with the same tolerance and one split fewer.
void step_adaptively(Particle *particle, Field field, float dt_s, float tolerance_m, int splits);
