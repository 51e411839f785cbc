// keying.h: from a performer's values to keys in its table.
#pragma once

#include "editor/performer.h"

// The time to key at: that of a key within half a frame, or else that of the nearest frame.
double keying_moment(const Performer *performer, double time_s);

// Keys those of `values` that differ from what it has at that time. The poses before and after stay
// as they were: where such a value has no key in them, it gets one.
void keying_set(Performer *performer, const float *values, double time_s);

// Keys every column that it has, just as it is at that time.
void keying_hold(Performer *performer, double time_s);

// Keys `values` so that they come in one jump, from one frame to the next.
void keying_cut(Performer *performer, const float *values, double time_s);
