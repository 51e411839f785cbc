// timeline.h: the time that a scene is shown at, and every way of moving it.
#pragma once

#include "app/run/stepper.h"
#include "app/run/traces.h"

// Start from {.speed = 1}. It must not be copied while it runs.
typedef struct {
    const Scene *scene;
    const Camera *camera; // For the scene's `observe`.
    InputLog inputs;      // Since the scene started. Replays and rewinding both read these.
    Stepper stepper;      // Only if the scene is a simulation.
    Traces traces;

    Ticks time;
    Ticks peeked;   // How far a simulation has been taken past its last completed step.
    Ticks furthest; // Since the scene started.
    Ticks goal;     // Of a gradual seek.
    Ticks stop_at;  // Playing pauses here, unless this is 0.
    bool seeking, playing;
    double speed;                 // As a multiple of the scene's own.
    double step_s;                // From --step, or 0.
    char blow_up[PROBLEM_LENGTH]; // The warning that stands, or empty.
} Timeline;

// Takes over a scene that has just started, at time 0; and lets go of it.
void timeline_start(Timeline *timeline, const Scene *scene, const Camera *camera);
void timeline_stop(Timeline *timeline);

// The scene's timing, with the defaults filled in and --step applied.
Timing timeline_timing(const Timeline *timeline);

// The time that the scene is posed at: for a simulation, that of its last completed step.
double timeline_shown_s(const Timeline *timeline);

// The stretch of time that the timeline shows now.
Stretch timeline_stretch(const Timeline *timeline);

// Brings the traces up to date, and returns the stretch of them to plot.
Stretch timeline_plotted_stretch(Timeline *timeline);

// Applies an input at the present time, and logs it. A simulation's future is discarded.
void timeline_input(Timeline *timeline, Input input);

// Poses the scene at that time, or as near as it goes: time stops at 0, at the scene's end, and
// where a simulation blows up. A long way is reported on stderr as it goes.
void timeline_seek(Timeline *timeline, Ticks time);

// A simulation shows its last completed step. Between these two it shows the very time, which one
// short step reaches; that step is then undone. Any other scene shows the very time anyway.
void *timeline_peek_begin(Timeline *timeline);
void timeline_peek_end(Timeline *timeline, void *begun);

// Takes back the warning of a blow-up, once its future has changed. Returns whether there was one.
bool timeline_forget_blow_up(Timeline *timeline);

// Pauses, then goes that many steps forward, or back.
void timeline_step(Timeline *timeline, int steps);

// Starts a seek that timeline_advance carries on, so that the window stays alive through a long
// one. Any other move cancels it.
void timeline_seek_gradually(Timeline *timeline, Ticks time);
void timeline_cancel_seek(Timeline *timeline);

void timeline_play(Timeline *timeline, bool playing);
void timeline_play_or_pause(Timeline *timeline); // At the end of a scene, playing starts it again.
void timeline_play_until(Timeline *timeline, Ticks time);

// Keeps it between 1/64 and 64.
void timeline_set_speed(Timeline *timeline, double speed);

// Lets real time pass: plays, or goes on with a seek.
void timeline_advance(Timeline *timeline, double real_s);
