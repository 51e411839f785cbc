// dope_sheet.c: the keys as marks along the time, where they are selected, dragged and stretched.
#include "editor/parts.h"
#include "gfx/canvas.h"
#include "gfx/screen.h"
#include "ui/notice.h"

static const float NAMES_WIDTH = 128, MARGIN = 20;
static const float RULER_HEIGHT = 20, ROW_HEIGHT = 19;
static const float MOST_FOR_ROWS = 0.64f; // Of the height under the ruler. The rest is the curve's.
static const float MARK_RADIUS = 5, GRAB_REACH = 7, STRETCH_GAP = 13;

static int row_count(const Editor *editor)
{
    return editor->cast.count + 1;
}

void editor_follow(Editor *editor, const Desk *desk, Rect sheet)
{
    editor->sheet_width = sheet.width - NAMES_WIDTH - 2 * MARGIN;
    if (!editor->holding)
        sheet_turn_page(editor, desk);
}

static double seconds_per_point(const Editor *editor, const Desk *desk)
{
    TimeRange window = sheet_window(editor, desk);
    return (window.to_s - window.from_s) / editor->sheet_width;
}

static int row_at(const Editor *editor, vec3s point)
{
    return (int)glm_clamp((float)row_count(editor) - point.y, 0, (float)row_count(editor) - 1);
}

static bool selects(Selection selection, int row, double time_s)
{
    return selection.any && row >= selection.first_row && row <= selection.last_row &&
           time_range_holds(selection.times, time_s);
}

// On a key, it takes hold of that or of the selection that it is in.
static void grab_sheet(Editor *editor, Desk *desk, vec3s point)
{
    int row = row_at(editor, point);
    double key_s = selection_nearest(editor, row, point.x);
    bool on_key = fabs(key_s - point.x) < GRAB_REACH * seconds_per_point(editor, desk);
    editor->grab.moves_keys = on_key || selects(editor->selection, row, point.x);
    if (!editor->grab.moves_keys || (on_key && !selects(editor->selection, row, key_s))) {
        if (row < editor->cast.count && row != editor->chosen)
            selection_choose(editor, row, -1);
        editor->selection =
            (Selection){.any = on_key, .first_row = row, .last_row = row, .times = {key_s, key_s}};
    }
    editor->grab.time_s = on_key ? key_s : keys_frame_time(point.x);
}

static void draw_box_to(Editor *editor, vec3s point)
{
    vec3s from = editor->grab.point;
    int rows[] = {row_at(editor, from), row_at(editor, point)};
    bool downward = rows[0] < rows[1];
    editor->selection = (Selection){
        .any = true,
        .first_row = rows[downward ? 0 : 1],
        .last_row = rows[downward ? 1 : 0],
        .times = {fminf(from.x, point.x), fmaxf(from.x, point.x)},
    };
}

// Moves the selection's start, its end or both by a time, as far as the film goes.
static void retime(Editor *editor, Desk *desk, double by_s, bool start, bool end)
{
    Selection grabbed = editor->grab.selection;
    TimeRange before = grabbed.times, after = before;
    double frame_s = 1.0 / KEYS_FRAME_RATE, length_s = before.to_s - before.from_s;
    by_s = fmax(by_s, start ? fmin(-before.from_s, 0) : frame_s - length_s);
    by_s = fmin(by_s, end ? fmax(desk->length_s - before.to_s, 0) : length_s - frame_s);
    by_s = round(by_s / frame_s) * frame_s;
    if (start)
        after.from_s += by_s;
    if (end)
        after.to_s += by_s;

    cast_restart_edit(&editor->cast);
    notice_clear_news();
    editor->selection = grabbed;
    if (by_s == 0)
        return;
    int count = selection_count_on_rows(editor, grabbed);
    selection_retime(editor, grabbed, after);
    if (selection_count_on_rows(editor, grabbed) < count)
        notice_say("Here they take the place of other keys. z brings those back.");
    editor->selection.times =
        (TimeRange){keys_frame_time(after.from_s), keys_frame_time(after.to_s)};
}

void sheet_touch(Editor *editor, Desk *desk, Widget widget, int index, Touch touch)
{
    Grab *grab = &editor->grab;
    double by_s = touch.point.x - grab->point.x;
    if (widget == WIDGET_ROW) {
        selection_choose(editor, index, -1);
    } else if (widget == WIDGET_RULER) {
        editor->selection.any = false;
        desk_seek(desk, keys_frame_time(touch.point.x));
    } else if (touch.kind == TOUCH_GRAB) {
        if (widget == WIDGET_SHEET)
            grab_sheet(editor, desk, touch.point);
        grab->selection = editor->selection;
    } else if (touch.kind == TOUCH_DRAG && widget == WIDGET_STRETCH) {
        retime(editor, desk, by_s, index == 0, index == 1);
    } else if (touch.kind == TOUCH_DRAG && grab->moves_keys) {
        retime(editor, desk, by_s, true, true);
        desk_seek(desk,
                  time_range_map(grab->selection.times, editor->selection.times, grab->time_s));
    } else if (touch.kind == TOUCH_DRAG) {
        draw_box_to(editor, touch.point);
    } else if (widget == WIDGET_SHEET && !grab->dragged) {
        desk_seek(desk, grab->time_s);
    } else if (editor->selection.any) {
        editor->selection = selection_within(editor, editor->selection);
    }
}

static float x_of(const Plot *plot, double time_s)
{
    return plot_to_screen(plot, v2((float)time_s, 0)).x;
}

static void draw_ruler(Plot plot, float bottom, TimeRange window)
{
    controls_surface(widget_id(WIDGET_RULER, 0), &plot);
    double step_s = 0.1;
    for (int i = 0; x_of(&plot, step_s) - x_of(&plot, 0) < 44; i++)
        step_s *= i % 3 == 1 ? 2.5 : 2;
    for (long i = lround(ceil(window.from_s / step_s)); (double)i * step_s <= window.to_s; i++) {
        float x = x_of(&plot, (double)i * step_s), top = plot.frame.y + plot.frame.height;
        canvas_line(v2(x, top - 3), v2(x, bottom), 1, COLOUR_GRID);
        canvas_text(v2(x, top - 11),
                    (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_CENTRE},
                    "%g", (double)i * step_s);
    }
}

static void draw_mark(vec2s at, float radius, Colour colour)
{
    vec2s corners[] = {v2(at.x - radius, at.y), v2(at.x, at.y - radius), v2(at.x + radius, at.y),
                       v2(at.x, at.y + radius)};
    canvas_polygon(corners, 4, colour);
}

// The last of a run of keys that are too close together to tell apart, and are selected alike.
static double end_of_run(const Editor *editor, const Plot *plot, int row, double key_s,
                         double mark_s)
{
    bool selected = selects(editor->selection, row, key_s);
    while (key_s < plot->x.max) {
        double next_s = selection_next(editor, row, key_s + mark_s);
        if (next_s > key_s + 2 * mark_s || selects(editor->selection, row, next_s) != selected)
            break;
        key_s = next_s;
    }
    return key_s;
}

// It goes across the row, and not through the keys, so it is no slower for there being many.
static void draw_keys(const Editor *editor, const Plot *plot, int row, double mark_s)
{
    float y = plot_to_screen(plot, v2(0, (float)(row_count(editor) - row) - 0.5f)).y;
    float radius = fminf(MARK_RADIUS, plot->frame.height / (float)row_count(editor) / 2);
    double key_s = selection_next(editor, row, plot->x.min);
    while (key_s <= plot->x.max) {
        Colour colour = selects(editor->selection, row, key_s) ? COLOUR_YELLOW : COLOUR_TEXT;
        double last_s = end_of_run(editor, plot, row, key_s, mark_s);
        float x = x_of(plot, key_s), last_x = x_of(plot, last_s);
        draw_mark(v2(x, y), radius, colour);
        if (last_s > key_s) {
            canvas_box((Rect){x, y - radius, last_x - x, 2 * radius}, 0, colour);
            draw_mark(v2(last_x, y), radius, colour);
        }
        key_s = selection_next(editor, row, last_s + mark_s);
    }
}

static void draw_row_name(const Editor *editor, int row, Rect area)
{
    const Performer *chosen = editor_chosen(editor);
    TextStyle style = {.size = TEXT_SMALL, .colour = COLOUR_MUTED, .max_width = area.width - 14};
    vec2s at = v2(area.x + 10, area.y + area.height / 2);
    if (row == editor->cast.count) {
        style.colour = COLOUR_YELLOW;
        canvas_text(at, style, "%s", performer_part_name(chosen, editor->part));
        return;
    }
    if (controls_button(widget_id(WIDGET_ROW, row), area) || row == editor->chosen)
        style.colour = COLOUR_TEXT;
    canvas_text(at, style, "%s", editor->cast.performers[row]->name);
}

static void draw_selection(const Editor *editor, const Plot *plot)
{
    Selection selection = editor->selection;
    int rows = row_count(editor);
    if (!selection.any || selection.first_row >= rows ||
        selection.times.to_s <= selection.times.from_s)
        return;
    vec2s low = v2((float)selection.times.from_s, (float)(rows - selection.first_row));
    vec2s high = v2((float)selection.times.to_s, (float)(rows - selection.last_row - 1));
    vec2s from = plot_to_screen(plot, low), to = plot_to_screen(plot, high);
    Rect box = {from.x - GRAB_REACH, from.y, to.x - from.x + 2 * GRAB_REACH, to.y - from.y};
    canvas_box(box, 4, colour_with_alpha(COLOUR_YELLOW, 0.18f));

    float middle = (from.y + to.y) / 2;
    const vec2s ends[] = {v2(from.x - STRETCH_GAP - MARK_RADIUS, middle),
                          v2(to.x + STRETCH_GAP + MARK_RADIUS, middle)};
    for (int i = 0; i < 2; i++)
        controls_plot_handle(widget_id(WIDGET_STRETCH, i), plot, plot_from_screen(plot, ends[i]),
                             COLOUR_ORANGE);
}

static float rows_height(const Editor *editor, Rect under_ruler)
{
    return fminf((float)row_count(editor) * ROW_HEIGHT, MOST_FOR_ROWS * under_ruler.height);
}

Rect editor_sheet_rows(const Editor *editor, const Desk *desk, Rect area, TimeRange *times)
{
    *times = sheet_window(editor, desk);
    rect_cut_left(&area, NAMES_WIDTH + MARGIN);
    rect_cut_right(&area, MARGIN);
    rect_cut_top(&area, RULER_HEIGHT);
    return rect_cut_top(&area, rows_height(editor, area));
}

void editor_draw_sheet(const Editor *editor, const Desk *desk, Rect area)
{
    screen_clear(area, COLOUR_PANEL);
    canvas_clip_begin(area);
    Rect names = rect_cut_left(&area, NAMES_WIDTH);
    Rect whole = area;
    TimeRange window = sheet_window(editor, desk);
    double point_s = seconds_per_point(editor, desk);
    Axis time = {.min = (float)(window.from_s - MARGIN * point_s),
                 .max = (float)(window.to_s + MARGIN * point_s)};
    int rows = row_count(editor);
    Plot ruler = {.frame = rect_cut_top(&area, RULER_HEIGHT), .x = time, .y.max = 1};
    Plot curve = {.frame = rect_cut_bottom(&area, area.height - rows_height(editor, area)),
                  .x = time};
    Plot sheet = {.frame = area, .x = time, .y.max = (float)rows};
    rect_cut_top(&names, RULER_HEIGHT);
    Rect curve_names = rect_cut_bottom(&names, curve.frame.height);

    canvas_box(rect_cell(area, 1, rows, editor->chosen), 0, colour_with_alpha(COLOUR_SKY, 0.14f));
    canvas_box(curve.frame, 0, COLOUR_BACKGROUND);
    draw_ruler(ruler, whole.y + whole.height, window);
    controls_surface(widget_id(WIDGET_SHEET, 0), &sheet);
    draw_selection(editor, &sheet);
    for (int row = 0; row < rows; row++) {
        draw_row_name(editor, row, rect_cell(names, 1, rows, row));
        draw_keys(editor, &sheet, row, 1.5 * point_s);
    }
    curve_draw(editor, desk, curve_names, curve);

    float x = x_of(&ruler, desk->time_s);
    canvas_line(v2(x, whole.y + 2), v2(x, whole.y + whole.height), 1.5f, COLOUR_SKY);
    canvas_clip_end();
}
