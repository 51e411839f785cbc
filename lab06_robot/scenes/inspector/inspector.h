// inspector.h: the selected part of a scene's graph, and the panel that shows the tree and it.
//
//     start:  inspector_start(graph);
//     touch:  inspector_touch(touch);
//     draw:   View view = inspector_begin(frame);
//             draw_graph(graph, (GraphStyle){.highlight = inspector_selected()});
//             inspector_end(frame);
//     report: inspector_report(report);
#pragma once

#include "app/scene.h"
#include "graph/graph.h"

// Controls with lower ids are the scene's own.
enum { INSPECTOR_FIRST_ID = 1000 };

// Two rows for a scene's table of actions.
// clang-format off
#define INSPECTOR_ACTIONS                                                                          \
    {.key = 'j', .help = "select the next node", .run = inspector_next},                           \
    {.key = 'u', .help = "select the node before", .run = inspector_previous}
// clang-format on

// Inspects this graph from now on, with nothing selected.
void inspector_start(const Graph *graph);

// The selected occurrence, or -1. It stays selected while other nodes come and go.
int inspector_selected(void);
void inspector_select(int at);
void inspector_next(double time_s);
void inspector_previous(double time_s);

// A click on a part, or on its row, selects it. Other touches are ignored.
void inspector_touch(Touch touch);

// Dumps the graph's named nodes, and `selected`: the occurrence, or -1.
void inspector_report(Report *report);

// How the stage is shared: the panel, and what is left for the picture (all, with no overlay).
Rect inspector_panel(const Frame *frame);
Rect inspector_picture(const Frame *frame);

// Calls draw_begin with the scene's camera over the picture, and lets clicks in it pick.
View inspector_begin(const Frame *frame);

// Marks the selection in the view being drawn, and draws the panel.
void inspector_end(const Frame *frame);

// A scene's draw_ghost: a bead where the ghost has each named node, through the view drawn last.
void inspector_draw_ghost(const Frame *frame);

// For a scene that lays out its own views or panel.
View inspector_begin_in(const Frame *frame, Rect area);
void inspector_pick_in(const View *view);
void inspector_draw_tree(Rect area);
