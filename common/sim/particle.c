#include "sim/particle.h"

Particle particle_at(vec3s position, float mass)
{
    return (Particle){
        .position = position, .previous = position, .mass = mass, .inverse_mass = 1 / mass};
}

void particle_pin(Particle *particle, bool pinned)
{
    particle->inverse_mass = pinned ? 0 : 1 / particle->mass;
    if (pinned) {
        particle->velocity = v3(0, 0, 0);
        particle->previous = particle->position;
    }
}

bool particle_is_pinned(const Particle *particle)
{
    return particle->inverse_mass == 0;
}

void particle_head_for(Particle *particle, vec3s target, float max_speed, float dt_s)
{
    vec3s way = glms_vec3_sub(target, particle->position);
    float time_s = fmaxf(dt_s, glms_vec3_norm(way) / max_speed);
    particle->velocity = glms_vec3_divs(way, time_s);
}

float particle_kinetic_energy(const Particle *particle)
{
    return particle->mass * glms_vec3_norm2(particle->velocity) / 2;
}
