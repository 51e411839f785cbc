// The lab's physics against what theory says.
#include "driving.h"
#include "laws.h"
#include "race.h"
#include "rolling.h"
#include "strands.h"
#include "testing.h"
#include "water.h"

static const float DT_S = 1.0f / 60;
static const double G = 9.81;

static double closed_form(double m, double k, double c, double t)
{
    double decay = c / (2 * m);
    double excess = decay * decay - k / m;
    double root = sqrt(fabs(excess));
    if (excess == 0)
        return exp(-decay * t) * (1 + decay * t);
    if (excess < 0)
        return exp(-decay * t) * (cos(root * t) + decay / root * sin(root * t));
    return ((root + decay) * exp((root - decay) * t) + (root - decay) * exp(-(root + decay) * t)) /
           (2 * root);
}

TEST(the_exact_lane_is_the_closed_form_for_any_damping_and_step)
{
    const Oscillator cases[] = {{.mass = 1, .stiffness = 20, .damping = 0},
                                {.mass = 2, .stiffness = 50, .damping = 3},
                                {.mass = 1, .stiffness = 4, .damping = 4},
                                {.mass = 1, .stiffness = 4, .damping = 9},
                                {.mass = 0.125f, .stiffness = 500, .damping = 20}};
    static Race race;
    for (int i = 0; i < 10; i++) {
        Oscillator oscillator = cases[i / 2];
        double dt_s = i % 2 ? 0.5 : 0.01;
        race_release(&race, oscillator, 1);
        for (int step = 1; step <= 200; step++) {
            race_step(&race, oscillator, dt_s, step == 1);
            assert_near(
                race.exact_x,
                closed_form(oscillator.mass, oscillator.stiffness, oscillator.damping, step * dt_s),
                1e-10);
        }
    }
}

static Obstacle floor_of(float restitution, float friction)
{
    return (Obstacle){
        .kind = OBSTACLE_PLANE, .normal = {{0, 1, 0}}, .surface = {restitution, friction}};
}

TEST(each_bounce_rises_to_e_squared_of_the_last)
{
    for (int tenths = 5; tenths <= 9; tenths += 2) {
        float e = (float)tenths / 10;
        Obstacle floor = floor_of(e, 0.5f);
        Ball ball = rolling_ball(v3(0, 2.1f, 0), 0.1f, 1);
        for (int bounces = 1; bounces <= 4; bounces++) {
            while (ball.centre.velocity.y <= 0)
                rolling_step(&ball, &floor, 1, 0, DT_S);
            float top = 0;
            while (ball.centre.velocity.y > 0) {
                rolling_step(&ball, &floor, 1, 0, DT_S);
                top = fmaxf(top, ball.centre.position.y - 0.1f);
            }
            // A hit is found up to one substep late, which is 3 mm at the first one.
            assert_near(top, 2 * pow(e, 2 * bounces), 0.002 * bounces);
        }
    }
}

TEST(a_sliding_ball_rolls_on_at_five_sevenths_of_its_speed)
{
    Obstacle floor = floor_of(0.5f, 0.3f);
    Ball ball = rolling_ball(v3(0, 0.1f, 0), 0.1f, 1);
    ball.centre.velocity.x = 1.4f;
    for (int i = 0; i < 60; i++)
        rolling_step(&ball, &floor, 1, 0, DT_S);
    assert_near(ball.centre.velocity.x, 1, 1e-3);
    assert_vec3_near(ball.spin, v3(0, 0, -10), 1e-2);
}

TEST(rolling_resistance_stops_a_ball_dead_where_theory_says)
{
    Obstacle floor = floor_of(0.5f, 0.3f);
    Ball ball = rolling_ball(v3(0, 0.1f, 0), 0.1f, 1);
    ball.centre.velocity.x = 1;
    ball.spin.z = -10;
    for (int i = 0; i < 180; i++)
        rolling_step(&ball, &floor, 1, 0.05f, DT_S);
    assert_near(ball.centre.position.x, 1 / (2 * 0.05 * G), 5e-3);
    assert_vec3_near(ball.centre.velocity, v3(0, 0, 0), 0);
    assert_vec3_near(ball.spin, v3(0, 0, 0), 0);
}

TEST(the_three_experiments_obey_the_three_laws)
{
    Laws laws;
    laws_start(&laws);
    float coasting = laws.pucks[0].velocity.x;
    for (int i = 0; i < 60; i++)
        laws_step(&laws, DT_S);
    const Particle *p = laws.pucks;
    assert_near(p[0].position.x, coasting, 1e-5);
    assert_near(p[1].velocity.x / p[2].velocity.x, p[2].mass / p[1].mass, 1e-5);
    assert_true(p[3].velocity.x > 0.5f);
    assert_near(p[3].mass * p[3].velocity.x + p[4].mass * p[4].velocity.x, 0, 1e-5);
}

static float ridge_position(const Water *water)
{
    double moment = 0;
    double total = 0;
    for (int column = WATER_SIZE / 2; column < WATER_SIZE; column++) {
        double weight = pow(water->height[0][column], 2);
        moment += weight * water_coordinate(column);
        total += weight;
    }
    return (float)(moment / total);
}

// A ridge splits in two, and each half travels at c.
TEST(a_wave_travels_at_its_speed)
{
    static Water water;
    for (int steps = 40; steps <= 160; steps *= 2) {
        float speed = 1.2f / ((float)steps * DT_S);
        memset(&water, 0, sizeof water);
        for (int row = 0; row < WATER_SIZE; row++)
            for (int column = 0; column < WATER_SIZE; column++)
                water.height[row][column] = expf(-powf(water_coordinate(column) / 0.2f, 2));
        for (int i = 0; i < steps / 2; i++)
            water_step(&water, speed, 0, DT_S);
        float halfway = ridge_position(&water);
        for (int i = 0; i < steps / 2; i++)
            water_step(&water, speed, 0, DT_S);
        assert_near((ridge_position(&water) - halfway) / (steps / 2.0 * DT_S), speed,
                    0.015 * speed);
    }
}

TEST(water_keeps_its_level_and_is_stable_up_to_the_courant_limit)
{
    static Water water;
    float limit = 0.05f * 60 / sqrtf(2);
    assert_near(water_speed_limit(DT_S), limit, 1e-5);
    for (int over = 0; over < 2; over++) {
        memset(&water, 0, sizeof water);
        water_splash(&water, 1.7f, 0.3f, 0.2f);
        for (int i = 0; i < 150; i++)
            water_step(&water, limit * (over ? 1.02f : 0.99f), 0, DT_S);
        double sum = 0;
        for (int i = 0; i < WATER_SIZE * WATER_SIZE; i++)
            sum += water.height[i / WATER_SIZE][i % WATER_SIZE];
        assert_int_equal(fabsf(water.height[30][30]) < 0.2f, !over);
        assert_true(over || fabs(sum) < 1e-3);
    }
}

static float widest_in_first_corner(Circuit circuit, bool *skidded)
{
    Car car = driving_start(circuit);
    float widest = 0;
    *skidded = false;
    while (car.body.position.z > 0 || car.body.position.x > 0) {
        driving_step(&car, circuit, DT_S);
        widest = fmaxf(widest, fabsf(car.offset_m));
        *skidded |= driving_skids(&car);
    }
    return widest;
}

TEST(a_car_skids_above_the_root_of_mu_g_r)
{
    const Circuit circuits[] = {{12, 0.8f, 0}, {6, 0.2f, 0}, {20, 1.2f, 0}};
    for (int i = 0; i < 3; i++) {
        Circuit circuit = circuits[i];
        float theory = sqrtf(circuit.grip * (float)G * circuit.radius);
        bool skidded;
        circuit.speed = 0.99f * theory;
        assert_true(widest_in_first_corner(circuit, &skidded) < 0.03f);
        assert_false(skidded);
        circuit.speed = 1.02f * theory;
        assert_true(widest_in_first_corner(circuit, &skidded) > 0.1f);
        assert_true(skidded);
    }
}

TEST(hair_grows_at_its_rest_length_with_its_roots_on_the_head)
{
    static Particle particles[STRANDS_PARTICLES];
    static Link links[STRANDS_MAX_LINKS];
    Head head = {v3(1, 2, 3), 1};
    assert_vec3_near(head_point(head, v3(0, 0, 1)), v3(2, 2, 3), 1e-6);
    strands_grow(head, 0.3f, particles);
    Net net = {particles, STRANDS_PARTICLES, links, strands_links(0.3f, 1, links), NULL};
    for (int i = 0; i < net.link_count; i++)
        assert_near(net_strain(net, &links[i]), 0, links[i].compliance > 0 ? 0.02 : 1e-4);
    strands_follow(head, 0.3f, particles, 1);
    for (int i = 0; i < STRANDS_PARTICLES; i += STRANDS_LENGTH) {
        assert_near(glms_vec3_distance(particles[i].position, head.centre), HEAD_RADIUS, 1e-5);
        assert_vec3_near(particles[i + 1].velocity, v3(0, 0, 0), 1e-6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exact_lane_is_the_closed_form_for_any_damping_and_step),
        cmocka_unit_test(each_bounce_rises_to_e_squared_of_the_last),
        cmocka_unit_test(a_sliding_ball_rolls_on_at_five_sevenths_of_its_speed),
        cmocka_unit_test(rolling_resistance_stops_a_ball_dead_where_theory_says),
        cmocka_unit_test(the_three_experiments_obey_the_three_laws),
        cmocka_unit_test(a_wave_travels_at_its_speed),
        cmocka_unit_test(water_keeps_its_level_and_is_stable_up_to_the_courant_limit),
        cmocka_unit_test(a_car_skids_above_the_root_of_mu_g_r),
        cmocka_unit_test(hair_grows_at_its_rest_length_with_its_roots_on_the_head),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
