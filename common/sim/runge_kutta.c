#include "sim/runge_kutta.h"

// Exercise 7.8: one step of the classical Runge-Kutta method, RK4.
void step_runge_kutta(Particle *particle, Field field, float dt_s)
{
#ifdef STARTER_7_8
    (void)particle, (void)field, (void)dt_s; // TODO 7.8: this stands still; make it move.
#else
    // Each trial point is reached along the slopes at the one before.
    static const float REACH[] = {0, 0.5f, 0.5f, 1};
    static const float WEIGHT[] = {1, 2, 2, 1};

    vec3s v = v3(0, 0, 0);
    vec3s a = v3(0, 0, 0);
    vec3s v_sum = v3(0, 0, 0);
    vec3s a_sum = v3(0, 0, 0);
    for (int stage = 0; stage < 4; stage++) {
        Particle trial = *particle;
        trial.position = add_scaled(particle->position, v, REACH[stage] * dt_s);
        trial.velocity = add_scaled(particle->velocity, a, REACH[stage] * dt_s);
        v = trial.velocity;
        a = field_acceleration(field, &trial);
        v_sum = add_scaled(v_sum, v, WEIGHT[stage]);
        a_sum = add_scaled(a_sum, a, WEIGHT[stage]);
    }
    particle->position = add_scaled(particle->position, v_sum, dt_s / 6);
    particle->velocity = add_scaled(particle->velocity, a_sum, dt_s / 6);
#endif
}

// Exercise 7.8: the same, in as many pieces as it takes to be accurate.
void step_adaptively(Particle *particle, Field field, float dt_s, float tolerance_m, int splits)
{
#ifdef STARTER_7_8
    (void)tolerance_m, (void)splits;
    step_runge_kutta(particle, field, dt_s); // TODO 7.8: this never splits a step.
#else
    Particle whole = *particle, halves = *particle;
    step_runge_kutta(&whole, field, dt_s);
    step_runge_kutta(&halves, field, dt_s / 2);
    step_runge_kutta(&halves, field, dt_s / 2);
    float apart_m = glms_vec3_distance(whole.position, halves.position) +
                    glms_vec3_distance(whole.velocity, halves.velocity) * dt_s;
    if (apart_m <= tolerance_m || splits == 0) {
        *particle = halves;
        return;
    }
    step_adaptively(particle, field, dt_s / 2, tolerance_m, splits - 1);
    step_adaptively(particle, field, dt_s / 2, tolerance_m, splits - 1);
#endif
}
