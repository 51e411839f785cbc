// loop.h: the life of an open window: its clock, its mouse, and when it is drawn again.
#pragma once

#include "app/run/state.h"

// Registers the mouse and the timers with GLUT.
void loop_start(void);

// Draws a frame and shows it, through one buffer or two.
void loop_show_frame(App *app);
