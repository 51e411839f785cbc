// parts.h: what the parts of the editor share.
#pragma once

#include "editor/editor.h"

// The kinds of control. Each has an index as well.
typedef enum {
    WIDGET_COMMAND, // By its key.
    WIDGET_EASE,
    WIDGET_FACE,
    WIDGET_PERFORMER, // On the stage, while it is not the chosen one.
    WIDGET_JOINT,
    WIDGET_RING,
    WIDGET_SCALE,
    WIDGET_ROW,
    WIDGET_RULER,
    WIDGET_SHEET,
    WIDGET_STRETCH,
    WIDGET_CURVE_NAME,
    WIDGET_CURVE_KEY,
} Widget;

enum { WIDGET_INDICES = 1 << 25 };

static inline int widget_id(Widget widget, int index)
{
    return EDITOR_FIRST_ID + (int)widget * WIDGET_INDICES + index;
}

static inline Performer *editor_chosen(const Editor *editor)
{
    return editor->cast.performers[editor->chosen];
}

static inline void desk_seek(Desk *desk, double time_s)
{
    desk->time_s = fmin(fmax(time_s, 0), desk->length_s);
    desk->seeks = true;
}

// selection.c. The dope sheet has a row for each performer, then one for the chosen part, and then
// the curve.
void selection_choose(Editor *editor, int performer, int part);
int selection_curve_column(const Editor *editor); // -1 if the part has no keys.
bool selection_row_has(const Editor *editor, int row, int performer, int column);

// The key nearest to a time on a row. Infinite if there is none.
double selection_nearest(const Editor *editor, int row, double time_s);

// The first key at or after a time on a row. Infinite if there is none.
double selection_next(const Editor *editor, int row, double time_s);

// Just round the keys within a box; or nothing.
Selection selection_within(const Editor *editor, Selection box);

// The selection, or else the chosen performer's keys at the present time.
Selection selection_or_present(const Editor *editor, const Desk *desk);

const Key *selection_first_key(const Editor *editor, Selection selection); // May be NULL.
void selection_delete(Editor *editor, Selection selection);
void selection_set_ease(Editor *editor, Selection selection, Key ease);
void selection_throw(Editor *editor, Selection selection); // Eases them as a flight.
int selection_count_on_rows(const Editor *editor, Selection selection);
void selection_retime(Editor *editor, Selection selection, TimeRange after);

// commands.c
typedef struct {
    const char *keys; // The first is the one to show.
    const char *label;
    void (*run)(Editor *editor, Desk *desk);
    bool (*is_on)(const Editor *editor, const Desk *desk); // For a switch.
    bool edits;
} Command;
extern const Command EDITOR_COMMANDS[]; // Ends with {0}.

// Each part hears the touches of its own widgets.
void stage_touch(Editor *editor, Desk *desk, Widget widget, int index, Touch touch);
void sheet_touch(Editor *editor, Desk *desk, Widget widget, int index, Touch touch);
void curve_touch(Editor *editor, Desk *desk, Widget widget, int index, Touch touch);
void panel_touch(Editor *editor, Desk *desk, Widget widget, int index, Touch touch);

// sheet_window.c. The second brings the present time into it.
TimeRange sheet_window(const Editor *editor, const Desk *desk);
void sheet_turn_page(Editor *editor, const Desk *desk);

void onion_draw(const Editor *editor, const Desk *desk, const View *view);
void curve_draw(const Editor *editor, const Desk *desk, Rect names, Plot plot);

// `key` is shown before the label, unless it is 0.
void button_draw(int id, Rect area, char key, const char *label, bool on);
