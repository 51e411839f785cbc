// sheet_window.c: the stretch of time that the dope sheet and the curve show.
#include "editor/parts.h"

static const double SHORTEST_WINDOW_S = 0.5, ZOOM_PER_CLICK = 1.2;

TimeRange sheet_window(const Editor *editor, const Desk *desk)
{
    bool is_set = editor->window.to_s > editor->window.from_s;
    return is_set ? editor->window : (TimeRange){.to_s = desk->length_s};
}

static void show_round_present(Editor *editor, const Desk *desk, double length_s)
{
    double from_s = fmax(fmin(desk->time_s - length_s / 2, desk->length_s - length_s), 0);
    editor->window =
        length_s < desk->length_s ? (TimeRange){from_s, from_s + length_s} : (TimeRange){0};
}

void editor_zoom(Editor *editor, const Desk *desk, int clicks_in)
{
    TimeRange window = sheet_window(editor, desk);
    double length_s = (window.to_s - window.from_s) / pow(ZOOM_PER_CLICK, clicks_in);
    show_round_present(editor, desk, fmax(length_s, SHORTEST_WINDOW_S));
}

void sheet_turn_page(Editor *editor, const Desk *desk)
{
    TimeRange window = sheet_window(editor, desk);
    if (!time_range_holds(window, desk->time_s))
        show_round_present(editor, desk, window.to_s - window.from_s);
}
