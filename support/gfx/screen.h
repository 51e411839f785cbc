// screen.h: the picture being drawn, be it a window or a file: its size, and points as pixels.
#pragma once

#include "gfx/rect.h"
#include "math/colour.h"

// As GL counts: in pixels, from the bottom left corner.
typedef struct {
    int x, y, width, height;
} PixelRect;

void screen_resize(int width_px, int height_px);

// Lays the screen out for fingers, with text of at least 12 CSS pixels. 0 undoes that.
void screen_set_touch(float pixels_per_css_pixel);
bool screen_is_touch(void);

// Makes points larger by this factor, as far as leaves 640 x 350 of them.
void screen_set_text_scale(float scale);
float screen_text_scale(void);

// Whether either of those has left fewer than the usual 800 x 600 points.
bool screen_is_small(void);

// The whole picture, in points.
Rect screen_area(void);
float screen_pixels_per_point(void);
PixelRect screen_pixels(Rect area);

// Points GL's viewport at `area`.
void screen_viewport(Rect area);

// Fills `area` with a colour and clears its depth.
void screen_clear(Rect area, Colour colour);

// Reads back the pixel that GL has drawn at `point`, multisampled or not.
Colour screen_read(vec2s point);

// The same for a box of pixels: four bytes each, the bottom row first.
void screen_read_pixels(PixelRect box, unsigned char *rgba);
