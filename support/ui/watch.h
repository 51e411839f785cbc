// watch.h: the values that a scene shows in the overlay, plots, and prints for --dump.
#pragma once

#include "math/vectors.h"

// A table of these ends with {0}.
typedef struct {
    const char *name;
    const char *unit;
    const float *value;
    const char *plot; // Plots it against time, in the graph with this label: "speed (m/s)".
    bool quiet;       // Left out of the overlay's list, but still dumped and plotted.
} Watch;

// Takes the values that no fixed table can list, such as those named in a file.
typedef struct Report Report;

// Each name is `owner.part`, or just `part` if `owner` is NULL.
void report_value(Report *report, const char *owner, const char *part, double value);

// OWNER.x .y .z; OWNER.qx .qy .qz .qw; OWNER.sx .sy .sz.
void report_position(Report *report, const char *owner, vec3s position);
void report_rotation(Report *report, const char *owner, versors rotation);
void report_scale(Report *report, const char *owner, vec3s scale);
