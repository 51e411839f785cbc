#include "driver/judge.h"

#include "driver/glut.h"
#include "driver/timing.h"

static const char *name_of(const Drawing *expected, int index)
{
    return index == expected->count - 1 ? "last bead" : "rope";
}

// In a window of 300 x 240, a metre is 48 pixels. The pulls keep the rope taut: a slack one would
// magnify the half pixel by which two right programs may differ.
enum { WIDTH = 300, HEIGHT = 240, PRESS_X = 270, PRESS_Y = 180, DRAG_X = 198, DRAG_Y = 228 };

// What a wrong rope proves, once the rope has been right with no hand.
static const char *otherwise;

// The solution shows what each of these would do, when its user makes the mistake for it.
static const struct {
    const char *name, *cause;
    int x, y;
} WRONG_PULLS[] = {
    {"y-down", "The hand is upside down: GLUT's y runs down from the top.", PRESS_X,
     HEIGHT - PRESS_Y},
    {"at-the-origin",
     "The hand is still at the origin: a press should set its position, as a drag does.", WIDTH / 2,
     HEIGHT / 2},
};

static void record_wrong_pulls(void)
{
    for (int i = 0; i < COUNT_OF(WRONG_PULLS); i++) {
        user_button(GLUT_LEFT_BUTTON, GLUT_DOWN, WRONG_PULLS[i].x, WRONG_PULLS[i].y);
        user_keys("ffff");
        user_look();
        judge_record(WRONG_PULLS[i].name);
        user_button(GLUT_LEFT_BUTTON, GLUT_UP, WRONG_PULLS[i].x, WRONG_PULLS[i].y);
        user_keys("r");
    }
}

static bool shows(const Frame *got, const char *name)
{
    return picture_alike(&got->picture, &judge_recorded(name)->picture);
}

static void suspect_frame(const Frame *got, const Frame *expected)
{
    const Drawing *is = &got->drawing, *right = &expected->drawing;
    int last = right->count - 1;
    if (is->count != right->count ||
        close_to_mat4(is->draws[last].place, right->draws[last].place, 0.01))
        return;
    if (otherwise) {
        suspect(shows(got, "0.40"), "The rope moves as if it had never been pulled.");
        for (int i = 0; i < COUNT_OF(WRONG_PULLS); i++)
            suspect(shows(got, WRONG_PULLS[i].name), WRONG_PULLS[i].cause);
        suspect(true, otherwise);
    }
    suspect(close_to_mat4(is->draws[last].place, is->draws[0].place, 0),
            "All the beads are in one place: start from rope_at_start().");
    suspect(true, "The rope is not where that many steps take it. Call rope_step in a loop, until "
                  "rope.steps is the time over DT_MS. Until a press, the hand does not pull.");
}

static const Subject SUBJECT = {
    .id = "7.7", .simulated = true, .name_of = name_of, .suspect_frame = suspect_frame};

static void check_picture(void)
{
    judge_picture();
    judge_resizing();
}

static void check_pulling(void)
{
    given("after pressing the button at (2.5, -1.25) m, then f 4 times");
    otherwise = "The rope is pulled wrongly. Does every step get the hand, and is that where the "
                "pointer is? The origin is in the middle of the window, whatever its size now, and "
                "a pixel is 2 * HALF_HEIGHT / height both ways.";
    user_button(GLUT_LEFT_BUTTON, GLUT_DOWN, PRESS_X, PRESS_Y);
    user_keys("ffff");
    expect_named_frame("pulled", 0.4);

    given("after b b and f f more, with the button still down");
    otherwise = "The pull is not the same after b. Does b let go of the rope, or replay steps "
                "without the hands that they had?";
    user_keys("bbff");
    expect_named_frame("pulled", 0.4);

    given("after dragging on to (1, -2.25) m, then f 3 times more");
    otherwise = "The rope does not follow the drag as it did the press. Does the motion callback "
                "set the hand's position in the same way, and leave it pulling?";
    user_move(DRAG_X, DRAG_Y);
    user_keys("fff");
    expect_named_frame("dragged", 0.7);
}

static void expect_b_to_undo_f(const char *cause)
{
    static Picture before;
    before = *user_picture();
    time_after("f");
    time_after("b");
    expect_frame_again(&before, cause);
}

static void check_going_back(void)
{
    static Picture pulled;
    pulled = *user_picture();
    given("after a drag, letting go, and f");
    otherwise = "The rope does not swing free. Is it that the hand still pulls after GLUT_UP?";
    user_button(GLUT_LEFT_BUTTON, GLUT_UP, DRAG_X, DRAG_Y);
    user_move(250, 30);
    user_keys("f");
    expect_named_frame("let-go", 0.8);

    given("after a drag, letting go, f f f and b b b");
    time_after("ff");
    time_after("bbb");
    expect_frame_again(&pulled,
                       "After a pull, b does not undo f. Keep each step's rope, or keep "
                       "each step's hand and replay with those, and not with the present one.");

    given("after a drag, b b b more, and f f f with the button up");
    otherwise = "The rope does not swing free. Is an old pull played again? Steps after b or r are "
                "new ones, with the hand as it is then.";
    time_after("bbb");
    user_keys("fff");
    expect_named_frame("taken-again", 0.7);
    given("after a drag, b b b, f f f f with the button up, and b");
    expect_b_to_undo_f("b brings back a rope from before the steps were taken again. Do new steps "
                       "replace all that was kept of the old ones?");

    given("after a drag, then r and f 6 times with the button up");
    time_after("r");
    user_keys("ffffff");
    expect_frame(0.6);

    given("after r, pressing the button, and playing for 0.45 s");
    otherwise = "The hand pulls under f, but not in the same way while the time is playing.";
    time_after("r");
    user_button(GLUT_LEFT_BUTTON, GLUT_DOWN, PRESS_X, PRESS_Y);
    expect_frame_in_play("pulled-in-play");
    given("after pulling for 0.45 s of play, then f and b");
    expect_b_to_undo_f("After a pull in play, b does not undo f. Is every step of the play kept, "
                       "as those of f are?");
}

static void check_mouse(void)
{
    user_resize(WIDTH, HEIGHT);
    if (frames_recording())
        record_wrong_pulls();
    given("after f 4 times");
    user_keys("ffff");
    expect_frame(0.4);
    given("after f 4 times, then r");
    user_keys("r");
    expect_time_after_reset();
    expect_frame(0);

    check_pulling();
    check_going_back();
}

void check(void)
{
    judge_part(&SUBJECT, "the picture", check_picture);
    judge_part(&SUBJECT, "the keys", judge_keys);
    judge_part(&SUBJECT, "the clock", judge_clock);
    judge_part(&SUBJECT, "the mouse", check_mouse);
}
