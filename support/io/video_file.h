// video_file.h: saving frames as an MP4 that browsers and slide programs play. The ffmpeg program
// encodes them.
#pragma once

#include "io/picture_file.h"
#include "io/sound_file.h"

// Gives frame `index`, in order from 0 and all of one size; and after the last, no pixels.
typedef Picture VideoFrame(void *context, int64_t index, Problems *problems);

// An odd width or height gains a pixel. With a `sound` of {0}, the film is silent.
bool video_save(const char *path, double fps, VideoFrame *frame, void *context, Sound sound,
                Problems *problems);
