#include "inspector/panel.h"

#include "gfx/rect.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MARGIN = 8, TITLE_HEIGHT = 24, LINE_BYTES = 256 };

Rect panel_begin(Rect panel, const char *title)
{
    panel = rect_inset(panel, MARGIN / 2.0f);
    canvas_box(panel, 6, COLOUR_PANEL);
    Rect area = rect_inset(panel, MARGIN);
    canvas_text(rect_point(rect_cut_top(&area, TITLE_HEIGHT), 0, 0.3f), (TextStyle){0}, "%s",
                title);
    return area;
}

void panel_rule(Rect *area)
{
    Rect strip = rect_cut_top(area, PANEL_RULE);
    canvas_line(rect_point(strip, 0, 0.5f), rect_point(strip, 1, 0.5f), 1, COLOUR_GRID);
}

void panel_line(Rect *area, Colour colour, const char *format, ...)
{
    char text[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Rect line = rect_cut_top(area, PANEL_LINE);
    TextStyle style = {.size = TEXT_SMALL, .colour = colour, .max_width = line.width};
    canvas_text(rect_point(line, 0, 0.5f), style, "%s", text);
}

// A break after a slash may waste no more than `spare` columns.
static int first_line_length(const char *text, int columns, int spare)
{
    int length = (int)strcspn(text, "\n");
    if (length <= columns)
        return length;
    for (length = columns; length > 0 && columns - length <= spare; length--)
        if (text[length - 1] == '/')
            return length;
    for (length = columns; length > 1 && (text[length] & 0xC0) == 0x80;)
        length--; // Not in the middle of a UTF-8 character.
    return length;
}

void panel_paragraph(Rect *area, int line_count, Colour colour, const char *text)
{
    int columns = (int)(area->width / canvas_text_width("x", TEXT_SMALL));
    for (int left = line_count; left > 0; left--) {
        int length = (int)strlen(text);
        if (left > 1)
            length = first_line_length(text, columns, left * columns - length);
        panel_line(area, colour, "%.*s", length, text);
        text += length;
        if (*text == '\n')
            text++;
    }
}

// In at most six characters.
static void draw_entry(vec2s at, TextStyle style, float value)
{
    if (fabsf(value) < 99.99f)
        canvas_text(at, style, "%.2f", value);
    else if (fabsf(value) < 99999)
        canvas_text(at, style, "%.0f", value);
    else
        canvas_text(at, style, "%.0e", value);
}

void panel_matrix(Rect *area, mat4s matrix, int row_count)
{
    for (int row = 0; row < row_count; row++) {
        Rect line = rect_cut_top(area, PANEL_LINE);
        for (int column = 0; column < 4; column++) {
            float value = fabsf(matrix.raw[column][row]) < 0.005f ? 0 : matrix.raw[column][row];
            TextStyle style = {.size = TEXT_SMALL, .align = ALIGN_RIGHT};
            style.colour = column == 3 ? COLOUR_ORANGE : COLOUR_TEXT;
            if (row == 3)
                style.colour = COLOUR_MUTED;
            draw_entry(rect_point(line, (float)(column + 1) / 4, 0.5f), style, value);
        }
    }
}
