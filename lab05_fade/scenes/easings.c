// easings.c: a gallery of the 28 easings and of one that the user shapes, with one enlarged.
#include "anim/easing.h"
#include "bezier_easing.h"
#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "scenes.h"
#include "ui/controls.h"
#include "ui/ghost.h"
#include "ui/plot.h"

#include <string.h>

enum { BEZIER = EASING_COUNT, CURVE_COUNT };
static const char *const CURVE_NAMES[] = {EASING_NAME_LIST, "bezier", NULL};

// The controls are a button for each curve, and then these.
enum { ID_FIRST_HANDLE = CURVE_COUNT, ID_SECOND_HANDLE, ID_PICK };

enum { MOVE_S = 2, LAP_S = 3 };
#define LOWEST (-0.6f)
#define HIGHEST 1.6f

static struct {
    int chosen;
    bool picking; // Where there is no room for both, the gallery takes the enlarged curve's place.
    BezierEasing bezier;
    float u, value, speed;
} state;

// The handles start as those of CSS's `ease`.
static const Param PARAMS[] = {
    {.name = "easing",
     .help = "the curve to enlarge",
     .choice = &state.chosen,
     .choices = CURVE_NAMES,
     .initial = BEZIER,
     .key = 'e'},
    {.name = "x1",
     .help = "the first handle's time",
     .value = &state.bezier.x1,
     .max = 1,
     .initial = 0.25},
    {.name = "y1",
     .help = "and its progress",
     .value = &state.bezier.y1,
     .min = LOWEST,
     .max = HIGHEST,
     .initial = 0.1},
    {.name = "x2",
     .help = "the second handle's time",
     .value = &state.bezier.x2,
     .max = 1,
     .initial = 0.25},
    {.name = "y2",
     .help = "and its progress",
     .value = &state.bezier.y2,
     .min = LOWEST,
     .max = HIGHEST,
     .initial = 1},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "u", .value = &state.u},
    {.name = "value", .value = &state.value},
    {.name = "speed", .value = &state.speed},
    {0},
};

// The context of these two is the curve's number.
static float value_at(float u, const void *context)
{
    int curve = *(const int *)context;
    return curve == BEZIER ? bezier_easing_apply(state.bezier, u) : easing_apply((Easing)curve, u);
}

static float speed_at(float u, const void *context)
{
    int curve = *(const int *)context;
    if (curve != BEZIER)
        return easing_slope((Easing)curve, u);
    float before = fmaxf(u - 0.002f, 0), after = fminf(u + 0.002f, 1);
    return (value_at(after, context) - value_at(before, context)) / (after - before);
}

static void start(void)
{
    state.picking = false;
}

static void update(double time_s)
{
    double lap_s = fmod(time_s, LAP_S);
    state.u = (float)fmin(lap_s / MOVE_S, 1);
    state.value = value_at(state.u, &state.chosen);
    state.speed = lap_s <= MOVE_S ? speed_at(state.u, &state.chosen) : 0;
}

static void touch(Touch touch)
{
    float x = roundf(100 * glm_clamp(touch.point.x, 0, 1)) / 100;
    float y = roundf(100 * glm_clamp(touch.point.y, LOWEST, HIGHEST)) / 100;
    BezierEasing old = state.bezier;
    if (touch.kind == TOUCH_CLICK)
        state.picking = touch.id == ID_PICK;
    if (touch.kind == TOUCH_CLICK && touch.id >= 0 && touch.id < CURVE_COUNT)
        state.chosen = touch.id;
    else if (touch.kind == TOUCH_DRAG && touch.id == ID_FIRST_HANDLE)
        state.bezier = (BezierEasing){x, y, old.x2, old.y2};
    else if (touch.kind == TOUCH_DRAG && touch.id == ID_SECOND_HANDLE)
        state.bezier = (BezierEasing){old.x1, old.y1, x, y};
}

static void draw_label(vec2s at, Align align, const char *text)
{
    canvas_text(at, (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = align}, "%s",
                text);
}

static void draw_thumbnail(int curve, Rect cell)
{
    enum { POINTS = 67 };
    Rect box = rect_inset(cell, 2);
    bool chosen = curve == state.chosen;
    canvas_box(box, 4, controls_button(curve, box) ? COLOUR_GRID : COLOUR_PANEL);
    if (chosen)
        canvas_outline(box, 4, 1.5f, COLOUR_ORANGE);
    Plot plot = {rect_inset(box, 5), {"", 0, 1}, {"", -0.3f, 1.3f}};
    vec2s points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float u = (float)i / (POINTS - 1);
        points[i] = plot_to_screen(&plot, v2(u, value_at(u, &curve)));
    }
    canvas_path(points, POINTS, 1.5f, chosen ? COLOUR_ORANGE : COLOUR_SKY);
    canvas_disc(plot_to_screen(&plot, v2(state.u, value_at(state.u, &curve))), 3, COLOUR_TEXT);
}

// A column for each family and a row for each way; linear and bezier have the last column.
static void draw_gallery(Rect area)
{
    enum { COLUMNS = 10, ROWS = 3 };
    static const char *const WAYS[ROWS] = {"in", "out", "in_out"};
    Rect ways = rect_cut_left(&area, 46);
    Rect heads = rect_cut_top(&area, 18);
    rect_cut_top(&ways, heads.height);
    for (int row = 0; row < ROWS; row++)
        draw_label(rect_point(rect_cell(ways, 1, ROWS, row), 0.9f, 0.5f), ALIGN_RIGHT, WAYS[row]);
    for (int curve = EASING_IN_QUAD; curve < EASING_COUNT; curve++) {
        int column = (curve - 1) / ROWS, row = (curve - 1) % ROWS;
        draw_thumbnail(curve, rect_cell(area, COLUMNS, ROWS, row * COLUMNS + column));
        if (row == 0)
            draw_label(rect_point(rect_cell(heads, COLUMNS, 1, column), 0.5f, 0.5f), ALIGN_CENTRE,
                       CURVE_NAMES[curve] + strlen("in_"));
    }
    for (int row = 0; row < ROWS; row += 2) {
        int curve = row == 0 ? EASING_LINEAR : BEZIER;
        Rect cell = rect_cell(area, COLUMNS, ROWS, row * COLUMNS + COLUMNS - 1);
        draw_thumbnail(curve, cell);
        draw_label(v2(cell.x + cell.width / 2, cell.y - heads.height / 2), ALIGN_CENTRE,
                   CURVE_NAMES[curve]);
    }
}

// Each family's in, out and in_out stand side by side, then linear and bezier.
static void draw_small_gallery(Rect area)
{
    enum { COLUMNS = 6, ROWS = 5, WAYS = 3 };
    for (int curve = 0; curve < CURVE_COUNT; curve++) {
        bool in_family = curve != EASING_LINEAR && curve != BEZIER;
        int place = in_family ? curve - 1 : BEZIER - 1;
        Rect cell = rect_cell(area, COLUMNS, ROWS, curve == BEZIER ? BEZIER : place);
        draw_thumbnail(curve, cell);
        if (!in_family || place % WAYS == 0)
            draw_label(v2(cell.x + 5, cell.y + 11), ALIGN_LEFT,
                       CURVE_NAMES[curve] + (in_family ? strlen("in_") : 0));
    }
}

static void draw_pick_button(Rect box)
{
    controls_button(ID_PICK, box);
    canvas_box(box, 5, COLOUR_GRID);
    canvas_text(rect_point(box, 0.5f, 0.5f), (TextStyle){.size = TEXT_SMALL, .align = ALIGN_CENTRE},
                "pick");
}

// The dashed curve is drawn point by point from its parameter. The easing should lie on it.
static void draw_handles(const Plot *plot)
{
    enum { POINTS = 49 };
    BezierEasing b = state.bezier;
    vec2s points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        double s = (double)i / (POINTS - 1);
        points[i] =
            v2((float)bezier_coordinate(b.x1, b.x2, s), (float)bezier_coordinate(b.y1, b.y2, s));
    }
    plot_dashed_curve(plot, points, POINTS, COLOUR_MUTED);
    plot_curve(plot, (vec2s[]){v2(0, 0), v2(b.x1, b.y1)}, 2, COLOUR_FAINT);
    plot_curve(plot, (vec2s[]){v2(1, 1), v2(b.x2, b.y2)}, 2, COLOUR_FAINT);
    controls_plot_handle(ID_FIRST_HANDLE, plot, v2(b.x1, b.y1), COLOUR_SKY);
    controls_plot_handle(ID_SECOND_HANDLE, plot, v2(b.x2, b.y2), COLOUR_SKY);
}

// An animator's spacing chart: a tick for every tenth of a second, and the thing that moves.
static void draw_rail(Rect area)
{
    enum { TICKS = 10 * MOVE_S };
    Plot rail = {area, {"", -0.4f, 1.4f}, {"", -1, 1}};
    canvas_line(plot_to_screen(&rail, v2(0, 0)), plot_to_screen(&rail, v2(1, 0)), 1.5f,
                COLOUR_FAINT);
    for (int i = 0; i <= TICKS; i++) {
        float x = value_at((float)i / TICKS, &state.chosen);
        canvas_line(plot_to_screen(&rail, v2(x, -0.4f)), plot_to_screen(&rail, v2(x, 0.4f)), 1.5f,
                    COLOUR_MUTED);
    }
    canvas_disc(plot_to_screen(&rail, v2(state.value, 0)), 9, COLOUR_ORANGE);
}

static void draw_enlarged(Rect area, const Dump *ghost, bool alone)
{
    BezierEasing b = state.bezier;
    Rect heading = rect_cut_top(&area, alone ? 38 : 34);
    if (alone)
        draw_pick_button(rect_cut_right(&heading, 50));
    vec2s middle = rect_point(heading, 0.5f, alone ? 0.5f : 0.65f);
    TextStyle title = {
        .size = alone ? 12 : TEXT_NORMAL, .colour = COLOUR_ORANGE, .align = ALIGN_CENTRE};
    if (state.chosen == BEZIER)
        canvas_text(middle, title, "cubic-bezier(%.2f, %.2f, %.2f, %.2f)", b.x1, b.y1, b.x2, b.y2);
    else
        canvas_text(middle, title, "%s", CURVE_NAMES[state.chosen]);
    draw_rail(rect_cut_top(&area, 28));

    Axis time = {"u (share of time)", 0, 1};
    Plot values = plot_begin(rect_cell(area, 2, 1, 0), time, (Axis){"value", LOWEST, HIGHEST});
    if (state.chosen == BEZIER)
        draw_handles(&values);
    plot_function(&values, value_at, &state.chosen, COLOUR_ORANGE);
    ghost_plot(ghost, &values, "value", MOVE_S);
    plot_now(&values, state.u, state.value);

    Plot speeds =
        plot_begin(rect_cell(area, 2, 1, 1), time,
                   plot_axis_fitting("speed (per unit of u)", speed_at, &state.chosen, time));
    plot_function(&speeds, speed_at, &state.chosen, COLOUR_GREEN);
    ghost_plot(ghost, &speeds, "speed", MOVE_S);
    plot_now(&speeds, state.u, state.speed);
}

static void draw(const Frame *frame)
{
    Rect area = rect_inset(frame->stage, 10);
    bool has_room = area.width > 500 && (!screen_is_touch() || area.height > 370);
    if (has_room)
        draw_gallery(rect_cut_top(&area, 0.4f * area.height));
    if (!has_room && state.picking)
        draw_small_gallery(area);
    else
        draw_enlarged(area, frame->ghost, !has_room);
}

const Scene EASINGS_SCENE = {
    .name = "easings",
    .title = "28 easings, and one of your own",
    .caption = "Pick a curve to enlarge it. Choose bezier and drag its two handles.",
    .exercises = "5.4",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = LAP_S, .step_s = 0.05},
    .camera = {.flat = true},
    .start = start,
    .touch = touch,
    .update = update,
    .draw = draw,
};
