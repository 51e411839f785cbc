#include "timing.h"

#include "causes.h"
#include "clocks.h"
#include "glut.h"
#include "judge.h"

#include <string.h>

const char NO_REDISPLAY[] = "There is no redisplay: the input changed the state, but did not call "
                            "glutPostRedisplay.";

static const char TIME[] = "# s in the title";

static double title_time(void)
{
    double time_s = user_title_time();
    suspect(true, "The title must show the time in seconds, with a decimal point: "
                  "window_set_title(\"t = %.2f s\", time_s).");
    expect_that(!isnan(time_s), "expected the time in the title, got \"%.100s\"", glut.title);
    return time_s;
}

double time_after(const char *keys)
{
    static Picture before;
    user_keys(keys);
    if (user_look())
        return title_time();
    double time_s = title_time();
    before = *user_picture();
    user_expose();
    bool same = picture_equal(&before, user_picture()) && title_time() == time_s;
    suspect(true, NO_REDISPLAY);
    expect_that(same, "expected a new frame, got none until the window was uncovered");
    return time_s;
}

static bool is_playing(void)
{
    user_expose();
    double before_s = user_title_time();
    user_wait(3, 100);
    user_expose();
    return fabs(user_title_time() - before_s) > 0;
}

void expect_that_it_starts_paused(void)
{
    double before_s = user_title_time();
    user_look();
    user_wait(2, 100);
    double time_s = user_title_time();
    if (isnan(time_s))
        return;
    suspect(time_s > before_s,
            "The time runs from the start, but the program should start paused.");
    suspect(true, "The time should start at 0.");
    expect_number(TIME, time_s, 0, 0.001);
}

void expect_time_after_steps(double expected_s)
{
    double time_s = title_time();
    if (close_to(time_s, expected_s, 0.001))
        return;
    bool playing = is_playing();
    bool lags = !playing && close_to(title_time(), expected_s, 0.001);
    double later_s = time_after("ffffffffff");
    suspect(playing, "f sets the time playing. Does its case end with a break?");
    suspect(lags, "The title is a frame late: set it after the time has been worked out.");
    suspect(time_s == 0 && later_s == 1, "The time moves only in whole seconds: in C, 500 / 1000 "
                                         "is 0. Divide by 1000.0.");
    suspect(close_to(time_s, 1000 * expected_s, 1),
            "That is milliseconds: the title takes seconds.");
    suspect_that(time_s != 0 && close_to(later_s, time_s + time_s / expected_s, 0.03),
                 "Each f moves the time by %.3g s, and should move it by 0.1 s.",
                 time_s / expected_s / 10);
    suspect(later_s == 0, "f leaves the time in the title at 0. Does its case end with a break, "
                          "and is the title set again in each frame?");
    expect_number(TIME, time_s, expected_s, 0.001);
}

void expect_time_after_reset(void)
{
    user_look();
    user_expose();
    double time_s = user_title_time();
    if (isnan(time_s) || close_to(time_s, 0, 0.001))
        return;
    bool playing = is_playing();
    user_keys("r");
    user_look();
    suspect(!playing && user_title_time() == 0,
            "The title is one key behind: set it after the key has changed the time.");
    suspect(playing, "The time is playing after r, which should leave it paused, as at the start.");
    suspect(true, "r does not put the time back to 0.");
    expect_number(TIME, time_s, 0, 0.001);
}

static void expect_movement_since(const Picture *earlier)
{
    if (!picture_equal(earlier, user_picture()))
        return;
    suspect_clears(&watched.shown, NULL);
    advise("Work the picture out from the time, in each frame.");
    fail_check("expected the picture to change with the time, but it did not");
}

static void expect_steps_back(const Picture *at_half_a_second)
{
    given("after f 8 times and b 3 times");
    expect_number(TIME, time_after("fff"), 0.8, 0.001);
    double time_s = time_after("bbb");
    bool playing = !close_to(time_s, 0.5, 0.001) && is_playing();
    suspect(playing, "b sets the time playing. Does its case end with a break?");
    suspect_that(time_s != 0,
                 "b does not undo f: each moves the time by %.3g s, and not by -0.1 s.",
                 (time_s - 0.8) / 3);
    suspect(true, "b does not undo f: it goes all the way back. Does its case end with a break?");
    expect_number(TIME, time_s, 0.5, 0.001);
    expect_frame_again(
        at_half_a_second,
        "b does not undo f: the time is back, but the picture is not. If you keep a history, is "
        "each state saved before its step, and found again under the same number?");
}

static void expect_stop_at_zero(void)
{
    given("after r, then b b");
    double time_s = time_after("bb");
    suspect(time_s < 0, "The time goes below 0: b must stop there.");
    suspect(time_s > 1000,
            "An unsigned time has gone below 0, and wrapped round: b must stop at 0.");
    expect_number(TIME, time_s, 0, 0.001);
    given("after r, b b, and f 5 times");
    time_s = time_after("fffff");
    suspect(close_to(time_s, 0.3, 0.001), "The time went below 0, though the title hid it.");
    expect_number(TIME, time_s, 0.5, 0.001);

    given("after playing for 0.05 s, then b");
    user_keys("r");
    user_wait(1, 150);
    user_keys(" ");
    user_wait(1, 50);
    double played_s = time_after(" ");
    time_s = time_after("b");
    suspect(time_s < 0, "The time goes below 0 from less than a step: b must stop there.");
    suspect(time_s == played_s, "With less than a step to go, b does nothing. It should go to 0.");
    if (played_s < 0.1)
        expect_number(TIME, time_s, 0, 0.001);
}

void judge_keys(void)
{
    static Picture start, later;
    expect_that_it_starts_paused();
    given("drawn again and again at the start");
    expect_steady_display();
    start = *user_picture();
    given("after f f f f f");
    time_after("fffff");
    expect_time_after_steps(0.5);
    expect_movement_since(&start);
    later = *user_picture();
    expect_steps_back(&later);

    given("after f, then r");
    time_after("fr");
    expect_time_after_reset();
    expect_frame_again(&start, "r puts the time back, but not all the rest.");
    expect_stop_at_zero();

    given("after r, and f 170 times"); // Longer than any lab's loop.
    user_keys("r");
    for (int step = 0; step < 170; step++)
        user_keys("f");
    double late_s = time_after("");
    suspect(late_s < 17, "The time stops or starts again. It should have no end.");
    expect_number(TIME, late_s, 17, 0.001);

    given("after f 170 times, then r");
    time_after("r");
    expect_frame_again(&start, "r does not go back from so far on. A history needs room for any "
                               "length of time.");

    given("after r while playing");
    user_keys("r ");
    user_wait(3, 100);
    time_after("r");
    expect_time_after_reset();

    given("after q");
    user_quit();
    suspect(true, "q should call window_close.");
    fail_check("expected the program to end, but it went on");
}

// From one title to a later one, so that how the play starts and stops does not come into it.
double judge_speed(int turns, int turn_ms)
{
    user_keys(" ");
    user_wait(1 + 130 / turn_ms, turn_ms);
    double from_s = title_time();
    int from_ms = glut.title_ms;
    user_wait(turns, turn_ms);
    double played_s = title_time() - from_s, taken_s = (glut.title_ms - from_ms) / 1000.0;
    time_after(" ");
    return played_s == 0 ? 0 : played_s / taken_s;
}

static void expect_real_time(void)
{
    enum { RATES = 3 };
    static const int TURN_MS[RATES] = {120, 40, 17}, TURNS[RATES] = {10, 30, 70};
    double speeds[RATES];
    given("playing at several frame rates");
    for (int i = 0; i < RATES; i++)
        speeds[i] = judge_speed(TURNS[i], TURN_MS[i]);

    // Over 1.2 s, the title may be a tick of the program's own behind.
    double tolerance = (0.035 + user_title_precision()) / 1.2;
    bool by_frames = speeds[0] > 0 && !close_to(speeds[0], 1, tolerance) &&
                     close_to(judge_speed(TURNS[0], 2 * TURN_MS[0]) / speeds[0], 0.5, 0.07);
    for (int i = 0; i < RATES; i++) {
        given("playing, when a frame takes %d ms", TURN_MS[i]);
        suspect(clocks_shown.asked_processor,
                "clock() counts the time for which the processor is busy, "
                "and not real time. Use glutGet(GLUT_ELAPSED_TIME).");
        suspect(clocks_shown.asked_seconds,
                "time() counts whole seconds. Use glutGet(GLUT_ELAPSED_TIME).");
        suspect(by_frames, "The speed follows the frame rate: a slow frame adds no more than a "
                           "quicker one. Add what glutGet(GLUT_ELAPSED_TIME) says has passed.");
        suspect(speeds[0] > 1.5 && speeds[2] > 2 * speeds[0],
                "Each tick adds more than has passed since the last one. Keep the clock's new "
                "reading for the next tick.");
        suspect_that(close_to(speeds[0], speeds[2], 0.03 * speeds[0]),
                     "At every frame rate it plays at %.3g times the clock's speed.", speeds[0]);
        suspect(close_to((1 - speeds[i]) * TURNS[i] * TURN_MS[i], 1000, 60),
                "A whole second is lost. Does your clock use only the fraction, such as tv_nsec, "
                "and not the seconds too?");
        suspect(speeds[i] < 1, "Part of each frame's time is lost. Is it rounded, or limited, or "
                               "is what is left after the whole steps thrown away?");
        expect_number("# s to pass in a second", speeds[i], 1, tolerance);
    }
}

// `keys` come before Space, and leave the time at `from_s`.
static void expect_play_from(const char *keys, double from_s)
{
    user_keys(keys);
    user_wait(5, 200);
    user_keys(" ");
    user_wait(3, 100);
    double played_s = time_after(" ") - from_s;
    double tolerance = 0.13 + user_title_precision();
    suspect(close_to(played_s, 0.6, 0.03) || close_to(played_s, 0.15, 0.01),
            "It plays at another speed than before. Does each key's case end with a break?");
    suspect(played_s > 1, "Time spent paused was counted as well. Note the clock's reading while "
                          "it is paused too, or when the play starts again.");
    suspect(close_to(from_s + played_s, 0.3, tolerance),
            "The play starts again from 0, and should go on from the time that the title had.");
    suspect(true, "The play does not go on from the time that the title had.");
    expect_number(TIME, from_s + played_s, from_s + 0.3, tolerance);
}

static void expect_space_to_play(void)
{
    static Picture start;
    start = *user_picture();
    given("while playing");
    user_keys(" ");
    user_wait(2, 100);
    int frames = watched.frames;
    user_wait(4, 100);
    bool drawing = watched.frames > frames, ticking = glut.idle || glut.timer_count > 0;
    bool playing = is_playing();
    double time_s = title_time();
    suspect(!ticking, "No timer is waiting. One must be started, and a timer fires once, so each "
                      "must set the next, while it is paused too.");
    suspect(playing,
            "The time runs, but no frame is asked for: each tick needs glutPostRedisplay.");
    suspect(time_s == 0, "Space does not set the time going.");
    expect_that(drawing, "expected frames to keep coming, but they stopped");
    suspect(clocks_shown.asked_seconds,
            "time() counts whole seconds. Use glutGet(GLUT_ELAPSED_TIME).");
    advise("Does Space set it playing, and does each tick add the time that has passed? In C, 16 / "
           "1000 is 0.");
    expect_that(playing, "expected the time in the title to run, but it stood still");
    expect_movement_since(&start);
}

// Whether they pause is up to the program, so a moment more may pass.
static void expect_step_in_play(const char *keys, double change_s)
{
    given("after %c %d times while playing", keys[0], (int)strlen(keys));
    if (!is_playing())
        user_keys(" ");
    double before_s = time_after(""), after_s = time_after(keys);
    suspect(true, "f and b should move the time while it is playing too.");
    expect_number("a change of # s", after_s - before_s, change_s, 0.2 + user_title_precision());
}

void judge_clock(void)
{
    expect_that_it_starts_paused();
    title_time();
    expect_space_to_play();
    int timers = glut.timer_count;
    given("drawn again and again at one moment of the play");
    expect_steady_display();

    given("paused by a second Space");
    time_after(" ");
    bool playing = is_playing();
    suspect(true, "Space should pause the play as well as start it.");
    expect_that(!playing, "expected the time to stand still, but it ran on");
    expect_real_time();

    given("playing again after a pause of 1 s");
    expect_play_from("", title_time());
    given("playing after r, f 6 times, b and a pause of 1 s");
    expect_play_from("rffffffb", 0.5);

    given("playing, after Space has been pressed many times");
    user_keys(" ");
    user_wait(3, 100);
    user_keys("    "); // Too quickly for a chain of timers to notice the pauses, and end.
    user_wait(3, 100);
    suspect(true, "A key starts a new chain of timers while an old one goes on, if only when "
                  "Space is pressed twice quickly. Start one chain, in main.");
    expect_that(glut.timer_count <= timers, "expected as many timers as at first, %d, got %d",
                timers, glut.timer_count);
    expect_step_in_play("ffffff", 0.6);
    expect_step_in_play("bbbbbb", -0.6);
}
