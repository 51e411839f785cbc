// humanoid.h: which of a model's nodes are the joints of a body with two arms and two legs.
#pragma once

#include "model/model.h"

// Each is named after what it carries: the forearm's joint is the elbow. Parents come first.
typedef enum {
    BODY_HIPS,
    BODY_SPINE,
    BODY_CHEST,
    BODY_NECK,
    BODY_HEAD,
    BODY_LEFT_ARM,
    BODY_LEFT_FOREARM,
    BODY_LEFT_HAND,
    BODY_LEFT_THIGH,
    BODY_LEFT_SHIN,
    BODY_LEFT_FOOT,
    BODY_LEFT_TOE,
    BODY_RIGHT_ARM,
    BODY_RIGHT_FOREARM,
    BODY_RIGHT_HAND,
    BODY_RIGHT_THIGH,
    BODY_RIGHT_SHIN,
    BODY_RIGHT_FOOT,
    BODY_RIGHT_TOE,
    BODY_PARTS,
    BODY_SIDE = BODY_RIGHT_ARM - BODY_LEFT_ARM, // From a left part to the right one.
} BodyPart;

extern const char *const BODY_PART_NAMES[]; // "hips", "left forearm"... Ends with NULL.

typedef struct {
    int nodes[BODY_PARTS]; // -1 for a part that it lacks.
} Humanoid;

Humanoid humanoid_none(void);

// Fills in the parts that `known` lacks. Limbs, neck and head go by their usual names, such as
// CMU's, Mixamo's, VRM's and Blender's. The hips and the chest are where the limbs meet.
Humanoid humanoid_find(const Model *model, Humanoid known);

// The first part that a motion cannot be carried over without, and that it lacks; or -1. Those are
// the hips and both legs, with each joint below the one before.
int humanoid_lacks(const Model *model, const Humanoid *body);

// From hip to ankle along the bones, at rest. `worlds` are those of the model's nodes.
float humanoid_leg_length(const Humanoid *body, const mat4s *worlds);
