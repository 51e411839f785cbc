// viewpoint.h: where the camera stands. The scene aims it, as app/scene.h says; the user moves it.
#pragma once

#include "app/run/state.h"

// Goes to the view that the scene starts with.
void viewpoint_reset(App *app);

// For the user's orbiting, panning and zooming.
void viewpoint_move(App *app, Camera camera);

// Call it before each frame. If the time or the run has changed, it follows the scene's
// `camera_at`. Returns true if the scene gives no camera, and has yet to be framed by the caller.
bool viewpoint_aim(App *app);
