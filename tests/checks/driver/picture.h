// picture.h: the pixels of a window.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PICTURE_MAX_PIXELS = 400 * 240 };

// Large, so keep it static. The bottom row comes first, as in GL.
typedef struct {
    int width, height;
    uint8_t pixels[PICTURE_MAX_PIXELS][4];
} Picture;

// Whether they look the same, give or take a shade and a pixel at each edge.
bool picture_alike(const Picture *a, const Picture *b);

// Whether they are the same to the last bit.
bool picture_equal(const Picture *a, const Picture *b);

// As PNG files. Each returns whether it could.
bool picture_save(const Picture *picture, const char *path);
bool picture_load(Picture *picture, const char *path);

// Writes the two, which have one size, and their difference, side by side.
bool picture_save_comparison(const Picture *expected, const Picture *got, const char *path);
