// layout.h: where each text and control is drawn, as CSV. The tests find overlaps with it.
#pragma once

#include "app/run/state.h"

// Of the scene as it stands.
void layout_print(App *app);

// The same for each line of a file:
// SCENE TIME WxH mouse|touch TEXT_SCALE [NAME=VALUE]... [keys:TEXT]
bool layout_print_cases(App *app, const char *path, Problems *problems);
