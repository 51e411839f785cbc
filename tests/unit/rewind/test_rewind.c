#include "rewind/rewind.h"
#include "testing.h"

// A model whose state is a hash of all that ever happened to it, and whose size inputs change.
enum { MAX_WORDS = 32, MAX_STEPS = 4000, MAX_INPUTS = 300, POISON = 13 };

typedef struct {
    uint64_t words, hash[MAX_WORDS];
} State;

typedef struct {
    State state;
    bool poisoned;
    long steps_computed;
    int64_t at[MAX_INPUTS];
    int inputs[MAX_INPUTS];
    int count;
} Toy;

static size_t save(void *context, void *bytes)
{
    const Toy *toy = context;
    size_t size = (1 + toy->state.words) * sizeof(uint64_t);
    memcpy(bytes, &toy->state, size);
    return size;
}

static void load(void *context, const void *bytes, size_t size)
{
    Toy *toy = context;
    toy->poisoned = false;
    memcpy(&toy->state, bytes, size);
}

static void apply(Toy *toy, int number)
{
    toy->poisoned = number == POISON;
    toy->state.words = 1 + (uint64_t)number % MAX_WORDS;
    toy->state.hash[0] = toy->state.hash[0] * 31 + (uint64_t)number;
}

static void apply_inputs(void *context, int64_t step)
{
    Toy *toy = context;
    for (int i = 0; i < toy->count; i++)
        if (toy->at[i] == step)
            apply(toy, toy->inputs[i]);
}

static void make_input(Rewind *rewind, int number)
{
    Toy *toy = rewind->model.context;
    while (toy->count > 0 && toy->at[toy->count - 1] > rewind->step)
        toy->count--;
    rewind_discard_future(rewind);
    toy->at[toy->count] = rewind->step;
    toy->inputs[toy->count++] = number;
    apply(toy, number);
}

static bool seek(Rewind *rewind, int64_t target)
{
    rewind_jump_near(rewind, target);
    while (rewind->step < target)
        if (!rewind_advance(rewind, target))
            return false;
    return true;
}

static bool step(void *context)
{
    Toy *toy = context;
    toy->state.hash[0] = toy->state.hash[0] * 6364136223846793005U + 1;
    toy->steps_computed++;
    return !toy->poisoned;
}

static Rewind start(Toy *toy, int interval, size_t largest_states)
{
    *toy = (Toy){.state.words = MAX_WORDS};
    Rewindable model = {toy, sizeof(State), save, load, apply_inputs, step};
    return rewind_create(model, interval, largest_states * sizeof(State));
}

static uint64_t straight_run(int64_t steps, const int64_t *at, const int *inputs, int count)
{
    Toy toy = {0};
    for (int64_t n = 0, i = 0;; n++) {
        for (; i < count && at[i] == n; i++)
            apply(&toy, inputs[i]);
        if (n == steps)
            return toy.state.hash[0];
        step(&toy);
    }
}

TEST(random_seeks_and_inputs_match_a_straight_run_within_any_budget)
{
    for (uint64_t seed = 1, trial = 0; trial < 12; trial++) {
        Toy toy;
        size_t states = 4 + trial * trial * 3;
        Rewind rewind = start(&toy, 1 + random_below(&seed, 8), states);
        for (int move = 0; move < MAX_INPUTS; move++) {
            int kind = random_below(&seed, 4);
            if (kind == 0) {
                make_input(&rewind, 100 + random_below(&seed, 1000));
            } else {
                int64_t target = kind == 1 ? random_below(&seed, MAX_STEPS)
                                           : rewind.step + random_below(&seed, 21) - 10;
                target = target < 0 ? 0 : target;
                assert_true(seek(&rewind, target));
                assert_int_equal(rewind.step, target);
            }
            assert_int_equal(toy.state.hash[0],
                             straight_run(rewind.step, toy.at, toy.inputs, toy.count));
            assert_true(rewind_bytes(&rewind) <= states * sizeof(State));
        }
        rewind_free(&rewind);
    }
}

TEST(a_long_run_thins_out_and_still_reaches_step_zero)
{
    Toy toy;
    Rewind rewind = start(&toy, 1, 100000);
    assert_true(seek(&rewind, 300000));
    assert_in_range(rewind.checkpoint_count, REWIND_MAX_CHECKPOINTS / 2, REWIND_MAX_CHECKPOINTS);
    assert_true(seek(&rewind, 0));
    assert_int_equal(toy.state.hash[0], 0);
    rewind_free(&rewind);
}

TEST(stepping_back_computes_each_step_at_most_once)
{
    Toy toy;
    Rewind rewind = start(&toy, 32, 1000);
    seek(&rewind, 2000);
    toy.steps_computed = 0;
    while (rewind.step > 0)
        seek(&rewind, rewind.step - 1);
    assert_in_range(toy.steps_computed, 1, 2000);
    rewind_free(&rewind);
}

TEST(a_failed_step_leaves_the_last_good_state)
{
    Toy toy;
    Rewind rewind = start(&toy, 8, 1000);
    seek(&rewind, 21);
    make_input(&rewind, POISON);
    uint64_t last_good = toy.state.hash[0];

    assert_false(seek(&rewind, 500));
    assert_int_equal(rewind.step, 21);
    assert_int_equal(toy.state.hash[0], last_good);

    seek(&rewind, 20);
    make_input(&rewind, POISON + 1);
    assert_true(seek(&rewind, 500));
    rewind_free(&rewind);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_seeks_and_inputs_match_a_straight_run_within_any_budget),
        cmocka_unit_test(a_long_run_thins_out_and_still_reaches_step_zero),
        cmocka_unit_test(stepping_back_computes_each_step_at_most_once),
        cmocka_unit_test(a_failed_step_leaves_the_last_good_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
