// keys.h: the keys that every lab has.
#pragma once

#include "app/run/state.h"

// Ends with {0}.
extern const CommonKey COMMON_KEYS[];

// Does what the key does, in every lab or in this scene. False if it does nothing.
bool keys_press(App *app, unsigned char key);

// Presses each key of a text, in which \t is Tab. Stops at q.
void keys_type(App *app, const char *text);
