// gif_file.h: saving frames as an animated GIF.
#pragma once

#include "io/palette.h"
#include "io/picture_file.h"

typedef struct Gif Gif;

// Starts a looping clip of frames of this size, in a palette that has been chosen and that outlives
// it. NULL on failure, which includes a kit built without cgif.
Gif *gif_begin(const char *path, int width, int height, Palette *palette, Problems *problems);
void gif_add(Gif *gif, Picture frame, double duration_s);
bool gif_end(Gif *gif, Problems *problems);
