// mouse.h: what the mouse does: it works the controls, and orbits, pans and zooms the camera.
//
// Positions are in points.
//
// Not for scenes.
#pragma once

#include "ui/control_list.h"

typedef enum { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

void mouse_press(MouseButton button, vec2s at);
void mouse_move(vec2s to);
void mouse_release(vec2s at);
void mouse_wheel(int clicks_up, vec2s at); // Scrolls a list, as a drag does, or else zooms.
void mouse_zoom(int clicks_up);
void mouse_magnify(float factor);
void mouse_let_go(void); // Ends a press without making a click of it.

// Where it is: off the screen until it first moves. And the control that it holds, or NULL.
vec2s mouse_position(void);
const Control *mouse_held(void);

// Tells the mouse where the stage is drawn, in which it works the camera. Returns both of those.
typedef struct {
    vec2s at;
    const Control *held;
} Pointer;
Pointer mouse_over(Rect stage);
