// history.h: all that the user has done in one scene, so that it can be undone and done again.
#pragma once

#include "app/run/input.h"
#include "ui/settings.h"

// A run of the scene, from its start or from a reset.
typedef struct {
    Settings settings;
    InputLog inputs;
} Take;

// Start from {0}. What lies beyond the present has been undone.
typedef struct {
    Take *takes;
    int count, capacity;
    int take, done; // The present: that many inputs into this take.
} History;

void history_free(History *history);

// Each of these forgets what has been undone. An input needs a take to belong to.
void history_begin_take(History *history, const Settings *settings);
void history_add(History *history, Input input);

// Move the present by one step: a key, a click, a whole drag, or a reset. False if there is none.
bool history_undo(History *history, const Param *params);
bool history_redo(History *history, const Param *params);
