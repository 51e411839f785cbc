// fbx_node.h: how an FBX "Model" stands on its parent, in terms of the kit's three-part transforms.
#pragma once

#include "import/fbx/fbx_property.h"

// What a node takes of its parent's scale, as the file's InheritType numbers it.
typedef enum {
    INHERIT_BY_AXIS, // Its own x is scaled by the parent's x, and so on, however it is turned.
    INHERIT_WHOLLY,  // As in any scene graph.
    INHERIT_NONE,    // Only its position is scaled. Maya's joints are like this.
} FbxInherit;

typedef struct FbxNode {
    FbxObject *object;
    struct FbxNode *parent; // NULL at the top.
    struct FbxNode *next;   // In a list of them all, parents first.

    FbxProperty translation, rotation, scaling;
    int order;
    versors before_rotation, after_rotation;
    vec3s before_turning, before_scaling, scaling_pivot; // Offsets, from the pivots.
    bool has_pivots;

    FbxInherit inherit;
    bool scale_is_one, scale_is_even; // In all takes, of the scale that its children may inherit.

    // The model's nodes for it. Where no three parts can undo the parent's scale, an unnamed helper
    // above the node does so. Otherwise `helper` is -1.
    int index, helper;
} FbxNode;

typedef struct {
    Transform own, helper;
} FbxPlacement;

// NULL on failure. The object's `made` is the node from then on.
FbxNode *fbx_node_read(FbxFile *file, FbxObject *object, FbxNode *parent);

// Whether its placement depends on its parent's scale; and whether it then needs a helper.
bool fbx_node_undoes_scale(const FbxNode *node);
bool fbx_node_needs_helper(const FbxNode *node);

// With no drivers on its properties, this is the placement at rest.
FbxPlacement fbx_node_at(const FbxNode *node, double time_s);

// From the vertices of its own mesh to the node. Its children do not inherit this.
mat4s fbx_node_geometric(const FbxObject *object);
