// The side panel: the scene's caption, parameters, values and keys.
#include "app/overlay/overlay.h"
#include "app/run/session.h"
#include "app/scene.h"
#include "gfx/canvas.h"
#include "gfx/screen.h"
#include "io/platform.h"
#include "ui/control_list.h"
#include "ui/controls.h"
#include "ui/param.h"

#include <string.h>

static const float MARGIN = 14, ROW = 19, SLIDER_ROW = 11, SECTION_GAP = 8, KEY_WIDTH = 22;
static const float TEXT_SIZE = 12, PLOT_HEIGHT = 150;
static const float TIGHTEST = 0.76f;

// The panel as it is filled from the top. `rest` may start above `visible`, when scrolled.
typedef struct {
    Rect rest;
    Rect visible;
    float spacing;  // Below 1, rows are closer than usual, so that all of them fit.
    float chosen_y; // Where the chosen parameter came.
} Column;

static Rect cut_row(Column *column, float height)
{
    return rect_cut_top(&column->rest, height * column->spacing);
}

static Rect cut_row_to_press(Column *column)
{
    return rect_cut_top(&column->rest, fmaxf(ROW * column->spacing, control_list_least_size()));
}

static float write_paragraph(const Column *column, Colour colour, const char *label,
                             const char *text)
{
    TextStyle style = {
        .size = TEXT_SMALL, .colour = colour, .max_width = column->rest.width, .wrap = true};
    return canvas_text(v2(column->rest.x, column->rest.y + 8), style, "%s%s", label, text) + 3;
}

static void paragraph(Column *column, Colour colour, const char *label, const char *text)
{
    rect_cut_top(&column->rest, write_paragraph(column, colour, label, text));
}

// A finger has no right button.
static void draw_caption(Column *column, const char *caption)
{
    const char *click = screen_is_touch() ? strstr(caption, "right-click") : NULL;
    char start[SETTING_LENGTH] = "";
    if (click) {
        snprintf(start, sizeof start, "%.*slong-press", (int)(click - caption), caption);
        caption = click + strlen("right-click");
    }
    paragraph(column, COLOUR_TEXT, start, caption);
}

static void heading(Column *column, const char *text)
{
    cut_row(column, SECTION_GAP);
    Rect row = cut_row(column, ROW);
    canvas_text(rect_point(row, 0, 0.5f), (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_MUTED},
                "%s", text);
    vec2s end_of_text = v2(row.x + canvas_text_width(text, TEXT_SMALL) + 8, row.y + row.height / 2);
    canvas_line(end_of_text, rect_point(row, 1, 0.5f), 1, COLOUR_GRID);
}

static void key_cap(Rect *row, char key)
{
    vec2s centre = rect_point(rect_cut_left(row, KEY_WIDTH), 0.36f, 0.5f);
    canvas_box(rect_around(centre, fminf(8, row->height / 2 - 0.5f)), 3, COLOUR_GRID);
    canvas_text(centre, (TextStyle){.size = TEXT_SMALL, .align = ALIGN_CENTRE}, "%c", key);
}

// A name on the left, and on the right a value that takes the room first.
static void name_and_value(Rect row, const char *name, const char *value, const char *unit,
                           Colour colour)
{
    char text[SETTING_LENGTH];
    snprintf(text, sizeof text, "%s%s%s", value, unit && *unit ? " " : "", unit ? unit : "");
    float room = fmaxf(0.6f * row.width, row.width - canvas_text_width(name, TEXT_SIZE) - 8);
    float used = fminf(canvas_text_width(text, TEXT_SIZE), room);
    canvas_text(
        rect_point(row, 1, 0.5f),
        (TextStyle){
            .size = TEXT_SIZE, .colour = colour, .align = ALIGN_RIGHT, .max_width = room + 1},
        "%s", text);
    canvas_text(rect_point(row, 0, 0.5f),
                (TextStyle){.size = TEXT_SIZE, .max_width = row.width - used - 6}, "%s", name);
}

static void name_over_value(Rect row, const char *name, const char *value, const char *unit)
{
    TextStyle style = {.size = TEXT_SIZE, .max_width = row.width + 4};
    canvas_text(rect_point(row, 0, 0.29f), style, "%s", name);
    style.colour = COLOUR_SKY;
    canvas_text(rect_point(row, 0, 0.71f), style, "%s %s", value, unit ? unit : "");
}

static void slide(void *context, int index, float u)
{
    App *app = context;
    session_set_param(app, index, param_from_slider(&app->scene->params[index], u));
}

static void choose(void *context, int index, float u)
{
    (void)u;
    App *app = context;
    app->overlay.chosen_param = index;
}

static void next_setting(void *context, int index, float u)
{
    (void)u;
    App *app = context;
    session_set_param(app, index, param_nudged(&app->scene->params[index], 1));
}

static void press_action(void *context, int index, float u)
{
    (void)u;
    App *app = context;
    session_input(app, (Input){.kind = INPUT_ACTION, .index = index});
}

// A row that is scrolled out of view cannot be pressed.
static void offer(const Column *column, ControlKind kind, int id, Rect row, Work *work)
{
    if (!rect_contains(column->visible, rect_point(row, 0.5f, 0.1f)) ||
        !rect_contains(column->visible, rect_point(row, 0.5f, 0.5f)))
        return;
    if (kind == CONTROL_SLIDER)
        control_list_slider(id, row, work);
    else
        control_list_widget(kind, id, row, work);
}

static void draw_slider(App *app, const Column *column, int index, Rect track)
{
    float level = screen_is_touch() ? 0.5f : 0.3f;
    vec2s knob = rect_point(track, param_slider(&app->scene->params[index]), level);
    canvas_line(knob, rect_point(track, 1, level), 3, COLOUR_FAINT);
    canvas_line(rect_point(track, 0, level), knob, 3, COLOUR_SKY);
    canvas_disc(knob, screen_is_touch() ? 8 : 4.5f, COLOUR_TEXT);
    offer(column, CONTROL_SLIDER, index,
          (Rect){track.x, track.y - 2, track.width, track.height + 2}, slide);
}

// A mouse has the track under the name. A finger needs more height for each, so has them side by
// side.
static void draw_number(App *app, Column *column, int index, Rect row, Rect track)
{
    const Param *param = &app->scene->params[index];
    char value[32];
    snprintf(value, sizeof value, fabs(param_get(param)) < 1e4 ? "%.5g" : "%.7g", param_get(param));
    char unit[32];
    snprintf(unit, sizeof unit, "%s", param->unit ? param->unit : "");
    if (param->count && *param->count == 1 && strlen(unit) > 3 && unit[strlen(unit) - 1] == 's')
        unit[strlen(unit) - 1] = '\0'; // It counts things, and there is one.
    if (screen_is_touch())
        track = rect_cut_right(&row, 0.52f * row.width);
    offer(column, CONTROL_SWITCH, index, row, choose);
    if (screen_is_touch()) {
        rect_cut_left(&track, 10);
        name_over_value(row, param->name, value, unit);
    } else {
        name_and_value(row, param->name, value, unit, COLOUR_SKY);
    }
    draw_slider(app, column, index, track);
}

static void draw_choice(const App *app, Column *column, int index, Rect row)
{
    const Param *param = &app->scene->params[index];
    char value[SETTING_LENGTH / 2];
    param_format(param, param_get(param), value, sizeof value);
    offer(column, CONTROL_SWITCH, index, row, next_setting);
    if (param->key)
        key_cap(&row, param->key);
    if (screen_is_touch() &&
        canvas_text_width(param->name, TEXT_SIZE) + canvas_text_width(value, TEXT_SIZE) + 8 >
            row.width)
        name_over_value(row, param->name, value, NULL);
    else
        name_and_value(row, param->name, value, param->unit,
                       param->on && !*param->on ? COLOUR_MUTED : COLOUR_SKY);
}

static void draw_param(App *app, Column *column, int index)
{
    const Param *param = &app->scene->params[index];
    bool is_number = !param->on && !param->choice;
    Rect row = cut_row_to_press(column);
    Rect track = cut_row(column, is_number && !screen_is_touch() ? SLIDER_ROW : 0);
    if (index == app->overlay.chosen_param) {
        column->chosen_y = row.y;
        canvas_box((Rect){row.x - 7, row.y, row.width + 14, row.height + track.height}, 4,
                   colour_with_alpha(COLOUR_SKY, 0.12f));
    }
    if (is_number)
        draw_number(app, column, index, row, track);
    else
        draw_choice(app, column, index, row);
}

// It takes the room of the longest, so that choosing another parameter moves nothing below it.
static void draw_param_help(const App *app, Column *column)
{
    const Param *params = app->scene->params;
    float tallest = 0;
    rect_cut_top(&column->rest, 3);
    for (int i = 0; params[i].name; i++) {
        if (!params[i].help)
            continue;
        char label[SETTING_LENGTH];
        snprintf(label, sizeof label, "%s: ", params[i].name);
        canvas_clip_begin(i == app->overlay.chosen_param ? column->visible : OVERLAY_NOWHERE);
        tallest = fmaxf(tallest, write_paragraph(column, COLOUR_MUTED, label, params[i].help));
        canvas_clip_end();
    }
    rect_cut_top(&column->rest, tallest);
}

static void draw_params(App *app, Column *column)
{
    const Param *params = app->scene->params;
    if (param_count(params) == 0)
        return;
    heading(column, screen_is_touch() ? "Parameters" : "Parameters  Tab - +");
    for (int i = 0; params[i].name; i++)
        draw_param(app, column, i);
    draw_param_help(app, column);
}

static void draw_actions(const App *app, Column *column)
{
    const Action *actions = app->scene->actions;
    if (actions && actions[0].key)
        heading(column, "Keys");
    for (int i = 0; actions && actions[i].key; i++) {
        Rect row = cut_row_to_press(column);
        offer(column, CONTROL_SWITCH, i, row, press_action);
        key_cap(&row, actions[i].key);
        TextStyle style = {.size = TEXT_SMALL, .max_width = row.width, .wrap = true};
        float height = canvas_text(rect_point(row, 0, 0.5f), style, "%s", actions[i].help);
        rect_cut_top(&column->rest, fmaxf(height - 6 - row.height / 2, 0));
    }
}

static void press_page_button(void *context, int button, float u)
{
    (void)context, (void)u;
    platform_press((PageButton)button);
}

static void draw_button(const Column *column, Rect area, const char *label, int id, Work *work)
{
    offer(column, CONTROL_SWITCH, id, area, work);
    canvas_box(rect_inset(area, 3), 5, COLOUR_GRID);
    canvas_text(rect_point(area, 0.5f, 0.5f),
                (TextStyle){.size = TEXT_SMALL, .align = ALIGN_CENTRE}, "%s", label);
}

static Rect cut_button_row(Column *column)
{
    return rect_cut_top(&column->rest, fmaxf(30, control_list_least_size()));
}

static void draw_page_buttons(const App *app, Column *column)
{
    Rect row = cut_button_row(column);
    draw_button(column, rect_cell(row, 2, 1, 0), "Copy link", PAGE_LINK, press_page_button);
    if (lab_opens_files(app->lab))
        draw_button(column, rect_cell(row, 2, 1, 1), "Open a file", PAGE_OPEN, press_page_button);
}

// For the common keys that a phone has no other way to press.
static void draw_key_buttons(const App *app, Column *column)
{
    Rect row = cut_button_row(column);
    draw_button(column, rect_cell(row, 3, 1, 0), "theme", 'T', overlay_press_key);
    if (app->scene->simulation)
        return;
    draw_button(column, rect_cell(row, 3, 1, 1), "undo", 'z', overlay_press_key);
    draw_button(column, rect_cell(row, 3, 1, 2), "redo", 'y', overlay_press_key);
}

// To three decimals, which hides the rounding of a value that should be 0.
static void format_value(double number, char *text, size_t size)
{
    bool whole = number == round(number) || fabs(number) >= 1e6;
    if (whole)
        snprintf(text, size, "%.7g", number + 0.0); // Adding 0 turns -0 into 0.
    else
        snprintf(text, size, "%.3f", fabs(number) < 0.0005 ? 0 : number);
}

static void draw_watches(const App *app, Column *column)
{
    bool first = true;
    for (const Watch *watch = app->scene->watches; watch && watch->name; watch++) {
        if (watch->quiet)
            continue;
        if (first)
            heading(column, "Values");
        first = false;
        char value[32];
        format_value(*watch->value, value, sizeof value);
        name_and_value(cut_row(column, ROW - 2), watch->name, value, watch->unit, COLOUR_ORANGE);
    }
}

// Returns the column as it ends. With nothing visible, this only measures.
static Column draw_column(App *app, Rect area, float scrolled, float spacing, Rect visible)
{
    const Scene *scene = app->scene;
    Column column = {.rest = {area.x + MARGIN, area.y + 10 - scrolled, area.width - 2 * MARGIN, 0},
                     .visible = visible,
                     .spacing = spacing};
    canvas_clip_begin(visible);
    if (scene->caption)
        draw_caption(&column, scene->caption);
    if (scene->exercises)
        paragraph(&column, COLOUR_GREEN, "Exercises: ", scene->exercises);
    if (IN_BROWSER && scene_extensions(scene))
        draw_page_buttons(app, &column);
    draw_params(app, &column);
    draw_actions(app, &column);
    draw_watches(app, &column);
    if (IN_BROWSER && !scene_extensions(scene))
        draw_page_buttons(app, &column);
    if (screen_is_touch())
        draw_key_buttons(app, &column);
    Rect plots = rect_cut_top(&column.rest,
                              screen_is_small() ? PLOT_HEIGHT * (float)overlay_plot_count(app) : 0);
    if (plots.height > 0 && visible.height > 0)
        overlay_draw_plots(app, (Rect){area.x, plots.y, area.width, plots.height});
    canvas_clip_end();
    return column;
}

// After Tab has chosen a parameter that is out of sight, scrolls to it.
static int rows_to_reveal(App *app, Rect area, float chosen_y)
{
    bool changed = app->overlay.revealed_param != app->overlay.chosen_param;
    app->overlay.revealed_param = app->overlay.chosen_param;
    bool hidden = chosen_y < area.y || chosen_y > area.y + area.height - ROW;
    return changed && hidden ? (int)((chosen_y - area.y - area.height / 2) / ROW) : 0;
}

void overlay_draw_panel(App *app, Rect area, Rect uncovered)
{
    float spacing = 1, bottom = area.y + area.height - 4;
    Column measured = draw_column(app, area, 0, spacing, OVERLAY_NOWHERE);
    while (measured.rest.y > bottom && spacing > TIGHTEST && !screen_is_touch()) {
        spacing -= 0.08f;
        measured = draw_column(app, area, 0, spacing, OVERLAY_NOWHERE);
    }
    if (measured.rest.y > bottom) { // It has to scroll anyway.
        spacing = 1;
        measured = draw_column(app, area, 0, spacing, OVERLAY_NOWHERE);
    }

    // It scrolls far enough to clear a message, and does not spring back when that goes.
    float overflow = measured.rest.y - (uncovered.y + uncovered.height - 4);
    int most = (int)fmaxf(ceilf(overflow / ROW), (float)app->overlay.scrolled_rows);
    int rows = controls_scroll(area, most);
    int more = rows_to_reveal(app, area, measured.chosen_y - ROW * (float)rows);
    control_list_scroll(rect_point(area, 0.5f, 0.5f), more);
    app->overlay.scrolled_rows = (int)glm_clamp((float)(rows + more), 0, (float)most);
    float scrolled = ROW * (float)app->overlay.scrolled_rows;

    draw_column(app, area, scrolled, spacing, uncovered);
    if (most > 0) {
        float share = area.height / (area.height + ROW * (float)most);
        canvas_box(
            (Rect){area.x + area.width - 5, area.y + scrolled * share, 3, area.height * share},
            1.5f, COLOUR_FAINT);
    }
}
