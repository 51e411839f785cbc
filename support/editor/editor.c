#include "editor/editor.h"

#include "editor/parts.h"

#include <string.h>

static const float FILM_ASPECT = 16.0f / 9;

Rect editor_frame_in(Rect area)
{
    float width = fminf(area.width, area.height * FILM_ASPECT), height = width / FILM_ASPECT;
    return (Rect){.x = area.x + (area.width - width) / 2,
                  .y = area.y + (area.height - height) / 2,
                  .width = width,
                  .height = height};
}

bool editor_press_key(Editor *editor, Desk *desk, unsigned char key)
{
    if (!desk->open && key != 'e')
        return false;
    for (const Command *command = EDITOR_COMMANDS; command->keys; command++) {
        if (!strchr(command->keys, key))
            continue;
        if (editor->holding)
            return true;
        if (command->edits)
            cast_begin_edit(&editor->cast);
        command->run(editor, desk);
        if (cast_end_edit(&editor->cast))
            desk->saved = true;
        return true;
    }
    return false;
}

static void hand_over(Editor *editor, Desk *desk, Widget widget, int index, Touch touch)
{
    if (widget <= WIDGET_FACE)
        panel_touch(editor, desk, widget, index, touch);
    else if (widget <= WIDGET_SCALE)
        stage_touch(editor, desk, widget, index, touch);
    else if (widget <= WIDGET_STRETCH)
        sheet_touch(editor, desk, widget, index, touch);
    else
        curve_touch(editor, desk, widget, index, touch);
}

// All from a grab to a drop is one edit, and so is a click.
void editor_touch(Editor *editor, Desk *desk, Touch touch)
{
    Widget widget = (Widget)((touch.id - EDITOR_FIRST_ID) / WIDGET_INDICES);
    int index = (touch.id - EDITOR_FIRST_ID) % WIDGET_INDICES;
    if (touch.kind == TOUCH_CONTEXT)
        return;
    if (widget == WIDGET_COMMAND) {
        editor_press_key(editor, desk, (unsigned char)index);
        return;
    }

    if (touch.kind == TOUCH_GRAB || touch.kind == TOUCH_CLICK) {
        desk->saved = cast_refresh(&editor->cast);
        cast_begin_edit(&editor->cast);
        editor->grab = (Grab){.point = touch.point, .time_s = desk->time_s};
        desk->seeks = true; // Time stands still while something is held.
    }
    if (touch.kind == TOUCH_DRAG)
        editor->grab.dragged = desk->reposes = true;
    hand_over(editor, desk, widget, index, touch);

    editor->holding = touch.kind == TOUCH_GRAB || touch.kind == TOUCH_DRAG;
    if (!editor->holding) {
        desk->reposes = true;
        if (cast_end_edit(&editor->cast))
            desk->saved = true;
    }
}
