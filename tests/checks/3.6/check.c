#include "driver/judge.h"

#include "driver/timing.h"

static const char *name_of(const Drawing *expected, int index)
{
    (void)expected;
    return index == 0 ? "glider" : "scenery";
}

static const Subject SUBJECT = {.id = "3.6", .name_of = name_of};

static void check_picture(void)
{
    judge_picture();
    judge_resizing();
}

static void expect_speed(const char *keys, double expected, int turns, int turn_ms)
{
    given("after the keys %s", keys);
    double before_s = time_after(""), after_s = time_after(keys);
    bool scaled = close_to(after_s, before_s * 2, 0.03) || close_to(after_s, before_s / 8, 0.03);
    suspect(scaled, "The speed scales the whole time so far. Scale only what has just passed.");
    suspect(true, "+ and - should change the speed alone, and not the time.");
    expect_number("# s in the title", after_s, before_s, 0.001);

    given("after the keys %s, playing when a frame takes %d ms", keys, turn_ms);
    double speed = judge_speed(turns, turn_ms);
    suspect(close_to(speed, 1, 0.05) && expected > 1, "+ does not change the speed of the play.");
    suspect(expected < 1 && speed < expected && speed > 0.7 * expected,
            "Part of each frame's time is rounded away: whole milliseconds are too coarse.");
    suspect(true, "+ should double the speed and - halve it, at least from a quarter to double.");
    double tolerance = (0.035 * expected + user_title_precision()) / (turns * turn_ms / 1000.0);
    expect_number("# s to pass in a second", speed, expected, tolerance);
}

static void check_speed(void)
{
    given("playing");
    user_look();
    expect_number("# s to pass in a second", judge_speed(20, 50), 1, 0.15);
    expect_speed("+", 2, 30, 50);
    expect_speed("---", 0.25, 100, 19);

    given("after f, at a quarter of the speed");
    double before_s = time_after("");
    double step_s = time_after("f") - before_s;
    suspect(close_to(step_s, 0.025, 0.011), "The speed scales the step of f, and should not.");
    expect_number("a step of # s", step_s, 0.1, 0.011);
    given("after b, at a quarter of the speed");
    expect_number("# s in the title", time_after("b"), before_s, 0.011);
}

void check(void)
{
    judge_part(&SUBJECT, "the picture", check_picture);
    judge_part(&SUBJECT, "the keys", judge_keys);
    judge_part(&SUBJECT, "the clock", judge_clock);
    judge_part(&SUBJECT, "the speed", check_speed);
}
