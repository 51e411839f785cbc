#include "judge.h"

#include "causes.h"
#include "glut.h"
#include "objects.h"
#include "screen.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

static const Subject *subject;
static const char *part_name;
static Frame got, expected;

void judge_part(const Subject *new_subject, const char *name, void (*trial)(void))
{
    if (!part(name))
        return;
    subject = new_subject;
    part_name = strrchr(name, ' ') ? strrchr(name, ' ') + 1 : name;
    user_run(trial);
}

static void take_frame(void)
{
    got.picture = *user_picture();
    got.drawing = watched.shown.drawing;
}

void judge_record(const char *name)
{
    take_frame();
    frames_save(subject->id, name, &got);
}

const Frame *judge_recorded(const char *name)
{
    static Frame frame;
    frames_load(subject->id, name, glut.width, glut.height, &frame);
    return &frame;
}

static _Noreturn void fail_with_picture(const Picture *wanted, const char *what)
{
    char path[1100];
    snprintf(path, sizeof path, "%s/%s-%s.png", picture_folder(), subject->id, part_name);
    if (picture_save_comparison(wanted, &got.picture, path))
        fail_check("%s (%s has the expected one, yours, and where they differ)", what, path);
    fail_check("%s", what);
}

// Whether one more step moves a picture that has stood still until 0.9 s.
static bool moves_at_one_second(void)
{
    user_keys("f");
    user_look();
    return !picture_equal(user_picture(), &got.picture);
}

// Whatever drives the program comes before the first suspect, which an expectation would forget.
static void suspect_frame(double time_s, bool is_first_step)
{
    FrameLog log = watched.shown;
    double title_s = user_title_time();
    bool stuck = is_first_step && picture_alike(&judge_recorded("0.00")->picture, &got.picture);
    if (is_first_step && !close_to(title_s, time_s, 0.006) && (title_s != 0 || stuck))
        expect_time_after_steps(time_s);
    bool in_whole_seconds = stuck && moves_at_one_second();

    suspect_clears(&log, &expected.drawing);
    suspect_viewport(&got.drawing, &expected.drawing);
    if (subject->suspect_state)
        subject->suspect_state();
    suspect(in_whole_seconds, "The picture moves only at whole seconds: in C, 900 / 1000 is 0. "
                              "Divide by 1000.0.");
    suspect(stuck && subject->if_stuck, subject->if_stuck);
    suspect(stuck, "The title's time has moved on, but the picture is still that of time 0. Is it "
                   "drawn for that time, in seconds?");
    suspect_that(time_s > 2 && title_s < time_s - 0.051,
                 "The title has %.2f s: the time stops or starts again, and should have no end.",
                 title_s);
    suspect_that(!isnan(title_s) && !close_to(title_s, time_s, 0.051),
                 "The title has %.2f s, so the time itself is wrong.", title_s);
    advise(time_s > 0 ? "Is the picture worked out from the title's time, in seconds?"
                      : "Is the first half of the file as it came?");
    if (subject->suspect_frame)
        subject->suspect_frame(&got, &expected);
    suspect_draws(&got.drawing, &expected.drawing, subject->name_of);
}

void expect_named_frame(const char *name, double time_s)
{
    bool drew = user_look();
    if (frames_recording())
        judge_record(name);
    expected = *judge_recorded(name);
    take_frame();
    if (picture_alike(&expected.picture, &got.picture))
        return;

    char what[64];
    snprintf(what, sizeof what, "this is not the frame for %.2f s", time_s);
    user_expose();
    bool caught_up = drew && picture_alike(user_picture(), &expected.picture);
    if (caught_up || (!drew && !picture_equal(user_picture(), &got.picture))) {
        suspect(!drew, NO_REDISPLAY);
        if (subject->suspect_state)
            subject->suspect_state();
        suspect(true, "The picture is one frame late: display uses or sends something before it "
                      "has worked that out for this time.");
        fail_with_picture(&expected.picture, what);
    }
    suspect_frame(time_s, !strcmp(name, "0.90"));
    fail_with_picture(&expected.picture, what);
}

void expect_frame(double time_s)
{
    char name[32];
    snprintf(name, sizeof name, "%.2f", time_s);
    expect_named_frame(name, time_s);
}

void expect_frame_again(const Picture *earlier, const char *cause)
{
    take_frame();
    if (picture_equal(earlier, &got.picture))
        return;
    suspect_clears(&watched.shown, NULL);
    suspect(true, cause);
    fail_with_picture(earlier, "this is not the same frame as before");
}

void expect_steady_display(void)
{
    static const char CAUSE[] = "State is changed in display, which GLUT calls whenever it likes. "
                                "Change it only for a key or the clock.";
    static Picture kept;
    user_expose();
    kept = *user_picture();
    double time_s = user_title_time();
    user_expose();
    user_expose();
    if (subject->suspect_state && !picture_equal(&kept, user_picture()))
        subject->suspect_state();
    expect_frame_again(&kept, CAUSE);
    if (isnan(time_s))
        return;
    suspect(true, CAUSE);
    expect_number("# s in the title", user_title_time(), time_s, 0.001);
}

static void step_forward(int from, int to)
{
    given("after f %d times", to);
    for (int step = from; step < to; step++)
        user_keys("f");
    expect_frame(to / 10.0);
}

// The clock has a part of its own. Here the picture is only held to a title that is right.
void expect_frame_in_play(const char *name)
{
    user_wait(1, 150);
    user_keys(" ");
    user_wait(3, 150);
    static Picture playing;
    playing = *user_picture();
    double playing_s = user_title_time();
    user_keys(" ");
    user_look();
    if (!close_to(user_title_time(), 0.45, 0.001))
        return;
    expect_named_frame(name, 0.45);
    suspect(true, "Space changes the picture. Does its case end with a break?");
    expect_that(playing_s != user_title_time() || picture_alike(&playing, user_picture()),
                "expected the same frame playing and paused, got two");
}

static void expect_nothing_made_since(int made)
{
    suspect_that(true,
                 "%s runs again and again. Make buffers, textures and programs once, "
                 "in main.",
                 objects_seen.last_made);
    expect_that(objects_seen.made == made, "expected no new GL objects or textures, got %d",
                objects_seen.made - made);
}

// Why the first frame is not the same as a second one of that moment, or NULL if it is. A program
// that draws without pause would otherwise replace it unseen.
static const char *fault_of_first_frame(void)
{
    static Picture first;
    first = *user_picture();
    Colour background = watched.shown.drawing.background;
    user_expose();
    if (picture_equal(&first, user_picture()))
        return NULL;
    if (!close_to_colour(background, watched.shown.drawing.background, 0.02))
        return "The first frame is cleared to another colour: glClearColor comes after glClear.";
    return "State is changed in display: it sets something only after it has drawn with it.";
}

void judge_picture(void)
{
    given("at the start");
    const char *first_fault = fault_of_first_frame();
    expect_that_it_starts_paused();
    expect_frame(0);
    suspect(!glut.has_two_buffers, "The window has one buffer: its display mode lacks GLUT_DOUBLE. "
                                   "Use window_open.");
    suspect(true, "The program should start with two buffers.");
    expect_that(!screen_drawing_in_front(), "expected drawing in the back buffer, got the front");
    given("drawn again and again at the start");
    expect_steady_display();
    suspect(true, first_fault);
    expect_that(!first_fault, "expected the first frame to be like the later ones, but it is not");
    step_forward(0, 9);

    int made = objects_seen.made;
    step_forward(9, 21);
    expect_nothing_made_since(made);

    if (!subject->simulated) {
        step_forward(21, 35);
        step_forward(35, 62);
        step_forward(62, 93);
    }
    given("after f many times, then r");
    user_keys("r");
    user_look();
    if (user_title_time() == 0) {
        bool as_at_start = picture_alike(user_picture(), &judge_recorded("0.00")->picture);
        suspect(true, "r puts the time back, but not the state that the picture is drawn from.");
        expect_that(as_at_start, "expected the first frame, got another");
    }
    given("after r, and playing for 0.45 s");
    expect_frame_in_play("0.45");
    expect_nothing_made_since(made);
}

void judge_resizing(void)
{
    given("after r");
    user_keys("r");
    expect_time_after_reset();
    given("in a window resized to 400 x 160");
    user_resize(400, 160);
    expect_frame(0);
    given("after f f f, in a window resized to 200 x 240");
    int made = objects_seen.made;
    user_keys("fff");
    user_resize(200, 240);
    expect_frame(0.3);
    expect_nothing_made_since(made);
}

void judge_further(void)
{
    user_resize(360, 220);
    user_keys("r");
    for (int steps = 13; steps <= 65; steps += 13) {
        given("after r, and f %d times, in a window of 360 x 220", steps);
        user_keys("fffffffffffff");
        expect_frame(steps / 10.0);
    }
}
