// layer.h: a keyed pose laid over a base pose, such as a walk; and the ways of changing it by hand.
//
// Each keyed joint adds its position to the base's, and multiplies its rotation and scale. The feet
// of a body are the exception. Theirs are measured from where the base has them on the ground, and
// the legs bend to reach. So feet stay planted whatever the hips do.
//
// Points, directions and turns are in the frame that the skeleton stands in.
#pragma once

#include "model/armature.h"
#include "model/humanoid.h"

typedef struct {
    int count;
    int *parents;
    int *twins;    // For each joint, that on the other side, or else itself.
    Humanoid body; // Has no parts unless it has hips and legs.

    Transform *base, *keyed;
    Transform *pose; // What layer_apply has made of those two.
} Layer;

// Its joints have no parents or twins yet, and it has no body.
Layer layer_new(int count);
void layer_free(Layer *layer);

void layer_apply(Layer *layer);
Armature layer_posed(const Layer *layer);

bool layer_is_foot(const Layer *layer, int joint);

// Whether dragging a joint moves it: the hips, a hand, a foot, or a joint with no parent. Any other
// swings.
bool layer_moves(const Layer *layer, int joint);

// Where a joint is taken hold of: at the joint if it moves, and else halfway along its bone.
vec3s layer_grip(const Layer *layer, int joint);

// Where a body stands and which way it faces, as a move and a turn about y from the base's stance.
Transform layer_stance(const Layer *layer);

// All of these change `keyed`, and apply it.
void layer_turn(Layer *layer, int joint, versors turn);
void layer_drag(Layer *layer, int joint, vec3s shift);
void layer_mirror(Layer *layer);
void layer_stand_at(Layer *layer, Transform stance);

// Turns the whole body about a point, feet and all, and then shifts it.
void layer_carry(Layer *layer, vec3s pivot, versors turn, vec3s shift);

// Shifts a whole body, whose lower foot catches on the floor as a dragged one does.
void layer_drag_whole(Layer *layer, vec3s shift);

// The same shift, or the same turn's axis, for the other side of the body.
vec3s layer_reflect(const Layer *layer, vec3s direction);
