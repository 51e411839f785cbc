// particle.h: a point with mass, of which everything in a simulation is made. Units are SI.
#pragma once

#include "math/vectors.h"

typedef struct {
    vec3s position;
    vec3s velocity;
    vec3s previous; // Where it was a step ago. Only Verlet and XPBD use this.
    float mass;
    float inverse_mass; // 1 / mass; but 0 while it is pinned, so that no force can move it.
} Particle;

// a + b * amount, which is most of the arithmetic of motion.
static inline vec3s add_scaled(vec3s a, vec3s b, float amount)
{
    return v3(a.x + b.x * amount, a.y + b.y * amount, a.z + b.z * amount);
}

// The mean velocity over the last step.
static inline vec3s particle_mean_velocity(const Particle *particle, float dt_s)
{
    return glms_vec3_scale(glms_vec3_sub(particle->position, particle->previous), 1 / dt_s);
}

// The same, for very short steps. In those, gravity adds less than a position's last digit, and the
// difference would lose it. So this keeps `velocity`, and adds only what that does not account for.
static inline vec3s particle_mean_velocity_finely(const Particle *particle, float dt_s)
{
    vec3s expected = add_scaled(particle->previous, particle->velocity, dt_s);
    return add_scaled(particle->velocity, glms_vec3_sub(particle->position, expected), 1 / dt_s);
}

// One that is free and at rest.
Particle particle_at(vec3s position, float mass);

// Pinning stops it. It then keeps whatever velocity it is given, whatever the forces.
void particle_pin(Particle *particle, bool pinned);
bool particle_is_pinned(const Particle *particle);

// Sets the velocity that reaches `target` in `dt_s`, or heads there at `max_speed`.
void particle_head_for(Particle *particle, vec3s target, float max_speed, float dt_s);

float particle_kinetic_energy(const Particle *particle);
