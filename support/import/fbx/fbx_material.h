// fbx_material.h: the colours and textures of an FBX file.
#pragma once

#include "import/fbx/fbx_object.h"

// Makes the model's materials: one for each of the file's, whose `made` it becomes, and last a
// plain one for the meshes that have none.
void fbx_materials_read(FbxFile *file, const FbxObjects *objects);

// The name of the set of texture coordinates that a material's picture uses, or "".
const char *fbx_material_uv_set(const FbxObject *material);
