// rig.h: where a model's nodes are at a time, for code that measures a motion and draws nothing.
#pragma once

#include "model/model.h"
#include "model/pose.h"

typedef struct {
    const Model *model;
    Pose pose;
    mat4s *worlds; // One for each node.
} Rig;

Rig rig_new(const Model *model); // It starts at rest.
void rig_free(Rig *rig);

// Poses it, and finds its world matrices. With no clip it is at rest.
void rig_play(Rig *rig, const Clip *clip, double time_s);

// Finds them again, after a change to `pose`.
void rig_update(Rig *rig);

// In the world. A node of -1 is the world itself.
vec3s rig_position(const Rig *rig, int node);
versors rig_rotation(const Rig *rig, int node);
