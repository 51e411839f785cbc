// assimp.h: reading FBX, COLLADA and OBJ, through the assimp library.
#pragma once

#include "import/import.h"

// In the names of those FBX nodes that are assimp's helpers: "arm_$AssimpFbx$_Rotation".
#define FBX_HELPER "_$AssimpFbx$_"

// Respells what assimp would misread.
bool assimp_tidy_obj(ModelSource *source, Problems *problems);

// Ends each take FBX_GRACE_S late, or assimp drops its last keys.
enum { FBX_GRACE_S = 3600 };
void assimp_tidy_fbx(ModelSource *source);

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
