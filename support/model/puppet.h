// puppet.h: a model in a scene graph, moved by its clips.
//
//     puppet_play(puppet, playing, time_s); // Sets the nodes' transforms.
//     graph_update(graph, time_s);          // World matrices follow from those,
//     puppet_deform(puppet);                // and the skin from the world matrices.
#pragma once

#include "anim/wrap.h"
#include "model/model.h"
#include "model/pose.h"
#include "tuned/skinning.h"

typedef struct {
    const Model *model;
    Node **nodes; // One for each of the model's. A skinned or morphed one has a mesh of its own.
    Pose pose;    // As last played.

    // The rest is the puppet's own.
    Pose rest, fading;
    bool *moves;     // For each node, whether any clip moves it.
    Mesh **deformed; // For each node; NULL where it shares the model's mesh.
    mat4s *palette;

    SkinMethod *skin; // It is skin_vertex, unless the caller sets another.
} Puppet;

// Adds the model's nodes below `parent`. The model must outlive the puppet. Freeing the puppet
// leaves the nodes to their graph, which must not be drawn again.
Puppet *puppet_new(const Model *model, Node *parent);
void puppet_free(Puppet *puppet);

typedef struct {
    const Clip *clip; // NULL is the rest pose.
    Wrap wrap;

    // If `before` is set, it plays until `change_s` and then gives way to `clip` over `fade_s`.
    const Clip *before;
    double change_s, fade_s;
} Playing;

// How much of the pose at that time is `clip` and not `before`, from 0 to 1.
float playing_share(Playing playing, double time_s);

void puppet_play(Puppet *puppet, Playing playing, double time_s);

// Morphs and then skins each mesh, and fits its bounds.
void puppet_deform(Puppet *puppet);

// After that: in the world, just around the vertices of one node's mesh. Unknown if it has none.
Bounds puppet_mesh_bounds(const Puppet *puppet, int node);
