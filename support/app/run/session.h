// session.h: the scene that is running, and everything that the user has done to it.
// Not for scenes.
#pragma once

#include "app/simulation.h"
#include "ui/param.h"

// How the lab was started. Coming back to this scene, or pressing r in it, starts the same way.
typedef struct {
    const Lab *lab;
    const Scene *scene;
    Files files;
    Settings settings;
} Launch;

typedef struct {
    Launch launch;
    const Scene *scene;
    Camera camera;
    bool camera_moved; // By the user. Until then it keeps a changing file in the frame.

    // The run since the scene last started: how the parameters stood then, and what came after.
    Settings settings;
    Input *inputs;
    int input_count, input_capacity;
    int version; // Goes up whenever the run changes.

    // What the overlay shows.
    int chosen_param;
    bool help_shown;
    bool quitting;
    bool full_screen;
} Session;

extern Session session;

// The lab's scene of that name, in any letter case. If there is none, the error lists them.
const Scene *session_find_scene(const Lab *lab, const char *name, Problems *problems);

// Opens the launch's files and starts its scene. The session takes over the launch's settings. Any
// that does not fit the scene is passed over, and the second function says why.
bool session_begin(Launch launch, Problems *problems);
bool session_settings_fit(Problems *problems);
void session_end(void);

// Goes to time 0 of a scene; and does the same for the present one, leaving the camera be.
void session_enter(const Scene *scene);
void session_reset(void);

// Enters a scene that has just opened these files, as if the lab had been started with them.
void session_relaunch(const Scene *scene, Files files);

// Reads the files again, keeping the time and the parameters. If one is bad, it only says why.
void session_reload(void);

// The files that the present scene shows. Only the launch's scene has any.
Files session_files(void);

// Whether the run has files, settings or inputs of its own.
bool session_has_inputs(void);

// If the scene has unsaved edits, says so and is false, the first time; and saves those edits.
bool session_may_leave(void);
void session_save_edits(void);

// Applies an input, now, and logs it. A change of view is only applied.
void session_input(Input input);
void session_set_param(int index, double number);

void session_move_camera(Camera camera);
