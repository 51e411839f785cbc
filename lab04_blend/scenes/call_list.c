#include "call_list.h"

#include "gfx/canvas.h"
#include "gfx/rect.h"

#include <string.h>

static const float CARDS_HEIGHT = 90, VERDICT_LINE = 22;

static const char *on_or_off(bool on)
{
    return on ? "on" : "off";
}

static void draw_card(Rect card, int number, const Call *call, bool made, bool latest)
{
    canvas_box(card, 6, COLOUR_PANEL);
    if (latest)
        canvas_outline(card, 6, 1.5f, COLOUR_SKY);
    TextStyle title = {.colour = made ? COLOUR_TEXT : COLOUR_FAINT};
    TextStyle detail = {.size = TEXT_SMALL, .colour = made ? COLOUR_MUTED : COLOUR_FAINT};
    canvas_text(v2(card.x + 10, card.y + 14), title, "%d  %s", number, call->name);
    canvas_text(v2(card.x + 10, card.y + 32), detail,
                card.width > 120 ? "%s bin\nblending %s\ndepth writes %s"
                                 : "%s\nblending %s\nwrites z %s",
                call->item->bin == BIN_OPAQUE ? "opaque" : "transparent",
                on_or_off(call->state.blend), on_or_off(call->state.depth_write));
}

// What goes wrong with these calls in this order, or NULL.
static const char *fault_in(const Call *calls, int count)
{
    int at = 0;
    while (strcmp(calls[at].name, "square") != 0)
        at++;
    PassState square = calls[at].state;
    if (!square.blend)
        return "With no blending, alpha is ignored and the square is solid.";
    if (at < count - 1 && square.depth_write)
        return "Drawn early, the square's depth rejects all that is behind it.";
    if (at < count - 1)
        return "What is behind the square is drawn later, and paints over it.";
    return NULL;
}

static float verdict_height(Rect stage)
{
    return stage.width < 440 ? 36 : VERDICT_LINE; // On a narrow stage it takes two lines.
}

float call_list_height(Rect stage)
{
    return CARDS_HEIGHT + verdict_height(stage);
}

void call_list_draw(Rect stage, const Call *calls, int count, int made)
{
    Rect area = rect_inset(rect_cut_bottom(&stage, call_list_height(stage)), 4);
    const char *fault = fault_in(calls, count);
    Rect verdict = rect_cut_top(&area, verdict_height(stage));
    canvas_text(v2(verdict.x + verdict.width / 2, verdict.y + VERDICT_LINE / 2),
                (TextStyle){.size = stage.width < 500 ? TEXT_SMALL : TEXT_NORMAL,
                            .colour = fault ? COLOUR_ORANGE : COLOUR_GREEN,
                            .align = ALIGN_CENTRE},
                "%s",
                fault ? fault : "The square comes last, so there is something to blend with.");
    for (int i = 0; i < count; i++)
        draw_card(rect_inset(rect_cell(area, count, 1, i), 4), i + 1, &calls[i], i < made,
                  i + 1 == made);
}
