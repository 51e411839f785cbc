// frame.h: drawing one frame: the scene on its stage, and the overlay round it.
// Not for scenes.
#pragma once

#include "gfx/rect.h"

void frame_show_overlay(bool shown);

// The part of the screen that the scene gets.
Rect frame_stage(void);

// Draws into whichever buffer GL is drawing into.
void frame_draw(void);

// Whether the scene asks for a single buffer; and its start on the next frame, if it makes one.
bool frame_single_buffered(void);
void frame_draw_ahead(void);
