// batch.h: the output that needs no window: --dump, --screenshot, --record and --layout.
#pragma once

#include "app/run/state.h"

// Whether the options ask for any.
bool batch_wanted(const Options *options);

// Makes each output that the options ask for, from the session as it stands.
bool batch_run(App *app, Problems *problems);
