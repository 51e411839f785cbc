// Implicit Euler, adaptive steps and self-collision, against theory and plain geometry.
#include "cloth_solvers.h"
#include "guard.h"
#include "race.h"
#include "rewind/blow_up.h"
#include "testing.h"

#include <complex.h>
#include <stdlib.h>

static Race race;

// With z = x + i v / omega, a step of implicit Euler divides z by 1 + i omega dt.
TEST(implicit_euler_follows_its_closed_form_at_any_step)
{
    const Oscillator oscillator = {.mass = 0.1f, .stiffness = 500};
    double omega = sqrt(5000);
    for (int doublings = 0; doublings < 10; doublings++) {
        double dt_s = ldexp(0.001, doublings);
        double complex z = 2;
        race_release(&race, oscillator, 2);
        for (int step = 0; step < 100; step++) {
            race_step(&race, oscillator, dt_s, step == 0);
            z /= 1 + I * omega * dt_s;
            assert_near(race_now(&race, oscillator).x[LANE_IMPLICIT], creal(z), 2e-5);
        }
    }
}

// The scene draws "no limit" for both.
TEST(neither_implicit_euler_nor_adaptive_rk4_grows_at_any_corner_of_the_parameters)
{
    for (int i = 0; i < 16; i++) {
        Oscillator oscillator = {i & 1 ? 10 : 0.1f, i & 2 ? 500 : 1, i & 4 ? 20 : 0, true};
        race_release(&race, oscillator, 2);
        for (int step = 0; step < 60; step++) {
            race_step(&race, oscillator, i & 8 ? 0.5 : 0.001, step == 0);
            Sample now = race_now(&race, oscillator);
            assert_near(now.x[LANE_IMPLICIT], 0, 2);
            assert_near(now.x[LANE_RK4], now.x[LANE_EXACT], 0.05);
        }
        assert_true(race.diverged_at_s[LANE_RK4] == 0 && race.diverged_at_s[LANE_IMPLICIT] == 0);
    }
}

enum { SIZE = 14, COUNT = SIZE * SIZE };

static float volume(vec3s a, vec3s b, vec3s c, vec3s d)
{
    return glms_vec3_dot(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)),
                         glms_vec3_sub(d, a));
}

static bool pierces(vec3s p, vec3s q, vec3s a, vec3s b, vec3s c)
{
    float side = volume(p, q, a, b);
    return volume(a, b, c, p) * volume(a, b, c, q) < 0 && side * volume(p, q, b, c) > 0 &&
           side * volume(p, q, c, a) > 0;
}

// How often a thread passes through a triangle of another part of the cloth.
static int crossings(Net net)
{
    int count = 0;
    const Particle *at = net.particles;
    for (const Link *link = net.links; link < net.links + net.link_count; link++) {
        for (int i = 0; i < COUNT - SIZE; i++) {
            bool beside =
                abs(i % SIZE - link->a % SIZE) <= 2 && abs(i / SIZE - link->a / SIZE) <= 2;
            for (int half = 0; half < 2 && !beside && i % SIZE < SIZE - 1; half++)
                count += pierces(at[link->a].position, at[link->b].position,
                                 at[i + half * (SIZE + 1)].position, at[i + 1].position,
                                 at[i + SIZE].position);
        }
    }
    return count;
}

// Drops a limp cloth on to its edge. Returns the crossings, summed over the fall.
static int crossings_in_a_heap(int solver, bool collides)
{
    static Particle particles[COUNT];
    static Link links[WEAVE_STITCHES * COUNT];
    Weave weave = {SIZE, SIZE, 0.1f, {[LINK_STRUCTURAL] = 200, [LINK_SHEAR] = 40}};
    Net net = {.particles = particles,
               .count = COUNT,
               .links = links,
               .link_count = weave_links(weave, links)};
    Surroundings around = {.gravity = 9.81f,
                           .drag = 0.8f,
                           .obstacles = &FLOOR,
                           .obstacle_count = 1,
                           .thickness_m = 0.015f};
    weave_lay_out(weave, particles, 0.8f, v3(0, 0.1f, 0), v3(1, 0, 0),
                  glms_vec3_normalize(v3(0, 1, 0.03f)));
    int count = 0;
    for (int step = 1; step <= 90; step++) {
        (collides ? cloth_solvers_step_apart : cloth_solvers_step)(solver, weave, net, &around,
                                                                   1 / 60.0f, 10, step == 1);
        count += step % 15 == 0 ? crossings(net) : 0;
    }
    assert_int_equal(blow_up_find(particles, COUNT), -1);
    return count;
}

TEST(no_thread_passes_through_the_cloth_where_many_did)
{
    for (int solver = 0; solver < 2; solver++) {
        assert_true(crossings_in_a_heap(solver, false) > 20);
        assert_int_equal(crossings_in_a_heap(solver, true), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(implicit_euler_follows_its_closed_form_at_any_step),
        cmocka_unit_test(
            neither_implicit_euler_nor_adaptive_rk4_grows_at_any_corner_of_the_parameters),
        cmocka_unit_test(no_thread_passes_through_the_cloth_where_many_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
