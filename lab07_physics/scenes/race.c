#include "race.h"

#include "implicit.h"
#include "sim/forces.h"
#include "stability.h"

static const float SAMPLES_PER_RADIAN = 6, TOLERANCE_M = 1e-4f;
enum { MOST_SPLITS = 10 };

float oscillator_frequency(Oscillator oscillator)
{
    return sqrtf(oscillator.stiffness / oscillator.mass);
}

float oscillator_limit(Oscillator oscillator, Integrator method)
{
    return stability_limit(method, oscillator.damping /
                                       (2 * sqrt((double)oscillator.stiffness * oscillator.mass)));
}

// The spring is anchored at the rest position and has no length of its own. That is the same law as
// a long spring from a wall, but a mass that swings wide cannot pass through the wall.
static vec3s spring_force(const Particle *mass, const void *context)
{
    const Oscillator *oscillator = context;
    Spring spring = {.stiffness = oscillator->stiffness, .damping = oscillator->damping};
    return force_of_spring(spring, mass, &(Particle){0});
}

// The solution is its own Taylor series, and the equation gives each derivative from the two
// before. Summed until the terms vanish, that is the closed form with no cos or exp, for any
// damping.
static void step_exactly(Race *race, Oscillator oscillator, double dt_s)
{
    enum { TERMS = 16 };
    double k = (double)oscillator.stiffness / oscillator.mass;
    double c = (double)oscillator.damping / oscillator.mass;
    int pieces = 1 + (int)(2 * (sqrt(k) + c) * dt_s);
    double h = dt_s / pieces;
    for (int piece = 0; piece < pieces; piece++) {
        double x_term = race->exact_x;
        double v_term = race->exact_v;
        for (int n = 1; n <= TERMS; n++) {
            double a_term = -k * x_term - c * v_term;
            x_term = v_term * h / n;
            v_term = a_term * h / n;
            race->exact_x += x_term;
            race->exact_v += v_term;
        }
    }
}

Sample race_now(const Race *race, Oscillator oscillator)
{
    Sample now = {
        .time_s = (float)race->time_s, .x = {(float)race->exact_x}, .v = {(float)race->exact_v}};
    for (int i = 0; i < LANES - 1; i++) {
        now.x[1 + i] = race->masses[i].position.x;
        now.v[1 + i] = race->masses[i].velocity.x;
    }
    for (int lane = 0; lane < LANES; lane++)
        now.energy[lane] = spring_energy(oscillator.stiffness, now.x[lane]) +
                           oscillator.mass * now.v[lane] * now.v[lane] / 2;
    return now;
}

static void add_sample(Race *race, Oscillator oscillator)
{
    race->samples[race->sample_count++ % RACE_SAMPLES] = race_now(race, oscillator);
}

void race_release(Race *race, Oscillator oscillator, float x)
{
    *race = (Race){.time_s = race->time_s, .exact_x = x};
    for (int i = 0; i < LANES - 1; i++)
        race->masses[i] = particle_at(v3(x, 0, 0), oscillator.mass);
    add_sample(race, oscillator);
}

static void step_lane(int lane, Particle *mass, Oscillator oscillator, float dt_s, bool first)
{
    Field field = {spring_force, &oscillator};
    if (lane == LANE_IMPLICIT)
        step_implicit(mass, field, dt_s);
    else if (lane == LANE_RK4 && oscillator.adaptive)
        step_adaptively(mass, field, dt_s, TOLERANCE_M, MOST_SPLITS);
    else
        integrate((Integrator)(lane - 1), mass, field, dt_s, first);
}

// Once it is written, any method moves a mass that has a velocity.
const char *race_open_exercise(int lane)
{
    if (lane < LANE_RK4)
        return NULL;
    Particle mass = {.velocity = v3(1, 0, 0), .mass = 1, .inverse_mass = 1};
    step_lane(lane, &mass, (Oscillator){.mass = 1}, 1, true);
    if (mass.position.x != 0)
        return NULL;
    return lane == LANE_RK4 ? "7.8" : "7.9";
}

void race_step(Race *race, Oscillator oscillator, double dt_s, bool first)
{
    race->time_s += dt_s;
    step_exactly(race, oscillator, dt_s);
    for (int i = 0; i < LANES - 1; i++) {
        if (race->diverged_at_s[1 + i] > 0)
            continue;
        Particle next = race->masses[i];
        next.mass = oscillator.mass;
        next.inverse_mass = 1 / oscillator.mass;
        step_lane(1 + i, &next, oscillator, (float)dt_s, first);
        if (fabsf(next.position.x) < RACE_DIVERGED_M && isfinite(next.velocity.x))
            race->masses[i] = next;
        else
            race->diverged_at_s[1 + i] = (float)race->time_s;
    }

    float last_s = race->samples[(race->sample_count - 1) % RACE_SAMPLES].time_s;
    if ((race->time_s - last_s) * oscillator_frequency(oscillator) * SAMPLES_PER_RADIAN >= 1)
        add_sample(race, oscillator);
}
