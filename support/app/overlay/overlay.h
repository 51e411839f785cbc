// overlay.h: all that is drawn round the stage: title, panel, plots, timeline and messages.
// Not for scenes.
#pragma once

#include "app/window/keys.h"
#include "gfx/rect.h"

typedef struct {
    Rect title, panel, plots, ghost, timeline, stage;
} Layout;

// On a small screen the plots are in the panel, and if it is upright the panel is under the stage.
Layout overlay_layout(void);
void overlay_draw(void);

// The keys that the help lists and that the buttons press. They are handed in because one of them
// takes a picture of the overlay.
void overlay_offer_keys(const CommonKey *keys);
void overlay_press_key(int key, float unused); // A Work.

// Its parts.
void overlay_draw_panel(Rect area);
void overlay_draw_plots(Rect area);
int overlay_plot_count(void);
void overlay_draw_timeline(Rect area);
void overlay_draw_help(Rect area);

// A clip under which nothing shows, for finding out how tall something is before it is drawn.
#define OVERLAY_NOWHERE ((Rect){-1e6f, -1e6f, 0, 0})
