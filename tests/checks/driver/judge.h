// judge.h: what every lab's plain.c must do, judged by what its window shows.
//
//     static void check_steps(void)
//     {
//         given("after f f f");
//         user_keys("fff");
//         expect_frame(0.3);
//     }
//
//     judge_part(&SUBJECT, "the steps", check_steps);
#pragma once

#include "check.h"
#include "frames.h"
#include "user.h"

typedef struct {
    const char *id;
    bool simulated; // Right programs drift apart, so only early frames are compared.

    // What the solution's draw with that index is, as in "The triangle is not drawn".
    const char *(*name_of)(const Drawing *expected, int index);

    const char *if_stuck; // Optional: why a picture stays that of time 0.

    // Both are optional, and call suspect() for a frame that is wrong. The first is for faults that
    // would explain anything, and the second for what the frame itself shows.
    void (*suspect_state)(void);
    void (*suspect_frame)(const Frame *got, const Frame *expected);
} Subject;

// If the part with this name is the one to run, starts the program and makes the trial of it. The
// name's last word goes into that of a saved PNG.
void judge_part(const Subject *subject, const char *name, void (*trial)(void));

// The frames at several times are the expected ones. Drawing changes nothing and makes nothing.
void judge_picture(void);

// A wide window and a tall one stretch nothing.
void judge_resizing(void);

// For the grader: frames at later times, in a window of another size.
void judge_further(void);

// Waits for the frame that answers the last input, and holds it to the solution's. Frames of one
// size and time that differ, because of other input, need names.
void expect_frame(double time_s);
void expect_named_frame(const char *name, double time_s);

// Plays for 0.45 s from time 0, and expects that frame.
void expect_frame_in_play(const char *name);

// Holds the frame on the screen to an earlier one, bit for bit. `cause` is what a change proves.
void expect_frame_again(const Picture *earlier, const char *cause);

// Uncovers the window several times, which must not change the picture or the time.
void expect_steady_display(void);

// For telling causes: keeps the solution's frame under a name, and reads one of the window's size.
void judge_record(const char *name);
const Frame *judge_recorded(const char *name);
