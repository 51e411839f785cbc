// Time in the overlay: the timeline along the bottom, and each plotted watch against time.
#include "app/ghost.h"
#include "app/overlay/overlay.h"
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/run/traces.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "ui/control_list.h"

#include <string.h>

static const float MARGIN = 10, BUTTON_WIDTH = 26, TIME_WIDTH = 112, NOTE_WIDTH = 242;

static void scrub(int id, float u)
{
    (void)id;
    Stretch stretch = timeline_stretch();
    double time_s = stretch.from_s + u * (stretch.to_s - stretch.from_s);

    // To a whole step, and never onto the tick that belongs to the lap before.
    Ticks step = ticks_from_seconds(timeline_timing().step_s);
    Ticks time = (ticks_from_seconds(time_s) + step / 2) / step * step;
    Ticks first = ticks_from_seconds(stretch.from_s);
    Ticks last = ticks_from_seconds(stretch.to_s);
    if (first > 0 && time <= first)
        time = first + step;
    timeline_play(false);
    timeline_seek_gradually(time < last && u < 1 ? time : last);
}

static void draw_arrowhead(vec2s centre, float direction, float size, Colour colour)
{
    float reach = direction * size * 0.8f;
    vec2s corners[] = {v2(centre.x - reach, centre.y - size), v2(centre.x + reach, centre.y),
                       v2(centre.x - reach, centre.y + size)};
    canvas_polygon(corners, 3, colour);
}

static void draw_upright(vec2s centre, float offset, float size, Colour colour)
{
    canvas_line(v2(centre.x + offset, centre.y - size), v2(centre.x + offset, centre.y + size),
                size / 2, colour);
}

static void draw_button(Rect area, char key)
{
    vec2s centre = rect_point(area, 0.5f, 0.5f);
    Colour colour = control_list_widget(CONTROL_SWITCH, key, area, overlay_press_key) ? COLOUR_SKY
                                                                                      : COLOUR_TEXT;
    if (key != ' ') {
        float direction = key == 'f' ? 1 : -1;
        draw_arrowhead(centre, direction, 4.5f, colour);
        draw_upright(centre, 5.5f * direction, 4, colour);
    } else if (timeline_playing()) {
        draw_upright(centre, -3, 6, colour);
        draw_upright(centre, 3, 6, colour);
    } else {
        draw_arrowhead(centre, 1, 7, colour);
    }
}

static float place(Stretch stretch, Ticks time)
{
    return glm_clamp_zo(
        (float)((ticks_to_seconds(time) - stretch.from_s) / (stretch.to_s - stretch.from_s)));
}

static void draw_bar(Rect bar)
{
    const float LEVEL = 0.4f;
    Stretch stretch = timeline_stretch();
    vec2s knob = rect_point(bar, place(stretch, timeline_time()), LEVEL);
    control_list_slider(0, bar, scrub);
    canvas_line(knob, rect_point(bar, 1, LEVEL), 4, COLOUR_FAINT);
    canvas_line(rect_point(bar, 0, LEVEL), knob, 4, COLOUR_SKY);

    // A simulation's inputs belong to their moments, so they are marked.
    float marked = -1;
    for (int i = 0; session.scene->simulation && i < session.input_count; i++) {
        vec2s mark = rect_point(bar, place(stretch, session.inputs[i].time), LEVEL);
        if (mark.x > marked + 1) {
            draw_upright(mark, 0, 4, COLOUR_ORANGE);
            marked = mark.x;
        }
    }
    Ticks goal = 0;
    if (timeline_seeking(&goal))
        canvas_ring(rect_point(bar, place(stretch, goal), LEVEL), 6, 2, COLOUR_YELLOW);
    canvas_disc(knob, 6.5f, COLOUR_TEXT);

    TextStyle style = {.size = TEXT_SMALL, .colour = COLOUR_MUTED};
    canvas_text(rect_point(bar, 0, 0.78f), style, "%.5g s", stretch.from_s);
    style.align = ALIGN_RIGHT;
    canvas_text(rect_point(bar, 1, 0.78f), style, "%.5g s", stretch.to_s);
}

static void draw_note(Rect area)
{
    Timing timing = timeline_timing();
    TextStyle style = {.size = TEXT_SMALL,
                       .colour = COLOUR_MUTED,
                       .align = ALIGN_RIGHT,
                       .max_width = area.width - MARGIN};
    Ticks goal = 0;
    if (timeline_seeking(&goal)) {
        style.colour = COLOUR_YELLOW;
        canvas_text(rect_point(area, 1, 0.3f), style, "seeking %.4g s: %.0f%%\nEsc cancels",
                    ticks_to_seconds(goal),
                    100 * ticks_to_seconds(timeline_time()) / ticks_to_seconds(goal + 1));
    } else {
        canvas_text(rect_point(area, 1, 0.3f), style, "f b step %.3g s, speed ×%g\nh for help",
                    timing.step_s, timeline_speed() * timing.speed);
    }
}

// Goes round from a quarter to double.
static void next_speed(int id, float u)
{
    (void)id, (void)u;
    timeline_set_speed(timeline_speed() < 2 ? 2 * timeline_speed() : 0.25);
}

static void draw_word_button(Rect area, int key, Work *work, const char *word)
{
    bool hovered = control_list_widget(CONTROL_SWITCH, key, area, work) && !screen_is_touch();
    canvas_box((Rect){area.x + 2, area.y + area.height / 2 - 12, area.width - 4, 24}, 5,
               hovered ? COLOUR_FAINT : COLOUR_GRID);
    canvas_text(rect_point(area, 0.5f, 0.5f),
                (TextStyle){.size = TEXT_SMALL, .align = ALIGN_CENTRE}, "%s", word);
}

// There may be no keyboard, so buttons take the place of the note.
static void draw_small_timeline(Rect area)
{
    const float SIZE = 37, WORD_WIDTH = 47;
    Rect bar = rect_cut_top(&area, area.height > 1.5f * SIZE ? area.height / 2 : 0);
    char speed[32];
    snprintf(speed, sizeof speed, "×%.3g", timeline_speed() * timeline_timing().speed);
    for (const char *key = "b f"; *key; key++)
        draw_button(rect_cut_left(&area, SIZE), *key);
    rect_cut_right(&area, 4);
    draw_word_button(rect_cut_right(&area, WORD_WIDTH), 'h', overlay_press_key, "help");
    draw_word_button(rect_cut_right(&area, WORD_WIDTH), 0, next_speed, speed);
    draw_word_button(rect_cut_right(&area, WORD_WIDTH), 'r', overlay_press_key, "reset");
    Rect time = rect_cut_left(&area, fminf(area.width, 96));
    canvas_text(rect_point(time, 0.5f, 0.5f), (TextStyle){.align = ALIGN_CENTRE}, "%.3f s",
                ticks_to_seconds(timeline_time()));
    bar = bar.height > 0 ? bar : area;
    draw_bar((Rect){bar.x + 16, bar.y, bar.width - 32, bar.height});
}

void overlay_draw_timeline(Rect area)
{
    if (screen_is_small() || screen_is_touch()) {
        draw_small_timeline(area);
        return;
    }
    rect_cut_left(&area, MARGIN);
    for (const char *key = "b f"; *key; key++)
        draw_button(rect_cut_left(&area, BUTTON_WIDTH), *key);
    canvas_text(rect_point(rect_cut_left(&area, TIME_WIDTH), 0.86f, 0.5f),
                (TextStyle){.size = 14, .align = ALIGN_RIGHT}, "%.3f s",
                ticks_to_seconds(timeline_time()));
    rect_cut_right(&area, 14);
    draw_note(rect_cut_right(&area, NOTE_WIDTH));
    draw_bar(area);
}

// One graph: which of the traces it shows.
typedef struct {
    const char *label;
    int traces[TRACES_MAX];
    int count;
} Graph;

static int sort_into_graphs(Graph graphs[TRACES_MAX])
{
    int count = 0;
    for (int trace = 0; traces_watch(trace); trace++) {
        const char *label = traces_watch(trace)->plot;
        int i = 0;
        while (i < count && strcmp(graphs[i].label, label) != 0)
            i++;
        if (i == count)
            graphs[count++] = (Graph){.label = label};
        graphs[i].traces[graphs[i].count++] = trace;
    }
    return count;
}

static int ghost_points(int trace, Stretch stretch, vec2s points[TRACE_SAMPLES + 1])
{
    if (!ghost_shown())
        return 0;
    for (int i = 0; i <= TRACE_SAMPLES; i++) {
        double time_s = stretch.from_s + (stretch.to_s - stretch.from_s) * i / TRACE_SAMPLES;
        points[i] = v2((float)time_s, NAN);
        ghost_value(traces_watch(trace)->name, time_s, &points[i].y);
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

static void draw_graph(const Graph *graph, Rect area, Stretch stretch)
{
    vec2s points[TRACE_SAMPLES + 1];
    vec2s range = v2(INFINITY, -INFINITY);
    for (int i = 0; i < graph->count; i++) {
        widen(&range, points, traces_points(graph->traces[i], stretch, points));
        widen(&range, points, ghost_points(graph->traces[i], stretch, points));
    }
    Plot plot = plot_begin(area, (Axis){"time (s)", (float)stretch.from_s, (float)stretch.to_s},
                           plot_axis_around(graph->label, range.x, range.y));

    float now_s = (float)ticks_to_seconds(timeline_time());
    const char *names[TRACES_MAX];
    plot_mark_x(&plot, now_s, NULL, COLOUR_MUTED);
    for (int i = 0; i < graph->count; i++) {
        int trace = graph->traces[i];
        names[i] = traces_watch(trace)->name;
        plot_curve(&plot, points, traces_points(trace, stretch, points), colour_series(i));
        plot_dashed_curve(&plot, points, ghost_points(trace, stretch, points), COLOUR_TEXT);
        plot_dot(&plot, v2(now_s, *traces_watch(trace)->value), colour_series(i));
    }
    if (graph->count > 1)
        plot_legend(&plot, names, graph->count);
}

int overlay_plot_count(void)
{
    Graph graphs[TRACES_MAX];
    return sort_into_graphs(graphs);
}

void overlay_draw_plots(Rect area)
{
    Stretch stretch = traces_refresh();
    Graph graphs[TRACES_MAX];
    int count = sort_into_graphs(graphs);
    for (int i = 0; i < count; i++)
        draw_graph(&graphs[i],
                   screen_is_small() ? rect_cell(area, 1, count, i) : rect_cell(area, count, 1, i),
                   stretch);
}
