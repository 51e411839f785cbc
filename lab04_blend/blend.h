// blend.h: the arithmetic of blending, and the state that asks the GPU for it.
#pragma once

#include "graph/draw_list.h"

// What a colour is multiplied by. "Source" is the new fragment; "destination" is the stored pixel.
typedef enum {
    FACTOR_ZERO,
    FACTOR_ONE,
    FACTOR_SOURCE_ALPHA,
    FACTOR_ONE_MINUS_SOURCE_ALPHA,
    FACTOR_DESTINATION_COLOUR,
} Factor;

typedef struct {
    bool blend; // pixel = fragment x source + pixel x destination. Otherwise pixel = fragment.
    Factor source, destination;
    bool depth_test;  // A fragment behind the stored depth is thrown away.
    bool depth_write; // One that is kept stores its own depth.
} PassState;

// `source`, with straight alpha, laid over an opaque `destination`. The result is opaque.
Colour blend_over(Colour source, Colour destination);

// The state that the items of a bin are drawn with. Their colours have straight alpha.
PassState blend_pass_state(Bin bin);

// From straight alpha to premultiplied.
Colour blend_premultiply(Colour straight);
