// image.h: a picture in memory.
#pragma once

#include "base/cache.h"
#include "math/colour.h"

#include <stdint.h>

// What a texture shows beyond its edges.
typedef enum { IMAGE_REPEAT, IMAGE_CLAMP, IMAGE_MIRROR } ImageWrap;

typedef struct {
    int width, height;
    uint8_t *pixels;  // Red, green, blue, alpha. The bottom row comes first, as in GL.
    bool translucent; // Some pixel's alpha is below 1. image_set and the readers keep this.
    ImageWrap wrap_u, wrap_v;
    bool blocky;   // Enlarged, it shows its nearest pixel, and not a mix of four.
    bool animated; // It changes in every frame, so it is not worth making mipmaps of.
    Cache *cache;  // The renderer's own.
} Image;

Image *image_new(int width, int height); // Every byte is 0.
void image_free(Image *image);           // Accepts NULL.

// (0, 0) is the bottom left pixel. Setting rounds to 8 bits, within 0 to 1.
Colour image_get(const Image *image, int x, int y);
void image_set(Image *image, int x, int y, Colour colour);

// Call this after writing to `pixels` yourself, so that no renderer draws an old copy of them.
void image_changed(Image *image);

// A square of `cells` by `cells` in two colours.
Image *image_checker(int size, int cells, Colour a, Colour b);
