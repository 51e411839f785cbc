// namesake.h: playing one model's clip on another that has the same skeleton, matched by name.
#pragma once

#include "model/model.h"

// For each node of `from`, the node of `to` with the same name, or -1. Letter case and a prefix
// such as "mixamorig:" do not count. If a name repeats, the first goes with the first, and so on.
// The caller frees the list.
int *namesake_match(const Model *from, const Model *to);

// Gives `to` each unnamed helper that `from` has above a matched node, and notes it in the list.
// That renumbers the nodes of `to`, so it must not be in use.
void namesake_add_helpers(const Model *from, Model *to, int *matches);

// A copy of the channels whose nodes are matched, with no name yet. The caller frees it.
Clip namesake_clip(const Model *from, const Clip *clip, const Model *to, const int *matches);
