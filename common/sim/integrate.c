#include "sim/integrate.h"

#include "sim/steps.h"

// Verlet has no velocity of its own. The step's mean velocity is that of half a step ago, so half a
// step of acceleration brings it up to date. A damper needs a first guess to work that out from.
static void recover_velocity(Particle *particle, Field field, vec3s old_force, float dt_s)
{
    vec3s halfway = particle_mean_velocity(particle, dt_s);
    particle->velocity = add_scaled(halfway, old_force, particle->inverse_mass * dt_s / 2);
    particle->velocity = add_scaled(halfway, field_acceleration(field, particle), dt_s / 2);
}

void integrate(Integrator method, Particle *particle, Field field, float dt_s, bool first)
{
    if (method == INTEGRATOR_RK4) {
        step_runge_kutta(particle, field, dt_s);
        return;
    }
    vec3s force = field.force(particle, field.context);
    if (method == INTEGRATOR_VERLET) {
        step_verlet(particle, force, dt_s, first);
        recover_velocity(particle, field, force, dt_s);
    } else {
        step_euler(particle, force, dt_s,
                   method == INTEGRATOR_EULER ? EULER_EXPLICIT : EULER_SEMI_IMPLICIT);
    }
}
