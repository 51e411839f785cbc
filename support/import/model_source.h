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
    int channels[9]; // 0 to 2 move along x, y and z; 3 to 5 turn about them; 6 to 8 scale them.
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
    int buffer_count, buffer_capacity;
    struct Accessor *accessors; // One for each of the file's.
    double bytes_laid_out;      // For the accessors that no buffer held in full.

    BvhJoint *joints; // One for each name.
    float *frames;    // Column by column, as they are used.
    int frame_count, column_count;
    double frame_time_s;
} ModelSource;

void model_source_free(ModelSource *source);

// Notes a name, and returns its number.
int model_source_add_name(ModelSource *source, const char *name);

// The path of a file that the model names relative to its own folder.
void model_source_beside(const ModelSource *source, const char *name, char path[FILE_PATH_LENGTH]);
