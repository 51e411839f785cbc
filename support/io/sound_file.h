// sound_file.h: sound in memory, and reading it from a file. The ffmpeg program decodes it.
#pragma once

#include "base/problems.h"

#include <stdint.h>

enum { SOUND_RATE = 48000 }; // Samples in a second.

typedef struct {
    float left, right; // From -1 to 1.
} Sample;

// Whoever gets one frees its samples.
typedef struct {
    Sample *samples;
    int count;
} Sound;

// The start of a WAV, MP3, Ogg, FLAC, M4A, AIFF or the like, up to that length. On failure it is
// {0}. So it is where there is no ffmpeg, which is no fault of the file and is not reported.
Sound sound_read(const char *path, double longest_s, Problems *problems);
