// keys.h: the keys that every lab has.
// Not for scenes.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *keys;
    const char *label; // The keys, as the help names them.
    const char *help;
    void (*run)(unsigned char key);
    bool gives_way; // To a scene that has a use of its own for the key.
    bool absent;    // It is of no use in this build, so the help leaves it out.
} CommonKey;

// Ends with {0}.
extern const CommonKey COMMON_KEYS[];

// Does what the key does, in every lab or in this scene. False if it does nothing.
bool keys_press(unsigned char key);

// Presses each key of a text, in which \t is Tab. Stops at q.
void keys_type(const char *text);
