// colour.h: colours, and the one palette that every scene uses.
#pragma once

// sRGB, 0 to 1, with straight (not premultiplied) alpha.
typedef struct {
    float r, g, b, a;
} Colour;

// Hues after Okabe and Ito, which colour-blind readers can tell apart.
extern const Colour COLOUR_SKY, COLOUR_ORANGE, COLOUR_GREEN, COLOUR_PINK, COLOUR_YELLOW, COLOUR_RED,
    COLOUR_BLUE;

// Greys, from darkest to lightest.
extern const Colour COLOUR_BACKGROUND, COLOUR_PANEL, COLOUR_GRID, COLOUR_FAINT, COLOUR_MUTED,
    COLOUR_TEXT;

// The hues in the order above, for the curves of a plot. Any index from 0 up: they repeat.
Colour colour_series(int index);

Colour colour_with_alpha(Colour colour, float alpha);
Colour colour_tinted(Colour colour, Colour tint); // Their product, part by part.

// White in place of {0}, which is what a colour is when an initialiser leaves it out.
Colour colour_or_white(Colour colour);
