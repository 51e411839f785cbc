// lighting.h: the light that a scene is seen in. Zero is the default.
#pragma once

#include "math/colour.h"
#include "math/vectors.h"

// A key light, a weak fill from the other side, and ambient light from a sky and a ground.
typedef struct {
    vec3s towards_key; // In the world. {0} is over the viewer's left shoulder.
    Colour key;        // Tints the key and the fill. {0} is white; black with alpha 1 is off.
    Colour ambient;    // Tints the sky and the ground, likewise.

    float fog_start_m, fog_end_m; // Distances from the eye. There is no fog unless end > start.
    Colour fog;                   // {0} is COLOUR_BACKGROUND.
} Lighting;
