// armature.h: turning the joints of a skeleton so that it reaches and points. It uses no exercise.
//
// Points, directions and turns are in the frame that the skeleton stands in.
#pragma once

#include "math/transform.h"

typedef struct {
    const int *parents; // For each joint an earlier one, or -1.
    Transform *joints;  // Each in its parent's frame.
} Armature;

// A joint of -1 is the frame itself.
mat4s armature_matrix(Armature armature, int joint);
vec3s armature_position(Armature armature, int joint);
versors armature_rotation(Armature armature, int joint);

// Both turn a joint about itself, with all that it carries: by a turn, and to a rotation.
void armature_turn(Armature armature, int joint, versors turn);
void armature_orient(Armature armature, int joint, versors rotation);

// Shoulder, elbow and wrist; or hip, knee and ankle.
typedef struct {
    int root, middle, end;
} LimbJoints;

// Brings a limb's end to `target`, or as near as it reaches. The limb goes on bending the way that
// it is bent. One that is straight bends out towards `if_straight`, a direction of length 1.
void armature_reach(Armature armature, LimbJoints joints, vec3s target, vec3s if_straight);
