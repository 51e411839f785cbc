#include "tuned/net_verlet.h"

#include "sim/forces.h"
#include "sim/steps.h"

static void gather_forces(Net net, const Surroundings *around, vec3s *forces)
{
    for (int i = 0; i < net.count; i++)
        forces[i] = net_outside_force(net, i, around);
    for (const Link *link = net.links; link < net.links + net.link_count; link++) {
        Spring spring = {.rest_m = link->rest_m, .stiffness = 1 / link->compliance};
        vec3s on_a = force_of_spring(spring, &net.particles[link->a], &net.particles[link->b]);
        forces[link->a] = glms_vec3_add(forces[link->a], on_a);
        forces[link->b] = glms_vec3_sub(forces[link->b], on_a);
    }
}

// Takes the step with the particle as the origin, where a small move keeps all its digits.
static void step_verlet_finely(Particle *particle, vec3s force, float h, bool first)
{
    Particle here = *particle;
    here.position = v3(0, 0, 0);
    here.previous = glms_vec3_scale(particle_mean_velocity_finely(particle, h), -h);
    step_verlet(&here, force, h, first);
    particle->velocity = glms_vec3_divs(here.position, h);
    particle->previous = particle->position;
    particle->position = add_scaled(particle->position, particle->velocity, h);
}

void net_step_verlet(Net net, const Surroundings *around, float dt_s, int substeps, vec3s *forces,
                     bool first)
{
    float h = dt_s / (float)substeps;
    for (int substep = 0; substep < substeps; substep++) {
        gather_forces(net, around, forces);
        for (int i = 0; i < net.count; i++) {
            // A pin may have been given a new velocity since the last step.
            Particle *particle = &net.particles[i];
            bool starts = substep == 0 && (first || particle_is_pinned(particle));
            step_verlet_finely(particle, forces[i], h, starts);
        }
        net_finish_substep(net, around, h);
    }
}
