// model_file.h: reading a model and its animation. docs/formats/models.md says what is read.
#pragma once

#include "base/asset.h"
#include "base/problems.h"
#include "model/model.h"

#define OWN_MODEL_EXTENSIONS ".gltf .glb .vrm .vrma .bvh .fbx" // These need no assimp.
#define ANIMATED_MODEL_EXTENSIONS OWN_MODEL_EXTENSIONS " .dae"
#define MODEL_EXTENSIONS ANIMATED_MODEL_EXTENSIONS " .obj"

// The caller frees the model. NULL if the file is bad, or needs something that the kit cannot play,
// such as assimp. What can be done without, such as a texture, is a warning.
Model *model_read(const char *path, Problems *problems);

// The same for a .glb that is compiled in.
Model *model_read_asset(const Asset *asset, Problems *problems);

// The example character: skinned, with three clips and three morph targets.
extern const Asset asset_pip_glb;
