// The smallest animation there is: one number, two keys, and a straight line between them.
#include "anim/track.h"
#include "base/memory.h"
#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "math/view.h"
#include "scenes.h"
#include "ui/ghost.h"
#include "ui/plot.h"

static const Key KEYS[] = {{.time_s = 0, .value = 0}, {.time_s = 60, .value = 10}};
static const Track TRACK = {KEYS, COUNT_OF(KEYS), WRAP_ONCE};

static float x_m;

static const Watch WATCHES[] = {
    {.name = "x", .unit = "m", .value = &x_m},
    {0},
};

static void update(double time_s)
{
    x_m = track_sample(&TRACK, time_s);
}

// The stage has the triangle on top, and below it the curve and the formula.
typedef struct {
    View view;
    Rect graph, formula;
} Parts;

static Parts parts_of(const Frame *frame)
{
    Rect stage = rect_inset(frame->stage, 8);
    Parts parts = {0};
    float formula_width = screen_is_small() ? 236 : 268;
    if (frame->overlay && stage.height < 250) { // The formula needs all of a low stage's height.
        parts.formula = rect_cut_right(&stage, formula_width - 20);
        parts.graph = rect_cut_bottom(&stage, 0.52f * stage.height);
    } else if (frame->overlay) {
        parts.graph = rect_cut_bottom(&stage, fmaxf(0.5f * stage.height, 158));
        parts.formula =
            rect_cut_right(&parts.graph, stage.width < 400 ? stage.width : formula_width);
    }
    parts.view = view_flat(v2(-1.5f, -1), v2(11.5f, 2.6f), stage);
    return parts;
}

static void corners_at(const View *view, float x, vec2s corners[3])
{
    corners[0] = view_project(view, v3(x - 1, 0, 0));
    corners[1] = view_project(view, v3(x + 1, 0, 0));
    corners[2] = view_project(view, v3(x, 1.75f, 0));
}

static void draw_triangle(const View *view, float x, float alpha)
{
    vec2s corners[3];
    corners_at(view, x, corners);
    canvas_triangle(corners, (Colour[]){{1, 0, 0, alpha}, {0, 1, 0, alpha}, {0, 0, 1, alpha}});
}

static void draw_key(const View *view, int index)
{
    vec2s outline[4];
    corners_at(view, KEYS[index].value, outline);
    outline[3] = outline[0];
    canvas_dashed_path(outline, 4, 1.5f, COLOUR_ORANGE);
    canvas_text(v2(outline[2].x, outline[2].y - 16),
                (TextStyle){.size = 12, .colour = COLOUR_ORANGE, .align = ALIGN_CENTRE},
                "key at %g s", KEYS[index].time_s);
}

static void draw_ruler(const View *view)
{
    TextStyle label = {.size = 12, .colour = COLOUR_MUTED, .align = ALIGN_CENTRE};
    vec2s end = view_project(view, v3(11.4f, 0, 0));
    canvas_arrow(view_project(view, v3(-1.4f, 0, 0)), end, 1.5f, COLOUR_MUTED);
    if (view->area.width > 480) // Or else it would run into the figures.
        canvas_text(v2(end.x - 20, end.y + 20), label, "x (m)");
    for (int metre = 0; metre <= 10; metre++) {
        vec2s tick = view_project(view, v3((float)metre, 0, 0));
        canvas_line(tick, v2(tick.x, tick.y + 6), 1.5f, COLOUR_MUTED);
        canvas_text(v2(tick.x, tick.y + 20), label, "%d", metre);
    }
    canvas_disc(view_project(view, v3(x_m, 0, 0)), 4.5f, COLOUR_SKY);
}

static void draw_curve(Rect area, float time_s, const Dump *ghost)
{
    Plot plot = plot_begin(area, (Axis){"time t (s)", 0, 60}, (Axis){"x (m)", -1, 11});
    plot_mark_x(&plot, time_s, NULL, COLOUR_MUTED);
    plot_mark_y(&plot, x_m, NULL, COLOUR_MUTED);
    plot_function(&plot, plot_track_value, &TRACK, COLOUR_SKY);
    ghost_plot(ghost, &plot, "x", 1);
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        plot_dot(&plot, v2((float)KEYS[i].time_s, KEYS[i].value), COLOUR_ORANGE);
    plot_dot(&plot, v2(time_s, x_m), COLOUR_SKY);
}

static void draw_formula(Rect area, double time_s)
{
    Key a = KEYS[0];
    Key b = KEYS[1];
    double u = time_s / b.time_s;
    TextStyle words = {.size = 12, .colour = COLOUR_MUTED};
    TextStyle symbols = {.size = area.height < 200 || area.width < 230 ? 12 : 14};
    TextStyle result = {.size = symbols.size, .colour = COLOUR_SKY};

    vec2s at = v2(area.x + 14, area.y + area.height / 2 - 6.2f * symbols.size);
    at.y += canvas_text(at, words, "How far from key to key?") + 5;
    at.y += canvas_text(at, symbols, "u = (t − t₀) / (t₁ − t₀)\n  = (%.4g − %g) / (%g − %g)",
                        time_s, a.time_s, b.time_s, a.time_s);
    at.y += canvas_text(at, result, "  = %.4f", u) + symbols.size - 6;
    at.y += canvas_text(at, words, "That far from value to value:") + 5;
    at.y += canvas_text(at, symbols, "x = x₀ + u (x₁ − x₀)\n  = %g + %.4f × (%g − %g)", a.value, u,
                        b.value, a.value);
    // The triangle stands where the exercise puts it, which need not be where the formula does.
    double formula_m = a.value + u * (b.value - a.value);
    if (fabs(x_m - formula_m) < 0.0005) {
        canvas_text(at, result, "  = %.3f m", x_m);
    } else {
        result.colour = COLOUR_ORANGE;
        canvas_text(at, result, "  but yours is %.4g m", x_m);
    }
}

static void draw(const Frame *frame)
{
    Parts parts = parts_of(frame);
    canvas_clip_begin(parts.view.area); // Keeps the labels clear of the formula.
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        draw_key(&parts.view, i);
    canvas_clip_end();
    draw_triangle(&parts.view, x_m, 1);
    draw_ruler(&parts.view);
    if (frame->overlay) {
        if (parts.graph.width > 0)
            draw_curve(parts.graph, (float)frame->time_s, frame->ghost);
        draw_formula(parts.formula, frame->time_s);
    }
}

static void draw_ghost(const Frame *frame)
{
    Parts parts = parts_of(frame);
    float x = 0;
    if (ghost_value(frame->ghost, "x", frame->time_s, &x))
        draw_triangle(&parts.view, x, GHOST_ALPHA);
}

const Scene TRIANGLE_SCENE = {
    .name = "triangle",
    .title = "Two keys, and all that lies between",
    .caption = "The animator sets x at 0 s and at 60 s. The computer works out every other frame. "
               "Press f to step forward and b to step back.",
    .exercises = "1.1",
    .watches = WATCHES,
    .timing = {.length_s = 60, .ends = true, .step_s = 1},
    .update = update,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
