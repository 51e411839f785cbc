// gltf_reader.h: what has been made so far of a glTF 2 file's parts, so that each is made once.
#pragma once

#include "import/import.h"

// For one accessor.
typedef struct {
    vec3s *offsets; // As a morph target.

    // As the values of a channel, whose times were those of accessor number `input`.
    Channel channel;
    int input;
} GltfMade;

typedef struct {
    Import *import;
    const ModelSource *source;
    int *placed;    // For each of the file's nodes, its index in the model, or -1.
    GltfMade *made; // For each accessor.
} GltfReader;
