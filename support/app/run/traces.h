// traces.h: the course of the scene's plotted values over time.
// Not for scenes.
#pragma once

#include "app/run/timeline.h"

enum { TRACES_MAX = 32, TRACE_SAMPLES = 480 };

// Sets whether anyone will look. Until then a simulation's past is not recorded.
void traces_enable(bool enabled);

// A simulation cannot be asked about other times, so its values are recorded as it passes them,
// and forgotten when an input changes its future.
void traces_record(Ticks time);
void traces_forget_after(Ticks time);

// Brings the traces up to date, which may pose the scene at other times and then put it back.
// Returns the stretch of time to plot.
Stretch traces_refresh(void);

// The plotted watches, in the order of their table. NULL past the last.
const Watch *traces_watch(int index);

// Fills in (time, value) points of one of them over the stretch, and returns how many.
int traces_points(int index, Stretch stretch, vec2s points[TRACE_SAMPLES + 1]);
