// gltf_mesh.h: the meshes of a glTF 2 file.
#pragma once

#include "import/gltf/gltf_reader.h"

// Adds a primitive to the model's meshes. `skin` may be NULL. Each joint's `node` is the file's own
// index of it.
bool gltf_read_primitive(GltfReader *reader, const json_t *json, const json_t *skin);
