// limb.h: inverse kinematics for an arm or a leg in space. Nothing here uses an exercise.
#pragma once

#include "math/vectors.h"

// Where its three joints are: shoulder, elbow and wrist; or hip, knee and ankle.
typedef struct {
    vec3s root, middle, end;
} Limb;

// The same limb with its end at `target`, or as near as it can reach. The root stays, the bones
// keep their lengths, and the middle joint bends out towards the direction `bend`.
Limb limb_reach(Limb limb, vec3s target, vec3s bend);

// The smallest rotation that turns one direction into the other. Neither needs to have length 1.
versors limb_swing(vec3s from, vec3s to);
