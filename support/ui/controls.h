// controls.h: things in a scene that the mouse can drag or click.
//
// A scene's `draw` offers each control under an id of its own choosing, 0 or more. When the user
// works one, the scene's `touch` hears of it in the scene's own units, never in pixels, so a replay
// means the same in any window.
#pragma once

#include "math/view.h"
#include "ui/plot.h"

typedef enum {
    TOUCH_GRAB,    // The left button went down on a handle,
    TOUCH_DRAG,    // moved it,
    TOUCH_DROP,    // and let it go.
    TOUCH_CLICK,   // A left click on anything but a handle.
    TOUCH_CONTEXT, // A right click on anything.
} TouchKind;

// The id of a click on the stage itself, away from every control.
enum { TOUCH_STAGE = -1 };

// The ids of a film's editor start here, far above any scene's.
enum { EDITOR_FIRST_ID = 1 << 24 };

typedef struct {
    TouchKind kind;
    int id;
    vec3s point; // In the world for a handle; (x, y, 0) in a graph's units for a graph.
    Ray ray;     // Under the mouse, for handles and views.
} Touch;

// Draws a handle. It moves in the plane through `position` with this normal, or, if the normal is
// zero, in the plane that faces the eye. With an alpha of 0 it shows only under the mouse.
void controls_handle(int id, const View *view, vec3s position, vec3s normal, Colour colour);

// Draws a handle that moves within a graph.
void controls_plot_handle(int id, const Plot *plot, vec2s value, Colour colour);

// All of a graph as one handle, which is wherever the mouse is. It draws nothing.
void controls_surface(int id, const Plot *plot);

// These draw nothing. Of controls that overlap, the nearest handle wins, then the last offered.
void controls_plot(int id, const Plot *plot); // A click gives `point`.
void controls_view(int id, const View *view); // A click gives `ray`; a drag still orbits.
bool controls_button(int id, Rect area);      // Returns whether the mouse is over it.

// The wheel over `area` scrolls instead of zooming. Returns how many rows it has scrolled, from 0
// to `max_rows`.
int controls_scroll(Rect area, int max_rows);

// Scrolls the scene's list to a row. Needs no window.
void controls_scroll_to(int rows);
