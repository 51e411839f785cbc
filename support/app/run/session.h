// session.h: the scene that is running, and everything that the user has done to it.
#pragma once

#include "app/run/state.h"

// The lab's scene of that name, in any letter case. If there is none, the error lists them.
const Scene *session_find_scene(const Lab *lab, const char *name, Problems *problems);

// Opens the launch's files and starts its scene. The session takes over the launch's settings. Any
// that does not fit the scene is passed over, and the second function says why.
bool session_begin(App *app, Launch launch, Problems *problems);
bool session_settings_fit(const App *app, Problems *problems);
void session_end(App *app);

// Goes to time 0 of a scene. Unless it is a simulation, all that was done in it is there again.
void session_enter(App *app, const Scene *scene);

// Starts the present scene afresh, leaving the camera be.
void session_reset(App *app);

// Take back the last change to the scene, be it a reset, and make it again. The time stays.
void session_undo(App *app);
void session_redo(App *app);

// Enters a scene that has just opened these files, as if the lab had been started with them.
void session_relaunch(App *app, const Scene *scene, Files files);

// Starts the scene again, and comes back to the same time with the same parameters.
void session_restart(App *app);

// Reads the files again, keeping the time and the parameters. If one is bad, it only says why.
void session_reload(App *app);

// The files that the present scene shows. Only the launch's scene has any.
Files session_files(const App *app);

// Whether the run has files, settings or inputs of its own.
bool session_has_inputs(const App *app);

// Saves the unsaved edits of every scene but one, which may be NULL.
void session_save_edits(const App *app, const Scene *but);

// Applies an input, now, and logs it. A change of view is only applied.
void session_input(App *app, Input input);
void session_set_param(App *app, int index, double number);
