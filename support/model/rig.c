#include "model/rig.h"

#include "base/memory.h"

#include <stdlib.h>

Rig rig_new(const Model *model)
{
    Rig rig = {
        .model = model,
        .pose = pose_new(model->node_count, model->weight_count),
        .worlds = memory_new(model->node_count, sizeof(mat4s)),
    };
    rig_play(&rig, NULL, 0);
    return rig;
}

void rig_free(Rig *rig)
{
    pose_free(&rig->pose);
    free(rig->worlds);
}

void rig_play(Rig *rig, const Clip *clip, double time_s)
{
    for (int i = 0; i < rig->model->node_count; i++)
        rig->pose.transforms[i] = model_rest(&rig->model->nodes[i]);
    if (clip)
        pose_sample(&rig->pose, clip, time_s);
    rig_update(rig);
}

void rig_update(Rig *rig)
{
    for (int i = 0; i < rig->model->node_count; i++) {
        int parent = rig->model->nodes[i].parent;
        mat4s local = transform_matrix(rig->pose.transforms[i]);
        rig->worlds[i] = parent < 0 ? local : glms_mat4_mul(rig->worlds[parent], local);
    }
}

vec3s rig_position(const Rig *rig, int node)
{
    return node < 0 ? v3(0, 0, 0) : glms_vec3(rig->worlds[node].col[3]);
}

versors rig_rotation(const Rig *rig, int node)
{
    return node < 0 ? glms_quat_identity() : transform_from_matrix(rig->worlds[node]).rotation;
}
