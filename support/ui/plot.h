// plot.h: graphs with labelled axes, drawn on the canvas.
#pragma once

#include "anim/track.h"
#include "gfx/canvas.h"

typedef struct {
    const char *label; // With its unit: "speed (m/s)".
    float min, max;
} Axis;

typedef struct {
    Rect frame; // Where the data goes; the labels lie outside it.
    Axis x, y;
} Plot;

// Draws an empty graph that fills `area`, labels included.
Plot plot_begin(Rect area, Axis x, Axis y);

// An axis that shows all from `low` to `high` with a little room. They may be equal.
Axis plot_axis_around(const char *label, float low, float high);

// From the graph's units to the screen, and back.
vec2s plot_to_screen(const Plot *plot, vec2s value);
vec2s plot_from_screen(const Plot *plot, vec2s point);

// Points are in the graph's units. Curves stay inside the frame; NaN leaves a gap.
void plot_curve(const Plot *plot, const vec2s *values, int count, Colour colour);
void plot_dashed_curve(const Plot *plot, const vec2s *values, int count, Colour colour);
void plot_dot(const Plot *plot, vec2s value, Colour colour);

// The curve y = function(x, context) across the whole graph.
typedef float PlotFunction(float x, const void *context);
void plot_function(const Plot *plot, PlotFunction *function, const void *context, Colour colour);

// A dashed line across the graph at one x, or at one y. The label may be NULL.
void plot_mark_x(const Plot *plot, float x, const char *label, Colour colour);
void plot_mark_y(const Plot *plot, float y, const char *label, Colour colour);

// Names the curves above the graph, in the colours of colour_series().
void plot_legend(const Plot *plot, const char *const *names, int count);

// For a graph too small to hold one: in rows that are cut from the top of its area beforehand.
void plot_legend_above(Rect *area, const char *const *names, int count);

// An axis that shows all that `function` does over `time`.
Axis plot_axis_fitting(const char *label, PlotFunction *function, const void *context, Axis time);

// The present moment: a line across the graph, and a dot on the curve.
void plot_now(const Plot *plot, double time_s, float value);

// Each is a PlotFunction whose context is a Track.
float plot_track_value(float time_s, const void *track);
float plot_track_speed(float time_s, const void *track);
