// retarget.h: carrying a motion over to a body with other proportions, units and rest pose.
#pragma once

#include "model/humanoid.h"

// A model, and the parts of its body. It lacks none that humanoid_lacks asks for.
typedef struct {
    const Model *model;
    Humanoid body;
} Performer;

typedef enum {
    RETARGET_TRULY,   // Matches the rest poses first, and then keeps each foot to its own path.
    RETARGET_NAIVELY, // Only copies each joint's turn, and scales the hips' path by the height.
} RetargetWay;

// A clip for `to`, in the same times, and with no name yet. The caller frees it. The body stands on
// the floor that it has at rest, and starts from where it is at rest.
Clip retarget_clip(Performer from, const Clip *clip, Performer to, RetargetWay way);

// The axis of the world that points up while the clip plays. With no clip, at rest.
vec3s retarget_up(Performer performer, const Clip *clip);
