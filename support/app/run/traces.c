#include "app/run/traces.h"

#include "app/simulation.h"
#include "base/memory.h"

static struct {
    bool enabled;
    Ticks *times;
    float *values; // A row of `width` for each time.
    int count, width, time_capacity, value_capacity;
    Stretch stretch; // That a sampled scene's traces were made for.
} traces;

void traces_enable(bool enabled)
{
    traces.enabled = enabled;
}

const Watch *traces_watch(int index)
{
    if (index >= TRACES_MAX)
        return NULL;
    for (const Watch *watch = timeline_scene()->watches; watch && watch->name; watch++)
        if (watch->plot && index-- == 0)
            return watch;
    return NULL;
}

static void sample(Ticks time)
{
    if (traces.count == 0)
        for (traces.width = 0; traces_watch(traces.width);)
            traces.width++;
    if (timeline_scene()->update)
        timeline_scene()->update(ticks_to_seconds(time));

    int row = traces.count++;
    traces.times = memory_grow(traces.times, &traces.time_capacity, traces.count, sizeof(Ticks));
    traces.values = memory_grow(traces.values, &traces.value_capacity, traces.count * traces.width,
                                sizeof(float));
    traces.times[row] = time;
    for (int i = 0; i < traces.width; i++)
        traces.values[row * traces.width + i] = traces_watch(i) ? *traces_watch(i)->value : NAN;
}

void traces_record(Ticks time)
{
    if (!traces.enabled || !traces_watch(0))
        return;
    Ticks spacing = ticks_from_seconds(timeline_timing().length_s / TRACE_SAMPLES) + 1;
    if (traces.count == 0 || time >= traces.times[traces.count - 1] + spacing)
        sample(time);
}

void traces_forget_after(Ticks time)
{
    while (traces.count > 0 && traces.times[traces.count - 1] > time)
        traces.count--;
}

Stretch traces_refresh(void)
{
    double now_s = ticks_to_seconds(timeline_time());
    if (timeline_scene()->simulation) {
        double length_s = timeline_timing().length_s;
        return now_s < length_s ? (Stretch){0, length_s} : (Stretch){now_s - length_s, now_s};
    }

    Stretch stretch = timeline_stretch();
    bool current = traces.count > 0 && traces.stretch.from_s == stretch.from_s &&
                   traces.stretch.to_s == stretch.to_s;
    if (!current && traces_watch(0)) {
        traces.stretch = stretch;
        traces.count = 0;
        double spacing_s = (stretch.to_s - stretch.from_s) / TRACE_SAMPLES;
        for (int i = 0; i <= TRACE_SAMPLES; i++)
            sample(ticks_from_seconds(stretch.from_s + i * spacing_s));
        if (timeline_scene()->update)
            timeline_scene()->update(now_s);
    }
    return stretch;
}

int traces_points(int index, Stretch stretch, vec2s points[TRACE_SAMPLES + 1])
{
    Ticks from = ticks_from_seconds(stretch.from_s);
    Ticks to = timeline_scene()->simulation ? simulation_time() : INT64_MAX;
    int last = traces.count - 1;
    while (last >= 0 && traces.times[last] > to)
        last--;
    int first = last;
    while (first > 0 && traces.times[first] > from && last - first < TRACE_SAMPLES)
        first--;

    int count = 0;
    for (int row = first; row >= 0 && row <= last && index < traces.width; row++)
        points[count++] = v2((float)ticks_to_seconds(traces.times[row]),
                             traces.values[row * traces.width + index]);
    return count;
}
