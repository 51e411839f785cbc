// figure_aim.c: making the figure reach for things and look at them.
#include "math/rotation.h"
#include "model/armature.h"
#include "model/figure.h"

#include <assert.h>

static const float MOST_TURN_RAD = 1.3f, MOST_NOD_RAD = 0.8f;
static const float EYES_ABOVE_NECK_M = 0.138f;

static Armature armature_of(Figure *figure, int parents[FIGURE_JOINTS])
{
    for (int joint = 0; joint < FIGURE_JOINTS; joint++)
        parents[joint] = figure_parent(joint);
    return (Armature){.parents = parents, .joints = figure->joints};
}

Figure figure_reach(Figure figure, mat4s place, FigureJoint end, vec3s target)
{
    bool is_foot = end == FIGURE_LEFT_FOOT || end == FIGURE_RIGHT_FOOT;
    assert(is_foot || end == FIGURE_LEFT_HAND || end == FIGURE_RIGHT_HAND);
    int parents[FIGURE_JOINTS];
    Armature armature = armature_of(&figure, parents);
    LimbJoints limb = {.root = parents[parents[end]], .middle = parents[end], .end = (int)end};

    // Knees bend forwards and elbows backwards. A foot keeps its angle to the ground.
    vec3s bend = v3(0, 0, is_foot ? 1 : -1);
    bend = glms_quat_rotatev(armature_rotation(armature, limb.root), bend);
    versors tilt = armature_rotation(armature, limb.end);
    armature_reach(armature, limb, glms_mat4_mulv3(glms_mat4_inv(place), target, 1), bend);
    if (is_foot)
        armature_orient(armature, limb.end, tilt);
    return figure;
}

Figure figure_look_at(Figure figure, mat4s place, vec3s target, float amount)
{
    int parents[FIGURE_JOINTS];
    mat4s chest = armature_matrix(armature_of(&figure, parents), FIGURE_CHEST);
    vec3s seen = glms_mat4_mulv3(glms_mat4_inv(glms_mat4_mul(place, chest)), target, 1);
    Transform *head = &figure.joints[FIGURE_HEAD];
    seen = glms_vec3_sub(seen, head->position);

    // The head turns on the neck, which is below the line of sight.
    float distance_m = fmaxf(glms_vec3_norm(seen), EYES_ABOVE_NECK_M);
    float nod_rad = asinf(EYES_ABOVE_NECK_M / distance_m) - atan2f(seen.y, hypotf(seen.x, seen.z));
    float turn_rad = atan2f(seen.x, seen.z);
    versors looking =
        rotation_from_euler(v3(glm_clamp(nod_rad, -MOST_NOD_RAD, MOST_NOD_RAD),
                               glm_clamp(turn_rad, -MOST_TURN_RAD, MOST_TURN_RAD), 0));
    head->rotation = rotation_nlerp(head->rotation, looking, amount);
    return figure;
}
