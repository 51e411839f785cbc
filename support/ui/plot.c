#include "ui/plot.h"

#include "gfx/rect.h"

// Room round the frame for labels, in points.
static const float ROOM_LEFT = 44, ROOM_RIGHT = 14, ROOM_TOP = 22, ROOM_BOTTOM = 34;

// A graph lower than this gives the room of its x label to the curve.
static const float LOW = 96, X_LABEL_HEIGHT = 15;

// The least distance from one grid line to the next.
static const float GRID_SPACING_X = 56, GRID_SPACING_Y = 24;

static const float CURVE_WIDTH = 2;
enum { FUNCTION_SAMPLES = 256 };

// The grid lines of one axis are at first, first + step, ...
typedef struct {
    double first, step;
    int count;
} Grid;

// The first of 1, 2, 5, 10, 20, 50 and so on, at any scale, that is at least `least`.
static double round_step_from(double least)
{
    double decade = pow(10, floor(log10(least)));
    if (least <= decade)
        return decade;
    if (least <= 2 * decade)
        return 2 * decade;
    return least <= 5 * decade ? 5 * decade : 10 * decade;
}

static Grid grid_for(Axis axis, float most_lines)
{
    double least = ((double)axis.max - axis.min) / fmaxf(most_lines, 3.5f);
    if (!(least > 0) || !isfinite(least))
        return (Grid){0};
    double step = round_step_from(least);
    double first = ceil(axis.min / step - 1e-4);
    return (Grid){first * step, step, (int)(floor(axis.max / step + 1e-4) - first) + 1};
}

static double grid_value(Grid grid, int index)
{
    double value = grid.first + index * grid.step;
    return fabs(value) < grid.step / 2 ? 0 : value;
}

// Where the lines are less than `room` apart, only every second or third has a figure.
static int labelled_every(Grid grid, Axis axis, float length, float room)
{
    double apart = grid.step * length / ((double)axis.max - axis.min);
    return apart > 1 ? (int)ceil(room / apart) : grid.count + 1;
}

static void draw_grid(const Plot *plot)
{
    Rect frame = plot->frame;
    Grid xs = grid_for(plot->x, frame.width / GRID_SPACING_X);
    Grid ys = grid_for(plot->y, frame.height / GRID_SPACING_Y);
    TextStyle below = {.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_CENTRE};
    TextStyle beside = {.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_RIGHT};

    int x_every = labelled_every(xs, plot->x, frame.width, 24);
    int y_every = labelled_every(ys, plot->y, frame.height, TEXT_SMALL + 1);

    for (int i = 0; i < xs.count; i++) {
        double value = grid_value(xs, i);
        float x = plot_to_screen(plot, v2((float)value, 0)).x;
        canvas_line(v2(x, frame.y), v2(x, frame.y + frame.height), 1,
                    value == 0 ? COLOUR_FAINT : COLOUR_GRID);
        if (i % x_every == 0)
            canvas_text(v2(x, frame.y + frame.height + 10), below, "%.5g", value);
    }
    for (int i = 0; i < ys.count; i++) {
        double value = grid_value(ys, i);
        float y = plot_to_screen(plot, v2(0, (float)value)).y;
        canvas_line(v2(frame.x, y), v2(frame.x + frame.width, y), 1,
                    value == 0 ? COLOUR_FAINT : COLOUR_GRID);
        if (i % y_every == 0)
            canvas_text(v2(frame.x - 5, y), beside, "%.5g", value);
    }
}

Plot plot_begin(Rect area, Axis x, Axis y)
{
    bool low = area.height < LOW;
    Plot plot = {
        .frame = {area.x + ROOM_LEFT, area.y + ROOM_TOP, area.width - ROOM_LEFT - ROOM_RIGHT,
                  area.height - ROOM_TOP - ROOM_BOTTOM + (low ? X_LABEL_HEIGHT : 0)},
        .x = x,
        .y = y,
    };
    canvas_box(plot.frame, 0, COLOUR_PANEL);
    draw_grid(&plot);
    if (y.label) { // A long one starts further left.
        float right = area.x + area.width;
        float left =
            fmaxf(fminf(plot.frame.x, right - canvas_text_width(y.label, TEXT_SMALL) - 1), area.x);
        canvas_text(v2(left, plot.frame.y - 11),
                    (TextStyle){.size = TEXT_SMALL, .max_width = right - left}, "%s", y.label);
    }
    if (x.label && !low)
        canvas_text(glms_vec2_add(rect_point(plot.frame, 0.5f, 1), v2(0, 25)),
                    (TextStyle){.size = TEXT_SMALL, .align = ALIGN_CENTRE}, "%s", x.label);
    return plot;
}

Axis plot_axis_around(const char *label, float low, float high)
{
    if (!(low <= high) || !isfinite(high - low))
        return (Axis){label, -1, 1};
    // A curve that is level but for rounding must look level.
    float size = fmaxf(fabsf(low), fabsf(high));
    float room = 0.08f * (high - low);
    if (high - low <= 1e-3f * size || size < 1e-6f)
        room = size < 1e-6f ? 1 : size / 4;
    return (Axis){label, low - room, high + room};
}

vec2s plot_to_screen(const Plot *plot, vec2s value)
{
    return rect_point(plot->frame, (value.x - plot->x.min) / (plot->x.max - plot->x.min),
                      (plot->y.max - value.y) / (plot->y.max - plot->y.min));
}

vec2s plot_from_screen(const Plot *plot, vec2s point)
{
    Rect frame = plot->frame;
    return v2(plot->x.min + (point.x - frame.x) / frame.width * (plot->x.max - plot->x.min),
              plot->y.max - (point.y - frame.y) / frame.height * (plot->y.max - plot->y.min));
}

typedef void PathPainter(const vec2s *points, int count, float width, Colour colour);

static void draw_curve(const Plot *plot, const vec2s *values, int count, Colour colour,
                       PathPainter *paint)
{
    enum { PIECE = 512 };
    vec2s points[PIECE];
    canvas_clip_begin(rect_inset(plot->frame, -CURVE_WIDTH / 2));
    for (int start = 0; start < count - 1; start += PIECE - 1) {
        int length = count - start < PIECE ? count - start : PIECE;
        for (int i = 0; i < length; i++)
            points[i] = plot_to_screen(plot, values[start + i]);
        paint(points, length, CURVE_WIDTH, colour);
    }
    canvas_clip_end();
}

void plot_curve(const Plot *plot, const vec2s *values, int count, Colour colour)
{
    draw_curve(plot, values, count, colour, canvas_path);
}

void plot_dashed_curve(const Plot *plot, const vec2s *values, int count, Colour colour)
{
    draw_curve(plot, values, count, colour, canvas_dashed_path);
}

void plot_function(const Plot *plot, PlotFunction *function, const void *context, Colour colour)
{
    vec2s values[FUNCTION_SAMPLES + 1];
    for (int i = 0; i <= FUNCTION_SAMPLES; i++) {
        float x = glm_lerp(plot->x.min, plot->x.max, (float)i / FUNCTION_SAMPLES);
        values[i] = v2(x, function(x, context));
    }
    plot_curve(plot, values, FUNCTION_SAMPLES + 1, colour);
}

static bool shows(const Plot *plot, vec2s point)
{
    return rect_contains(rect_inset(plot->frame, -1), point);
}

void plot_dot(const Plot *plot, vec2s value, Colour colour)
{
    vec2s point = plot_to_screen(plot, value);
    if (!shows(plot, point))
        return;
    canvas_disc(point, 6, colour_with_alpha(COLOUR_BACKGROUND, colour.a));
    canvas_disc(point, 4.5f, colour);
}

void plot_mark_x(const Plot *plot, float x, const char *label, Colour colour)
{
    vec2s top = plot_to_screen(plot, v2(x, plot->y.max));
    if (!shows(plot, top))
        return;
    canvas_dashed_line(top, v2(top.x, top.y + plot->frame.height), 1, colour);
    bool on_left = top.x > rect_point(plot->frame, 0.7f, 0).x;
    TextStyle style = {.size = TEXT_SMALL,
                       .colour = colour,
                       .align = on_left ? ALIGN_RIGHT : ALIGN_LEFT,
                       .backed = true};
    if (label)
        canvas_text(v2(top.x + (on_left ? -7.0f : 7.0f), top.y + 11), style, "%s", label);
}

void plot_mark_y(const Plot *plot, float y, const char *label, Colour colour)
{
    vec2s right = plot_to_screen(plot, v2(plot->x.max, y));
    if (!shows(plot, right))
        return;
    canvas_dashed_line(v2(plot->frame.x, right.y), right, 1, colour);
    bool below = right.y < plot->frame.y + 20;
    TextStyle style = {.size = TEXT_SMALL, .colour = colour, .align = ALIGN_RIGHT, .backed = true};
    if (label)
        canvas_text(v2(right.x - 7, right.y + (below ? 10.0f : -10.0f)), style, "%s", label);
}

static const float SWATCH = 10, SWATCH_GAP = 4, ENTRY_GAP = 10;

static float entry_width(const char *name)
{
    return SWATCH + SWATCH_GAP + canvas_text_width(name, TEXT_SMALL) + ENTRY_GAP;
}

static void draw_entry(vec2s at, int series, const char *name, bool backed)
{
    canvas_text(v2(at.x + SWATCH + SWATCH_GAP, at.y),
                (TextStyle){.size = TEXT_SMALL, .colour = colour_series(series), .backed = backed},
                "%s", name);
    canvas_line(at, v2(at.x + SWATCH - 2, at.y), 3, colour_series(series));
}

void plot_legend(const Plot *plot, const char *const *names, int count)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += entry_width(names[i]);
    float label = plot->y.label ? canvas_text_width(plot->y.label, TEXT_SMALL) + ENTRY_GAP : 0;
    float right = plot->frame.x + plot->frame.width + ENTRY_GAP;

    // Beside the axis's label if all fit there; otherwise in rows inside the frame.
    bool beside = label + total <= plot->frame.width + ENTRY_GAP;
    vec2s at =
        beside ? v2(right - total, plot->frame.y - 11) : v2(plot->frame.x + 6, plot->frame.y + 11);
    for (int i = 0; i < count; i++) {
        if (!beside && i > 0 && at.x + entry_width(names[i]) > right)
            at = v2(plot->frame.x + 6, at.y + 16);
        if (at.y > plot->frame.y + plot->frame.height - 8)
            break;
        draw_entry(at, i, names[i], !beside);
        at.x += entry_width(names[i]);
    }
}

void plot_legend_above(Rect *area, const char *const *names, int count)
{
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        if (entry_width(names[i]) - ENTRY_GAP > row.width) {
            row = rect_cut_top(area, 15);
            rect_cut_left(&row, 14);
        }
        draw_entry(rect_point(row, 0, 0.6f), i, names[i], false);
        rect_cut_left(&row, entry_width(names[i]));
    }
}

Axis plot_axis_fitting(const char *label, PlotFunction *function, const void *context, Axis time)
{
    enum { SAMPLES = 400 };
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < SAMPLES; i++) {
        // Between round times, because some easings are vertical at a key.
        float y = function(glm_lerp(time.min, time.max, ((float)i + 0.5f) / SAMPLES), context);
        low = fminf(low, y);
        high = fmaxf(high, y);
    }
    return plot_axis_around(label, low, high);
}

void plot_now(const Plot *plot, double time_s, float value)
{
    plot_mark_x(plot, (float)time_s, NULL, COLOUR_FAINT);
    plot_dot(plot, v2((float)time_s, value), COLOUR_TEXT);
}

float plot_track_value(float time_s, const void *track)
{
    return track_sample(track, time_s);
}

float plot_track_speed(float time_s, const void *track)
{
    return track_speed(track, time_s);
}
