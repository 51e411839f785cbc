// launch.h: from the command line to a running session.
#pragma once

#include "app/run/state.h"

// Begins the session that the options ask for, at its first time. Returns 0, or the exit status
// that goes with the error.
int launch_session(App *app, Problems *problems);

// Goes to the scene for these files, which must last. If they do not open it only says why.
bool launch_files(App *app, Files files);
