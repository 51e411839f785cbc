#include "rewind/blow_up.h"
#include "sim/noise.h"
#include "testing.h"
#include "tuned/net_verlet.h"
#include "tuned/weave_tuned.h"

enum { MAX_SIDE = 21, MAX_COUNT = MAX_SIDE * MAX_SIDE };
static const float DT_S = 1.0f / 60;
static const vec3s X = {{1, 0, 0}}, Z = {{0, 0, 1}};

static Link links[WEAVE_STITCHES * MAX_COUNT];
static vec3s forces[MAX_COUNT];

TEST(a_hanging_mass_settles_at_mg_over_k_under_both_solvers)
{
    for (int trial = 0; trial < 4; trial++) {
        Particle pair[] = {particle_at(v3(0, 0, 0), 1), particle_at(v3(0, -1, 0), 2)};
        particle_pin(&pair[0], true);
        Net net = {pair, 2, &(Link){0, 1, 1, 1 / 100.0f}, .link_count = 1};
        Surroundings around = {10, .drag = 8};
        int substeps = trial < 2 ? 1 : 6;
        for (int i = 0; i < 300; i++) {
            if (trial % 2)
                net_step_verlet(net, &around, DT_S, substeps, forces, i == 0);
            else
                net_step_xpbd(net, &around, DT_S, substeps);
        }
        assert_near(net_strain(net, net.links), 0.2, 1e-3);
        assert_near(net_energy(net, 10), -2 * 10 * 1.2 + 100 * 0.2 * 0.2 / 2, 1e-2);
    }
}

TEST(drag_gives_a_terminal_velocity_that_drifts_with_the_wind)
{
    Particle particle = particle_at(v3(0, 0, 0), 3);
    Surroundings around = {10, .wind = v3(2, 0, 0), .drag = 4};
    for (int i = 0; i < 200; i++)
        net_step_xpbd((Net){&particle, .count = 1}, &around, DT_S, 1);
    assert_vec3_near(particle.velocity, v3(2, -2.5f, 0), 1e-3);
}

TEST(a_weave_has_every_link_once_at_its_rest_length)
{
    Particle particles[5 * 4];
    Weave weave = {5, 4, 0.5f, {1, 0, 0}};
    weave_lay_out(weave, particles, 1, v3(0, 0, 0), X, Z);
    assert_int_equal(weave_links(weave, links), 4 * 4 + 5 * 3);
    weave.stiffness[LINK_SHEAR] = weave.stiffness[LINK_BEND] = 1;
    Net net = {particles, 20, links, .link_count = weave_links(weave, links)};
    assert_int_equal(net.link_count, 31 + 2 * 4 * 3 + 3 * 4 + 5 * 2);
    for (int i = 0; i < net.link_count; i++)
        assert_near(net_strain(net, &links[i]), 0, 1e-6);

    float at_particles[20];
    weave.spacing_m = 0.4f;
    assert_near(weave_stretch(weave, particles, at_particles), 0.25, 1e-6);
    for (int i = 0; i < 20; i++)
        assert_near(at_particles[i], 0.25, 1e-6);
}

static bool blows_up(bool verlet, float share_of_limit)
{
    Particle particles[12 * 12];
    Weave weave = {12, 12, 0.1f, {500, 100, 25}};
    weave_lay_out(weave, particles, 1, v3(0, 0, 0), X, Z);
    particle_pin(&particles[0], true);
    Net net = {particles, 144, links, .link_count = weave_links(weave, links)};
    float h = share_of_limit * weave_verlet_limit_s(weave, particles[0].mass);
    Surroundings around = {10, .drag = 1};
    if (verlet)
        net_step_verlet(net, &around, 400 * h, 400, forces, true);
    else
        net_step_xpbd(net, &around, 400 * h, 400);
    return blow_up_find(particles, net.count) >= 0;
}

TEST(verlet_blows_up_past_its_limit_and_xpbd_does_not)
{
    assert_false(blows_up(true, 0.99f));
    assert_true(blows_up(true, 1.3f));
    assert_false(blows_up(false, 10));
}

TEST(a_wild_particle_is_found_and_described)
{
    Particle particles[3] = {0};
    assert_int_equal(blow_up_find(particles, 3), -1);
    particles[2].velocity.x = INFINITY;
    particles[1].position.z = NAN;
    assert_int_equal(blow_up_find(particles, 3), 1);
    assert_contains(blow_up_symptom(&particles[1]), "not a number");
    assert_contains(blow_up_symptom(&particles[2]), "faster");
}

static Weave random_weave(uint64_t *seed)
{
    Weave weave = {
        2 + random_below(seed, MAX_SIDE - 1), 2 + random_below(seed, MAX_SIDE - 1), 0.1f, {0}};
    const float stiffnesses[] = {0, 30, 2000, INFINITY};
    for (int kind = 0; kind < LINK_KINDS; kind++)
        weave.stiffness[kind] = stiffnesses[random_below(seed, 4)];
    return weave;
}

TEST(the_tuned_solver_gives_the_plain_ones_numbers_with_and_without_avx2)
{
    static Particle plain[MAX_COUNT], wide[MAX_COUNT], narrow[MAX_COUNT];
    const Obstacle obstacles[] = {
        {OBSTACLE_PLANE, .normal = {{0, 1, 0}}, .surface.friction = 0.5f},
        {OBSTACLE_SPHERE, .centre = {{0.3f, 0, 0.3f}}, .radius = 0.2f, .surface.friction = 0.2f},
        {OBSTACLE_BOX, .centre = {{1, 0, 1}}, .half_size = {{0.3f, 0.15f, 0.3f}}},
    };
    TunedSolver solver = tuned_solver_create(MAX_SIDE);
    TunedSolver without_avx2 = {solver.room, MAX_SIDE, false};
    uint64_t seed = 7;
    for (int trial = 0; trial < 30; trial++) {
        Weave weave = random_weave(&seed);
        Net net = {plain, weave.columns * weave.rows, links, weave_links(weave, links), NULL};
        Surroundings around = {10, random_vec3(&seed, 3), 1, obstacles, trial % 4, 0.01f};
        weave_lay_out(weave, plain, 1, v3(0, 0.25f, 0), X, Z);
        for (int pin = 0; pin < 3; pin++)
            particle_pin(&plain[random_below(&seed, net.count)], true);
        plain[0].velocity = random_vec3(&seed, 1);
        memcpy(wide, plain, sizeof plain);
        memcpy(narrow, plain, sizeof plain);

        int substeps = 1 + random_below(&seed, 4);
        for (int i = 0; i < 20; i++) {
            net_step_xpbd(net, &around, DT_S, substeps);
            tuned_solver_step(&solver, weave, wide, &around, DT_S, substeps);
            tuned_solver_step(&without_avx2, weave, narrow, &around, DT_S, substeps);
        }
        assert_memory_equal(wide, narrow, sizeof wide);
        for (int i = 0; i < net.count; i++) {
            assert_vec3_near(wide[i].position, plain[i].position, 0);
            assert_vec3_near(wide[i].velocity, plain[i].velocity, 0);
        }
    }
    tuned_solver_free(&solver);
}

// A uniform number from -1 to 1 has mean 0 and mean square 1/3.
TEST(noise_is_uniform_and_its_smooth_form_joins_it_up)
{
    enum { COUNT = 20000 };
    double sum = 0;
    double squares = 0;
    double with_next = 0;
    for (uint32_t i = 0; i < COUNT; i++) {
        sum += noise_at(i);
        squares += noise_at(i) * noise_at(i);
        with_next += noise_at(i) * noise_at(i + 1);
        assert_near(noise_smooth(i), noise_at(i), 0);
        assert_near(noise_smooth(i + 0.999), noise_at(i + 1), 1e-4);
    }
    assert_near(sum / COUNT, 0, 0.015);
    assert_near(squares / COUNT, 1.0 / 3, 0.01);
    assert_near(with_next / COUNT, 0, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hanging_mass_settles_at_mg_over_k_under_both_solvers),
        cmocka_unit_test(drag_gives_a_terminal_velocity_that_drifts_with_the_wind),
        cmocka_unit_test(a_weave_has_every_link_once_at_its_rest_length),
        cmocka_unit_test(verlet_blows_up_past_its_limit_and_xpbd_does_not),
        cmocka_unit_test(a_wild_particle_is_found_and_described),
        cmocka_unit_test(the_tuned_solver_gives_the_plain_ones_numbers_with_and_without_avx2),
        cmocka_unit_test(noise_is_uniform_and_its_smooth_form_joins_it_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
