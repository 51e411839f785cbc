// picture_file.h: saving what was drawn, as a PNG.
#pragma once

#include "base/problems.h"

#include <stddef.h>
#include <stdint.h>

// As GL reads it back: four bytes a pixel, the bottom row first. It is saved opaque.
typedef struct {
    int width, height;
    uint8_t *rgba;
} Picture;

// Pixel number `index`, counting as files do, from the top row.
const uint8_t *picture_pixel(Picture picture, size_t index);

bool picture_save_png(const char *path, Picture picture, Problems *problems);
