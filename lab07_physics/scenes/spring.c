// spring.c: five integrators against the exact motion of a mass on a spring.
#include "app/simulation.h"
#include "race_view.h"
#include "scenes.h"

#include <string.h>

static const float MAX_X0 = 2;

static Oscillator oscillator;
static float x0;
static double dt_s;

static struct {
    Race race;
    float x0;          // That of the last release by parameter.
    float amplitude_m; // Of the last release.
    bool held;
    bool restart; // Verlet must take its start afresh.
} state;

static Sample now;
static float dt_omega, limits[INTEGRATOR_COUNT];

static const Param PARAMS[] = {
    {.name = "mass",
     .unit = "kg",
     .help = "the m in F = m a",
     .value = &oscillator.mass,
     .min = 0.1,
     .max = 10,
     .initial = 1,
     .log_scale = true},
    {.name = "stiffness",
     .unit = "N/m",
     .help = "the k in F = -k x",
     .value = &oscillator.stiffness,
     .min = 1,
     .max = 500,
     .initial = 20,
     .log_scale = true},
    {.name = "damping",
     .unit = "N s/m",
     .help = "the c in F = -c v",
     .value = &oscillator.damping,
     .min = 0,
     .max = 20,
     .step = 0.1},
    {.name = "x0",
     .unit = "m",
     .help = "where the masses are let go",
     .value = &x0,
     .min = -2,
     .max = 2,
     .initial = 1},
    {.name = "dt",
     .unit = "s",
     .help = "one step, and one press of f",
     .seconds = &dt_s,
     .min = 0.001,
     .max = 0.5,
     .initial = 0.02,
     .log_scale = true},
    {.name = "adaptive",
     .help = "RK4 splits a step that is too long",
     .on = &oscillator.adaptive,
     .key = 'a'},
    {0},
};

static Watch watches[] = {
    {.name = "exact.x", .unit = "m", .value = &now.x[0]},
    {.name = "euler.x", .unit = "m", .value = &now.x[1]},
    {.name = "semi_implicit.x", .unit = "m", .value = &now.x[2]},
    {.name = "verlet.x", .unit = "m", .value = &now.x[3]},
    {.name = "rk4.x", .unit = "m", .value = &now.x[4]},
    {.name = "implicit.x", .unit = "m", .value = &now.x[5]},
    {.name = "exact.energy", .unit = "J", .value = &now.energy[0], .quiet = true},
    {.name = "euler.energy", .unit = "J", .value = &now.energy[1], .quiet = true},
    {.name = "semi_implicit.energy", .unit = "J", .value = &now.energy[2], .quiet = true},
    {.name = "verlet.energy", .unit = "J", .value = &now.energy[3], .quiet = true},
    {.name = "rk4.energy", .unit = "J", .value = &now.energy[4], .quiet = true},
    {.name = "implicit.energy", .unit = "J", .value = &now.energy[5], .quiet = true},
    {.name = "euler.diverged_at",
     .unit = "s",
     .value = &state.race.diverged_at_s[1],
     .quiet = true},
    {.name = "semi_implicit.diverged_at",
     .unit = "s",
     .value = &state.race.diverged_at_s[2],
     .quiet = true},
    {.name = "verlet.diverged_at",
     .unit = "s",
     .value = &state.race.diverged_at_s[3],
     .quiet = true},
    {.name = "rk4.diverged_at", .unit = "s", .value = &state.race.diverged_at_s[4], .quiet = true},
    {.name = "implicit.diverged_at",
     .unit = "s",
     .value = &state.race.diverged_at_s[5],
     .quiet = true},
    {.name = "dt_omega", .value = &dt_omega, .quiet = true},
    {.name = "euler.limit", .value = &limits[INTEGRATOR_EULER], .quiet = true},
    {.name = "semi_implicit.limit", .value = &limits[INTEGRATOR_SEMI_IMPLICIT], .quiet = true},
    {.name = "verlet.limit", .value = &limits[INTEGRATOR_VERLET], .quiet = true},
    {.name = "rk4.limit", .value = &limits[INTEGRATOR_RK4], .quiet = true},
    {0},
};

static void release_at(float x)
{
    race_release(&state.race, oscillator, x);
    state.restart = true;
    if (!state.held)
        state.amplitude_m = fmaxf(fabsf(x), 0.1f);
}

static void release(double time_s)
{
    (void)time_s;
    state.x0 = x0;
    state.held = false;
    release_at(x0);
}

static const Action ACTIONS[] = {
    {.key = 'l', .help = "let all the masses go again from x0", .run = release},
    {0},
};

// A lane whose exercise is open has no values, so that the ghost finds no fault in it.
static void unwatch_if_open(int lane, const char *prefix)
{
    Watch *kept = watches;
    for (const Watch *watch = watches; watch->name; watch++)
        if (!race_open_exercise(lane) || strncmp(watch->name, prefix, strlen(prefix)) != 0)
            *kept++ = *watch;
    *kept = (Watch){0};
}

static void start(void)
{
    unwatch_if_open(LANE_RK4, "rk4.");
    unwatch_if_open(LANE_IMPLICIT, "implicit.");
    state.race.time_s = 0;
    release(0);
}

static void changed(void)
{
    state.restart = true;
    if (x0 != state.x0)
        release(0);
}

static void touch(Touch touch)
{
    if (touch.id != RACE_HANDLE || touch.kind > TOUCH_DROP)
        return;
    state.held = touch.kind != TOUCH_DROP;
    release_at(glm_clamp(touch.point.x, -MAX_X0, MAX_X0));
}

static void step(float rounded_dt_s)
{
    (void)rounded_dt_s; // The exact solution needs all the digits.
    if (state.held) {
        state.race.time_s += dt_s;
        release_at((float)state.race.exact_x);
        return;
    }
    race_step(&state.race, oscillator, dt_s, state.restart);
    state.restart = false;
}

static void update(double time_s)
{
    (void)time_s;
    now = race_now(&state.race, oscillator);
    dt_omega = (float)dt_s * oscillator_frequency(oscillator);
    for (int i = 0; i < INTEGRATOR_COUNT; i++)
        limits[i] = oscillator_limit(oscillator, (Integrator)i);
}

static Timing timing(void)
{
    return (Timing){.step_s = dt_s};
}

static void draw(const Frame *frame)
{
    race_view_draw(&state.race, oscillator, (float)dt_s, state.amplitude_m, frame->stage,
                   frame->ghost);
}

static const Simulation SIMULATION = {
    .state = &state,
    .size = sizeof state,
    .step_s = &dt_s,
    .checkpoint_steps = 1024,
    .step = step,
};

const Scene SPRING_SCENE = {
    .name = "spring",
    .title = "Five integrators against the exact answer",
    .caption = "Undamped, Euler gains energy at any dt. Raise dt past each limit, and press l to "
               "let go again.",
    .exercises = "7.1 7.2 7.3 7.8 7.9",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = watches,
    .current_timing = timing,
    .camera = {.radius = 1, .flat = true},
    .start = start,
    .changed = changed,
    .touch = touch,
    .update = update,
    .simulation = &SIMULATION,
    .draw = draw,
};
