// capture.h: a picture of the present frame, with or without a window.
#pragma once

#include "app/run/state.h"
#include "io/picture_file.h"

// It is blurred if the App's capture has a shutter. The size is the screen's. The pixels last until
// the next capture; on failure they are NULL.
Picture capture_frame(App *app, Problems *problems);

// As file_can_save, but it also refuses the scene's own files.
bool capture_may_write(const char *path, const char *signature, const char *kind,
                       Problems *problems);
#define CAPTURE_PNG_SIGNATURE "\x89PNG"

bool capture_png(App *app, const char *path, Problems *problems);

// For the key p: saves under a name that is not taken, and tells the user which.
void capture_snapshot(App *app);
