// screen.h: the buffers of a window that is on no display.
#pragma once

#include "gl/gl.h"
#include "picture.h"

// Makes a context with these buffers. If this computer cannot, the check ends as "not run".
void screen_open(int width, int height, bool two_buffers, bool depth);
void screen_set_size(int width, int height);

// Sends the drawing to the front buffer, or to the back one.
void screen_draw_in_front(bool in_front);
bool screen_drawing_in_front(void);

// Does what glBindFramebuffer(target, 0) does in a real window.
void screen_bind(GLenum target);

// Shows the back buffer, and then leaves rubbish in it, as a real swap may.
void screen_swap(void);

// Reads the front buffer.
void screen_read(Picture *picture);
