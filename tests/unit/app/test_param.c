#include "testing.h"
#include "ui/settings.h"

static float mass, stiffness;
static double dt_s;
static int count, loop;
static bool on;

static const Param PARAMS[] = {
    {.name = "mass", .unit = "kg", .value = &mass, .min = 0.1f, .max = 10, .initial = 1},
    {.name = "k", .value = &stiffness, .min = 1, .max = 500, .initial = 10, .log_scale = true},
    {.name = "dt", .seconds = &dt_s, .min = 0.001, .max = 0.5, .initial = 0.1, .step = 0.1},
    {.name = "count", .count = &count, .min = 1, .max = 9, .initial = 3},
    {.name = "loop", .choice = &loop, .choices = (const char *[]){"once", "loop", "swing", NULL}},
    {.name = "on", .on = &on},
    {0},
};

static bool set(const char *setting, Problems *problems)
{
    int index = 0;
    double number = 0;
    bool good = settings_parse(PARAMS, setting, &index, &number, problems);
    if (good)
        param_set(&PARAMS[index], number);
    return good;
}

TEST(reads_what_users_type)
{
    Problems problems = {0};
    assert_true(set("MASS=0.1", &problems) && mass == 0.1f);
    assert_true(set("dt=0.1", &problems) && dt_s == 0.1);
    assert_true(set("loop=Swing", &problems) && loop == 2);
    assert_true(set("loop=1", &problems) && loop == 1);
    assert_true(set("on=yes", &problems) && on);
    assert_true(set("on=0", &problems) && !on);
}

TEST(refuses_the_rest_and_says_what_is_valid)
{
    static const char *const CASES[][2] = {
        {"mass=11", "0.1 to 10 kg"}, {"mass=", "0.1 to 10"},      {"mass=1,5", "0.1 to 10"},
        {"mass=inf", "0.1 to 10"},   {"count=2.5", "whole"},      {"loop=3", "once, loop, swing"},
        {"loop=nan", "once, loop"},  {"weight=1", "mass, k, dt"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Problems problems = {0};
        assert_false(set(CASES[i][0], &problems));
        assert_contains(problems.error, CASES[i][1]);
    }
}

TEST(nudging_gives_the_numbers_one_would_type)
{
    settings_apply(&(Settings){0}, PARAMS);
    param_set(&PARAMS[2], param_nudged(&PARAMS[2], 2));
    assert_true(dt_s == 0.3);
    assert_true(param_nudged(&PARAMS[2], 9) == 0.5);
    assert_true(param_nudged(&PARAMS[1], 1) == 12 && param_nudged(&PARAMS[1], -1) == 9);
    assert_true(param_nudged(&PARAMS[3], -1) == 2);
    assert_true(param_nudged(&PARAMS[4], -1) == 2);
}

TEST(any_setting_survives_being_written_as_text)
{
    uint64_t seed = 1;
    for (int i = 0; i < 1000; i++) {
        float written_mass = mass = random_between(&seed, 0.1f, 10);
        double written_dt_s = dt_s = random_between(&seed, 0.01f, 1) / 3.0;
        Settings settings = {0};
        settings_capture(&settings, PARAMS);
        mass = 0;
        dt_s = 0;
        settings_apply(&settings, PARAMS);
        assert_true(mass == written_mass && dt_s == written_dt_s);
        settings_free(&settings);
    }
}

TEST(a_slider_stays_where_it_is_put)
{
    uint64_t seed = 2;
    for (int i = 0; i < 1000; i++) {
        const Param *param = &PARAMS[i % 3];
        float u = random_between(&seed, 0, 1);
        param_set(param, param_from_slider(param, u));
        assert_near(param_slider(param), u, 0.01);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_what_users_type),
        cmocka_unit_test(refuses_the_rest_and_says_what_is_valid),
        cmocka_unit_test(nudging_gives_the_numbers_one_would_type),
        cmocka_unit_test(any_setting_survives_being_written_as_text),
        cmocka_unit_test(a_slider_stays_where_it_is_put),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
