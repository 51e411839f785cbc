// cloth.c: a cloth falls over a sphere, moved by spring forces or by constraints.
#include "app/simulation.h"
#include "cloth_solvers.h"
#include "cloth_view.h"
#include "guard.h"
#include "scenes.h"
#include "sim/forces.h"
#include "sim/net.h"
#include "sim/particle.h"
#include "sim/weave.h"
#include "ui/report.h"

#include <string.h>

static const float SIDE_M = 2, MASS = 0.8f, DROP_HEIGHT = 1.6f, HAND_SPEED = 5;
static const float SHARE_OF_STIFFNESS[LINK_KINDS] = {1, 0.2f, 0.05f};
static const Obstacle SPHERE = {.kind = OBSTACLE_SPHERE,
                                .centre = {{0, 0.75f, 0.15f}},
                                .radius = 0.5f,
                                .surface.friction = 0.5f};
enum { NOTHING = -1 };

static int solver, size, substeps;
static float stiffness, drag;
static bool kinds[LINK_KINDS], with_sphere, show_links, collides;

static struct {
    int size; // Of the cloth that is laid out.
    int held; // The particle that is being dragged.
    vec3s hand;
    bool held_was_pinned;
    bool fresh;                          // It has not moved yet.
    bool restart;                        // Verlet must take its start afresh.
    Particle particles[CLOTH_MAX_COUNT]; // Last, so that a checkpoint can leave out the unused.
} state;

// These follow from the parameters.
static Weave weave;
static Link links[WEAVE_STITCHES * CLOTH_MAX_COUNT];
static Net net = {.particles = state.particles, .links = links};

static float energy, stretch_mean;

static const Param PARAMS[] = {
    {.name = "solver",
     .help = "constraints, or forces",
     .choice = &solver,
     .choices = CLOTH_SOLVERS,
     .key = 'v'},
    {.name = "stiffness",
     .unit = "N/m",
     .help = "of a structural link",
     .value = &stiffness,
     .min = 10,
     .max = 100000,
     .initial = 200,
     .log_scale = true},
    {.name = "substeps",
     .help = "in each 1/60 s",
     .count = &substeps,
     .min = 1,
     .max = CLOTH_MAX_SUBSTEPS,
     .initial = 10},
    {.name = "size",
     .help = "particles a side",
     .count = &size,
     .min = 4,
     .max = CLOTH_MAX_SIZE,
     .initial = 32,
     .step = 4},
    {.name = "drag", .unit = "1/s", .help = "of the air", .value = &drag, .max = 5, .initial = 0.8},
    {.name = "structural",
     .help = "links along the threads",
     .on = &kinds[LINK_STRUCTURAL],
     .initial = true,
     .key = 'x'},
    {.name = "shear",
     .help = "links across the cells",
     .on = &kinds[LINK_SHEAR],
     .initial = true,
     .key = 'c'},
    {.name = "bend",
     .help = "links that skip one",
     .on = &kinds[LINK_BEND],
     .initial = true,
     .key = 'n'},
    {.name = "sphere", .help = "the obstacle", .on = &with_sphere, .initial = true, .key = 'o'},
    {.name = "links", .help = "draw them", .on = &show_links, .key = 'l', .view = true},
    {.name = "self_collision", .help = "keep it out of itself", .on = &collides, .key = 's'},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "energy", .unit = "J", .value = &energy, .plot = "energy (J)"},
    {.name = "stretch_mean", .value = &stretch_mean, .plot = "mean stretch"},
    {0},
};

static void reweave(void)
{
    Weave wanted = {.columns = size, .rows = size, .spacing_m = SIDE_M / (float)(size - 1)};
    bool same = weave.columns == size;
    for (int kind = 0; kind < LINK_KINDS; kind++) {
        wanted.stiffness[kind] = kinds[kind] ? stiffness * SHARE_OF_STIFFNESS[kind] : 0;
        if (wanted.stiffness[kind] != weave.stiffness[kind])
            same = false;
    }
    if (same)
        return;
    weave = wanted;
    net.count = size * size;
    net.link_count = weave_links(weave, links);
}

// Row 0 is the front edge. The back corners are pinned.
static void drop(double time_s)
{
    (void)time_s;
    weave_lay_out(weave, state.particles, MASS, v3(-SIDE_M / 2, DROP_HEIGHT, SIDE_M / 2),
                  v3(1, 0, 0), v3(0, 0, -1));
    particle_pin(&state.particles[net.count - size], true);
    particle_pin(&state.particles[net.count - 1], true);
    state.size = size;
    state.held = NOTHING;
    state.fresh = state.restart = true;
}

static void unpin_all(double time_s)
{
    (void)time_s;
    for (int i = 0; i < net.count; i++)
        particle_pin(&state.particles[i], i == state.held);
    state.held_was_pinned = false;
}

static const Action ACTIONS[] = {
    {.key = 'u', .help = "unpin every particle", .run = unpin_all},
    {.key = 'd', .help = "drop a fresh cloth", .run = drop},
    {0},
};

static void start(void)
{
    memset(&state, 0, sizeof state);
    reweave();
    drop(0);
    cloth_solvers_start();
}

static void stop(void)
{
    cloth_view_free();
    cloth_solvers_stop();
}

static void changed(void)
{
    reweave();
    state.restart = true;
    if (size != state.size)
        drop(0);
}

static void let_go(void)
{
    if (state.held != NOTHING)
        particle_pin(&state.particles[state.held], state.held_was_pinned);
    state.held = NOTHING;
}

// A dragged particle is pinned to the hand. A right click pins or unpins.
static void touch(Touch touch)
{
    if (touch.id < 0 || touch.id >= net.count)
        return;
    Particle *particle = &state.particles[touch.id];
    state.hand = guard_within_reach(touch.point, 3);
    if (touch.kind != TOUCH_DRAG)
        let_go();
    if (touch.kind == TOUCH_GRAB) {
        state.held = touch.id;
        state.held_was_pinned = particle_is_pinned(particle);
        particle_pin(particle, true);
    } else if (touch.kind == TOUCH_CONTEXT) {
        particle_pin(particle, !particle_is_pinned(particle));
    }
}

static void step(float dt_s)
{
    const Obstacle obstacles[] = {FLOOR, SPHERE};
    Surroundings around = {.gravity = GRAVITY,
                           .drag = drag,
                           .obstacles = obstacles,
                           .obstacle_count = with_sphere ? 2 : 1,
                           .thickness_m = 0.015f};
    if (state.fresh)
        cloth_solvers_release(solver, net, GRAVITY, dt_s / (float)substeps);
    if (state.held != NOTHING)
        particle_head_for(&state.particles[state.held], state.hand, HAND_SPEED, 2 * dt_s);

    if (collides)
        cloth_solvers_step_apart(solver, weave, net, &around, dt_s, substeps, state.restart);
    else
        cloth_solvers_step(solver, weave, net, &around, dt_s, substeps, state.restart);
    state.fresh = state.restart = false;
}

static bool is_sound(Problems *problems)
{
    const char *cause = cloth_solvers_blame(solver, weave, net, stiffness, 1.0f / 60, substeps);
    return guard_check(state.particles, net.count, cause, problems);
}

static size_t size_in_use(void)
{
    size_t unused = (size_t)(CLOTH_MAX_COUNT - net.count) * sizeof(Particle);
    return sizeof state - unused;
}

static void update(double time_s)
{
    (void)time_s;
    energy = net_energy(net, GRAVITY);
    stretch_mean = cloth_view_update(weave, state.particles);
}

static void report(Report *report)
{
    report_position(report, "front_left", state.particles[0].position);
    report_position(report, "front_right", state.particles[size - 1].position);
    report_position(report, "centre", state.particles[size / 2 * size + size / 2].position);
    report_position(report, "back_left", state.particles[net.count - size].position);
}

static void draw(const Frame *frame)
{
    cloth_view_draw(frame, weave, net, with_sphere ? &SPHERE : NULL, show_links);
}

static const Simulation SIMULATION = {
    .state = &state,
    .size = sizeof state,
    .size_in_use = size_in_use,
    .checkpoint_steps = 5,
    .step = step,
    .is_sound = is_sound,
    .predictable_s = 1,
    .restored = reweave,
    .afresh_key = 'd',
};

const Scene CLOTH_SCENE = {
    .name = "cloth",
    .title = "Cloth: spring forces against constraints",
    .caption =
        "Drag the cloth; right-click to pin or unpin. Raise the stiffness under each solver.",
    .exercises = "7.1 7.2 7.3 7.5 7.10",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = WATCHES,
    .camera = {.target = {{0, 0.8f, -0.1f}}, .radius = 1.25f, .yaw_deg = 35, .pitch_deg = 20},
    .start = start,
    .stop = stop,
    .changed = changed,
    .touch = touch,
    .update = update,
    .simulation = &SIMULATION,
    .report = report,
    .draw = draw,
};
