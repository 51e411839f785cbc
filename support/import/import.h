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

    // A literal reading has COLLADA nodes by their ids. It is needed only where names repeat.
    bool literal, must_be_literal;

    NodeName *names; // Sorted.
    int name_count;
    int node_capacity, offsets_capacity, weight_capacity, name_capacity;
    json_t *known;      // The index of each image that has been made, so that it is made once.
    json_t *left_out;   // What has been warned of.
    double bytes_taken; // Of LIMIT_MODEL_BYTES.
    bool has_lines;     // Or points.
    double key_counts[CHANNEL_WEIGHTS + 1];
} Import;

// Sets the error "FILE: cause". Whatever fails, here or in a format's folder, has set the error.
PRINTF_LIKE(2) bool import_fail(const Import *import, const char *format, ...);

// Warns, once, that the model plays without something: "its vertex cache".
void import_leave_out(Import *import, const char *what);

// A small file can ask for a vast model, so each of these is called before the memory is taken.
bool import_afford(Import *import, double bytes);
bool import_afford_keys(Import *import, ChannelKind kind, double count, double bytes_each);

// Nodes point at meshes, so there must be room for them all before the first is added. Adding one
// gives NULL on failure. The attributes are as for mesh_new.
bool import_make_room_for_meshes(Import *import, double most);
ModelMesh *import_add_mesh(Import *import, double vertex_count, double index_count, int attributes);

// Zeroed offsets for a morph target, which the model owns. NULL on failure.
vec3s *import_add_offsets(Import *import, size_t count);

// Gives a mesh the lists of its targets, with nothing in them yet.
bool import_make_room_for_targets(Import *import, ModelMesh *mesh, size_t count);

// A node with the file's own position, rotation and scale.
ModelNode import_placed(int parent, Transform parts);

// Returns its index, or -1 on failure. `name` is copied, and may be "" for none.
int import_add_node(Import *import, const char *name, ModelNode node);

// A node shows the first of a run of the model's meshes. This gives it an unnamed child for each of
// the others. Call it after adding the file's own children, so that a switch counts only those.
bool import_add_further_parts(Import *import, int node, int first_mesh, int mesh_count);

// Both are for the node added last. Each line of `text` is an annotation.
void import_add_weight(Import *import, const char *name, float at_rest);
void import_annotate(Import *import, const char *text);

// A channel goes to the clip added last, which takes it over even on failure.
void import_add_clip(Import *import, const char *name);
bool import_add_channel(Import *import, Channel channel);

// The picture in `embedded`, if that has data, or else the file `name`. It takes its wrapping and
// its blockiness from `style`. NULL comes with a warning.
Image *import_texture(Import *import, const char *name, Bytes embedded, Image style);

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
