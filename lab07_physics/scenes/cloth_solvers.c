#include "cloth_solvers.h"

#include "base/memory.h"
#include "rewind/blow_up.h"
#include "self_collision.h"
#include "tuned/net_verlet.h"
#include "ui/notice.h"

#include <stdio.h>
#include <stdlib.h>

#ifndef STARTER_7_5
#include "tuned/weave_tuned.h"

static TunedSolver tuned;
#endif

enum { SOLVER_XPBD, SOLVER_VERLET, SOLVER_TUNED };

const char *const CLOTH_SOLVERS[] = {
    [SOLVER_XPBD] = "xpbd",
    [SOLVER_VERLET] = "verlet",
#ifndef STARTER_7_5
    [SOLVER_TUNED] = "xpbd_tuned",
#endif
    NULL,
};

void cloth_solvers_start(void)
{
#ifndef STARTER_7_5
    tuned = tuned_solver_create(CLOTH_MAX_SIZE);
#endif
}

void cloth_solvers_stop(void)
{
#ifndef STARTER_7_5
    tuned_solver_free(&tuned);
#endif
}

void cloth_solvers_step(int solver, Weave weave, Net net, const Surroundings *around, float dt_s,
                        int substeps, bool first)
{
    static vec3s forces[CLOTH_MAX_COUNT];
    (void)weave; // The plain solvers need only the net.
    if (solver == SOLVER_XPBD)
        net_step_xpbd(net, around, dt_s, substeps);
    if (solver == SOLVER_VERLET)
        net_step_verlet(net, around, dt_s, substeps, forces, first);
#ifndef STARTER_7_5
    if (solver == SOLVER_TUNED)
        tuned_solver_step(&tuned, weave, net.particles, around, dt_s, substeps);
#endif
}

static bool next_on_a_thread(Weave weave, Pair pair)
{
    int rows_apart = abs(pair.a / weave.columns - pair.b / weave.columns);
    int columns_apart = abs(pair.a % weave.columns - pair.b % weave.columns);
    return rows_apart + columns_apart == 1;
}

void cloth_solvers_step_apart(int solver, Weave weave, Net net, const Surroundings *around,
                              float dt_s, int substeps, bool first)
{
    static int room[3 * CLOTH_MAX_COUNT];
    static Pair pairs[8 * CLOTH_MAX_COUNT];
    const Particle two[] = {particle_at(v3(0, 0, 0), 1), particle_at(v3(0.5f, 0, 0), 1)};
    if (collision_pairs(two, 2, 1, room, pairs, 1) == 0)
        notice_warn("Exercise 7.10 is open, so the cloth still passes through itself.");

    // So wide that no particle fits through the middle of a cell.
    float diameter_m = 0.9f * weave.spacing_m;
    float h = dt_s / (float)substeps;
    for (int substep = 0; substep < substeps; substep++) {
        cloth_solvers_step(solver, weave, net, around, h, 1, first && substep == 0);
        if (blow_up_find(net.particles, net.count) >= 0)
            return; // It has blown up, and a NaN lies in no cell.
        int count =
            collision_pairs(net.particles, net.count, diameter_m, room, pairs, COUNT_OF(pairs));
        for (int i = 0; i < count; i++) {
            if (next_on_a_thread(weave, pairs[i]))
                continue; // A push would fight their link.
            Particle *a = &net.particles[pairs[i].a], *b = &net.particles[pairs[i].b];
            collision_resolve(a, b, diameter_m);
            a->previous = add_scaled(a->position, a->velocity, -h); // Verlet's only velocity.
            b->previous = add_scaled(b->position, b->velocity, -h);
        }
    }
}

// XPBD's velocity is that of half a substep ago. Starting it from 0 would drop the cloth too far.
void cloth_solvers_release(int solver, Net net, float gravity, float substep_s)
{
    if (solver == SOLVER_VERLET)
        return;
    for (int i = 0; i < net.count; i++)
        if (!particle_is_pinned(&net.particles[i]))
            net.particles[i].velocity.y = gravity * substep_s / 2;
}

const char *cloth_solvers_blame(int solver, Weave weave, Net net, float stiffness, float dt_s,
                                int substeps)
{
    static char cause[200];
    int needed = (int)ceilf(dt_s / weave_verlet_limit_s(weave, net.particles[0].mass));
    if (solver != SOLVER_VERLET || substeps >= needed)
        return "a link moves its particles the wrong way, or too far.";
    // The limit goes with the square root of the stiffness.
    float share = (float)(CLOTH_MAX_SUBSTEPS * CLOTH_MAX_SUBSTEPS) / (float)(needed * needed);
    int length = snprintf(cause, sizeof cause,
                          "the substep is too long for springs this stiff. Use xpbd, or ");
    if (needed <= CLOTH_MAX_SUBSTEPS)
        snprintf(cause + length, sizeof cause - length, "give Verlet about %d substeps, not %d.",
                 needed, substeps);
    else
        snprintf(cause + length, sizeof cause - length,
                 "give Verlet %d substeps and a stiffness of at most %.0f N/m.", CLOTH_MAX_SUBSTEPS,
                 floorf(share * stiffness));
    return cause;
}
