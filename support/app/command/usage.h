// usage.h: a lab describing itself, from the same tables that run it.
#pragma once

#include "app/run/state.h"

// For people: --help. Only `scene` has its parameters listed; NULL lists those of all.
void usage_print(const App *app, const Scene *scene);

// For tools: --describe. It enters each scene in turn.
void usage_print_json(App *app);
