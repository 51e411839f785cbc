// windsock_graph.h: the graph of the `windsock` scene. Nothing in it knows of the wind.
//
//     windsock (shared)   pole -> swivel (DOF) -> sw1 (switch) -> limp, lifted, full
//     flag (shared)       pole -> swivel (DOF) -> cloth (switch, "@dis switch 7234") -> likewise
//     land                a windsock, a flag, and a mast -> lamps (multi-switch) -> three lamps
//     ship                a windsock, a flag, and a radar (DOF); it sails a circle, and rolls
#pragma once

#include "graph/graph.h"

// How long the ship takes over its circle.
#define SHIP_LAP_S 24.0

Graph *windsock_graph_new(void);
