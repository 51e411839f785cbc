// font.h: characters of the built-in font as pictures in one texture, made as they are needed.
#pragma once

#include "gfx/rect.h"

// How wide every character is, as a fraction of the text's size.
#define FONT_ADVANCE 0.602f

typedef struct {
    Rect place;  // On the screen, in whole pixels.
    Rect source; // In the texture, in pixels.
} Glyph;

// The character with its baseline starting at `pen_px`.
Glyph font_glyph(int code_point, float size_px, vec2s pen_px);
unsigned font_texture(void);
