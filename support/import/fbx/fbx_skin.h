// fbx_skin.h: the joints of a "Geometry", and the weights that tie its control points to them.
#pragma once

#include "import/fbx/fbx_object.h"

// In scratch room.
typedef struct {
    SkinJoint *joints; // Each `node` is the number of an FbxObject.
    int joint_count;   // 0 if there is no skin.
    SkinWeights by_point;
} FbxSkin;

FbxSkin fbx_skin_read(FbxFile *file, const FbxObjects *objects, const FbxObject *geometry,
                      int point_count);

// Gives a mesh the joints and weights. `points` has the control point of each of its vertices.
void fbx_skin_apply(FbxFile *file, const FbxSkin *skin, const int *points, ModelMesh *mesh);
