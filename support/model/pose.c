#include "model/pose.h"

#include "base/memory.h"
#include "math/rotation.h"

#include <stdlib.h>
#include <string.h>

Pose pose_new(int transform_count, int weight_count)
{
    return (Pose){.transforms = memory_new((size_t)transform_count, sizeof(Transform)),
                  .weights = memory_new((size_t)weight_count, sizeof(float)),
                  .transform_count = transform_count,
                  .weight_count = weight_count};
}

void pose_free(Pose *pose)
{
    free(pose->transforms);
    free(pose->weights);
    *pose = (Pose){0};
}

void pose_copy(Pose *pose, const Pose *from)
{
    memcpy(pose->transforms, from->transforms, (size_t)pose->transform_count * sizeof(Transform));
    memcpy(pose->weights, from->weights, (size_t)pose->weight_count * sizeof(float));
}

// Blending each joint's own rotation keeps the bones their length; blending the joints' places in
// the world would not.
void pose_blend(Pose *pose, const Pose *to, float u)
{
    for (int i = 0; i < pose->transform_count; i++) {
        Transform *a = &pose->transforms[i], b = to->transforms[i];
        a->position = glms_vec3_lerp(a->position, b.position, u);
        a->rotation = rotation_slerp(a->rotation, b.rotation, u);
        a->scale = glms_vec3_lerp(a->scale, b.scale, u);
    }
    for (int i = 0; i < pose->weight_count; i++)
        pose->weights[i] = glm_lerp(pose->weights[i], to->weights[i], u);
}
