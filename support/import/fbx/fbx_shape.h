// fbx_shape.h: blend shapes.
//
// An animator keys a channel, from 0 to 100 percent. On the way it may pass through several shapes,
// the in-betweens. Each shape becomes a morph target, whose weight follows from that percentage.
#pragma once

#include "import/fbx/fbx_property.h"

typedef struct FbxShapeChannel {
    const FbxObject *object; // Its "Shape" objects are connected below it.
    FbxProperty percent;
    float *full_percents; // At which each shape is reached.
    int shape_count;
    struct FbxShapeChannel *next; // Of the same geometry.
} FbxShapeChannel;

// The first of a geometry's channels, or NULL. Each becomes the `made` of its object.
FbxShapeChannel *fbx_shape_channels(FbxFile *file, const FbxObject *geometry);

// Writes a weight for each shape of this channel and of those after it.
void fbx_shape_weights_at(const FbxShapeChannel *channel, double time_s, float *weights);

// Gives a mesh a target for each shape. `points` has the control point of each of its vertices.
void fbx_shapes_apply(FbxFile *file, const FbxObject *geometry, const int *points, int point_count,
                      ModelMesh *mesh);
