// The overlay's graphs of each plotted watch against time.
#include "app/overlay/overlay.h"
#include "app/run/comparison.h"
#include "app/run/stepper.h"
#include "app/run/timeline.h"
#include "app/run/traces.h"
#include "base/ticks.h"
#include "gfx/screen.h"
#include "ui/ghost.h"
#include "ui/plot.h"

#include <string.h>

// One graph: which of the traces it shows.
typedef struct {
    const char *label;
    int traces[TRACES_MAX];
    int count;
} Chart;

static int sort_into_charts(const App *app, Chart charts[TRACES_MAX])
{
    int count = 0;
    for (int trace = 0; traces_watch(app->scene, trace); trace++) {
        const char *label = traces_watch(app->scene, trace)->plot;
        int i = 0;
        while (i < count && strcmp(charts[i].label, label) != 0)
            i++;
        if (i == count)
            charts[count++] = (Chart){.label = label};
        charts[i].traces[charts[i].count++] = trace;
    }
    return count;
}

static int own_points(const App *app, int trace, Stretch stretch, vec2s points[TRACE_SAMPLES + 1])
{
    const Timeline *timeline = &app->timeline;
    Ticks to = app->scene->simulation ? stepper_time(&timeline->stepper) : INT64_MAX;
    return traces_points(&timeline->traces, trace, ticks_from_seconds(stretch.from_s), to, points);
}

static int ghost_points(const App *app, int trace, Stretch stretch, vec2s points[TRACE_SAMPLES + 1])
{
    if (!comparison_ghost(app))
        return 0;
    for (int i = 0; i <= TRACE_SAMPLES; i++) {
        double time_s = stretch.from_s + (stretch.to_s - stretch.from_s) * i / TRACE_SAMPLES;
        points[i] = v2((float)time_s, NAN);
        ghost_value(comparison_ghost(app), traces_watch(app->scene, trace)->name, time_s,
                    &points[i].y);
    }
    return TRACE_SAMPLES + 1;
}

// Widens (low, high) to take in the points' values.
static void widen(vec2s *range, const vec2s *points, int count)
{
    for (int i = 0; i < count; i++)
        if (isfinite(points[i].y))
            *range = v2(fminf(range->x, points[i].y), fmaxf(range->y, points[i].y));
}

static void draw_chart(const App *app, const Chart *chart, Rect area, Stretch stretch)
{
    vec2s points[TRACE_SAMPLES + 1];
    vec2s range = v2(INFINITY, -INFINITY);
    const char *names[TRACES_MAX];
    for (int i = 0; i < chart->count; i++) {
        names[i] = traces_watch(app->scene, chart->traces[i])->name;
        widen(&range, points, own_points(app, chart->traces[i], stretch, points));
        widen(&range, points, ghost_points(app, chart->traces[i], stretch, points));
    }
    if (chart->count > 1 && screen_is_small())
        plot_legend_above(&area, names, chart->count);
    Plot plot = plot_begin(area, (Axis){"time (s)", (float)stretch.from_s, (float)stretch.to_s},
                           plot_axis_around(chart->label, range.x, range.y));

    float now_s = (float)ticks_to_seconds(app->timeline.time);
    plot_mark_x(&plot, now_s, NULL, COLOUR_MUTED);
    for (int i = 0; i < chart->count; i++) {
        int trace = chart->traces[i];
        plot_curve(&plot, points, own_points(app, trace, stretch, points), colour_series(i));
        plot_dashed_curve(&plot, points, ghost_points(app, trace, stretch, points), COLOUR_TEXT);
        plot_dot(&plot, v2(now_s, *traces_watch(app->scene, trace)->value), colour_series(i));
    }
    if (chart->count > 1 && !screen_is_small())
        plot_legend(&plot, names, chart->count);
}

int overlay_plot_count(const App *app)
{
    Chart charts[TRACES_MAX];
    return sort_into_charts(app, charts);
}

void overlay_draw_plots(App *app, Rect area)
{
    Stretch stretch = timeline_plotted_stretch(&app->timeline);
    Chart charts[TRACES_MAX];
    int count = sort_into_charts(app, charts);
    int columns = screen_is_small() ? 1 : count;
    for (int i = 0; i < count; i++)
        draw_chart(app, &charts[i], rect_cell(area, columns, count / columns, i), stretch);
}
