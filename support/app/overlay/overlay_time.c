// The timeline along the bottom of the overlay.
#include "app/overlay/overlay.h"
#include "app/run/timeline.h"
#include "base/ticks.h"
#include "gfx/canvas.h"
#include "gfx/screen.h"
#include "ui/control_list.h"

static const float MARGIN = 10, BUTTON_WIDTH = 26, TIME_WIDTH = 112, NOTE_WIDTH = 242;

static void scrub(void *context, int id, float u)
{
    (void)id;
    App *app = context;
    Stretch stretch = timeline_stretch(&app->timeline);
    double time_s = stretch.from_s + u * (stretch.to_s - stretch.from_s);

    // To a whole step, and never onto the tick that belongs to the lap before.
    Ticks step = ticks_from_seconds(timeline_timing(&app->timeline).step_s);
    Ticks time = (ticks_from_seconds(time_s) + step / 2) / step * step;
    Ticks first = ticks_from_seconds(stretch.from_s);
    Ticks last = ticks_from_seconds(stretch.to_s);
    if (first > 0 && time <= first)
        time = u > 0 ? first + step : 0; // Whichever lap it shows, its left end is the start.
    timeline_play(&app->timeline, false);
    timeline_seek_gradually(&app->timeline, time < last && u < 1 ? time : last);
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

static void draw_button(const App *app, Rect area, char key)
{
    vec2s centre = rect_point(area, 0.5f, 0.5f);
    bool hovered = control_list_widget(CONTROL_SWITCH, key, area, overlay_press_key);
    Colour colour = hovered ? COLOUR_SKY : COLOUR_TEXT;
    if (key != ' ') {
        float direction = key == 'f' ? 1 : -1;
        draw_arrowhead(centre, direction, 4.5f, colour);
        draw_upright(centre, 5.5f * direction, 4, colour);
    } else if (app->timeline.playing) {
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

void overlay_draw_waveform(const App *app, Rect area, Stretch stretch, Colour colour)
{
    const Waveform *waveform = &app->waveform;
    double slices_a_second = WAVEFORM_SLICES / waveform->length_s;
    double point_s = (stretch.to_s - stretch.from_s) / area.width;
    for (int x = 0; waveform->loudest > 0 && x < (int)area.width; x++) {
        double from_s = stretch.from_s + x * point_s;
        int first = (int)fmin(fmax(from_s * slices_a_second, 0), WAVEFORM_SLICES);
        double end = fmin((from_s + point_s) * slices_a_second, WAVEFORM_SLICES);
        float peak = 0;
        for (int slice = first; slice < end; slice++)
            peak = fmaxf(peak, waveform->peaks[slice]);
        float height = area.height * peak / waveform->loudest;
        float left = area.x + (float)x, top = area.y + (area.height - height) / 2;
        vec2s corners[] = {v2(left, top), v2(left + 1, top), v2(left + 1, top + height),
                           v2(left, top + height)};
        if (height > 0.5f)
            canvas_polygon(corners, 4, colour);
    }
}

static void draw_bar(const App *app, Rect bar)
{
    const float LEVEL = 0.4f;
    Stretch stretch = timeline_stretch(&app->timeline);
    vec2s knob = rect_point(bar, place(stretch, app->timeline.time), LEVEL);
    control_list_slider(0, bar, scrub);
    float thickness = app->waveform.loudest > 0 ? 1.5f : 4;
    float reach = 0.28f * bar.height;
    overlay_draw_waveform(app, (Rect){bar.x, knob.y - reach, bar.width, 2 * reach}, stretch,
                          COLOUR_GREEN);
    canvas_line(knob, rect_point(bar, 1, LEVEL), thickness, COLOUR_FAINT);
    canvas_line(rect_point(bar, 0, LEVEL), knob, thickness, COLOUR_SKY);

    // A simulation's inputs belong to their moments, so they are marked.
    float marked = -1;
    for (int i = 0; app->scene->simulation && i < app->timeline.inputs.count; i++) {
        vec2s mark = rect_point(bar, place(stretch, app->timeline.inputs.items[i].time), LEVEL);
        if (mark.x > marked + 1) {
            draw_upright(mark, 0, 4, COLOUR_ORANGE);
            marked = mark.x;
        }
    }
    Ticks goal = app->timeline.goal;
    if (app->timeline.seeking)
        canvas_ring(rect_point(bar, place(stretch, goal), LEVEL), 6, 2, COLOUR_YELLOW);
    canvas_disc(knob, 6.5f, COLOUR_TEXT);

    TextStyle style = {.size = TEXT_SMALL, .colour = COLOUR_MUTED};
    canvas_text(rect_point(bar, 0, 0.78f), style, "%s%.5g s", stretch.from_s > 0 ? "0 ← " : "",
                stretch.from_s);
    style.align = ALIGN_CENTRE;
    if (app->waveform.lacks_ffmpeg && bar.width > 300)
        canvas_text(rect_point(bar, 0.5f, 0.78f), style, "no waveform without ffmpeg");
    style.align = ALIGN_RIGHT;
    canvas_text(rect_point(bar, 1, 0.78f), style, "%.5g s", stretch.to_s);
}

static void draw_note(const App *app, Rect area)
{
    Timing timing = timeline_timing(&app->timeline);
    TextStyle style = {.size = TEXT_SMALL,
                       .colour = COLOUR_MUTED,
                       .align = ALIGN_RIGHT,
                       .max_width = area.width - MARGIN};
    Ticks goal = app->timeline.goal;
    if (app->timeline.seeking) {
        style.colour = COLOUR_YELLOW;
        canvas_text(rect_point(area, 1, 0.3f), style, "seeking %.4g s: %.0f%%\nEsc cancels",
                    ticks_to_seconds(goal),
                    100 * ticks_to_seconds(app->timeline.time) / ticks_to_seconds(goal + 1));
    } else {
        canvas_text(rect_point(area, 1, 0.3f), style, "f b step %.3g s, speed ×%g\nh for help",
                    timing.step_s, app->timeline.speed * timing.speed);
    }
}

// Goes round from a quarter to double.
static void next_speed(void *context, int id, float u)
{
    (void)id, (void)u;
    App *app = context;
    timeline_set_speed(&app->timeline, app->timeline.speed < 2 ? 2 * app->timeline.speed : 0.25);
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
static void draw_small_timeline(const App *app, Rect area)
{
    const float SIZE = 37, WORD_WIDTH = 47;
    Rect bar = rect_cut_top(&area, area.height > 1.5f * SIZE ? area.height / 2 : 0);
    char speed[32];
    snprintf(speed, sizeof speed, "×%.3g",
             app->timeline.speed * timeline_timing(&app->timeline).speed);
    for (const char *key = "b f"; *key; key++)
        draw_button(app, rect_cut_left(&area, SIZE), *key);
    rect_cut_right(&area, 4);
    draw_word_button(rect_cut_right(&area, WORD_WIDTH), 'h', overlay_press_key, "help");
    draw_word_button(rect_cut_right(&area, WORD_WIDTH), 0, next_speed, speed);
    draw_word_button(rect_cut_right(&area, WORD_WIDTH), 'r', overlay_press_key, "reset");
    Rect time = rect_cut_left(&area, fminf(area.width, 96));
    canvas_text(rect_point(time, 0.5f, 0.5f), (TextStyle){.align = ALIGN_CENTRE}, "%.3f s",
                ticks_to_seconds(app->timeline.time));
    bar = bar.height > 0 ? bar : area;
    draw_bar(app, (Rect){bar.x + 16, bar.y, bar.width - 32, bar.height});
}

void overlay_draw_timeline(const App *app, Rect area)
{
    if (screen_is_small() || screen_is_touch()) {
        draw_small_timeline(app, area);
        return;
    }
    rect_cut_left(&area, MARGIN);
    for (const char *key = "b f"; *key; key++)
        draw_button(app, rect_cut_left(&area, BUTTON_WIDTH), *key);
    canvas_text(rect_point(rect_cut_left(&area, TIME_WIDTH), 0.86f, 0.5f),
                (TextStyle){.size = 14, .align = ALIGN_RIGHT}, "%.3f s",
                ticks_to_seconds(app->timeline.time));
    rect_cut_right(&area, 14);
    draw_note(app, rect_cut_right(&area, NOTE_WIDTH));
    draw_bar(app, area);
}
