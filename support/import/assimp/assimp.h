// assimp.h: reading COLLADA, OBJ and glTF 1, through the assimp library.
#pragma once

#include "import/import.h"

// Respells what assimp would misread.
bool assimp_tidy_obj(ModelSource *source, Problems *problems);

// In a build without assimp, this only says so.
bool assimp_import(Import *import);

// Its steps, in order.
void assimp_materials(Import *import);
bool assimp_meshes(Import *import);
bool assimp_nodes(Import *import);
bool assimp_skins(Import *import);
bool assimp_clips(Import *import);

// After assimp_nodes: the index of the node that assimp calls `name`, or -1.
int assimp_find_node(const Import *import, const char *name);
