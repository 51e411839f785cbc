#include "rolling.h"

#include "sim/forces.h"
#include "sim/steps.h"

enum { SUBSTEPS = 32 };

// A solid ball's moment of inertia is this share of m r^2.
#define INERTIA 0.4f

// Friction changes the spin as well as the velocity. So to stop the point of contact slipping, it
// need take only this share of the slip, 2/7, from the velocity.
static const float SLIP_SHARE = INERTIA / (1 + INERTIA);

Ball rolling_ball(vec3s position, float radius, float mass)
{
    return (Ball){.centre = particle_at(position, mass),
                  .radius = radius,
                  .x_axis = v3(1, 0, 0),
                  .y_axis = v3(0, 1, 0)};
}

static vec3s shortened(vec3s vector, float by)
{
    float length = glms_vec3_norm(vector);
    return length > by ? glms_vec3_scale(vector, 1 - by / length) : v3(0, 0, 0);
}

static void collide(Ball *ball, const Obstacle *obstacle, float resistance)
{
    Contact contact = obstacle_contact(obstacle, ball->centre.position, ball->radius);
    if (contact.depth <= 0)
        return;
    vec3s n = contact.normal;
    vec3s arm = glms_vec3_scale(n, -ball->radius);
    vec3s v = ball->centre.velocity;
    vec3s across = glms_vec3_scale(n, glms_vec3_dot(v, n));
    vec3s slip = glms_vec3_add(glms_vec3_sub(v, across), glms_vec3_cross(ball->spin, arm));

    ball->centre.velocity = add_scaled(across, slip, SLIP_SHARE);
    vec3s kick = obstacle_bounce(obstacle, &ball->centre, ball->radius);
    ball->centre.velocity = glms_vec3_add(v, kick);
    float per_moment = 1 / (INERTIA * ball->radius * ball->radius);
    ball->spin = add_scaled(ball->spin, glms_vec3_cross(arm, kick), per_moment);

    // Rolling resistance brakes the spin and the glide alike, so both reach exactly zero.
    float loss = resistance * fabsf(glms_vec3_dot(kick, n));
    across = glms_vec3_scale(n, glms_vec3_dot(ball->centre.velocity, n));
    vec3s glide = glms_vec3_sub(ball->centre.velocity, across);
    ball->centre.velocity = glms_vec3_add(across, shortened(glide, loss));
    ball->spin = shortened(ball->spin, loss / ball->radius);
}

static void turn(Ball *ball, float dt_s)
{
    if (glms_vec3_norm2(ball->spin) == 0)
        return;
    vec3s x = add_scaled(ball->x_axis, glms_vec3_cross(ball->spin, ball->x_axis), dt_s);
    vec3s y = add_scaled(ball->y_axis, glms_vec3_cross(ball->spin, ball->y_axis), dt_s);
    ball->x_axis = x = glms_vec3_normalize(x);
    ball->y_axis = glms_vec3_normalize(add_scaled(y, x, -glms_vec3_dot(x, y)));
}

void rolling_step(Ball *ball, const Obstacle *obstacles, int count, float resistance, float dt_s)
{
    float h = dt_s / SUBSTEPS;
    for (int substep = 0; substep < SUBSTEPS; substep++) {
        step_euler(&ball->centre, force_of_gravity(&ball->centre, GRAVITY), h, EULER_SEMI_IMPLICIT);
        for (int i = 0; i < count && !particle_is_pinned(&ball->centre); i++)
            collide(ball, &obstacles[i], resistance);
        turn(ball, h);
    }
}

float rolling_energy(const Ball *ball)
{
    const Particle *centre = &ball->centre;
    float moment = INERTIA * centre->mass * ball->radius * ball->radius;
    return centre->mass * GRAVITY * (centre->position.y - ball->radius) +
           particle_kinetic_energy(centre) + moment * glms_vec3_norm2(ball->spin) / 2;
}
