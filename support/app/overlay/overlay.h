// overlay.h: all that is drawn round the stage: title, panel, plots, timeline and messages.
#pragma once

#include "app/run/state.h"

typedef struct {
    Rect title, panel, plots, ghost, timeline, stage;
    Rect sheet; // The editor's, which takes the place of the plots.
} Layout;

// On a small screen the plots are in the panel, and if it is upright the panel is under the stage.
Layout overlay_layout(const App *app);
void overlay_draw(App *app);

// The Work of a button that stands for a common key.
void overlay_press_key(void *context, int key, float unused);

// Its parts.
void overlay_draw_panel(App *app, Rect area, Rect uncovered);
void overlay_draw_plots(App *app, Rect area);
int overlay_plot_count(const App *app);
void overlay_draw_timeline(const App *app, Rect area);
void overlay_draw_waveform(const App *app, Rect area, Stretch stretch, Colour colour);
void overlay_draw_help(const App *app, Rect area);

// A clip under which nothing shows, for finding out how tall something is before it is drawn.
#define OVERLAY_NOWHERE ((Rect){-1e6f, -1e6f, 0, 0})
