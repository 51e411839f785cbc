// model_source.h: a model file, checked and taken apart as far as its own format goes.
#pragma once

#include "base/problems.h"
#include "io/file.h"
#include "math/vectors.h"

#include <jansson.h>

typedef enum { FORMAT_GLTF, FORMAT_BVH, FORMAT_FBX, FORMAT_COLLADA, FORMAT_OBJ } ModelFormat;

typedef struct {
    char *data;
    size_t size;
} Bytes;

typedef struct {
    int parent; // An earlier joint, or -1.
    vec3s offset;
    int first_column, channel_count;
    int channels[6]; // 0 to 2 move along x, y and z; 3 to 5 turn about them.
} BvhJoint;

// Start from {.path = ...}.
typedef struct {
    const char *path;
    ModelFormat format;
    Bytes bytes;

    char **names; // Of a BVH's joints ("" for an End Site), or of the files that a model refers to.
    int name_count, name_capacity;

    json_t *gltf; // With its buffers. NULL for anything but glTF 2.
    Bytes *buffers;
    int buffer_count;

    BvhJoint *joints; // One for each name.
    float *frames;    // Column by column, as they are used.
    int frame_count, column_count;
    double frame_time_s;
} ModelSource;

// Reads the file at `path`; or, if `built_in` is not NULL, takes a copy of those bytes for it.
bool model_source_read(ModelSource *source, const char *built_in, size_t size, Problems *problems);
void model_source_free(ModelSource *source);

// Notes a name, and returns its number.
int model_source_add_name(ModelSource *source, const char *name);

// The path of a file that the model names relative to its own folder.
void model_source_beside(const ModelSource *source, const char *name, char path[FILE_PATH_LENGTH]);

// What model_source_read does with the `bytes` of each format.
bool bvh_tidy(ModelSource *source, Problems *problems);  // Makes joints and frames of them.
bool gltf_tidy(ModelSource *source, Problems *problems); // Makes JSON and plain buffers of them.
bool obj_tidy(ModelSource *source, Problems *problems);  // Respells what assimp would misread.
void fbx_tidy(
    ModelSource *source); // Ends each take FBX_GRACE_S late, or assimp drops its last keys.

enum { FBX_GRACE_S = 3600 };
