// capture.h: output that needs no window: a picture of the present frame, a recording or a dump.
// Not for scenes.
#pragma once

#include "app/command/options.h"
#include "io/picture_file.h"

// The size is the screen's. The pixels last until the next capture; on failure they are NULL.
Picture capture_frame(Problems *problems);

bool capture_png(const char *path, Problems *problems);

// For the key p: saves under a name that is not taken, and tells the user which.
void capture_snapshot(void);

// Whether the options ask for --dump, --screenshot or --record.
bool batch_wanted(const Options *options);

// Makes each output that the options ask for, from the session as it stands.
bool batch_run(const Options *options, Problems *problems);
