// frames.h: the frames that the solution showed, which a student's are held to.
//
// `make frames` records them, by running the check on the solution. A kit carries them as files.
#pragma once

#include "drawing.h"
#include "picture.h"

typedef struct {
    Picture picture;
    Drawing drawing;
} Frame;

// Whether this is the run that records them.
bool frames_recording(void);

// Writes a frame of that exercise, or reads it. `name` tells it from the others of its size. If a
// frame is not there, the check ends as "not run".
void frames_save(const char *id, const char *name, const Frame *frame);
void frames_load(const char *id, const char *name, int width, int height, Frame *frame);
