// path_callback.h: the update callback that moves a node along a path.
#pragma once

#include "anim/path.h"
#include "scene/node.h"

// Its fields may change at any time. It and its path must live as long as the node.
typedef struct {
    const Path *path;
    double offset_s;   // Path time = (time - offset_s) x multiplier.
    double multiplier; // 1 is as keyed; 0 stands still; below 0 runs backwards.
    Location origin;   // The place, in the path's coordinates, of the origin of the node's parent.
} PathCallback;

// From now on, each update sets the node's dynamic transform from the path.
void path_callback_attach(PathCallback *callback, Node *node);

// The path at a time of the scene, in the path's own coordinates.
ControlPoint path_callback_sample(const PathCallback *callback, double time_s);
