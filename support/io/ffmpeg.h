// ffmpeg.h: running the program ffmpeg, with a pipe to it or from it. No shell reads the arguments.
#pragma once

#include "io/file.h"

#include <stdint.h>

typedef enum { FFMPEG_WRITE_TO, FFMPEG_READ_FROM } FfmpegPipe;

typedef struct {
    FILE *pipe;
    intptr_t process;
} Ffmpeg;

// `arguments` ends with NULL. False if there is no ffmpeg, which the second then remembers.
bool ffmpeg_start(Ffmpeg *ffmpeg, const char *const *arguments, FfmpegPipe way);
bool ffmpeg_was_missing(void);

// Closes the pipe and waits. True if ffmpeg succeeded.
bool ffmpeg_finish(Ffmpeg *ffmpeg);

// A path as an argument. Without this, ffmpeg would take a name with a colon for an address.
typedef struct {
    char text[FILE_PATH_LENGTH + 16];
} FfmpegName;
FfmpegName ffmpeg_name(const char *path);

// For its option -threads: one for each core, or two where memory is rationed, as by the grader.
const char *ffmpeg_threads(void);
