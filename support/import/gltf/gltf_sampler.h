// gltf_sampler.h: the keys of a glTF animation.
#pragma once

#include "import/model_source.h"
#include "model/clip.h"

// Reads the channels of animation number `index` into `clip`, but not those that are no node's.
// Each one's `target` is the file's own index of its node, whatever its kind.
bool gltf_read_samplers(const ModelSource *source, int index, Clip *clip, Problems *problems);
