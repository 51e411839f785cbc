// model_meta.h: a meta file for a model.
#pragma once

#include "app/scene.h"
#include "meta/feature.h"

// Reads the file that --meta names, or else NAME.meta beside the model if it is there.
bool model_meta_read(Files files, Meta *meta, Problems *problems);

// Model files know nothing of switches or DOF nodes, so each node first becomes the kind that its
// feature needs. A DOF node turns freely; state n of a multi-switch shows its first n children.
void model_meta_attach(Features *features, Graph *graph, const Meta *meta, Problems *problems);
