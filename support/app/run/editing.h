// editing.h: joining the editor to the running film.
#pragma once

#include "app/run/state.h"

#define EDITOR_KEY_HELP "open or close the editor: pose, key and time the film"

// How things stand, for drawing the editor.
Desk editing_desk(const App *app);

// False for a key that is not the editor's.
bool editing_press_key(App *app, unsigned char key);
void editing_touch(App *app, Touch touch);

// Takes in key tables that have been changed by hand. Returns whether there were any.
bool editing_refresh(App *app);
