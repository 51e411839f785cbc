// net.h: particles joined by links, such as cloth or hair, moved by position-based dynamics.
#pragma once

#include "sim/forces.h"
#include "sim/obstacle.h"

typedef struct {
    int a, b;
    float rest_m;
    float compliance; // 1 / stiffness, in m/N. Only XPBD can take 0.
} Link;

// The caller owns the arrays.
typedef struct {
    Particle *particles;
    int count;
    const Link *links;
    int link_count;
    const vec3s *loads; // A further force on each particle, or NULL.
} Net;

typedef struct {
    float gravity; // Downward, in m/s^2.
    vec3s wind;
    float drag; // For each kilogram: speed through the air dies away at this rate, in 1/s.
    const Obstacle *obstacles;
    int obstacle_count;
    float thickness_m; // How far the particles stay from the obstacles.
} Surroundings;

// Moves the net on by `dt_s`, in equal substeps. XPBD takes each link as a constraint, so it never
// blows up: at worst it comes out too soft.
void net_step_xpbd(Net net, const Surroundings *around, float dt_s, int substeps);

// The force on one particle from all but its links: gravity, drag and its load.
static inline vec3s net_outside_force(Net net, int index, const Surroundings *around)
{
    const Particle *particle = &net.particles[index];
    vec3s drag = force_of_drag(particle, around->wind, around->drag * particle->mass);
    vec3s force = glms_vec3_add(force_of_gravity(particle, around->gravity), drag);
    return net.loads ? glms_vec3_add(force, net.loads[index]) : force;
}

// Ends a substep of `h` seconds. It pushes the particles that are not pinned out of the obstacles,
// and takes each velocity to be however far that particle has come.
void net_finish_substep(Net net, const Surroundings *around, float h);

// How much longer a link is than at rest: 0.01 is 1%. Negative if it is shorter.
float net_strain(Net net, const Link *link);

// Kinetic, gravitational (from y = 0) and elastic, in joules.
float net_energy(Net net, float gravity);
