#include "model/figure_model.h"

#include "base/memory.h"
#include "model/pose.h"

#include <string.h>

static const char *const NAMES[FIGURE_JOINTS] = {
    "hips",       "chest",      "head",          "left_arm",   "left_forearm",
    "left_hand",  "left_thigh", "left_shin",     "left_foot",  "left_heel",
    "left_toe",   "right_arm",  "right_forearm", "right_hand", "right_thigh",
    "right_shin", "right_foot", "right_heel",    "right_toe",
};

Model *figure_model_new(void)
{
    Model *model = memory_new(1, sizeof *model);
    model->nodes = memory_new(FIGURE_JOINTS, sizeof(ModelNode));
    model->node_count = FIGURE_JOINTS;
    Figure figure = figure_stand();
    for (int j = 0; j < FIGURE_JOINTS; j++)
        figure.joints[j].rotation = glms_quat_identity();
    mat4s worlds[FIGURE_JOINTS];
    figure_worlds(&figure, glms_mat4_identity(), worlds);
    figure.joints[FIGURE_HIPS].position.y -= worlds[FIGURE_LEFT_HEEL].m31; // Onto the floor.

    for (int j = 0; j < FIGURE_JOINTS; j++) {
        model->nodes[j] =
            (ModelNode){.name = memory_copy_text(NAMES[j]), .parent = figure_parent(j)};
        model_set_rest(&model->nodes[j], figure.joints[j]);
    }
    return model;
}

void figure_model_add_walk(Model *model, double length_s)
{
    const double speed = 1.1, keys_a_second = 60;
    int count = (int)(length_s * keys_a_second) + 1;
    Channel path = channel_new(CHANNEL_POSITION, FIGURE_HIPS, INTERPOLATE_EASED, count, 3);
    Channel turns[FIGURE_JOINTS];
    for (int j = 0; j < FIGURE_JOINTS; j++)
        turns[j] = channel_new(CHANNEL_ROTATION, j, INTERPOLATE_EASED, count, 4);

    for (size_t key = 0; key < (size_t)count; key++) {
        double time_s = (double)key / keys_a_second;
        Figure figure = figure_walk(speed * time_s);
        figure.joints[FIGURE_HIPS].position.z += (float)(speed * time_s);
        path.times_s[key] = time_s;
        memcpy(&path.values[3 * key], figure.joints[FIGURE_HIPS].position.raw, sizeof(vec3));
        for (int j = 0; j < FIGURE_JOINTS; j++) {
            turns[j].times_s[key] = time_s;
            memcpy(&turns[j].values[4 * key], figure.joints[j].rotation.raw, sizeof(versor));
        }
    }
    Clip clip = {0};
    clip_add(&clip, path);
    for (int j = 0; j < FIGURE_JOINTS; j++)
        clip_add(&clip, turns[j]);
    model_insert_clip(model, model->clip_count, clip, "walk");
}

Figure figure_model_pose(const Model *model, const Clip *clip, double time_s)
{
    Figure figure = figure_stand();
    for (int j = 0; j < FIGURE_JOINTS; j++)
        figure.joints[j] = model_rest(&model->nodes[j]);
    pose_sample(&(Pose){.transforms = figure.joints}, clip, time_s);
    return figure;
}
