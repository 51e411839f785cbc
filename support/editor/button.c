// button.c: the one kind of button that the editor has.
#include "editor/parts.h"
#include "gfx/canvas.h"

void button_draw(int id, Rect area, char key, const char *label, bool on)
{
    Colour fill = controls_button(id, area) ? COLOUR_FAINT : COLOUR_GRID;
    Rect box = rect_inset(area, 1.5f);
    canvas_box(box, 4, on ? COLOUR_SKY : fill);
    TextStyle style = {.size = TEXT_SMALL, .colour = on ? COLOUR_BACKGROUND : COLOUR_YELLOW};
    if (key)
        canvas_text(rect_point(rect_cut_left(&box, 17), 0.3f, 0.5f), style, "%c", key);
    style.colour = on ? COLOUR_BACKGROUND : COLOUR_TEXT;
    style.align = key ? ALIGN_LEFT : ALIGN_CENTRE;
    style.max_width = box.width;
    canvas_text(rect_point(box, key ? 0 : 0.5f, 0.5f), style, "%s", label);
}
