#include "app/run/timeline.h"

#include "app/simulation.h"
#include "io/platform.h"
#include "ui/notice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double DEFAULT_LENGTH_S = 10;
static const double DEFAULT_STEP_S = 1.0 / 60;
static const double MAX_SPEED = 64;

// How long a simulation may compute before the window is drawn again.
static const double WORK_PER_FRAME_S = 0.012;
static const double PROGRESS_EVERY_S = 5;

static struct {
    const Scene *scene;
    const Camera *camera;
    void (*at_step)(Ticks time);
    Ticks time;
    Ticks furthest; // Since the scene started.
    Ticks goal;     // Of a gradual seek.
    Ticks stop_at;  // Playing pauses here, unless this is 0.
    bool seeking, playing;
    double speed;
    double step_s;                // From --step, or 0.
    char blow_up[PROBLEM_LENGTH]; // The warning that stands, or empty.
} timeline = {.speed = 1};

void timeline_start(const Scene *scene, const Camera *camera, void (*at_step)(Ticks time))
{
    timeline.scene = scene;
    timeline.camera = camera;
    timeline.at_step = at_step;
    if (scene->simulation)
        simulation_start(scene, at_step);
    timeline_restart();
}

const Scene *timeline_scene(void)
{
    return timeline.scene;
}

Timing timeline_timing(void)
{
    const Scene *scene = timeline.scene;
    Timing timing = scene->current_timing ? scene->current_timing() : scene->timing;
    timing.length_s =
        timing.length_s > 0 ? fmin(timing.length_s, TICKS_MAX_SECONDS) : DEFAULT_LENGTH_S;
    timing.speed = timing.speed > 0 ? timing.speed : 1;
    if (timeline.step_s > 0)
        timing.step_s = timeline.step_s;
    else if (timing.step_s <= 0)
        timing.step_s = DEFAULT_STEP_S;
    return timing;
}

void timeline_set_step(double step_s)
{
    timeline.step_s = step_s;
}

Ticks timeline_time(void)
{
    return timeline.time;
}

double timeline_shown_s(void)
{
    return ticks_to_seconds(timeline.scene->simulation ? simulation_time() : timeline.time);
}

static Ticks last_time(void)
{
    Timing timing = timeline_timing();
    return ticks_from_seconds(timing.ends ? timing.length_s : TICKS_MAX_SECONDS);
}

static Ticks in_bounds(Ticks time)
{
    return time < 0 ? 0 : time > last_time() ? last_time() : time;
}

Stretch timeline_stretch(void)
{
    double length_s = timeline_timing().length_s;
    if (timeline.scene->simulation) { // All of its past stays within reach of the mouse.
        while (length_s < ticks_to_seconds(timeline.furthest))
            length_s *= 2;
        return (Stretch){0, length_s};
    }
    // The end of a lap belongs to that lap.
    double lap = fmax(ceil(ticks_to_seconds(timeline.time - 1) / length_s) - 1, 0);
    return (Stretch){lap * length_s, (lap + 1) * length_s};
}

static void show(Ticks time)
{
    const Scene *scene = timeline.scene;
    timeline.time = time;
    timeline.furthest = time > timeline.furthest ? time : timeline.furthest;
    if (scene->update)
        scene->update(timeline_shown_s());
    if (scene->observe)
        scene->observe(ticks_to_seconds(time), *timeline.camera);
}

// Moves towards `time` for at most `allowed_s` of real time. False if there is still some way to
// go.
static bool head_for(Ticks time, double allowed_s)
{
    time = in_bounds(time);
    Seek seek = SEEK_ARRIVED;
    if (timeline.scene->simulation) {
        Problems problems = {0};
        double deadline_s = platform_clock_s() + allowed_s;
        timeline.at_step(simulation_time());
        do
            seek = simulation_seek(time, 1, &problems);
        while (seek == SEEK_UNDER_WAY && platform_clock_s() < deadline_s);
        if (seek == SEEK_BLEW_UP) {
            memcpy(timeline.blow_up, problems.error, PROBLEM_LENGTH);
            notice_warn("%s", timeline.blow_up);
            timeline.playing = false;
        }
    }
    show(seek == SEEK_ARRIVED ? time : simulation_time());
    return seek != SEEK_UNDER_WAY;
}

bool timeline_forget_blow_up(void)
{
    bool blew_up = timeline.blow_up[0];
    notice_withdraw(timeline.blow_up);
    timeline.blow_up[0] = '\0';
    return blew_up;
}

void timeline_restart(void)
{
    timeline_forget_blow_up();
    timeline.furthest = timeline.stop_at = 0;
    timeline_seek(0);
}

void timeline_seek(Ticks time)
{
    timeline.seeking = false;
    while (!head_for(time, PROGRESS_EVERY_S))
        fprintf(stderr, "simulated %.6g of %.6g s\n", ticks_to_seconds(timeline.time),
                ticks_to_seconds(time));
}

void timeline_step(int steps)
{
    timeline.playing = false;
    if (timeline.scene->simulation && timeline.step_s == 0) {
        timeline_seek(simulation_time_after(steps));
        return;
    }
    // One at a time, so that no product of a long step can overflow.
    Ticks step = ticks_from_seconds(timeline_timing().step_s);
    Ticks time = timeline.time;
    for (int i = 0; i < abs(steps); i++)
        time = in_bounds(steps > 0 ? time + step : time - step);
    timeline_seek(time);
}

void timeline_seek_gradually(Ticks time)
{
    timeline.goal = time;
    timeline.seeking = !head_for(time, WORK_PER_FRAME_S);
}

bool timeline_seeking(Ticks *goal)
{
    if (goal)
        *goal = timeline.goal;
    return timeline.seeking;
}

void timeline_cancel_seek(void)
{
    timeline.seeking = timeline.playing = false;
}

void timeline_play(bool playing)
{
    timeline.playing = playing;
    timeline.stop_at = 0;
}

void timeline_play_or_pause(void)
{
    if (!timeline.playing && timeline_timing().ends && timeline.time >= last_time())
        timeline_seek(0);
    timeline_play(!timeline.playing);
}

void timeline_play_until(Ticks time)
{
    timeline.playing = time > timeline.time;
    timeline.stop_at = time;
}

bool timeline_playing(void)
{
    return timeline.playing;
}

double timeline_speed(void)
{
    return timeline.speed;
}

void timeline_set_speed(double speed)
{
    timeline.speed = fmax(1 / MAX_SPEED, fmin(speed, MAX_SPEED));
}

void timeline_advance(double real_s)
{
    if (timeline.seeking) {
        timeline_seek_gradually(timeline.goal);
    } else if (timeline.playing) {
        Ticks stop = timeline.stop_at ? in_bounds(timeline.stop_at) : last_time();
        double scene_s = real_s * timeline.speed * timeline_timing().speed;
        Ticks time = timeline.time + ticks_from_seconds(scene_s);

        // A simulation that cannot keep up plays slower; its steps stay the same.
        head_for(time < stop ? time : stop, WORK_PER_FRAME_S);
        if (timeline.time >= stop)
            timeline.playing = false;
    }
}
