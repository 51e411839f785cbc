// gltf.h: reading glTF 2.
#pragma once

#include "import/import.h"

// Makes JSON and plain buffers of the source's bytes; and then a model of those.
bool gltf_tidy(ModelSource *source, Problems *problems);
bool gltf_import(Import *import);
