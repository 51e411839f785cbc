// mouse.h: what the mouse does: it works the controls, and orbits, pans and zooms the camera.
//
// Positions are in points.
#pragma once

#include "app/run/state.h"

void mouse_press(App *app, MouseButton button, vec2s at);
void mouse_move(App *app, vec2s to);
void mouse_release(App *app, vec2s at);
void mouse_wheel(App *app, int clicks_up,
                 vec2s at); // Scrolls a list, as a drag does, or else zooms.
void mouse_zoom(App *app, int clicks_up);
void mouse_magnify(App *app, float factor);
void mouse_let_go(App *app); // Ends a press without making a click of it.

// The control that it holds, or NULL.
const Control *mouse_held(const App *app);
