// The real scenes, driven as the app drives them, with no window.
#include "app/run/stepper.h"
#include "app/simulation.h"
#include "base/memory.h"
#include "scenes.h"
#include "testing.h"

#include <stdlib.h>

enum { MOVES = 60, FURTHEST_STEP = 70 };

static const Scene *const SCENES[] = {&SPRING_SCENE, &BALL_SCENE, &FLAG_SCENE, &CLOTH_SCENE,
                                      &HAIR_SCENE,   &WAVE_SCENE, &CAR_SCENE};

static const Scene *scene;
static Stepper stepper;
static InputLog inputs;
static Problems problems;

static void begin(const Scene *which)
{
    scene = which;
    for (const Param *param = scene->params; param->name; param++)
        param_set(param, param->initial);
    scene->start();
    stepper_start(&stepper, scene, &inputs);
}

static void end(void)
{
    stepper_stop(&stepper);
    input_log_free(&inputs);
    if (scene->stop)
        scene->stop();
}

static Seek seek(Ticks time)
{
    Seek result = SEEK_UNDER_WAY;
    while (result == SEEK_UNDER_WAY)
        result = stepper_seek(&stepper, time, &problems);
    return result;
}

static void set(const char *name, double number)
{
    int index = (int)(param_find(scene->params, name) - scene->params);
    stepper_input(&stepper, (Input){.kind = INPUT_PARAM, .index = index, .number = number});
}

static void touch(TouchKind kind, int id, vec3s point)
{
    stepper_input(&stepper,
                  (Input){.kind = INPUT_TOUCH, .touch = {.kind = kind, .id = id, .point = point}});
}

static float watched(const char *name)
{
    scene->update(ticks_to_seconds(stepper_time(&stepper)));
    for (const Watch *watch = scene->watches; watch->name; watch++)
        if (strcmp(watch->name, name) == 0)
            return *watch->value;
    fail_msg("nothing watches %s", name);
    return NAN;
}

static uint64_t mixed(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 1099511628211U;
    return hash;
}

// Of every bit of the state and the parameters.
static uint64_t fingerprint(void)
{
    const Simulation *simulation = scene->simulation;
    size_t size = simulation->size_in_use ? simulation->size_in_use() : simulation->size;
    uint64_t hash = mixed(1, simulation->state, size);
    for (const Param *param = scene->params; param->name; param++)
        hash = mixed(hash, &(double){param_get(param)}, sizeof(double));
    return hash;
}

static Input random_input(uint64_t *seed)
{
    Input input = {.time = stepper_time(&stepper)};
    int kind = random_below(seed, 8);
    if (kind < 3) {
        input.index = random_below(seed, param_count(scene->params));
        const Param *param = &scene->params[input.index];
        input.number = param_nudged(param, random_below(seed, 2) ? 1 + kind : -1 - kind);
    } else if (kind == 3 && scene->actions) {
        input.kind = INPUT_ACTION;
        input.index = random_below(seed, 2) && scene->actions[1].key;
    } else {
        input.kind = INPUT_TOUCH;
        input.touch.kind = random_below(seed, TOUCH_CONTEXT + 1);
        input.touch.id = random_below(seed, 4) ? 0 : random_below(seed, 2000) - 1;
        input.touch.point = random_vec3(seed, 2);
        input.touch.ray.origin = random_vec3(seed, 1);
        input.touch.ray.origin.y = 3;
        input.touch.ray.direction = v3(0, -1, 0);
    }
    return input;
}

typedef struct {
    Input inputs[MOVES];
    int count;
    Ticks time;
    uint64_t fingerprint;
} Run;

static void wander(uint64_t *seed, Run *run)
{
    for (int move = 0; move < MOVES; move++) {
        int kind = random_below(seed, 10);
        if (kind < 4) {
            while (run->count > 0 && run->inputs[run->count - 1].time > stepper_time(&stepper))
                run->count--;
            run->inputs[run->count] = random_input(seed);
            stepper_input(&stepper, run->inputs[run->count++]);
        } else if (kind < 9) {
            static const int PRESSES[] = {1, -1, 10, -10, 10};
            seek(stepper_time_after(&stepper, PRESSES[kind - 4]));
        } else {
            // Some seeks are cancelled on the way.
            Ticks time = ticks_from_seconds(random_between(seed, 0, FURTHEST_STEP / 60.0f));
            for (int steps = 1 + random_below(seed, FURTHEST_STEP); steps > 0; steps--)
                stepper_seek(&stepper, time, &problems);
        }
    }
    run->time = stepper_time(&stepper);
    run->fingerprint = fingerprint();
}

// This uses none of the rewinding code.
static uint64_t straight_run(const Run *run)
{
    const Simulation *simulation = scene->simulation;
    Ticks time = 0;
    for (int next = 0;;) {
        for (; next < run->count && run->inputs[next].time == time; next++)
            input_apply(scene, &run->inputs[next]);
        if (time >= run->time)
            return time == run->time ? fingerprint() : 0;
        Ticks length = ticks_from_seconds(simulation->step_s ? *simulation->step_s : 1.0 / 60);
        simulation->step((float)ticks_to_seconds(length));
        time += length;
    }
}

TEST(any_wandering_ends_on_the_bits_of_a_straight_run_of_the_surviving_inputs)
{

    const char *asked = getenv("REWIND_SEEDS");
    long seeds = asked ? strtol(asked, NULL, 10) : 2;
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        for (long trial = 1; trial <= seeds; trial++) {
            uint64_t seed = (uint64_t)(100 * trial + i);
            Run run = {0};
            begin(SCENES[i]);
            wander(&seed, &run);
            end();
            begin(SCENES[i]);
            if (straight_run(&run) != run.fingerprint)
                fail_msg("%s differs in trial %ld", scene->name, trial);
            end();
        }
    }
}

// Whatever a scene builds from a parameter must go back with it.
TEST(an_undone_change_of_any_parameter_leaves_no_trace)
{
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        begin(SCENES[i]);
        Ticks early = stepper_time_after(&stepper, 1);
        Ticks late = stepper_time_after(&stepper, 3);
        seek(late);
        uint64_t untouched = fingerprint();
        for (const Param *param = scene->params; param->name; param++) {
            if (param->view) // It is no input, so nothing undoes it.
                continue;
            set(param->name, param_nudged(param, 1));
            seek(stepper_time_after(&stepper, 1));
            seek(early);
            touch(TOUCH_CLICK, TOUCH_STAGE, v3(0, 0, 0)); // Discards the future, and does no more.
            seek(late);
            if (fingerprint() != untouched)
                fail_msg("%s remembers a change of %s", scene->name, param->name);
        }
        end();
    }
}

TEST(steps_keep_their_own_times_when_dt_changes)
{
    begin(&SPRING_SCENE);
    seek(ticks_from_seconds(0.11));
    assert_int_equal(stepper_time(&stepper), ticks_from_seconds(0.1));
    set("dt", 0.25);
    seek(stepper_time_after(&stepper, 2));
    assert_int_equal(stepper_time(&stepper), ticks_from_seconds(0.6));
    assert_near(watched("exact.x"), cos(sqrt(20) * 0.6), 1e-6);
    assert_int_equal(stepper_time_after(&stepper, -3), ticks_from_seconds(0.08));
    assert_int_equal(stepper_time_after(&stepper, -99), 0);

    seek(ticks_from_seconds(0.08));
    assert_near(param_get(param_find(scene->params, "dt")), 0.02, 0);
    assert_int_equal(stepper_time_after(&stepper, 2), ticks_from_seconds(0.35));
    set("mass", 2);
    assert_int_equal(stepper_time_after(&stepper, 2), ticks_from_seconds(0.12));
    end();
}

TEST(the_cloth_rewinds_through_a_change_of_size)
{
    begin(&CLOTH_SCENE);
    set("size", 12);
    seek(stepper_time_after(&stepper, 7));
    uint64_t small = fingerprint();
    seek(stepper_time_after(&stepper, 1));
    set("size", 20);
    seek(stepper_time_after(&stepper, 80));
    uint64_t large = fingerprint();
    seek(stepper_time_after(&stepper, -81));
    assert_int_equal(fingerprint(), small);
    seek(stepper_time_after(&stepper, 81));
    assert_int_equal(fingerprint(), large);
    end();
}

TEST(a_dragged_particle_follows_the_hand_and_a_right_click_pins_it)
{
    for (int solver = 0; solver < 3; solver++) {
        begin(&CLOTH_SCENE);
        set("size", 8);
        set("solver", solver);
        set("sphere", 0);
        float start = watched("energy");
        touch(TOUCH_CONTEXT, 7, v3(0, 0, 0));
        touch(TOUCH_GRAB, 0, v3(-1, 1.6f, 1));
        touch(TOUCH_DRAG, 0, v3(-1, 3, 1));
        seek(ticks_from_seconds(4));
        float lifted = watched("energy");
        touch(TOUCH_DROP, 0, v3(-1, 3, 1));
        seek(ticks_from_seconds(10));
        float on_three_pins = watched("energy");
        touch(TOUCH_CONTEXT, 7, v3(0, 0, 0));
        seek(ticks_from_seconds(16));
        assert_true(lifted > start && start > on_three_pins);
        assert_true(on_three_pins > watched("energy") + 1);
        end();
    }
}

TEST(a_blow_up_stops_on_the_last_sound_state_and_can_be_undone)
{
    begin(&CLOTH_SCENE);
    set("size", 12);
    set("solver", 1);
    seek(ticks_from_seconds(0.5));
    set("stiffness", 5000);
    assert_int_equal(seek(ticks_from_seconds(5)), SEEK_BLEW_UP);
    assert_contains(problems.error, "blew up at 0.5");
    assert_contains(problems.error, "particle ");
    assert_contains(problems.error, "substeps");
    assert_true(isfinite(watched("energy")));

    assert_int_equal(seek(ticks_from_seconds(0.4)), SEEK_ARRIVED);
    set("drag", 1);
    assert_int_equal(seek(ticks_from_seconds(2)), SEEK_ARRIVED);
    end();
}

TEST(the_ball_rolls_off_the_table_and_rests_without_jitter_or_sinking)
{
    begin(&BALL_SCENE);
    seek(ticks_from_seconds(2.05));
    assert_near(watched("ball.y"), 0.75 + 0.08, 1e-4);
    seek(ticks_from_seconds(15));
    float x = watched("ball.x");
    float y = watched("ball.y");
    assert_near(y, 0.08, 1e-6);
    for (int i = 0; i < 600; i++) {
        seek(stepper_time_after(&stepper, 1));
        assert_true(watched("ball.x") == x && watched("ball.y") == y);
        assert_near(watched("ball.speed"), 0, 0);
    }
    end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_wandering_ends_on_the_bits_of_a_straight_run_of_the_surviving_inputs),
        cmocka_unit_test(an_undone_change_of_any_parameter_leaves_no_trace),
        cmocka_unit_test(steps_keep_their_own_times_when_dt_changes),
        cmocka_unit_test(the_cloth_rewinds_through_a_change_of_size),
        cmocka_unit_test(a_dragged_particle_follows_the_hand_and_a_right_click_pins_it),
        cmocka_unit_test(a_blow_up_stops_on_the_last_sound_state_and_can_be_undone),
        cmocka_unit_test(the_ball_rolls_off_the_table_and_rests_without_jitter_or_sinking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
