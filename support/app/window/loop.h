// loop.h: the life of an open window: its clock, its mouse, and when it is drawn again.
// Not for scenes.
#pragma once

// Registers the mouse and the timers with GLUT. If `resume_path` is set, the run is kept in that
// file.
void loop_start(const char *resume_path);

// Draws a frame and shows it, through one buffer or two.
void window_show_frame(void);
