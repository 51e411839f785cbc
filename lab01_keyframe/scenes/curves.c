// curves.c: the same keys under each interpolation, in a graph editor.
#include "anim/easing.h"
#include "anim/track.h"
#include "anim/wrap.h"
#include "base/memory.h"
#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "io/file.h"
#include "io/key_table.h"
#include "io/keys.h"
#include "monotone.h"
#include "scenes.h"
#include "ui/controls.h"
#include "ui/ghost.h"
#include "ui/notice.h"
#include "ui/plot.h"

#include <stdlib.h>

typedef enum { WAY_STEP, WAY_LINEAR, WAY_EASED, WAY_HERMITE, WAY_CATMULL_ROM, WAY_COUNT } Way;
static const char *const WAY_NAMES[] = {"step", "linear", "eased", "hermite", "catmull_rom", NULL};

enum { LENGTH_S = 10 };
static const Axis TIME = {"time (s)", 0, LENGTH_S};
static const Axis HEIGHT = {"value (m)", -1, 5};

static const double MIN_GAP_S = 0.1; // Between two keys.

// The controls: a button for each way, the graph, and three handles for each key.
enum { ID_GRAPH = WAY_COUNT, ID_HANDLES };
enum { HANDLE_BEFORE, HANDLE_KEY, HANDLE_AFTER, HANDLES_PER_KEY };

static struct {
    int way, easing, wrap;
    TableChannel curve; // The user's keys. They are kept after the scene is left, to be saved.
    Key *joined;        // Room for a copy of them.
    int joined_capacity;
    bool monotone, foot, unsaved;
    float value, speed;
} state;

static const Param PARAMS[] = {
    {.name = "interpolation",
     .help = "the way from key to key",
     .choice = &state.way,
     .choices = WAY_NAMES,
     .initial = WAY_CATMULL_ROM,
     .key = 'i'},
    {.name = "easing",
     .help = "for the interpolation eased",
     .choice = &state.easing,
     .choices = EASING_NAMES,
     .initial = EASING_IN_OUT_CUBIC,
     .key = 'e'},
    {.name = "loop",
     .help = "what happens outside the keys",
     .choice = &state.wrap,
     .choices = WRAP_NAMES,
     .key = 'l'},
    {.name = "monotone",
     .help = "catmull_rom without overshoot",
     .on = &state.monotone,
     .key = 'm'},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "value", .unit = "m", .value = &state.value},
    {.name = "speed", .unit = "m/s", .value = &state.speed},
    {0},
};

static void use_keys(const Key *keys, int count)
{
    free(state.curve.keys);
    state.curve = (TableChannel){.keys = memory_copy(keys, count, sizeof(Key)), .count = count};
}

static void start(void)
{
    static const Key KEYS[] = {{.time_s = 1, .value = 0, .slope = 0},
                               {.time_s = 2.5, .value = 4, .slope = 0},
                               {.time_s = 3.5, .value = 1.5f, .slope = -1},
                               {.time_s = 5.5, .value = 3, .slope = 2},
                               {.time_s = 7, .value = 0, .slope = 0}};
    state.unsaved = state.foot = false;
    use_keys(KEYS, COUNT_OF(KEYS));
}

static void load_foot(double time_s)
{
    static const Key KEYS[] = {{.time_s = 0.5},
                               {.time_s = 3.5},
                               {.time_s = 4, .value = 3},
                               {.time_s = 5, .value = 4},
                               {.time_s = 6, .value = 3.5f},
                               {.time_s = 6.5},
                               {.time_s = 9.5}};
    (void)time_s;
    if (state.unsaved)
        notice_say("z brings your own keys back");
    state.foot = true;
    use_keys(KEYS, COUNT_OF(KEYS));
}

// The user's keys, joined in one way. The track lasts until the next call.
static Track track_joined(int way)
{
    static const Interpolation INTERPOLATIONS[WAY_COUNT] = {INTERPOLATE_STEP, INTERPOLATE_EASED,
                                                            INTERPOLATE_EASED, INTERPOLATE_HERMITE,
                                                            INTERPOLATE_CATMULL_ROM};
    int count = state.curve.count;
    state.joined = memory_grow(state.joined, &state.joined_capacity, count, sizeof(Key));
    Key *keys = state.joined;
    for (int i = 0; i < count; i++) {
        keys[i] = state.curve.keys[i];
        keys[i].interpolation = INTERPOLATIONS[way];
        keys[i].easing = way == WAY_EASED ? (Easing)state.easing : EASING_LINEAR;
    }
    if (way == WAY_CATMULL_ROM && state.monotone) {
        for (int i = 0; i < count; i++)
            keys[i].slope = NAN; // A key that is given no slope stays with Catmull-Rom's.
        bool level = keys[0].value == keys[count - 1].value;
        monotone_slopes(keys, count, state.wrap == WRAP_LOOP && level);
        for (int i = 0; i < count; i++)
            keys[i].interpolation = INTERPOLATIONS[isnan(keys[i].slope) ? way : WAY_HERMITE];
    }
    return (Track){keys, count, (Wrap)state.wrap};
}

static void update(double time_s)
{
    Track track = track_joined(state.way);
    state.value = track_sample(&track, time_s);
    state.speed = track_speed(&track, time_s);
}

// To hundredths, so that a saved table is easy to read.
static double rounded(double number)
{
    return round(number * 100) / 100;
}

static double nearest_key_s(double time_s)
{
    int next = keys_count_before(&state.curve, time_s);
    double before_s = next > 0 ? state.curve.keys[next - 1].time_s : -INFINITY;
    double after_s = next < state.curve.count ? state.curve.keys[next].time_s : INFINITY;
    return time_s - before_s <= after_s - time_s ? before_s : after_s;
}

static void add_key(double time_s, float value)
{
    if (fabs(nearest_key_s(time_s) - time_s) < MIN_GAP_S) {
        notice_say("no room for a key here");
        return;
    }
    update(time_s);
    keys_put(&state.curve, (Key){.time_s = rounded(time_s),
                                 .value = (float)rounded(value),
                                 .slope = (float)rounded(state.speed)});
    state.unsaved = true;
}

static void add_key_on_curve(double time_s)
{
    update(time_s);
    add_key(time_s, state.value);
}

static void delete_nearest_key(double time_s)
{
    if (state.curve.count <= 2) {
        notice_say("a curve needs two keys");
        return;
    }
    double key_s = nearest_key_s(time_s);
    keys_remove(&state.curve, (TimeRange){key_s, key_s});
    state.unsaved = true;
}

// A key stops short of its neighbours.
static void move_key(int index, double time_s, float value)
{
    Key *key = &state.curve.keys[index];
    if (index > 0)
        time_s = fmax(time_s, key[-1].time_s + MIN_GAP_S);
    if (index < state.curve.count - 1)
        time_s = fmin(time_s, key[1].time_s - MIN_GAP_S);
    key->time_s = rounded(time_s);
    key->value = (float)rounded(value);
}

// Turns a key's tangent to point at a place that lies after it (`side` 1) or before it (-1).
static void aim_tangent(int index, int side, double time_s, float value)
{
    Key *key = &state.curve.keys[index];
    double run_s = side * fmax(side * (time_s - key->time_s), MIN_GAP_S);
    key->slope = (float)rounded((value - key->value) / run_s);
}

static void save(double time_s)
{
    (void)time_s;
    Track track = track_joined(state.way);
    char path[FILE_PATH_LENGTH];
    Problems problems = {0};
    file_unused_name("keys", "csv", path);
    if (key_table_save(path, "y", &track, &problems)) {
        notice_say("saved %s", path);
        state.unsaved = false;
    }
    notice_problems(&problems);
}

static const Action ACTIONS[] = {
    {.key = 'a', .help = "add a key at the present time", .run = add_key_on_curve},
    {.key = 'd', .help = "delete the key nearest to it", .run = delete_nearest_key},
    {.key = 's',
     .help = "save the keys as a key table",
     .run = save,
     .saves = true,
     .unsaved = &state.unsaved},
    {.key = 'o', .help = "replace the keys by a leaping foot's", .run = load_foot},
    {0},
};

static void touch(Touch touch)
{
    double time_s = glm_clamp(touch.point.x, TIME.min, TIME.max);
    float value = glm_clamp(touch.point.y, HEIGHT.min, HEIGHT.max);
    int index = (touch.id - ID_HANDLES) / HANDLES_PER_KEY;
    int side = (touch.id - ID_HANDLES) % HANDLES_PER_KEY - HANDLE_KEY;
    bool on_handle = touch.id >= ID_HANDLES && index < state.curve.count;

    if (touch.kind == TOUCH_DRAG && on_handle)
        state.unsaved = true;
    if (touch.kind == TOUCH_CLICK && touch.id >= 0 && touch.id < WAY_COUNT)
        state.way = touch.id;
    else if (touch.kind == TOUCH_CLICK && touch.id == ID_GRAPH)
        add_key(time_s, value);
    else if (touch.kind == TOUCH_CONTEXT && on_handle)
        delete_nearest_key(state.curve.keys[index].time_s);
    else if (touch.kind == TOUCH_DRAG && on_handle && side == 0)
        move_key(index, time_s, value);
    else if (touch.kind == TOUCH_DRAG && on_handle)
        aim_tangent(index, side, time_s, value);
}

static const char *way_label(int way, float width)
{
    if (way == WAY_CATMULL_ROM && state.monotone)
        return "monotone";
    if (way == WAY_CATMULL_ROM && width < 80)
        return "catmull";
    return WAY_NAMES[way];
}

static void draw_way_button(int way, Rect box)
{
    Track track = track_joined(way);
    track.wrap = WRAP_ONCE;
    bool chosen = way == state.way;
    canvas_box(box, 6, controls_button(way, box) ? COLOUR_GRID : COLOUR_PANEL);
    if (chosen)
        canvas_outline(box, 6, 1.5f, colour_series(way));
    canvas_text(rect_point(rect_cut_bottom(&box, 22), 0.5f, 0.4f),
                (TextStyle){.size = TEXT_SMALL,
                            .colour = chosen ? COLOUR_TEXT : COLOUR_MUTED,
                            .align = ALIGN_CENTRE},
                "%s", way_label(way, box.width));
    Key first = state.curve.keys[0], last = state.curve.keys[state.curve.count - 1];
    Axis keyed = plot_axis_around("", (float)first.time_s, (float)last.time_s);
    plot_function(&(Plot){rect_inset(box, 4), keyed, HEIGHT}, plot_track_value, &track,
                  colour_series(way));
}

// Hermite's tangents are the user's to turn. Catmull-Rom's follow from the keys.
static void draw_tangent(const Plot *plot, const Track *track, int index)
{
    Key key = track->keys[index];
    float slope = key.interpolation == INTERPOLATE_HERMITE ? key.slope
                                                           : track_catmull_rom_slope(track, index);
    float run_s = 0.6f / sqrtf(1 + slope * slope);
    vec2s before = v2((float)key.time_s - run_s, key.value - slope * run_s);
    vec2s after = v2((float)key.time_s + run_s, key.value + slope * run_s);
    plot_curve(plot, (vec2s[]){before, after}, 2, COLOUR_FAINT);
    if (state.way == WAY_HERMITE) {
        int id = ID_HANDLES + index * HANDLES_PER_KEY;
        controls_plot_handle(id + HANDLE_BEFORE, plot, before, COLOUR_MUTED);
        controls_plot_handle(id + HANDLE_AFTER, plot, after, COLOUR_MUTED);
    }
}

// The floor is at 0, and the shoe goes red in it.
static void draw_foot(const Plot *plot, double time_s)
{
    Rect floor = plot->frame;
    rect_cut_top(&floor, plot_to_screen(plot, v2(0, 0)).y - floor.y);
    canvas_box(floor, 0, colour_with_alpha(COLOUR_FAINT, 0.35f));
    vec2s sole = plot_to_screen(plot, v2((float)time_s, state.value));
    Colour colour = state.value < -1e-4f ? COLOUR_RED : COLOUR_SKY;
    canvas_box((Rect){sole.x - 12, sole.y - 11, 34, 11}, 5, colour);
    canvas_box((Rect){sole.x - 12, sole.y - 26, 15, 26}, 3, colour);
}

static void draw(const Frame *frame)
{
    Rect area = rect_inset(frame->stage, 10);
    Rect buttons = rect_cut_top(&area, area.height > 300 ? 80 : 58);
    for (int way = 0; way < WAY_COUNT; way++)
        draw_way_button(way, rect_inset(rect_cell(buttons, WAY_COUNT, 1, way), 4));

    Track track = track_joined(state.way);
    const Key *keys = track.keys;
    Plot values = plot_begin(rect_cut_top(&area, 0.6f * area.height), TIME, HEIGHT);
    controls_plot(ID_GRAPH, &values);
    if (state.foot)
        draw_foot(&values, frame->time_s);
    if (state.monotone && keys[0].interpolation == INTERPOLATE_CATMULL_ROM)
        canvas_text(rect_point(values.frame, 0.98f, 0.08f), (TextStyle){.align = ALIGN_RIGHT},
                    "1.7 is open");
    for (int i = 0; i < track.count && state.way >= WAY_HERMITE; i++)
        draw_tangent(&values, &track, i);
    plot_function(&values, plot_track_value, &track, colour_series(state.way));
    for (int i = 0; i < track.count; i++)
        controls_plot_handle(ID_HANDLES + i * HANDLES_PER_KEY + HANDLE_KEY, &values,
                             v2((float)keys[i].time_s, keys[i].value), COLOUR_TEXT);
    ghost_plot(frame->ghost, &values, "value", 1);
    plot_now(&values, frame->time_s, state.value);

    Plot speeds =
        plot_begin(area, TIME, plot_axis_fitting("speed (m/s)", plot_track_speed, &track, TIME));
    plot_function(&speeds, plot_track_speed, &track, colour_series(state.way));
    ghost_plot(frame->ghost, &speeds, "speed", 1);
    plot_now(&speeds, frame->time_s, state.speed);
}

const Scene CURVES_SCENE = {
    .name = "curves",
    .title = "The same keys, joined in five ways",
    .caption = "Drag a key, click to add one, right-click to delete it. A corner in the value is a "
               "jump in the speed.",
    .exercises = "1.1 1.2 1.3 1.4 1.7",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = WATCHES,
    .timing = {.length_s = LENGTH_S, .ends = true, .step_s = 0.1},
    .camera = {.flat = true},
    .start = start,
    .touch = touch,
    .update = update,
    .draw = draw,
};
