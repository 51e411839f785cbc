// model.h: all that a model file holds, in memory, and putting it into a scene graph.
//
//     Model *model = model_read("fox.glb", problems);        // import/model_file.h
//     Node *fox = model_add_to(model, graph->root, NULL);
//
// That shows it at rest. scene/puppet.h plays its clips.
#pragma once

#include "anim/skin.h"
#include "model/clip.h"
#include "scene/node.h"

typedef struct {
    int node;           // Into the model's nodes.
    mat4s inverse_bind; // From the mesh to the joint's own space, in the bind pose.
} SkinJoint;

typedef struct {
    Mesh *mesh; // Triangles, at rest.
    Material *material;
    RenderHint hint;

    // Morph targets: offsets[t][v] is how far target t moves vertex v, or its normal. The
    // arrays of vectors are among the model's `offsets`, and several targets may share one.
    int target_count;
    vec3s **position_offsets, **normal_offsets;

    // It is skinned if it has joints.
    SkinJoint *joints;
    int joint_count;
    SkinWeights skin;
} ModelMesh;

typedef struct {
    char *name; // NULL for a node that the file does not name as such.
    int parent; // An earlier node, or -1.

    // At rest. A matrix cannot tell which axis is mirrored, nor the turn of something scaled to 0,
    // so the file's own three parts are kept where it has them.
    mat4s matrix;
    Transform parts;
    bool has_parts;

    char **annotations;
    int annotation_count;

    // A file's node with several meshes has one here, and the others on unnamed children that have
    // the same `first_weight`.
    const ModelMesh *mesh; // May be NULL.
    int first_weight, weight_count;
} ModelNode;

typedef struct {
    ModelNode *nodes;
    ModelMesh *meshes;
    Material *materials;
    Image **images;
    Clip *clips;
    int node_count, mesh_count, material_count, image_count, clip_count;

    vec3s **offsets;
    int offsets_count;

    // The morph weights of all nodes, at rest, and the names of their targets ("" if none).
    float *weights;
    char **weight_names;
    int weight_count;

    char **side_files; // The paths of the other files that it was read from, or that it lacks.
    int side_file_count, side_file_capacity;
    bool z_up; // The file says so. Its coordinates are kept as they are.
} Model;

void model_free(Model *model); // Accepts NULL.

// A node's transform at rest.
Transform model_rest(const ModelNode *node);
void model_set_rest(ModelNode *node, Transform parts);

// A joint's name without a prefix such as "mixamorig:" or "Armature|".
const char *model_bare_name(const char *name);

// Takes the clip over, as number `index`. Its name is a copy of `name`, with "#2" or more after it
// if another clip has that in any letter case: --set and replays go by these names.
void model_insert_clip(Model *model, int index, Clip clip, const char *name);

// Adds to its list of side files.
void model_note_file(Model *model, const char *path);

// Adds the model's nodes below `parent` and returns the top one. They share the model's meshes, so
// free the model only when they will not be drawn again. If `made` is not NULL, it gets the graph's
// node for each of the model's.
Node *model_add_to(const Model *model, Node *parent, Node **made);
