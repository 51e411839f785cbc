#include "sim/net.h"

#include "sim/constraint.h"
#include "sim/forces.h"
#include "sim/steps.h"

void net_finish_substep(Net net, const Surroundings *around, float h)
{
    for (Particle *p = net.particles; p < net.particles + net.count; p++) {
        if (p->inverse_mass > 0 && around->obstacle_count > 0)
            p->position = obstacle_slide(around->obstacles, around->obstacle_count, p->previous,
                                         p->position, around->thickness_m);
        p->velocity = particle_mean_velocity_finely(p, h);
    }
}

void net_step_xpbd(Net net, const Surroundings *around, float dt_s, int substeps)
{
    float h = dt_s / (float)substeps;
    for (int substep = 0; substep < substeps; substep++) {
        for (int i = 0; i < net.count; i++) {
            Particle *particle = &net.particles[i];
            particle->previous = particle->position;
            step_euler(particle, net_outside_force(net, i, around), h, EULER_SEMI_IMPLICIT);
        }
        for (const Link *link = net.links; link < net.links + net.link_count; link++)
            constraint_distance(&net.particles[link->a], &net.particles[link->b], link->rest_m,
                                link->compliance, h);
        net_finish_substep(net, around, h);
    }
}

float net_strain(Net net, const Link *link)
{
    vec3s a_to_b = glms_vec3_sub(net.particles[link->b].position, net.particles[link->a].position);
    return glms_vec3_norm(a_to_b) / link->rest_m - 1;
}

float net_energy(Net net, float gravity)
{
    double energy = 0;
    for (const Particle *p = net.particles; p < net.particles + net.count; p++)
        energy += particle_kinetic_energy(p) + p->mass * gravity * p->position.y;
    for (const Link *link = net.links; link < net.links + net.link_count; link++)
        if (link->compliance > 0)
            energy += spring_energy(1 / link->compliance, net_strain(net, link) * link->rest_m);
    return (float)energy;
}
