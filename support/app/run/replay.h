// replay.h: a run as a text file, from which the very same run can be made again.
//
// The format is in docs/formats/replays.md.
#pragma once

#include "app/run/state.h"

#include <stdio.h>

// Saves the session's run: its scene, files, settings, inputs, camera and time.
bool replay_save(const App *app, const char *path, Problems *problems);

// Whether that would work, and would replace nothing but another replay.
bool replay_can_save(const char *path, Problems *problems);

// Begins a session with the run in a file, and leaves it at its final time, paused if it was saved
// so. `files`, if there are any, stand in for those that the replay names.
bool replay_load(App *app, const char *path, Files files, Problems *problems);

// A link carries only a replay's `at` lines and its `camera` line.
void replay_write_inputs(const App *app, FILE *stream);
void replay_write_camera(const App *app, FILE *stream);

// Does such lines, up to any that is bad, and goes back to time 0. "scene NAME" enters a scene.
bool replay_perform(App *app, const char *lines, Problems *problems);
