// fbx_take.h: a take, which the file calls an "AnimationStack", as a clip.
//
// A take has layers, a layer has an "AnimationCurveNode" for each property that it drives, and that
// has an "AnimationCurve" for each of the property's numbers that is keyed.
#pragma once

#include "import/fbx/fbx_node.h"

// Adds a clip to the model, unless the take drives nothing. `nodes` is the first of them all.
void fbx_take_read(FbxFile *file, const FbxObject *object, FbxNode *nodes);
