#include "driver/judge.h"

#include "driver/camera.h"
#include "driver/timing.h"

#include <stdio.h>
#include <string.h>

static const char *name_of(const Drawing *expected, int index)
{
    (void)expected;
    return index == 0 ? "glider" : "scenery";
}

static void suspect_frame(const Frame *got, const Frame *expected)
{
    if (got->drawing.count == 0)
        return;
    const Draw *glider = &expected->drawing.draws[0];
    vec3s target = glms_vec3(glider->place.col[3]), right = camera_eye(glider->camera);
    vec3s eye = camera_eye(got->drawing.draws[0].camera), off = glms_vec3_sub(eye, right);
    suspect(close_to_vec3(eye, target, 0.02),
            "The eye is at the glider: glms_lookat takes the eye first, and then the target.");
    suspect(close_to_vec3(off, v3(0, 2, -2), 0.02), "The eye is raised along y, but here z is up.");
    suspect_that(hypotf(off.x, off.y) < 0.02f && fabsf(off.z) > 0.02f,
                 "The eye is %.2f m above the path, and should be 2 m above it.", 2 + off.z);

    vec3s behind = glms_vec3_sub(right, target), from_glider = glms_vec3_sub(eye, target);
    suspect(close_to(hypotf(from_glider.x, from_glider.y), hypotf(behind.x, behind.y), 0.3) &&
                from_glider.x * behind.x + from_glider.y * behind.y < 0,
            "The eye is ahead of the glider. It should be where the glider was earlier.");
}

static const Subject SUBJECT = {.id = "3.6", .name_of = name_of, .suspect_frame = suspect_frame};

static void check_picture(void)
{
    judge_picture();
    judge_resizing();
}

static void expect_speed(const char *keys, double expected, int turns, int turn_ms)
{
    static char pressed[16];
    snprintf(pressed + strlen(pressed), sizeof pressed - strlen(pressed), "%s", keys);
    given("after the keys %s", pressed);
    static Picture before;
    double before_s = time_after("");
    before = *user_picture();
    double after_s = time_after(keys);
    bool playing = after_s != before_s && time_after("") != after_s;
    suspect(playing, "The key sets the time playing. Does its case end with a break?");
    bool scaled = close_to(after_s, before_s * 2, 0.03) || close_to(after_s, before_s / 8, 0.03);
    suspect(scaled, "The speed scales the whole time so far. Scale only what has just passed.");
    suspect(true, "+ and - should change the speed alone, and not the time.");
    expect_number("# s in the title", after_s, before_s, 0.001);
    expect_frame_again(&before, "The picture changes with the speed. The camera's 0.7 s, like all "
                                "else in it, is in the scene's own time.");

    given("after the keys %s, playing when a frame takes %d ms", pressed, turn_ms);
    double speed = judge_speed(turns, turn_ms);
    suspect(close_to(speed, 1, 0.05) && expected > 1, "+ does not change the speed of the play.");
    suspect(speed == 0, "The speed has fallen to 0. Is it a whole number, which cannot hold a "
                        "half, or does - subtract?");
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
    double back_s = time_after("b");
    suspect(close_to(back_s, before_s + 0.075, 0.011),
            "The speed scales the step of b, and should not.");
    expect_number("# s in the title", back_s, before_s, 0.011);
    expect_speed("+", 0.5, 40, 50);

    given("after + while playing");
    user_keys(" ");
    user_wait(20, 100);
    before_s = time_after("");
    double change_s = time_after("+") - before_s;
    suspect(true,
            "The time jumps when the speed changes in play. Scale only what has just passed.");
    expect_number("a change of # s", change_s, 0.1, 0.2 + user_title_precision());
}

void check(void)
{
    judge_part(&SUBJECT, "the picture", check_picture);
    judge_part(&SUBJECT, "the keys", judge_keys);
    judge_part(&SUBJECT, "the clock", judge_clock);
    judge_part(&SUBJECT, "the speed", check_speed);
}
