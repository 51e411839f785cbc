// editor.h: posing, keying and timing a film's performers in its window.
//
// Every change is saved to the performer's key table at once, and can be undone. The app tells the
// editor how things stand through a Desk, and afterwards does what the Desk then says.
#pragma once

#include "editor/cast.h"
#include "io/keys.h"
#include "ui/controls.h"

typedef struct {
    double time_s, length_s;
    Camera camera;
    vec2s mouse;
    void (*update)(double time_s); // The film's own, or NULL.

    // The editor may change these.
    bool open;
    bool own_view; // The user is looking round, and the film's camera is not followed.

    // The editor sets these.
    bool seeks;   // It has changed `time_s`.
    bool looks;   // It has changed `camera`.
    bool reposes; // Keys have changed in the middle of a drag,
    bool saved;   // or for good.
} Desk;

// The keys within a stretch of time, on some rows of the dope sheet.
typedef struct {
    bool any;
    int first_row, last_row;
    TimeRange times;
} Selection;

// How things stood when the mouse took hold of something.
typedef struct {
    vec3s point;
    vec3s centre, axis; // Of a ring, in the world.
    double time_s;
    Selection selection;
    bool moves_keys; // On the dope sheet. Otherwise it draws a box round some.
    bool dragged;
    Axis values; // Of the curve, which must hold still.
} Grab;

// Start from {0}.
typedef struct Editor {
    Cast cast;

    int chosen; // Into the cast.
    int part;   // One of its joints; or their count, for all its other values.
    int curve;  // Which of that part's channels is graphed.
    Selection selection;
    Grab grab;
    bool holding;

    bool feet_follow, both_sides, no_onion_skins;

    TimeRange window; // What the dope sheet shows. It is all, while this is empty.
    float sheet_width;

    const Performer *copied_from;
    float *copied;
} Editor;

// How much room its dope sheet and curve want.
enum { EDITOR_SHEET_HEIGHT = 176 };

// The part of an area that has the shape of the film.
Rect editor_frame_in(Rect area);

// False for a key that is not the editor's.
bool editor_press_key(Editor *editor, Desk *desk, unsigned char key);
void editor_touch(Editor *editor, Desk *desk, Touch touch);
void editor_zoom(Editor *editor, const Desk *desk, int clicks_in);

// Call it before drawing: it turns the dope sheet's page to the present time.
void editor_follow(Editor *editor, const Desk *desk, Rect sheet);

// While it is closed, the first draws only the button that opens it.
void editor_draw_on_stage(const Editor *editor, const Desk *desk, const View *view);
void editor_draw_sheet(const Editor *editor, const Desk *desk, Rect area);

// Where the sheet in that area has its rows of keys, and the times at their two ends.
Rect editor_sheet_rows(const Editor *editor, const Desk *desk, Rect area, TimeRange *times);

void editor_draw_panel(const Editor *editor, const Desk *desk, Rect area);
