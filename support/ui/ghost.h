// ghost.h: drawing another run's dump over this one. A scene finds it in `frame->ghost`.
// Where there is none that is NULL, which these functions take for a ghost with no values.
#pragma once

#include "io/dump_file.h"
#include "math/view.h"
#include "ui/plot.h"

// The alpha that a ghost is drawn with.
#define GHOST_ALPHA 0.4f

// The ghost's value of that name at that time. False if it has none.
bool ghost_value(const Dump *ghost, const char *name, double time_s, float *value);

// The same for OWNER.x .y .z, and for OWNER.qx .qy .qz .qw.
bool ghost_position(const Dump *ghost, const char *owner, double time_s, vec3s *position);
bool ghost_rotation(const Dump *ghost, const char *owner, double time_s, versors *rotation);

// The ghost's value of this name, dashed. One unit of x lasts `unit_s`.
void ghost_plot(const Dump *ghost, const Plot *plot, const char *name, double unit_s);

// A dot where the ghost has `owner`, with a short trail.
void ghost_mark(const Dump *ghost, const View *view, const char *owner, double time_s);
