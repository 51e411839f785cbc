// frame.h: drawing one frame: the scene on its stage, and the overlay round it.
#pragma once

#include "app/run/state.h"

// The part of the screen that the scene gets.
Rect frame_stage(const App *app);

// Draws into whichever buffer GL is drawing into.
void frame_draw(App *app);

// Whether the scene asks for a single buffer; and its start on the next frame, if it makes one.
bool frame_single_buffered(const App *app);
void frame_draw_ahead(const App *app);
