#include "driver/judge.h"

#include "driver/screen.h"
#include "driver/timing.h"
#include "driver/watch.h"

static const char *name_of(const Drawing *expected, int index)
{
    return index == expected->count - 1 ? "triangle" : "grey key";
}

static const Subject SUBJECT = {.id = "1.6", .name_of = name_of};

static void check_picture(void)
{
    judge_picture();
    judge_resizing();
}

static void expect_buffer(bool front, const char *cause)
{
    user_look();
    suspect(true, cause);
    expect_that(screen_drawing_in_front() == front,
                "expected drawing in the %s buffer, got it in the %s", front ? "front" : "back",
                front ? "back" : "front");
}

static void check_buffering(void)
{
    expect_buffer(false, "The program should start with two buffers.");

    given("after d");
    int changes = watched.buffer_changes;
    user_keys("d");
    user_look();
    if (watched.buffer_changes > changes)
        expect_buffer(true, "d changes to one buffer, and then back to two. Does its case end with "
                            "a break, and does anything else call window_set_buffering?");
    expect_buffer(true, "d does not change the buffer. Does it switch its variable, end with a "
                        "break, and give that variable to window_set_buffering?");
    given("after d, then f f f");
    user_keys("fff");
    expect_frame(0.3);

    given("after d, f f f, d and f f");
    user_keys("dff");
    expect_buffer(false, "A second d should bring back two buffers.");
    expect_frame(0.5);

    given("after d, then r");
    user_keys("dr");
    expect_buffer(false, "r leaves single buffering on. It should put back all that the keys have "
                         "changed.");
    given("after d, r and d");
    user_keys("d");
    expect_buffer(true,
                  "r brought back two buffers, but the variable that d switches still says one.");
}

void check(void)
{
    judge_part(&SUBJECT, "the picture", check_picture);
    judge_part(&SUBJECT, "the keys", judge_keys);
    judge_part(&SUBJECT, "the clock", judge_clock);
    judge_part(&SUBJECT, "the buffers", check_buffering);
}
