// gltf_sampler.h: the keys of a glTF animation.
#pragma once

#include "import/gltf/gltf_reader.h"

// Adds a clip for animation number `index`, without the channels that move nothing in the scene.
bool gltf_read_animation(GltfReader *reader, int index);
