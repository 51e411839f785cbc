// fbx_mesh.h: a model's polygons, as one mesh of triangles for each material that they use.
#pragma once

#include "import/fbx/fbx_object.h"

// A run of the model's meshes.
typedef struct {
    int first, count;
} FbxParts;

// The meshes of a "Model", with their morph targets and skins; none if it has no polygons. A
// joint's `node` is the number of its FbxObject. Models that are alike share their meshes.
FbxParts fbx_mesh_read(FbxFile *file, const FbxObjects *objects, const FbxObject *model);
