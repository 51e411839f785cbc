#include "editor/layer.h"

#include "base/memory.h"
#include "model/limb.h"

#include <stdlib.h>

// A dragged foot catches on the floor from this far above or below, in lengths of its leg.
static const float CATCH_ABOVE = 0.03f, CATCH_BELOW = 0.15f;

Layer layer_new(int count)
{
    Layer layer = {
        .count = count,
        .parents = memory_new((size_t)count, sizeof(int)),
        .twins = memory_new((size_t)count, sizeof(int)),
        .body = humanoid_none(),
        .base = memory_new((size_t)count, sizeof(Transform)),
        .keyed = memory_new((size_t)count, sizeof(Transform)),
        .pose = memory_new((size_t)count, sizeof(Transform)),
    };
    for (int joint = 0; joint < count; joint++) {
        layer.parents[joint] = -1;
        layer.twins[joint] = joint;
        layer.base[joint] = layer.keyed[joint] = layer.pose[joint] = transform_identity();
    }
    return layer;
}

void layer_free(Layer *layer)
{
    free(layer->parents);
    free(layer->twins);
    free(layer->base);
    free(layer->keyed);
    free(layer->pose);
    *layer = (Layer){.body = humanoid_none()};
}

Armature layer_posed(const Layer *layer)
{
    return (Armature){.parents = layer->parents, .joints = layer->pose};
}

static Armature unposed(const Layer *layer)
{
    return (Armature){.parents = layer->parents, .joints = layer->base};
}

static bool has_body(const Layer *layer)
{
    return layer->body.nodes[BODY_HIPS] >= 0;
}

// `side` is 0 for the left and 1 for the right. `first` is the left arm or the left thigh.
static LimbJoints limb_on(const Layer *layer, int side, BodyPart first)
{
    const int *nodes = &layer->body.nodes[first + side * BODY_SIDE];
    return (LimbJoints){.root = nodes[0], .middle = nodes[1], .end = nodes[2]};
}

// The side on which a joint is this left part or its twin; or -1.
static int side_of(const Layer *layer, int joint, BodyPart left)
{
    if (joint == layer->body.nodes[left])
        return 0;
    return joint == layer->body.nodes[left + BODY_SIDE] ? 1 : -1;
}

bool layer_is_foot(const Layer *layer, int joint)
{
    return side_of(layer, joint, BODY_LEFT_FOOT) >= 0;
}

static bool is_hand_of_whole_arm(const Layer *layer, int joint)
{
    int side = side_of(layer, joint, BODY_LEFT_HAND);
    if (side < 0)
        return false;
    LimbJoints arm = limb_on(layer, side, BODY_LEFT_ARM);
    return arm.root >= 0 && arm.middle >= 0;
}

bool layer_moves(const Layer *layer, int joint)
{
    return joint == layer->body.nodes[BODY_HIPS] || layer->parents[joint] < 0 ||
           layer_is_foot(layer, joint) || is_hand_of_whole_arm(layer, joint);
}

// At right angles to a limb and to the line between the hips: the way that a knee bends.
static vec3s ahead_of(const Layer *layer, LimbJoints limb)
{
    Armature posed = layer_posed(layer);
    vec3s left = glms_vec3_sub(armature_position(posed, layer->body.nodes[BODY_LEFT_THIGH]),
                               armature_position(posed, layer->body.nodes[BODY_RIGHT_THIGH]));
    vec3s along =
        glms_vec3_sub(armature_position(posed, limb.end), armature_position(posed, limb.root));
    return glms_vec3_normalize(glms_vec3_cross(along, left));
}

static vec3s foot_goal(const Layer *layer, int foot)
{
    return glms_vec3_add(armature_position(unposed(layer), foot), layer->keyed[foot].position);
}

void layer_apply(Layer *layer)
{
    for (int joint = 0; joint < layer->count; joint++) {
        Transform base = layer->base[joint];
        Transform keyed = layer_is_foot(layer, joint) ? transform_identity() : layer->keyed[joint];
        layer->pose[joint] = (Transform){
            .position = glms_vec3_add(base.position, keyed.position),
            .rotation = glms_quat_mul(base.rotation, keyed.rotation),
            .scale = glms_vec3_mul(base.scale, keyed.scale),
        };
    }
    for (int side = 0; side < 2 && has_body(layer); side++) {
        LimbJoints leg = limb_on(layer, side, BODY_LEFT_THIGH);
        versors flat = armature_rotation(unposed(layer), leg.end);
        armature_reach(layer_posed(layer), leg, foot_goal(layer, leg.end), ahead_of(layer, leg));
        armature_orient(layer_posed(layer), leg.end,
                        glms_quat_mul(flat, layer->keyed[leg.end].rotation));
    }
}

vec3s layer_grip(const Layer *layer, int joint)
{
    Armature posed = layer_posed(layer);
    vec3s position = armature_position(posed, joint);
    if (layer_moves(layer, joint))
        return position;

    vec3s sum = {0};
    int children = 0;
    for (int child = joint + 1; child < layer->count; child++) {
        if (layer->parents[child] == joint) {
            sum = glms_vec3_add(sum, layer->pose[child].position);
            children++;
        }
    }
    // A last joint is taken to go on as it came.
    vec3s along = children > 0 ? glms_vec3_divs(sum, 2 * (float)children)
                               : glms_vec3_scale(layer->pose[joint].position, 0.6f);
    return glms_mat4_mulv3(armature_matrix(posed, joint), along, 1);
}

static versors between(versors from, versors to)
{
    return glms_quat_mul(glms_quat_conjugate(from), to);
}

// The same turn, as it is written in a frame that has been turned by `frame`.
static versors seen_from(versors frame, versors turn)
{
    return between(frame, glms_quat_mul(turn, frame));
}

// Keys a limb as it is now posed.
static void adopt(Layer *layer, LimbJoints limb)
{
    const int upper[] = {limb.root, limb.middle};
    for (int i = 0; i < COUNT_OF(upper); i++)
        layer->keyed[upper[i]].rotation =
            between(layer->base[upper[i]].rotation, layer->pose[upper[i]].rotation);
    if (!layer_is_foot(layer, limb.end))
        return;
    Armature posed = layer_posed(layer), base = unposed(layer);
    Transform *foot = &layer->keyed[limb.end];
    foot->position =
        glms_vec3_sub(armature_position(posed, limb.end), armature_position(base, limb.end));
    foot->rotation = between(armature_rotation(base, limb.end), armature_rotation(posed, limb.end));
}

static void turn_keyed(Layer *layer, int joint, versors turn)
{
    versors own = seen_from(armature_rotation(layer_posed(layer), joint), turn);
    layer->keyed[joint].rotation = glms_quat_mul(layer->keyed[joint].rotation, own);
}

static void shift_keyed(Layer *layer, int joint, vec3s shift)
{
    mat4s above = armature_matrix(layer_posed(layer), layer->parents[joint]);
    vec3s *position = &layer->keyed[joint].position;
    *position = glms_vec3_add(*position, glms_mat4_mulv3(glms_mat4_inv(above), shift, 0));
}

void layer_turn(Layer *layer, int joint, versors turn)
{
    int leg_side = side_of(layer, joint, BODY_LEFT_THIGH);
    if (leg_side < 0)
        leg_side = side_of(layer, joint, BODY_LEFT_SHIN);
    if (leg_side >= 0) { // The foot goes along.
        armature_turn(layer_posed(layer), joint, turn);
        adopt(layer, limb_on(layer, leg_side, BODY_LEFT_THIGH));
    } else {
        turn_keyed(layer, joint, turn);
    }
    layer_apply(layer);
}

// How far a foot that is `height` above its floor must rise to be caught on it; or 0.
static float catch_on_floor(const Layer *layer, int foot, float height)
{
    LimbJoints leg = limb_on(layer, side_of(layer, foot, BODY_LEFT_FOOT), BODY_LEFT_THIGH);
    float length = glms_vec3_distance(armature_position(unposed(layer), leg.root),
                                      armature_position(unposed(layer), foot));
    return height < CATCH_ABOVE * length && height > -CATCH_BELOW * length ? -height : 0;
}

static void drag_foot(Layer *layer, int foot, vec3s shift)
{
    vec3s goal = glms_vec3_add(armature_position(layer_posed(layer), foot), shift);
    vec3s offset = glms_vec3_sub(goal, armature_position(unposed(layer), foot));
    offset.y += catch_on_floor(layer, foot, offset.y);
    layer->keyed[foot].position = offset;
}

static void drag_hand(Layer *layer, int hand, vec3s shift)
{
    int side = side_of(layer, hand, BODY_LEFT_HAND);
    LimbJoints arm = limb_on(layer, side, BODY_LEFT_ARM);
    vec3s behind = glms_vec3_negate(ahead_of(layer, limb_on(layer, side, BODY_LEFT_THIGH)));
    vec3s goal = glms_vec3_add(armature_position(layer_posed(layer), hand), shift);
    armature_reach(layer_posed(layer), arm, goal, behind);
    adopt(layer, arm);
}

void layer_drag(Layer *layer, int joint, vec3s shift)
{
    if (layer_is_foot(layer, joint)) {
        drag_foot(layer, joint, shift);
    } else if (is_hand_of_whole_arm(layer, joint)) {
        drag_hand(layer, joint, shift);
    } else if (layer_moves(layer, joint)) {
        shift_keyed(layer, joint, shift);
    } else {
        vec3s pivot = armature_position(layer_posed(layer), joint);
        vec3s bone = glms_vec3_sub(layer_grip(layer, joint), pivot);
        layer_turn(layer, joint, limb_swing(bone, glms_vec3_add(bone, shift)));
    }
    layer_apply(layer);
}

// How far a point goes.
static vec3s carried_by(vec3s point, vec3s pivot, versors turn, vec3s shift)
{
    vec3s arm = glms_vec3_sub(point, pivot);
    return glms_vec3_add(glms_vec3_sub(glms_quat_rotatev(turn, arm), arm), shift);
}

void layer_carry(Layer *layer, vec3s pivot, versors turn, vec3s shift)
{
    if (!has_body(layer))
        return;
    for (int side = 0; side < 2; side++) {
        int foot = limb_on(layer, side, BODY_LEFT_THIGH).end;
        vec3s way = carried_by(foot_goal(layer, foot), pivot, turn, shift);
        layer->keyed[foot].position = glms_vec3_add(layer->keyed[foot].position, way);
        turn_keyed(layer, foot, turn);
    }
    int hips = layer->body.nodes[BODY_HIPS];
    vec3s position = armature_position(layer_posed(layer), hips);
    shift_keyed(layer, hips, carried_by(position, pivot, turn, shift));
    turn_keyed(layer, hips, turn);
    layer_apply(layer);
}

void layer_drag_whole(Layer *layer, vec3s shift)
{
    int left = layer->body.nodes[BODY_LEFT_FOOT], right = layer->body.nodes[BODY_RIGHT_FOOT];
    float lower = fminf(layer->keyed[left].position.y, layer->keyed[right].position.y);
    shift.y += catch_on_floor(layer, left, lower + shift.y);
    layer_carry(layer, (vec3s){0}, glms_quat_identity(), shift);
}

// A joint's keyed turn, about the axes that the skeleton stands in.
static versors keyed_turn(const Layer *layer, int joint)
{
    versors frame = armature_rotation(unposed(layer), joint);
    return seen_from(glms_quat_conjugate(frame), layer->keyed[joint].rotation);
}

// The point on the ground between the base's feet.
static vec3s home_of(const Layer *layer)
{
    vec3s home =
        glms_vec3_center(armature_position(unposed(layer), layer->body.nodes[BODY_LEFT_FOOT]),
                         armature_position(unposed(layer), layer->body.nodes[BODY_RIGHT_FOOT]));
    return v3(home.x, 0, home.z);
}

Transform layer_stance(const Layer *layer)
{
    Transform stance = transform_identity();
    if (!has_body(layer))
        return stance;

    // A foot's sideways axis tells its heading however steeply it is pitched.
    vec3s left = {0};
    for (int side = 0; side < 2; side++) {
        int foot = limb_on(layer, side, BODY_LEFT_THIGH).end;
        stance.position = glms_vec3_muladds(layer->keyed[foot].position, 0.5f, stance.position);
        left = glms_vec3_add(left, glms_quat_rotatev(keyed_turn(layer, foot), v3(1, 0, 0)));
    }
    stance.position.y = 0;
    stance.rotation = glms_quatv(atan2f(-left.z, left.x), v3(0, 1, 0));
    return stance;
}

void layer_stand_at(Layer *layer, Transform stance)
{
    if (!has_body(layer))
        return;
    Transform now = layer_stance(layer);
    layer_carry(layer, glms_vec3_add(home_of(layer), now.position),
                between(now.rotation, stance.rotation),
                glms_vec3_sub(stance.position, now.position));
}

vec3s layer_reflect(const Layer *layer, vec3s direction)
{
    vec3s left = glms_quat_rotatev(layer_stance(layer).rotation, v3(1, 0, 0));
    return glms_vec3_muladds(left, -2 * glms_vec3_dot(direction, left), direction);
}

// The frame in which a joint's keyed position is measured.
static mat4s offset_frame(const Layer *layer, int joint)
{
    int above = layer_is_foot(layer, joint) ? -1 : layer->parents[joint];
    return armature_matrix(unposed(layer), above);
}

// It is brought home, where its own left is +x, mirrored there, and taken back.
void layer_mirror(Layer *layer)
{
    Transform stance = layer_stance(layer);
    layer_stand_at(layer, transform_identity());

    Transform *mirrored = memory_new((size_t)layer->count, sizeof(Transform));
    for (int joint = 0; joint < layer->count; joint++) {
        int twin = layer->twins[joint];
        vec3s shift = glms_mat4_mulv3(offset_frame(layer, twin), layer->keyed[twin].position, 0);
        versors turn = keyed_turn(layer, twin);
        mirrored[joint] = (Transform){
            .position = glms_mat4_mulv3(glms_mat4_inv(offset_frame(layer, joint)),
                                        v3(-shift.x, shift.y, shift.z), 0),
            .rotation = seen_from(armature_rotation(unposed(layer), joint),
                                  (versors){{turn.x, -turn.y, -turn.z, turn.w}}),
            .scale = layer->keyed[twin].scale,
        };
    }
    free(layer->keyed);
    layer->keyed = mirrored;
    layer_apply(layer);
    layer_stand_at(layer, stance);
}
