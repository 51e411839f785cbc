#include "math/colour.h"

#include "base/memory.h"

#include <stdbool.h>

const Colour COLOUR_SKY = {0.337f, 0.706f, 0.914f, 1};
const Colour COLOUR_ORANGE = {0.902f, 0.624f, 0, 1};
const Colour COLOUR_GREEN = {0, 0.720f, 0.530f, 1};
const Colour COLOUR_PINK = {0.850f, 0.520f, 0.700f, 1};
const Colour COLOUR_YELLOW = {0.941f, 0.894f, 0.259f, 1};
const Colour COLOUR_RED = {0.930f, 0.400f, 0.120f, 1};
const Colour COLOUR_BLUE = {0.100f, 0.480f, 0.800f, 1};

const Colour COLOUR_BACKGROUND = {0.075f, 0.090f, 0.122f, 1};
const Colour COLOUR_PANEL = {0.114f, 0.133f, 0.176f, 1};
const Colour COLOUR_GRID = {0.190f, 0.218f, 0.278f, 1};
const Colour COLOUR_FAINT = {0.360f, 0.400f, 0.480f, 1};
const Colour COLOUR_MUTED = {0.640f, 0.680f, 0.750f, 1};
const Colour COLOUR_TEXT = {0.930f, 0.945f, 0.970f, 1};

Colour colour_series(int index)
{
    static const Colour *const SERIES[] = {&COLOUR_SKY,  &COLOUR_ORANGE, &COLOUR_GREEN,
                                           &COLOUR_PINK, &COLOUR_YELLOW, &COLOUR_RED,
                                           &COLOUR_BLUE};
    return *SERIES[index % COUNT_OF(SERIES)];
}

Colour colour_with_alpha(Colour colour, float alpha)
{
    colour.a = alpha;
    return colour;
}

Colour colour_or_white(Colour colour)
{
    bool left_out = colour.r == 0 && colour.g == 0 && colour.b == 0 && colour.a == 0;
    return left_out ? (Colour){1, 1, 1, 1} : colour;
}

Colour colour_tinted(Colour colour, Colour tint)
{
    return (Colour){colour.r * tint.r, colour.g * tint.g, colour.b * tint.b, colour.a * tint.a};
}
