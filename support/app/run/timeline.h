// timeline.h: the time that a scene is shown at, and every way of moving it.
// Not for scenes.
#pragma once

#include "app/scene.h"
#include "base/ticks.h"

// Takes over a scene that has just started, at time 0. Its `observe` is told of `*camera`, and
// `at_step` of each step that a simulation passes.
void timeline_start(const Scene *scene, const Camera *camera, void (*at_step)(Ticks time));
const Scene *timeline_scene(void);

// The scene's timing, with the defaults filled in and --step applied.
Timing timeline_timing(void);
void timeline_set_step(double step_s);

Ticks timeline_time(void);

// The time that the scene is posed at: for a simulation, that of its last completed step.
double timeline_shown_s(void);

// The stretch of time that the timeline and the plots show now.
typedef struct {
    double from_s, to_s;
} Stretch;
Stretch timeline_stretch(void);

// Goes to time 0, and forgets how far it has been.
void timeline_restart(void);

// Poses the scene at that time, or as near as it goes: time stops at 0, at the scene's end, and
// where a simulation blows up. A long way is reported on stderr as it goes.
void timeline_seek(Ticks time);

// Takes back the warning of a blow-up, once its future has changed. Returns whether there was one.
bool timeline_forget_blow_up(void);

// Pauses, then goes that many steps forward, or back.
void timeline_step(int steps);

// Starts a seek that timeline_advance() carries on, so that the window stays alive through a long
// one. Any other move cancels it.
void timeline_seek_gradually(Ticks time);
bool timeline_seeking(Ticks *goal);
void timeline_cancel_seek(void);

void timeline_play(bool playing);
void timeline_play_or_pause(void); // At the end of a scene, playing starts it again.
void timeline_play_until(Ticks time);
bool timeline_playing(void);

// How fast it plays, as a multiple of the scene's own speed. From 1/64 to 64.
double timeline_speed(void);
void timeline_set_speed(double speed);

// Lets real time pass: plays, or goes on with a seek.
void timeline_advance(double real_s);
