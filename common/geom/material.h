// material.h: what a surface looks like. Zero is the default.
#pragma once

#include "geom/image.h"
#include "math/vectors.h"

typedef struct Material {
    Colour colour;   // Diffuse; its alpha is the surface's. {0} is white.
    Colour emission; // Added after lighting.

    const Image *texture; // Multiplies the colour.
    vec2s texture_offset; // Added to the mesh's uvs.
    float alpha_cutoff;   // If set, the surface is cut away where its alpha is less.

    bool unlit;         // The colour goes to the screen as it is.
    bool black_ambient; // Only direct light shows it.
    bool matte;         // No highlight.
    bool lit_by_vertex; // Quicker, and as good for a fine mesh with colours, seen from the front.

    // graph_update calls this once, however many nodes share the material.
    void (*update)(struct Material *material, double time_s);
    void *context;

    bool update_due; // The graph's own.
} Material;

// The diffuse colour, with the default filled in. `material` may be NULL.
Colour material_colour(const Material *material);

// Whether it needs blending: its colour or its texture has alpha, and no cutoff deals with that.
bool material_is_translucent(const Material *material);
