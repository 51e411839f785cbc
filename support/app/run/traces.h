// traces.h: the course of a scene's plotted values over time.
#pragma once

#include "app/scene.h"
#include "base/ticks.h"

enum { TRACES_MAX = 32, TRACE_SAMPLES = 480 };

typedef struct {
    double from_s, to_s;
} Stretch;

// Start from {0}.
typedef struct {
    bool enabled; // Someone will look. Otherwise a simulation's past is not recorded.
    Ticks *times;
    float *values; // A row of `width` for each time.
    int count, width, time_capacity, value_capacity;
    Stretch stretch; // That a sampled scene's traces were made for.
} Traces;

// The plotted watches, in the order of their table. NULL past the last.
const Watch *traces_watch(const Scene *scene, int index);

// A simulation cannot be asked about other times, so its values are recorded as it passes them,
// closely enough for a plot that shows `length_s`.
void traces_record(Traces *traces, const Scene *scene, Ticks time, double length_s);

// Any other scene is posed all through the stretch, unless that is done already, and then put back.
void traces_sample(Traces *traces, const Scene *scene, Stretch stretch, double now_s);

// For when an input has changed the scene from this time on.
void traces_forget_from(Traces *traces, Ticks time);

// Fills in (time, value) points of one watch between two times, and returns how many.
int traces_points(const Traces *traces, int index, Ticks from, Ticks to,
                  vec2s points[TRACE_SAMPLES + 1]);
