#include "model/armature.h"

#include "model/limb.h"

// A limb whose middle is off its line by less than this share of a bone counts as straight.
static const float NEARLY_STRAIGHT = 0.02f;

mat4s armature_matrix(Armature armature, int joint)
{
    mat4s matrix = glms_mat4_identity();
    for (; joint >= 0; joint = armature.parents[joint])
        matrix = glms_mat4_mul(transform_matrix(armature.joints[joint]), matrix);
    return matrix;
}

vec3s armature_position(Armature armature, int joint)
{
    return glms_vec3(armature_matrix(armature, joint).col[3]);
}

versors armature_rotation(Armature armature, int joint)
{
    versors rotation = glms_quat_identity();
    for (; joint >= 0; joint = armature.parents[joint])
        rotation = glms_quat_mul(armature.joints[joint].rotation, rotation);
    return glms_quat_normalize(rotation);
}

void armature_orient(Armature armature, int joint, versors rotation)
{
    versors above = armature_rotation(armature, armature.parents[joint]);
    armature.joints[joint].rotation = glms_quat_mul(glms_quat_conjugate(above), rotation);
}

void armature_turn(Armature armature, int joint, versors turn)
{
    armature_orient(armature, joint, glms_quat_mul(turn, armature_rotation(armature, joint)));
}

// Turns `joint` by as little as it takes for `tip` to lie on the way to `target`.
static void point(Armature armature, int joint, int tip, vec3s target)
{
    vec3s pivot = armature_position(armature, joint);
    vec3s now = glms_vec3_sub(armature_position(armature, tip), pivot);
    armature_turn(armature, joint, limb_swing(now, glms_vec3_sub(target, pivot)));
}

static Limb limb_of(Armature armature, LimbJoints joints)
{
    return (Limb){
        .root = armature_position(armature, joints.root),
        .middle = armature_position(armature, joints.middle),
        .end = armature_position(armature, joints.end),
    };
}

static vec3s bend_of(Limb limb, vec3s if_straight)
{
    vec3s axis = glms_vec3_normalize(glms_vec3_sub(limb.end, limb.root));
    vec3s upper = glms_vec3_sub(limb.middle, limb.root);
    vec3s off_line = glms_vec3_muladds(axis, -glms_vec3_dot(upper, axis), upper);
    float lacking = NEARLY_STRAIGHT * glms_vec3_norm(upper) - glms_vec3_norm(off_line);
    return glms_vec3_muladds(if_straight, 2 * fmaxf(lacking, 0), off_line);
}

// The limb swings round as one piece, and then folds or unfolds in the plane that it lies in.
void armature_reach(Armature armature, LimbJoints joints, vec3s target, vec3s if_straight)
{
    Limb before = limb_of(armature, joints);
    versors swing =
        limb_swing(glms_vec3_sub(before.end, before.root), glms_vec3_sub(target, before.root));
    armature_turn(armature, joints.root, swing);

    vec3s bend = glms_quat_rotatev(swing, bend_of(before, if_straight));
    Limb after = limb_reach(before, target, bend);
    point(armature, joints.root, joints.middle, after.middle);
    point(armature, joints.middle, joints.end, after.end);
}
