// gltf_material.h: the materials of a glTF 2 file.
#pragma once

#include "import/import.h"

// The file's, and then the default one.
void gltf_read_materials(Import *import);

// The object that names a material's base texture, with its set of coordinates; or NULL.
const json_t *gltf_material_texture(const json_t *material);
