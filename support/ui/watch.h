// watch.h: the values that a scene shows in the overlay, plots, and prints for --dump.
#pragma once

#include <stdbool.h>

// A table of these ends with {0}.
typedef struct {
    const char *name;
    const char *unit;
    const float *value;
    const char *plot; // Plots it against time, in the graph with this label: "speed (m/s)".
    bool quiet;       // Left out of the overlay's list, but still dumped and plotted.
} Watch;
