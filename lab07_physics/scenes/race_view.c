#include "race_view.h"

#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "sim/forces.h"
#include "ui/controls.h"
#include "ui/ghost.h"
#include "ui/plot.h"

#include <stdio.h>

static const char *const TITLES[LANES] = {"exact",  "Euler", "semi-implicit",
                                          "Verlet", "RK4",   "implicit"};
static const char *const DUMPED_AS[LANES] = {"exact",  "euler", "semi_implicit",
                                             "verlet", "rk4",   "implicit"};

static const float RANGE = 2.2f;        // Of the pictures, in amplitudes.
static const float WINDOW_RADIANS = 30; // Of the graphs against time: nearly five swings.
static const float NAME_WIDTH = 104, WALL_GAP = 44, MARGIN = 14;

typedef enum { TIME, POSITION, VELOCITY, ENERGY } Quantity;

static Colour lane_colour(int lane)
{
    const Colour colours[LANES] = {COLOUR_TEXT, COLOUR_ORANGE, COLOUR_GREEN,
                                   COLOUR_SKY,  COLOUR_PINK,   COLOUR_BLUE};
    return colours[lane];
}

static void draw_coil(vec2s wall, vec2s end, float radius)
{
    enum { TURNS = 9, POINTS = 12 * TURNS + 1 };
    vec2s points[POINTS + 2] = {wall};
    for (int i = 0; i < POINTS; i++) {
        float u = (float)i / (POINTS - 1);
        float angle = 2 * GLM_PIf * TURNS * u;
        points[1 + i] = v2(glm_lerp(wall.x + 6, end.x - 6, u) + 3 * (1 - cosf(angle)),
                           wall.y + radius * sinf(angle));
    }
    points[POINTS + 1] = end;
    canvas_path(points, POINTS + 2, 1.5f, COLOUR_MUTED);
}

static void draw_force(vec2s from, float length, float most, Colour colour)
{
    if (fabsf(length) > 3)
        canvas_arrow(from, v2(from.x + glm_clamp(length, -most, most), from.y), 2.5f, colour);
}

static void draw_lane(const Race *race, Oscillator oscillator, const Plot *track, int lane)
{
    Sample now = race_now(race, oscillator);
    Rect row = rect_cell(track->frame, 1, LANES, lane);
    float half = fminf(row.height * 0.36f, 13);
    float shown_x = glm_clamp(now.x[lane], track->x.min, track->x.max);
    vec2s centre = v2(plot_to_screen(track, v2(shown_x, 0)).x, row.y + row.height / 2);
    vec2s wall = v2(row.x - WALL_GAP, centre.y);
    bool diverged = race->diverged_at_s[lane] > 0;
    const char *open = race_open_exercise(lane);

    canvas_text(v2(wall.x - 10, wall.y),
                (TextStyle){.size = TEXT_SMALL, .colour = lane_colour(lane), .align = ALIGN_RIGHT},
                "%s", TITLES[lane]);
    if (!diverged && shown_x == now.x[lane])
        draw_coil(wall, v2(centre.x - half, centre.y), half * 0.6f);
    canvas_box(rect_around(centre, half), 4, diverged || open ? COLOUR_FAINT : lane_colour(lane));

    TextStyle note = {.size = TEXT_SMALL,
                      .colour = diverged ? COLOUR_RED : COLOUR_MUTED,
                      .align = ALIGN_CENTRE,
                      .backed = true};
    if (open) {
        canvas_text(rect_point(row, 0.3f, 0.5f), note, "exercise %s is open", open);
    } else if (diverged) {
        canvas_text(rect_point(row, 0.5f, 0.5f), note, "diverged at %.2f s: frozen",
                    race->diverged_at_s[lane]);
    } else if (shown_x != now.x[lane]) {
        canvas_text(rect_point(row, 0.5f, 0.5f), note, "off the scale: %.1f m", now.x[lane]);
    } else {
        float points_per_newton = 0.3f * row.width / (oscillator.stiffness * track->x.max);
        Particle mass = {.position = v3(now.x[lane], 0, 0)};
        Spring spring = {.stiffness = oscillator.stiffness};
        float pull = force_of_spring(spring, &mass, &(Particle){0}).x * points_per_newton;
        float drag = -oscillator.damping * now.v[lane] * points_per_newton;
        draw_force(v2(centre.x + copysignf(half, pull), centre.y), pull, row.width / 3,
                   COLOUR_YELLOW);
        draw_force(v2(centre.x, centre.y + half), drag, row.width / 8, COLOUR_RED);
    }
    if (lane == LANE_EXACT) {
        vec2s handle = v2(shown_x, plot_from_screen(track, centre).y);
        controls_plot_handle(RACE_HANDLE, track, handle, COLOUR_FAINT);
    }
}

static void draw_lanes(const Race *race, Oscillator oscillator, float range_m, Rect area)
{
    Rect heading = rect_cut_top(&area, 20);
    rect_cut_left(&area, NAME_WIDTH + WALL_GAP);
    rect_cut_right(&area, MARGIN + 10);
    Plot track = {area, {NULL, -range_m, range_m}, {NULL, 0, 1}};

    float y = heading.y + 9;
    vec2s rest = rect_point(area, 0.5f, 0);
    canvas_dashed_line(rest, rect_point(area, 0.5f, 1), 1, COLOUR_FAINT);
    if (area.width > 300)
        canvas_text(v2(rest.x, y),
                    (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_CENTRE},
                    "rest");
    canvas_text(v2(area.x - WALL_GAP, y), (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_YELLOW},
                area.width > 200 ? "→ spring force −kx" : "→ −kx");
    if (oscillator.damping > 0)
        canvas_text(v2(area.x + area.width, y),
                    (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_RED, .align = ALIGN_RIGHT},
                    "→ damper −cv");
    canvas_box((Rect){area.x - WALL_GAP - 4, area.y, 4, area.height}, 0, COLOUR_FAINT);
    for (int lane = 0; lane < LANES; lane++)
        draw_lane(race, oscillator, &track, lane);
}

// A bar for each integrator, as long as the steps with which it is stable.
static void draw_limits(Oscillator oscillator, float dt_omega, Rect area)
{
    Rect names = rect_cut_left(&area, NAME_WIDTH);
    rect_cut_right(&area, MARGIN);
    Rect figures = rect_cut_right(&area, 92);
    canvas_text(v2(names.x + names.width - 10, area.y + area.height / 2 - 7),
                (TextStyle){.size = TEXT_SMALL, .align = ALIGN_RIGHT}, "dt √(k/m)\n= %.3g",
                dt_omega);
    canvas_box(area, 0, COLOUR_PANEL);

    float most = 1.2f * oscillator_limit(oscillator, INTEGRATOR_RK4);
    for (int i = 0; i < LANES - 1; i++) {
        if (race_open_exercise(1 + i))
            continue;
        bool unlimited = 1 + i == LANE_IMPLICIT || (1 + i == LANE_RK4 && oscillator.adaptive);
        float limit = unlimited ? INFINITY : oscillator_limit(oscillator, (Integrator)i);
        Rect bar = rect_inset(rect_cell(area, 1, LANES - 1, i), 2);
        bar.width = glm_clamp(area.width * limit / most - 2, 0, bar.width);
        canvas_box(bar, 0, colour_with_alpha(lane_colour(1 + i), dt_omega < limit ? 1 : 0.25f));
        vec2s at = rect_point(rect_cell(figures, 1, LANES - 1, i), 0.08f, 0.5f);
        TextStyle style = {.size = TEXT_SMALL, .colour = lane_colour(1 + i)};
        if (unlimited)
            canvas_text(at, style, "no limit");
        else if (limit > 0)
            canvas_text(at, style, "limit %.3g", limit);
        else
            canvas_text(at, style, "never stable");
    }
    float across = fminf(dt_omega / most, 1);
    canvas_line(rect_point(area, across, -0.05f), rect_point(area, across, 1.05f), 3, COLOUR_TEXT);
}

static float quantity(const Sample *sample, Quantity which, int lane)
{
    const float values[] = {sample->time_s, sample->x[lane], sample->v[lane], sample->energy[lane]};
    return values[which];
}

static void draw_ghost(const Plot *plot, const vec2s *own, int count, Quantity which, int lane,
                       const Dump *ghost)
{
    char name[32];
    snprintf(name, sizeof name, "%s.%s", DUMPED_AS[lane], which == ENERGY ? "energy" : "x");
    vec2s points[RACE_SAMPLES + 1];
    for (int i = 0; i < count; i++) {
        points[i].x = own[i].x;
        if (!ghost_value(ghost, name, own[i].x, &points[i].y))
            points[i].y = NAN;
    }
    plot_dashed_curve(plot, points, count, colour_with_alpha(lane_colour(lane), 0.7f));
}

static void draw_chart(const Race *race, const Sample *now, Plot plot, Quantity across, Quantity up,
                       const Dump *ghost)
{
    int first = race->sample_count > RACE_SAMPLES ? race->sample_count - RACE_SAMPLES : 0;
    for (int lane = 0; lane < LANES; lane++) {
        if (race_open_exercise(lane))
            continue;
        vec2s points[RACE_SAMPLES + 1];
        int count = 0;
        for (int i = first; i <= race->sample_count; i++) {
            const Sample *sample = i < race->sample_count ? &race->samples[i % RACE_SAMPLES] : now;
            points[count++] = v2(quantity(sample, across, lane), quantity(sample, up, lane));
        }
        if (across == TIME)
            draw_ghost(&plot, points, count, up, lane, ghost);
        float alpha = race->diverged_at_s[lane] > 0 ? 0.3f : 1;
        plot_curve(&plot, points, count, colour_with_alpha(lane_colour(lane), alpha));
        plot_dot(&plot, points[count - 1], lane_colour(lane));
    }
}

void race_view_draw(const Race *race, Oscillator oscillator, float dt_s, float amplitude_m,
                    Rect area, const Dump *ghost)
{
    float omega = oscillator_frequency(oscillator);
    float range_m = RANGE * amplitude_m;
    area = rect_inset(area, 6);
    Rect beside = rect_cut_right(&area, area.height < 260 ? 160 : 0); // If there is no room below.
    draw_lanes(race, oscillator, range_m, rect_cut_top(&area, fmaxf(area.height * 0.32f, 108)));
    rect_cut_top(&area, 10);
    draw_limits(oscillator, dt_s * omega, rect_cut_top(&area, 66));

    Sample now = race_now(race, oscillator);
    float window_s = fmaxf(WINDOW_RADIANS / omega, 12 * dt_s);
    float end_s = fmaxf(now.time_s + window_s / 40, window_s);
    Axis time = {"time (s)", end_s - window_s, end_s};
    Axis x = {"x (m)", -range_m, range_m};
    Axis v = {"v (m/s)", -range_m * omega, range_m * omega};
    Axis energy = {"energy (J)", 0, 1.25f * oscillator.stiffness * amplitude_m * amplitude_m};

    if (screen_is_small() && area.height < 230) { // Room for one graph only.
        draw_chart(race, &now, plot_begin(beside.width > 0 ? beside : area, time, x), TIME,
                   POSITION, ghost);
        return;
    }
    Rect phase = rect_cut_right(&area, fminf(area.width * 0.44f, area.height));
    draw_chart(race, &now, plot_begin(phase, x, v), POSITION, VELOCITY, ghost);
    draw_chart(race, &now, plot_begin(rect_cell(area, 1, 2, 0), time, x), TIME, POSITION, ghost);
    draw_chart(race, &now, plot_begin(rect_cell(area, 1, 2, 1), time, energy), TIME, ENERGY, ghost);
}
