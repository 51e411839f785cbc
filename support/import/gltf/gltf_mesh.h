// gltf_mesh.h: the materials and meshes of a glTF 2 file.
#pragma once

#include "import/import.h"

// The file's, and then the default one.
void gltf_read_materials(Import *import);

// Adds a primitive to the model's meshes, which have room for it. `skin` may be NULL. Each joint's
// `node` is the file's own index of it.
bool gltf_read_primitive(Import *import, const json_t *primitive, const json_t *skin);
