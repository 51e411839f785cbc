// causes.h: why a frame is not the expected one. Each calls suspect() with what it can prove.
#pragma once

#include "watch.h"

// A clear that is missing, late or of another colour, and a missing depth buffer.
void suspect_clears(const FrameLog *got, const Drawing *expected);

// A frame with no draws, and a viewport that does not fit the window.
void suspect_viewport(const Drawing *got, const Drawing *expected);

// Meshes that are missing or misplaced, the camera, and the switches that they were drawn with.
// `name_of` says what the solution's draw with that index is.
void suspect_draws(const Drawing *got, const Drawing *expected,
                   const char *(*name_of)(const Drawing *expected, int index));

// The index of the draw that has the same mesh as `wanted`, in the same place. -1 if there is none.
int drawing_find(const Drawing *drawing, const Draw *wanted);

// The first draw that has the mesh and the colour of the solution's draw `index`, in a place where
// the solution has none. NULL if there is none.
const Draw *drawing_find_moved(const Drawing *got, const Drawing *expected, int index);
