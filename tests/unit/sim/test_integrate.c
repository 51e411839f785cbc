#include "sim/forces.h"
#include "sim/integrate.h"
#include "testing.h"

// A mass of 1 kg on a spring of 1 N/m: x = cos t, with a period of 2 pi.
static vec3s spring_force(const Particle *particle, const void *damping)
{
    Spring spring = {.stiffness = 1, .damping = damping ? *(const float *)damping : 0};
    return force_of_spring(spring, particle, &(Particle){0});
}

static vec3s steady_force(const Particle *particle, const void *force)
{
    (void)particle;
    return *(const vec3s *)force;
}

static double energy(const Particle *particle)
{
    return particle_kinetic_energy(particle) + spring_energy(1, particle->position.x);
}

static double largest_error(Integrator method, int steps, float damping)
{
    Particle particle = particle_at(v3(1, 0, 0), 1);
    float dt_s = 2 * GLM_PIf / (float)steps;
    double decay = damping / 2.0;
    double omega = sqrt(1 - decay * decay);
    double largest = 0;
    for (int i = 1; i <= steps; i++) {
        integrate(method, &particle, (Field){spring_force, &damping}, dt_s, i == 1);
        double t = i * (double)dt_s;
        double exact = exp(-decay * t) * (cos(omega * t) + decay / omega * sin(omega * t));
        largest = fmax(largest, fabs(particle.position.x - exact));
    }
    return largest;
}

static double order(Integrator method, int steps, float damping)
{
    return log2(largest_error(method, steps, damping) / largest_error(method, 2 * steps, damping));
}

TEST(the_orders_of_convergence_are_1_1_2_and_4)
{
    for (int damped = 0; damped < 2; damped++) {
        float damping = damped ? 0.4f : 0;
        assert_near(order(INTEGRATOR_EULER, 400, damping), 1, 0.05);
        assert_near(order(INTEGRATOR_SEMI_IMPLICIT, 400, damping), 1, 0.05);
        assert_near(order(INTEGRATOR_VERLET, 50, damping), 2, 0.05);
        assert_near(order(INTEGRATOR_RK4, 25, damping), 4, 0.1);
    }
}

// Verlet conserves v^2 + (1 - h^2 / 4) x^2, so the true energy dips by h^2 / 4 and comes back.
TEST(verlets_energy_stays_bounded_for_10000_periods)
{
    const float h = 0.3f;
    Particle particle = particle_at(v3(1, 0, 0), 1);
    double low = 1;
    double high = 1;
    for (int i = 0; i < (int)(10000 * 2 * GLM_PIf / h); i++) {
        integrate(INTEGRATOR_VERLET, &particle, (Field){spring_force, NULL}, h, i == 0);
        low = fmin(low, energy(&particle) / 0.5);
        high = fmax(high, energy(&particle) / 0.5);
    }
    assert_near(low, 1 - h * h / 4, 5e-4);
    assert_near(high, 1, 5e-4);
}

TEST(euler_multiplies_the_energy_by_1_plus_h_squared)
{
    Particle particle = particle_at(v3(1, 0, 0), 1);
    for (int i = 0; i < 100; i++)
        integrate(INTEGRATOR_EULER, &particle, (Field){spring_force, NULL}, 0.1f, i == 0);
    assert_near(energy(&particle), 0.5 * pow(1.01, 100), 1e-4);
}

static bool stays_bounded(Integrator method, float h)
{
    Particle particle = particle_at(v3(1, 0, 0), 1);
    for (int i = 0; i < 5000; i++) {
        integrate(method, &particle, (Field){spring_force, NULL}, h, i == 0);
        if (!(fabsf(particle.position.x) < 100))
            return false;
    }
    return true;
}

TEST(each_method_is_stable_just_below_its_limit_and_not_above)
{
    const float limits[] = {0, 2, 2, 2.828f};
    for (int i = INTEGRATOR_SEMI_IMPLICIT; i < INTEGRATOR_COUNT; i++) {
        assert_true(stays_bounded(i, limits[i] - 0.01f));
        assert_false(stays_bounded(i, limits[i] + 0.01f));
    }
    assert_false(stays_bounded(INTEGRATOR_EULER, 0.1f));
}

TEST(ten_newtons_on_two_kilograms_is_an_acceleration_of_five)
{
    for (int i = 0; i < INTEGRATOR_COUNT; i++) {
        Particle particle = particle_at(v3(0, 0, 0), 2);
        vec3s force = v3(10, 0, 0);
        for (int step = 0; step < 4; step++)
            integrate(i, &particle, (Field){steady_force, &force}, 0.25f, step == 0);
        assert_near(particle.velocity.x, 5, 1e-5);
    }
}

TEST(verlet_falls_5_metres_in_a_second_even_if_the_step_changes)
{
    Particle particle = particle_at(v3(0, 0, 0), 2);
    vec3s weight = force_of_gravity(&particle, 10);
    for (int i = 0; i < 10; i++)
        integrate(INTEGRATOR_VERLET, &particle, (Field){steady_force, &weight}, 0.1f, i == 0);
    assert_near(particle.position.y, -5, 1e-4);
    for (int i = 0; i < 4; i++)
        integrate(INTEGRATOR_VERLET, &particle, (Field){steady_force, &weight}, 0.25f, i == 0);
    assert_near(particle.position.y, -20, 1e-3);
}

TEST(no_method_moves_a_pin)
{
    for (int i = 0; i < INTEGRATOR_COUNT; i++) {
        Particle particle = particle_at(v3(1, 2, 3), 1);
        particle_pin(&particle, true);
        integrate(i, &particle, (Field){spring_force, NULL}, 0.1f, true);
        assert_vec3_near(particle.position, v3(1, 2, 3), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_orders_of_convergence_are_1_1_2_and_4),
        cmocka_unit_test(verlets_energy_stays_bounded_for_10000_periods),
        cmocka_unit_test(euler_multiplies_the_energy_by_1_plus_h_squared),
        cmocka_unit_test(each_method_is_stable_just_below_its_limit_and_not_above),
        cmocka_unit_test(ten_newtons_on_two_kilograms_is_an_acceleration_of_five),
        cmocka_unit_test(verlet_falls_5_metres_in_a_second_even_if_the_step_changes),
        cmocka_unit_test(no_method_moves_a_pin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
