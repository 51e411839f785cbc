// table.c: plays a key table. Five channels move a box, and all of them are plotted.
#include "anim/track.h"
#include "anim/wrap.h"
#include "base/asset.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "io/key_table.h"
#include "math/transform.h"
#include "math/view.h"
#include "scenes.h"
#include "ui/controls.h"
#include "ui/ghost.h"
#include "ui/plot.h"
#include "ui/report.h"

#include <stdio.h>
#include <string.h>

extern const Asset asset_somersault_csv;

enum { X, Y, Z, ANGLE, SCALE, MOVER_COUNT };
static const char *const MOVER_NAMES[MOVER_COUNT] = {"x", "y", "z", "angle", "scale"};
static const float MOVER_DEFAULTS[MOVER_COUNT] = {[SCALE] = 1};

enum { PATH_POINTS = 300, MAX_KEY_DOTS = 60 };

static struct {
    int wrap;
    KeyTable table;
    int movers[MOVER_COUNT]; // The channel of each, or -1.
    vec3s path[PATH_POINTS];
    vec3s middle; // Of the path,
    float reach;  // and how far from there the box gets.
    float rise;   // The same, counting only up and down.
    float size;   // Of the box: it grows with the path, to stay in sight.
    double table_s;
} state;

// Not const: the file says whether it loops at first.
static Param params[] = {
    {.name = "loop",
     .help = "what happens outside the keys",
     .choice = &state.wrap,
     .choices = WRAP_NAMES,
     .key = 'l'},
    {0},
};

static void close_table(void)
{
    key_table_free(&state.table);
}

static bool open_table(Files files, Problems *problems)
{
    const Asset *built_in = &asset_somersault_csv;
    KeyTable table;
    if (files.count > 1)
        return problems_fail(problems, "%s: this scene plays one key table at a time",
                             files.paths[1]);
    if (files.count == 1 ? !key_table_read(files.paths[0], &table, problems)
                         : !key_table_parse(built_in->bytes, built_in->name, &table, problems))
        return false;
    close_table();
    state.table = table;
    params[0].initial = table.wrap;
    return true;
}

// Time is wrapped for the table as a whole, not for each track, so that the channels keep in step.
static Track track_of(int channel)
{
    KeyTable table = state.table;
    table.wrap = (Wrap)state.wrap;
    return key_table_track(&table, channel);
}

static void sample_movers(double table_s, float values[MOVER_COUNT])
{
    for (int i = 0; i < MOVER_COUNT; i++) {
        values[i] = MOVER_DEFAULTS[i];
        if (state.movers[i] >= 0) {
            Track track = track_of(state.movers[i]);
            values[i] = track_sample(&track, table_s);
        }
    }
}

static void start(void)
{
    for (int i = 0; i < MOVER_COUNT; i++)
        state.movers[i] = key_table_find(&state.table, MOVER_NAMES[i]);

    float largest = 0;
    vec3s low = glms_vec3_broadcast(FLT_MAX), high = glms_vec3_broadcast(-FLT_MAX);
    for (int i = 0; i < PATH_POINTS; i++) {
        float at[MOVER_COUNT];
        double u = (double)i / (PATH_POINTS - 1);
        sample_movers(state.table.first_s + u * (state.table.last_s - state.table.first_s), at);
        state.path[i] = v3(at[X], at[Y], at[Z]);
        low = glms_vec3_minv(low, state.path[i]);
        high = glms_vec3_maxv(high, state.path[i]);
        largest = fmaxf(largest, fabsf(at[SCALE]));
    }
    float across = glms_vec3_distance(low, high);
    state.middle = glms_vec3_center(low, high);
    state.size = fmaxf(1, across / 12);
    float margin = 0.7f * state.size * fmaxf(largest, 1);
    state.reach = across / 2 + margin;
    state.rise = (high.y - low.y) / 2 + margin;
}

static Timing timing(void)
{
    double back_s = state.wrap == WRAP_SWING ? state.table.last_s - state.table.first_s : 0;
    return (Timing){.length_s = fmax(state.table.last_s + back_s, 0),
                    .ends = state.wrap == WRAP_ONCE};
}

static Camera camera(void)
{
    // The view is about twice as wide as it is high.
    float radius = fmaxf(1.1f * fmaxf(state.rise, state.reach / 2), 2 * state.size);
    return (Camera){.target = state.middle, .radius = radius, .yaw_deg = 15, .pitch_deg = 12};
}

static void update(double time_s)
{
    state.table_s = wrap_time((Wrap)state.wrap, time_s, state.table.first_s, state.table.last_s);
}

static void report(Report *report)
{
    for (int i = 0; i < state.table.count; i++) {
        Track track = track_of(i);
        report_value(report, NULL, state.table.channels[i].name,
                     track_sample(&track, state.table_s));
    }
}

// A box with a nose, to show which way it is turned.
static void draw_object(const float at[MOVER_COUNT], float alpha)
{
    bool radians =
        state.movers[ANGLE] >= 0 && strstr(state.table.channels[state.movers[ANGLE]].name, "rad");
    mat4s matrix = transform_matrix((Transform){
        .position = v3(at[X], at[Y], at[Z]),
        .rotation = glms_quatv(radians ? at[ANGLE] : glm_rad(at[ANGLE]), v3(0, 0, 1)),
        .scale = glms_vec3_broadcast(at[SCALE] * state.size),
    });
    mat4s nose = transform_between(v3(0.5f, 0, 0), v3(0.95f, 0, 0), 0.3f);
    draw_box(matrix, v3(1, 1, 1), colour_with_alpha(COLOUR_ORANGE, alpha));
    draw_mesh(draw_stock(STOCK_CONE), glms_mat4_mul(matrix, nose),
              colour_with_alpha(COLOUR_SKY, alpha));
}

static void draw_channel(int channel, Rect area, const Dump *ghost)
{
    Track track = track_of(channel);
    Axis time = {"time (s)", (float)state.table.first_s, (float)state.table.last_s};
    if (time.min >= time.max)
        time = plot_axis_around(time.label, time.min, time.max);
    const char *name = state.table.channels[channel].name;
    float value = track_sample(&track, state.table_s);
    char label[64];
    snprintf(label, sizeof label, "%.40s = %.4g", name, value);
    Axis values = plot_axis_fitting(label, plot_track_value, &track, time);
    int dots = track.count <= MAX_KEY_DOTS ? track.count : 0;
    for (int i = 0; i < dots; i++) {
        values.min = fminf(values.min, track.keys[i].value);
        values.max = fmaxf(values.max, track.keys[i].value);
    }
    Plot plot = plot_begin(area, time, values);
    plot_function(&plot, plot_track_value, &track, colour_series(channel));
    for (int i = 0; i < dots; i++)
        plot_dot(&plot, v2((float)track.keys[i].time_s, track.keys[i].value),
                 colour_series(channel));
    ghost_plot(ghost, &plot, name, 1);
    plot_now(&plot, state.table_s, value);
}

// The graphs take up to two rows at the foot of the stage, and scroll if they need more.
static int most_columns(void)
{
    return screen_is_small() ? 2 : 3;
}

static int graph_rows(void)
{
    return (state.table.count + most_columns() - 1) / most_columns();
}

static Rect cut_graphs(Rect *stage)
{
    return rect_cut_bottom(stage, stage->height * (graph_rows() > 1 ? 0.5f : 0.33f));
}

static void draw_graphs(Rect area, const Dump *ghost)
{
    int count = state.table.count;
    int columns = count < most_columns() ? count : most_columns();
    int rows = graph_rows() > 1 && area.height > 180 ? 2 : 1;
    int first = most_columns() * controls_scroll(area, graph_rows() - rows);
    int shown = count - first < rows * columns ? count - first : rows * columns;
    for (int i = 0; i < shown; i++)
        draw_channel(first + i, rect_cell(rect_inset(area, 6), columns, rows, i), ghost);
    if (shown < count)
        canvas_text(
            v2(area.x + area.width - 10, area.y - 8),
            (TextStyle){
                .size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_RIGHT, .backed = true},
            "channels %d to %d of %d: scroll for more", first + 1, first + shown, count);
}

static View object_view(const Frame *frame)
{
    Rect area = frame->stage;
    cut_graphs(&area);
    return view_from_camera(frame->camera, area);
}

static void draw(const Frame *frame)
{
    float at[MOVER_COUNT];
    sample_movers(state.table_s, at);
    View view = object_view(frame);
    draw_begin(&view);
    draw_ground((Ground){.centre = v3(state.middle.x, 0, state.middle.z),
                         .radius = state.reach + 3 * state.size});
    draw_ground_shadows_begin();
    draw_object(at, 1);
    draw_shadows_end();
    draw_object(at, 1);
    draw_axes(glms_mat4_identity(), 1.2f * state.size, "");
    draw_path(state.path, PATH_POINTS, 2, COLOUR_MUTED);

    Rect stage = frame->stage;
    draw_graphs(cut_graphs(&stage), frame->ghost);
}

static void draw_ghost(const Frame *frame)
{
    float at[MOVER_COUNT];
    bool any = false;
    memcpy(at, MOVER_DEFAULTS, sizeof at);
    for (int i = 0; i < MOVER_COUNT; i++)
        if (state.movers[i] >= 0)
            any |= ghost_value(frame->ghost, state.table.channels[state.movers[i]].name,
                               frame->time_s, &at[i]);
    View view = object_view(frame);
    draw_begin(&view);
    if (any)
        draw_object(at, GHOST_ALPHA);
}

static const Opener OPENER = {
    .extensions = ".csv .tsv .txt .tab .dat",
    .open = open_table,
    .close = close_table,
};

const Scene TABLE_SCENE = {
    .name = "table",
    .title = "A table of keys moves a box",
    .caption = IN_BROWSER_OR(
        "Open a table of your own, or drop it on the page.",
        "Name a table of your own on the command line. It reloads each time you save it."),
    .exercises = "1.1 1.2 1.3 1.4",
    .params = params,
    .current_timing = timing,
    .first_camera = camera,
    .opener = &OPENER,
    .start = start,
    .update = update,
    .report = report,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
