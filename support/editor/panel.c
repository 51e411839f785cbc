// panel.c: the editor's buttons, the choice of ease, and the sliders of the figure's face.
#include "base/memory.h"
#include "editor/keying.h"
#include "editor/parts.h"
#include "editor/playing.h"
#include "gfx/canvas.h"
#include "io/key_table_header.h"
#include "ui/notice.h"

#include <stdlib.h>
#include <string.h>

static const float MARGIN = 8, ROW_HEIGHT = 21, SLIDER_HEIGHT = 17, HEADING_HEIGHT = 22;
enum { COMMAND_COLUMNS = 2, EASE_COLUMNS = 3 };

static const struct {
    const char *label;
    Key ease;
    bool flies; // It gives height an ease of its own.
} EASES[] = {
    {.label = "smooth", .ease = {.easing = EASING_IN_OUT_SINE}},
    {.label = "speed up", .ease = {.easing = EASING_IN_QUAD}},
    {.label = "slow down", .ease = {.easing = EASING_OUT_QUAD}},
    {.label = "linear", .ease = {.easing = EASING_LINEAR}},
    {.label = "spline", .ease = {.interpolation = INTERPOLATE_CATMULL_ROM}},
    {.label = "step", .ease = {.interpolation = INTERPOLATE_STEP}},
    {.label = "wind up", .ease = {.easing = EASING_IN_BACK}},
    {.label = "overshoot", .ease = {.easing = EASING_OUT_BACK}},
    {.label = "thrown", .flies = true},
};

static void set_face(Editor *editor, Desk *desk, int weight, float value)
{
    Performer *performer = editor_chosen(editor);
    cast_restart_edit(&editor->cast);
    selection_choose(editor, editor->chosen, performer->layer.count);
    desk_seek(desk, keying_moment(performer, desk->time_s));
    float *values = playing_values(performer, desk->time_s);
    values[performer_first_other(performer) + weight] = fabsf(value) < 0.04f ? 0 : value;
    keying_set(performer, values, desk->time_s);
    free(values);
}

void panel_touch(Editor *editor, Desk *desk, Widget widget, int index, Touch touch)
{
    if (widget == WIDGET_FACE) {
        set_face(editor, desk, index, glm_clamp(touch.point.x, index < FACE_GAZE_X ? 0 : -1, 1));
        return;
    }
    Selection selection = selection_or_present(editor, desk);
    if (!selection.any)
        notice_say("Go to a key first, or select some on the dope sheet.");
    if (EASES[index].flies)
        selection_throw(editor, selection);
    else
        selection_set_ease(editor, selection, EASES[index].ease);
}

static void draw_heading(Rect *area, const char *heading, const char *detail)
{
    Rect line = rect_cut_top(area, HEADING_HEIGHT);
    canvas_text(rect_point(line, 0, 0.6f),
                (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_MUTED, .max_width = line.width},
                "%s%s", heading, detail);
}

static void draw_commands(const Editor *editor, const Desk *desk, Rect *area)
{
    Rect row = {0};
    for (int i = 0; EDITOR_COMMANDS[i].keys; i++) {
        const Command *command = &EDITOR_COMMANDS[i];
        if (i % COMMAND_COLUMNS == 0)
            row = rect_cut_top(area, ROW_HEIGHT);
        button_draw(widget_id(WIDGET_COMMAND, command->keys[0]),
                    rect_cell(row, COMMAND_COLUMNS, 1, i % COMMAND_COLUMNS), command->keys[0],
                    command->label, command->is_on && command->is_on(editor, desk));
    }
}

static void draw_eases(const Editor *editor, const Desk *desk, Rect *area)
{
    const Key *key = selection_first_key(editor, selection_or_present(editor, desk));
    const char *name = key ? table_ease_name(*key) : "";
    draw_heading(area, key ? "To the next key: " : "To the next key", name);
    Rect row = {0};
    for (int i = 0; i < COUNT_OF(EASES); i++) {
        if (i % EASE_COLUMNS == 0)
            row = rect_cut_top(area, ROW_HEIGHT);
        button_draw(widget_id(WIDGET_EASE, i), rect_cell(row, EASE_COLUMNS, 1, i % EASE_COLUMNS), 0,
                    EASES[i].label,
                    !EASES[i].flies && strcmp(name, table_ease_name(EASES[i].ease)) == 0);
    }
}

static void draw_face(const Performer *performer, const Desk *desk, Rect *area)
{
    draw_heading(area, "Face", "");
    float *values = playing_values(performer, desk->time_s);
    for (int i = 0; i < FACE_WEIGHTS; i++) {
        Rect row = rect_cut_top(area, SLIDER_HEIGHT);
        canvas_text(rect_point(rect_cut_left(&row, 56), 0, 0.5f), (TextStyle){.size = TEXT_SMALL},
                    "%s", FACE_NAMES[i]);

        // It reaches a little past both ends, so that they are easy to hit.
        float least = i < FACE_GAZE_X ? 0 : -1, spare = 0.05f * (1 - least);
        Plot track = {.frame = row, .x = {.min = least - spare, .max = 1 + spare}, .y.max = 1};
        float value = glm_clamp(values[performer_first_other(performer) + i], least, 1);
        vec2s knob = plot_to_screen(&track, v2(value, 0.5f));
        controls_surface(widget_id(WIDGET_FACE, i), &track);
        canvas_line(plot_to_screen(&track, v2(least, 0.5f)), plot_to_screen(&track, v2(1, 0.5f)), 3,
                    COLOUR_FAINT);
        canvas_line(plot_to_screen(&track, v2(0, 0.5f)), knob, 3, COLOUR_SKY);
        canvas_disc(knob, 5, COLOUR_TEXT);
    }
    free(values);
}

void editor_draw_panel(const Editor *editor, const Desk *desk, Rect area)
{
    canvas_clip_begin(area);
    area = rect_inset(area, MARGIN);
    draw_commands(editor, desk, &area);
    draw_eases(editor, desk, &area);
    if (editor_chosen(editor)->kind == PERFORMER_FIGURE)
        draw_face(editor_chosen(editor), desk, &area);
    canvas_clip_end();
}
