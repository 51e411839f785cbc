#include "check.h"

#include "scene/wind_state.h"

// The fourth item is not part of the list: it shows up a read past the end.
static const float SPEEDS[] = {5, 10, 15, 1000}, STATES[] = {4, 7, 6, -99};

static int state_at(float speed_kmh)
{
    given("WindSpeed [5, 10, 15], WindState [4, 7, 6], %g km/h", speed_kmh);
    return wind_state(SPEEDS, STATES, 3, speed_kmh);
}

static void check_within(void)
{
    int got = state_at(2);
    suspect(got == 0 && wind_state(SPEEDS, STATES, 3, 7) == 1,
            "That is the index: return the item of WindState that stands there.");
    advise("Stop at the first speed that is above the wind's.");
    expect_int("state #", got, 4);

    got = state_at(7.5f);
    advise("7.5 is not below 5: each speed is where its state ends.");
    expect_int("state #", got, 7);
    expect_int("state #", state_at(12), 6);

    expect_int("state #", state_at(0), 4);
}

static void check_bounds(void)
{
    int got = state_at(5);
    suspect(got == 4 && wind_state(SPEEDS, STATES, 3, 5.1f) == 7,
            "A wind exactly at a bound belongs to the next state: look at < and <=.");
    expect_int("state #", got, 7);

    got = state_at(40);
    suspect(got == -99, "That reads past the end of the list: the last item is count - 1.");
    advise("A wind that is below none of the speeds gets the last state.");
    expect_int("state #", got, 6);

    given("WindSpeed [5], WindState [4], 8 km/h");
    advise("Lists may have any length: use `count`.");
    expect_int("state #", wind_state(FENCED(SPEEDS, 1), FENCED(STATES, 1), 1, 8), 4);
    fence_off();

    const float speeds[] = {0.5f, 2.25f, 2.75f, 30, 31, 9000}, states[] = {3, 0, 5, 1, 8, 2};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        float wind_kmh = nextafterf(speeds[i], 0);
        given("WindSpeed [0.5, 2.25, 2.75, 30, 31, 9000], WindState [3, 0, 5, 1, 8, 2], %.9g km/h",
              wind_kmh);
        advise("Compare the speeds exactly, as they are.");
        expect_int("state #",
                   wind_state(FENCED(speeds, COUNT_OF(speeds)), FENCED(states, COUNT_OF(states)),
                              COUNT_OF(speeds), wind_kmh),
                   (int)states[i]);
        fence_off();
    }
}

void check(void)
{
    if (part("between the speeds"))
        check_within();
    if (part("at and beyond them"))
        check_bounds();
}
