// control_list.h: the controls that the last frame offered to the mouse.
// Scenes use controls.h.
#pragma once

#include "ui/controls.h"

typedef enum {
    CONTROL_HANDLE,
    CONTROL_PLOT_HANDLE,
    CONTROL_SURFACE,
    CONTROL_PLOT,
    CONTROL_VIEW,
    CONTROL_BUTTON,
    CONTROL_SLIDER, // This and the next belong to the overlay, and call `work`.
    CONTROL_SWITCH,
} ControlKind;

// `context` comes from whoever works the mouse. `u` is how far across the control the mouse is,
// from 0 to 1.
typedef void Work(void *context, int id, float u);

typedef struct {
    ControlKind kind;
    int id;
    Rect area;
    const View *view;
    const Plot *plot;
    vec3s position, normal; // Of a handle in the world.
    Work *work;
    float margin; // How far a slider's area reaches past each end of its track.
} Control;

// Empties the list for a new frame, in which the mouse is here and holds this handle, or none.
void control_list_begin(vec2s mouse, const Control *held);

// Offers one of the overlay's controls. Returns whether the mouse is over it.
bool control_list_widget(ControlKind kind, int id, Rect area, Work *work);

// The same for a slider, whose knob can be taken hold of where it sticks out past the track.
void control_list_slider(int id, Rect track, Work *work);

// The least height and width of something to press.
float control_list_least_size(void);

// Shows the handle under the mouse, once all have been offered.
void control_list_highlight(void);

// The control at a point, or NULL. It lasts until the next frame.
const Control *control_list_at(vec2s point);

// Each control in turn, then NULL.
const Control *control_list_item(int index);

// Scrolls whatever can be scrolled at a point. False if nothing can.
bool control_list_scroll(vec2s point, int rows);

// Takes every list back to its top.
void control_list_unscroll(void);
