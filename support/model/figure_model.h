// figure_model.h: the figure of figure.h as a model, so that it can lend a motion or borrow one.
#pragma once

#include "model/figure.h"
#include "model/model.h"

// A node for each of its joints, in their order, with its arms and legs straight down. It has no
// mesh and no clip. The caller frees it.
Model *figure_model_new(void);

// Gives it a clip in which it walks along +z at a steady pace.
void figure_model_add_walk(Model *model, double length_s);

// The figure at a time of one of that model's clips.
Figure figure_model_pose(const Model *model, const Clip *clip, double time_s);
