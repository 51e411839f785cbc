#include "check.h"

#include "anim/wrap.h"

static double wrapped(Wrap wrap, double first_s, double last_s, double time_s)
{
    given("%s over keys from %.12g s to %.12g s, at %.14g s", WRAP_NAMES[wrap], first_s, last_s,
          time_s);
    return wrap_repeating(wrap, time_s, first_s, last_s);
}

static void check_loop(void)
{
    double got = wrapped(WRAP_LOOP, 0, 2, 2.5);
    suspect(got == 2.5, "That is still past the last key: take away whole laps.");
    expect_number("# s", got, 0.5, 1e-6);

    got = wrapped(WRAP_LOOP, 0, 2, 20.5);
    suspect(got == 18.5, "Many laps have gone by, and all of them must be taken away.");
    expect_number("# s", got, 0.5, 1e-6);

    got = wrapped(WRAP_LOOP, 1, 3, 3.5);
    suspect(close_to(got, 2.5, 1e-6), "Laps were counted from 0: count them from the first key.");
    suspect(close_to(got, 0.5, 1e-6), "That loop starts again at 0, not at the first key.");
    expect_number("# s", got, 1.5, 1e-6);

    got = wrapped(WRAP_LOOP, 1, 4, 5);
    advise("A lap lasts from the first key to the last, and laps are counted from the first.");
    expect_number("# s", got, 2, 1e-6);

    got = wrapped(WRAP_LOOP, 1, 3, 3);
    suspect(close_to(got, 3, 1e-6), "When a lap is full, the next has begun.");
    expect_number("# s", got, 1, 1e-6);

    got = wrapped(WRAP_LOOP, 1, 3, 0.5);
    suspect(close_to(got, 0.5, 1e-6),
            "The remainder is negative before the first key: fmod and (int) round towards "
            "zero, floor rounds down.");
    suspect(close_to(got, 1.5, 1e-6),
            "Before the first key a loop still runs forwards: it is not mirrored.");
    expect_number("# s", got, 2.5, 1e-6);
}

static void check_swing(void)
{
    double got = wrapped(WRAP_SWING, 1, 3, 3.5);
    suspect(close_to(got, 1.5, 1e-6) &&
                close_to(wrap_repeating(WRAP_SWING, 9.2, 1.3, 4.7), 2.4, 1e-6),
            "That is a loop. A swing's period is there and back: twice the length.");
    suspect(got == 3.5 && close_to(wrap_repeating(WRAP_SWING, 5.9, 1, 3), 1.9, 1e-6),
            "In the second half of its period a swing must come back.");
    advise("The way back starts at the last key: count down from there.");
    expect_number("# s", got, 2.5, 1e-6);

    expect_number("# s", wrapped(WRAP_SWING, 1, 3, 1.5), 1.5, 1e-6);
    expect_number("# s", wrapped(WRAP_SWING, 1, 3, 3), 3, 1e-6);
    expect_number("# s", wrapped(WRAP_SWING, 1, 3, 5.5), 1.5, 1e-6);
    expect_number("# s", wrapped(WRAP_SWING, 1, 3, 0.5), 1.5, 1e-6);
    expect_number("# s", wrapped(WRAP_SWING, 2, 5, 5.001), 4.999, 1e-6);
    expect_number("# s", wrapped(WRAP_SWING, 2, 5, -8.5), 3.5, 1e-6);
}

static void check_long_run(void)
{
    double got = wrapped(WRAP_LOOP, 0, 2, 1000000.01);
    suspect(
        got == 0,
        "The fraction is lost. A float has too few digits for a long run: keep times in doubles.");
    expect_number("# s", got, 0.01, 1e-6);

    advise("Take all the laps away at once, not one by one.");
    got = wrapped(WRAP_LOOP, 0, 2, 400000002.5);
    expect_quick();
    const char *doubles =
        "Keep every time and length in a double, and use floor, not floorf or (int).";
    advise(doubles);
    expect_number("# s", got, 0.5, 1e-6);
    advise(doubles);
    expect_number("# s", wrapped(WRAP_LOOP, 0, 2, 1e10 + 0.5), 0.5, 1e-4);
    advise(doubles);
    expect_number("# s", wrapped(WRAP_SWING, 0, 2, -1e10 - 2.5), 1.5, 1e-4);
    advise(doubles);
    expect_number("# s", wrapped(WRAP_SWING, 100000.1, 100000.4, 106000.6), 100000.2, 1e-6);
    advise(doubles);
    expect_number("# s", wrapped(WRAP_LOOP, 0, 200000, 300000.003), 100000.003, 1e-6);
    expect_number("# s", wrapped(WRAP_LOOP, 0, 4e-5, 9e-5), 1e-5, 1e-9);
}

void check(void)
{
    if (part("loop"))
        check_loop();
    if (part("swing"))
        check_swing();
    if (part("a long run"))
        check_long_run();
}
