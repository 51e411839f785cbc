#include "app/run/timeline.h"

#include "app/run/input.h"
#include "app/simulation.h"
#include "base/memory.h"
#include "base/ticks.h"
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

void timeline_start(Timeline *timeline, const Scene *scene, const Camera *camera)
{
    timeline->scene = scene;
    timeline->camera = camera;
    timeline->furthest = timeline->stop_at = 0;
    traces_forget_from(&timeline->traces, 0);
    if (scene->simulation)
        stepper_start(&timeline->stepper, scene, &timeline->inputs);
    timeline_forget_blow_up(timeline);
    timeline_seek(timeline, 0);
}

void timeline_stop(Timeline *timeline)
{
    stepper_stop(&timeline->stepper);
    input_log_free(&timeline->inputs);
}

Timing timeline_timing(const Timeline *timeline)
{
    const Scene *scene = timeline->scene;
    Timing timing = scene->timing;
    if (scene->current_timing)
        timing = scene->current_timing();
    timing.length_s =
        timing.length_s > 0 ? fmin(timing.length_s, TICKS_MAX_SECONDS) : DEFAULT_LENGTH_S;
    timing.speed = timing.speed > 0 ? timing.speed : 1;
    if (timeline->step_s > 0)
        timing.step_s = timeline->step_s;
    else if (timing.step_s <= 0)
        timing.step_s = DEFAULT_STEP_S;
    return timing;
}

double timeline_shown_s(const Timeline *timeline)
{
    return ticks_to_seconds(timeline->scene->simulation
                                ? stepper_time(&timeline->stepper) + timeline->peeked
                                : timeline->time);
}

static Ticks last_time(const Timeline *timeline)
{
    Timing timing = timeline_timing(timeline);
    return ticks_from_seconds(timing.ends ? timing.length_s : TICKS_MAX_SECONDS);
}

static Ticks in_bounds(const Timeline *timeline, Ticks time)
{
    if (time < 0)
        return 0;
    Ticks last = last_time(timeline);
    return time < last ? time : last;
}

Stretch timeline_stretch(const Timeline *timeline)
{
    double length_s = timeline_timing(timeline).length_s;
    if (timeline->scene->simulation) { // All of its past stays within reach of the mouse.
        while (length_s < ticks_to_seconds(timeline->furthest))
            length_s *= 2;
        return (Stretch){0, length_s};
    }
    // The end of a lap belongs to that lap.
    double lap = fmax(ceil(ticks_to_seconds(timeline->time - 1) / length_s) - 1, 0);
    return (Stretch){lap * length_s, (lap + 1) * length_s};
}

Stretch timeline_plotted_stretch(Timeline *timeline)
{
    double now_s = ticks_to_seconds(timeline->time);
    if (timeline->scene->simulation) {
        double length_s = timeline_timing(timeline).length_s;
        return now_s < length_s ? (Stretch){0, length_s} : (Stretch){now_s - length_s, now_s};
    }
    Stretch stretch = timeline_stretch(timeline);
    traces_sample(&timeline->traces, timeline->scene, stretch, now_s);
    return stretch;
}

static void show(Timeline *timeline, Ticks time)
{
    const Scene *scene = timeline->scene;
    timeline->time = time;
    timeline->furthest = time > timeline->furthest ? time : timeline->furthest;
    if (scene->update)
        scene->update(timeline_shown_s(timeline));
    if (scene->observe)
        scene->observe(ticks_to_seconds(time), *timeline->camera);
}

static void record_traces(Timeline *timeline)
{
    traces_record(&timeline->traces, timeline->scene, stepper_time(&timeline->stepper),
                  timeline_timing(timeline).length_s);
}

// Moves towards `time` for at most `allowed_s` of real time. False if there is still some way to
// go.
static bool head_for(Timeline *timeline, Ticks time, double allowed_s)
{
    time = in_bounds(timeline, time);
    Seek seek = SEEK_ARRIVED;
    if (timeline->scene->simulation) {
        Problems problems = {0};
        double deadline_s = platform_clock_s() + allowed_s;
        record_traces(timeline);
        do {
            seek = stepper_seek(&timeline->stepper, time, &problems);
            record_traces(timeline);
        } while (seek == SEEK_UNDER_WAY && platform_clock_s() < deadline_s);
        if (seek == SEEK_BLEW_UP) {
            memcpy(timeline->blow_up, problems.error, PROBLEM_LENGTH);
            notice_warn("%s", timeline->blow_up);
            timeline->playing = false;
        }
    }
    show(timeline, seek == SEEK_ARRIVED ? time : stepper_time(&timeline->stepper));
    return seek != SEEK_UNDER_WAY;
}

void *timeline_peek_begin(Timeline *timeline)
{
    const Simulation *simulation = timeline->scene->simulation;
    if (!simulation || timeline->time <= stepper_time(&timeline->stepper))
        return NULL;
    void *saved = memcpy(memory_new(1, simulation->size), simulation->state, simulation->size);
    timeline->peeked = timeline->time - stepper_time(&timeline->stepper);
    simulation->step((float)ticks_to_seconds(timeline->peeked));
    show(timeline, timeline->time);
    return saved;
}

void timeline_peek_end(Timeline *timeline, void *begun)
{
    if (!begun)
        return;
    const Simulation *simulation = timeline->scene->simulation;
    memcpy(simulation->state, begun, simulation->size);
    free(begun);
    timeline->peeked = 0;
    if (simulation->restored)
        simulation->restored();
    show(timeline, timeline->time);
}

void timeline_input(Timeline *timeline, Input input)
{
    if (timeline->scene->simulation) {
        traces_forget_from(&timeline->traces, stepper_time(&timeline->stepper));
        stepper_input(&timeline->stepper, input);
    } else {
        traces_forget_from(&timeline->traces, 0);
        input.time = timeline->time;
        input_log_add(&timeline->inputs, input);
        input_apply(timeline->scene, &input);
    }
}

bool timeline_forget_blow_up(Timeline *timeline)
{
    bool blew_up = timeline->blow_up[0];
    notice_withdraw(timeline->blow_up);
    timeline->blow_up[0] = '\0';
    return blew_up;
}

void timeline_seek(Timeline *timeline, Ticks time)
{
    timeline->seeking = false;
    while (!head_for(timeline, time, PROGRESS_EVERY_S))
        fprintf(stderr, "simulated %.6g of %.6g s\n", ticks_to_seconds(timeline->time),
                ticks_to_seconds(time));
}

void timeline_step(Timeline *timeline, int steps)
{
    timeline->playing = false;
    bool has_own_step = timeline->step_s > 0 || timeline->scene->timing.step_s > 0;
    if (timeline->scene->simulation && !has_own_step) {
        timeline_seek(timeline, stepper_time_after(&timeline->stepper, steps));
        return;
    }
    // One at a time, so that no product of a long step can overflow.
    Ticks step = ticks_from_seconds(timeline_timing(timeline).step_s);
    Ticks time = timeline->time;
    for (int i = 0; i < abs(steps); i++)
        time = in_bounds(timeline, steps > 0 ? time + step : time - step);
    timeline_seek(timeline, time);
}

void timeline_seek_gradually(Timeline *timeline, Ticks time)
{
    timeline->goal = time;
    timeline->seeking = !head_for(timeline, time, WORK_PER_FRAME_S);
}

void timeline_cancel_seek(Timeline *timeline)
{
    timeline->seeking = timeline->playing = false;
}

void timeline_play(Timeline *timeline, bool playing)
{
    timeline->playing = playing;
    timeline->stop_at = 0;
}

void timeline_play_or_pause(Timeline *timeline)
{
    if (!timeline->playing && timeline_timing(timeline).ends &&
        timeline->time >= last_time(timeline))
        timeline_seek(timeline, 0);
    timeline_play(timeline, !timeline->playing);
}

void timeline_play_until(Timeline *timeline, Ticks time)
{
    timeline->playing = time > timeline->time;
    timeline->stop_at = time;
}

void timeline_set_speed(Timeline *timeline, double speed)
{
    timeline->speed = fmax(1 / MAX_SPEED, fmin(speed, MAX_SPEED));
}

void timeline_advance(Timeline *timeline, double real_s)
{
    if (timeline->seeking) {
        timeline_seek_gradually(timeline, timeline->goal);
    } else if (timeline->playing) {
        Ticks stop =
            timeline->stop_at ? in_bounds(timeline, timeline->stop_at) : last_time(timeline);
        double scene_s = real_s * timeline->speed * timeline_timing(timeline).speed;
        Ticks time = timeline->time + ticks_from_seconds(scene_s);

        // A simulation that cannot keep up plays slower; its steps stay the same.
        head_for(timeline, time < stop ? time : stop, WORK_PER_FRAME_S);
        if (timeline->time >= stop)
            timeline->playing = false;
    }
}
