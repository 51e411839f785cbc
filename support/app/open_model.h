// open_model.h: what the scenes that play one model file share: opening it, listing its clips for a
// parameter, and dumping its morph weights.
#pragma once

#include "anim/wrap.h"
#include "app/scene.h"
#include "model/puppet.h"

// Start from {0}.
typedef struct {
    Model *model;
    const char **clip_names; // For Param.choices. A model with no clips has one, "none".
} OpenModel;

// Reads the file, or the example character if there is none. Further files lend it their clips.
Model *open_model_read(Files files, Problems *problems);

// Takes the model over, in place of the last one, and follows its side files.
void open_model_set(OpenModel *open, Model *model);
void open_model_close(OpenModel *open);

// If the model has no clips, says so at the foot of `area`.
void open_model_draw_absence(const OpenModel *open, Rect area);

// NULL if there is no such clip.
const Clip *open_model_clip(const OpenModel *open, int index);

// One lap of the clip, which may be NULL. The lab's time is the file's own.
Timing open_model_timing(const Clip *clip, Wrap wrap);

// NAME.weight0 and so on, for each node with morph targets. `nodes` came from model_add_to.
void open_model_report_weights(Report *report, const Model *model, Node *const *nodes,
                               const float *weights);

// bounds.low.x to bounds.high.z: around the deformed meshes, if it has any.
void open_model_report_bounds(Report *report, const Puppet *puppet);
