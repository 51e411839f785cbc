#include "app/run/traces.h"

#include "base/memory.h"

const Watch *traces_watch(const Scene *scene, int index)
{
    if (index >= TRACES_MAX)
        return NULL;
    for (const Watch *watch = scene->watches; watch && watch->name; watch++)
        if (watch->plot && index-- == 0)
            return watch;
    return NULL;
}

static void add_row(Traces *traces, const Scene *scene, Ticks time)
{
    if (traces->count == 0) {
        traces->width = 0;
        while (traces_watch(scene, traces->width))
            traces->width++;
    }
    if (scene->update)
        scene->update(ticks_to_seconds(time));

    int row = traces->count++;
    traces->times =
        memory_grow(traces->times, &traces->time_capacity, traces->count, sizeof(Ticks));
    traces->values = memory_grow(traces->values, &traces->value_capacity,
                                 traces->count * traces->width, sizeof(float));
    traces->times[row] = time;
    for (int i = 0; i < traces->width; i++) {
        const Watch *watch = traces_watch(scene, i);
        traces->values[row * traces->width + i] = watch ? *watch->value : NAN;
    }
}

void traces_record(Traces *traces, const Scene *scene, Ticks time, double length_s)
{
    if (!traces->enabled || !traces_watch(scene, 0))
        return;
    Ticks spacing = ticks_from_seconds(length_s / TRACE_SAMPLES) + 1;
    if (traces->count == 0 || time >= traces->times[traces->count - 1] + spacing)
        add_row(traces, scene, time);
}

void traces_sample(Traces *traces, const Scene *scene, Stretch stretch, double now_s)
{
    bool current = traces->count > 0 && traces->stretch.from_s == stretch.from_s &&
                   traces->stretch.to_s == stretch.to_s;
    if (current || !traces_watch(scene, 0))
        return;
    traces->stretch = stretch;
    traces->count = 0;
    double spacing_s = (stretch.to_s - stretch.from_s) / TRACE_SAMPLES;
    for (int i = 0; i <= TRACE_SAMPLES; i++)
        add_row(traces, scene, ticks_from_seconds(stretch.from_s + i * spacing_s));
    if (scene->update)
        scene->update(now_s);
}

void traces_forget_from(Traces *traces, Ticks time)
{
    while (traces->count > 0 && traces->times[traces->count - 1] >= time)
        traces->count--;
}

int traces_points(const Traces *traces, int index, Ticks from, Ticks to,
                  vec2s points[TRACE_SAMPLES + 1])
{
    int last = traces->count - 1;
    while (last >= 0 && traces->times[last] > to)
        last--;
    if (last < 0 || index >= traces->width)
        return 0;
    int first = last;
    while (first > 0 && traces->times[first] > from && last - first < TRACE_SAMPLES)
        first--;

    int count = 0;
    for (int row = first; row <= last; row++)
        points[count++] = v2((float)ticks_to_seconds(traces->times[row]),
                             traces->values[row * traces->width + index]);
    return count;
}
