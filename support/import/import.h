// import.h: making a Model of a ModelSource: what the readers of all formats share.
#pragma once

#include "import/model_source.h"
#include "model/model.h"

typedef struct {
    const char *name; // As assimp has it.
    int node;
} NodeName;

typedef struct {
    const ModelSource *source;
    const struct aiScene *scene;
    Model *model;
    Problems *problems;

    // A literal reading has COLLADA nodes by their ids, and a helper node for each part of an FBX
    // transform. It is kept only where assimp would get the plain one wrong: where names repeat, or
    // a node has a pivot.
    bool literal, must_be_literal;

    NodeName *names; // Sorted.
    int name_count;
    int side_file_capacity, node_capacity;
    json_t *known;  // The index of each image or mesh that has been made, so that it is made once.
    bool has_lines; // Or points.
    double key_counts[CHANNEL_WEIGHTS + 1];
} Import;

// Sets the error "FILE: cause". Whatever fails, here or in a format's folder, has set the error.
PRINTF_LIKE(2) bool import_fail(const Import *import, const char *format, ...);

// Returns its index, or -1 on failure. `name` is copied, and may be "" for none.
int import_add_node(Import *import, const char *name, ModelNode node);

// Both are for the node added last. Each line of `text` is an annotation.
void import_add_weight(Import *import, const char *name, float at_rest);
void import_annotate(Import *import, const char *text);

// A channel goes to the clip added last, which takes it over even on failure.
void import_add_clip(Import *import, const char *name);
bool import_add_channel(Import *import, Channel channel);

// The picture in `embedded`, if that has data, or else the file `name`. NULL comes with a warning.
Image *import_texture(Import *import, const char *name, Bytes embedded);

// Adds to the model's list of side files.
void import_note_file(Import *import, const char *path);

// glTF gives its colours in linear light; the other formats give them as they are shown.
Colour import_colour(const Import *import, Colour colour);

// Checks that the model has something to show, and fits its meshes' bounds.
bool import_finish(Import *import);

// assimp stores a matrix by rows.
static inline mat4s import_matrix(const float *rows)
{
    mat4s matrix;
    for (int i = 0; i < 16; i++)
        matrix.raw[i % 4][i / 4] = rows[i];
    return matrix;
}

// And small enough that their squares are, too.
#define NOT_FINITE "NaN, infinite or beyond 1e15"
static inline bool import_all_finite(const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!(fabsf(numbers[i]) <= 1e15f))
            return false;
    return true;
}
