// curve.c: the graph of one channel, whose keys can be dragged up and down.
#include "editor/parts.h"
#include "gfx/canvas.h"

#include <string.h>

// Keys that are closer together than this share a handle. With more keys in sight than there is
// room for, the curve has no handles until it is zoomed.
static const float HANDLE_ROOM = 8;
enum { NAME_COLUMNS = 3, NAME_ROWS = 3, PROBES = 100 };

typedef struct {
    const KeyTable *table;
    int column;
} Curve;

static float curve_value(float time_s, const void *context)
{
    const Curve *curve = context;
    return keys_sample(curve->table, curve->column, time_s);
}

// With room to drag a key beyond the others.
static Axis axis_of(const Curve *curve, TimeRange times)
{
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i <= PROBES; i++) {
        float value =
            curve_value((float)(times.from_s + (times.to_s - times.from_s) * i / PROBES), curve);
        low = fminf(low, value);
        high = fmaxf(high, value);
    }
    const TableChannel *channel = &curve->table->channels[curve->column];
    int end = keys_count_before(channel, times.to_s);
    for (int i = keys_count_before(channel, times.from_s); i < end; i++) {
        low = fminf(low, channel->keys[i].value);
        high = fmaxf(high, channel->keys[i].value);
    }
    float room = high > low ? 0.3f * (high - low) : fmaxf(fabsf(high), 1) / 2;
    return (Axis){.min = low - room, .max = high + room};
}

static Axis values_shown(const Editor *editor, const Desk *desk, const Curve *curve)
{
    if (editor->holding && editor->grab.values.max > editor->grab.values.min)
        return editor->grab.values;
    return axis_of(curve, sheet_window(editor, desk));
}

// To about a thousandth of what the graph shows, in round numbers.
static float rounded(float value, Axis values)
{
    double steps_a_unit = pow(10, ceil(log10(300 / (values.max - values.min))));
    return (float)(round(value * steps_a_unit) / steps_a_unit) + 0.0f;
}

void curve_touch(Editor *editor, Desk *desk, Widget widget, int index, Touch touch)
{
    if (widget == WIDGET_CURVE_NAME) {
        editor->curve = index;
        editor->selection.any = false;
        return;
    }
    Curve curve = {&editor_chosen(editor)->file.table, selection_curve_column(editor)};
    if (curve.column < 0 || index >= curve.table->channels[curve.column].count)
        return;
    Key *key = &curve.table->channels[curve.column].keys[index];
    if (touch.kind == TOUCH_GRAB) {
        int row = editor->cast.count + 1;
        editor->grab.values = values_shown(editor, desk, &curve);
        editor->selection = (Selection){
            .any = true, .first_row = row, .last_row = row, .times = {key->time_s, key->time_s}};
        desk_seek(desk, key->time_s);
    } else if (touch.kind == TOUCH_DRAG) {
        key->value = rounded(touch.point.y, editor->grab.values);
    }
}

// If there are more than fit, the last button turns the page.
static void draw_names(const Editor *editor, Rect area, int chosen_column)
{
    const Performer *performer = editor_chosen(editor);
    int count = 0, cells = NAME_COLUMNS * NAME_ROWS;
    for (int column = 0; column < performer->file.table.count; column++)
        if (performer->parts[column] == editor->part)
            count++;
    int page_size = count > cells ? cells - 1 : cells;
    int first = editor->curve < count ? editor->curve / page_size * page_size : 0;

    for (int column = 0, i = 0; column < performer->file.table.count; column++) {
        if (performer->parts[column] != editor->part)
            continue;
        const char *name = performer->file.table.channels[column].name;
        if (editor->part < performer->layer.count && strrchr(name, '.'))
            name = strrchr(name, '.') + 1;
        int columns = count <= NAME_ROWS ? 1 : count <= 2 * NAME_ROWS ? 2 : NAME_COLUMNS;
        if (i >= first && i < first + page_size)
            button_draw(widget_id(WIDGET_CURVE_NAME, i),
                        rect_cell(area, columns, NAME_ROWS, i - first), 0, name,
                        column == chosen_column);
        i++;
    }
    if (count > cells)
        button_draw(widget_id(WIDGET_CURVE_NAME, first + page_size < count ? first + page_size : 0),
                    rect_cell(area, NAME_COLUMNS, NAME_ROWS, cells - 1), 0, "→", false);
}

void curve_draw(const Editor *editor, const Desk *desk, Rect names, Plot plot)
{
    Curve curve = {&editor_chosen(editor)->file.table, selection_curve_column(editor)};
    TextStyle style = {.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_CENTRE};
    if (curve.column < 0) {
        canvas_text(rect_point(plot.frame, 0.5f, 0.5f), style,
                    "No keys here yet. Whatever you drag is keyed.");
        return;
    }
    draw_names(editor, rect_inset(names, 3), curve.column);
    plot.y = values_shown(editor, desk, &curve);
    plot_function(&plot, curve_value, &curve, COLOUR_ORANGE);

    const TableChannel *channel = &curve.table->channels[curve.column];
    double room_s = HANDLE_ROOM * (plot.x.max - plot.x.min) / plot.frame.width;
    int i = keys_count_before(channel, plot.x.min);
    bool has_room =
        keys_count_before(channel, plot.x.max) - i <= (int)(plot.frame.width / HANDLE_ROOM);
    for (; has_room && i < channel->count && channel->keys[i].time_s <= plot.x.max;
         i = keys_count_before(channel, channel->keys[i].time_s + room_s)) {
        const Key *key = &channel->keys[i];
        bool selected = editor->selection.any && editor->selection.last_row > editor->cast.count &&
                        time_range_holds(editor->selection.times, key->time_s);
        controls_plot_handle(widget_id(WIDGET_CURVE_KEY, i), &plot,
                             v2((float)key->time_s, key->value),
                             selected ? COLOUR_YELLOW : COLOUR_ORANGE);
    }
    style.align = ALIGN_RIGHT;
    style.backed = true;
    canvas_text(v2(plot.frame.x + plot.frame.width - 4, plot.frame.y + 8), style, "%.4g",
                (double)rounded(curve_value((float)desk->time_s, &curve), plot.y));
}
