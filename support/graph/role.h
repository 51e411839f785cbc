// role.h: what a node of a Graph can be besides a transform: an instance, a switch or a DOF.
//
// Each function takes a node that is in a Graph. One that gives it a role returns that node:
//     Node *lamps = role_make_switch(node_add(mast, (NodeDef){.name = "lamps"}));
#pragma once

#include "scene/node.h"

// A node of any kind may have children and a mesh.
typedef enum {
    NODE_TRANSFORM,    // Moves its children, and no more.
    NODE_INSTANCE,     // A shared subtree occurs under it, before its own children.
    NODE_SWITCH,       // Shows child number `state`, counted from 0; or none, if there is no such.
    NODE_MULTI_SWITCH, // Shows child i if bit i of masks[state] is set.
    NODE_DOF,          // Moves only within its "degrees of freedom": see meta/dof.h.
} NodeKind;

// How far a DOF node may turn about, and slide along, each of its axes, away from its rest.
typedef struct {
    vec3s min_rad, max_rad;
    vec3s min_m, max_m;
} DofLimits;

typedef struct {
    NodeKind kind;
    Node *shared; // Of an instance.

    uint64_t *masks; // Of a multi-switch.
    int mask_count;

    Transform rest; // Of a DOF: its transform when it became one.
    DofLimits limits;

    char **annotations; // Notes from a modelling program, which a meta file can match.
    int annotation_count, annotation_capacity;
} Role;

// For a node that was given no role, this is a NODE_TRANSFORM with no annotations.
const Role *role_of(const Node *node);

// `shared` is a child of the graph's library, and must stay there as long as its instances do.
Node *role_make_instance(Node *node, Node *shared);

// A switch starts in state 0, and graph_set_state sets another. The masks are copied.
Node *role_make_switch(Node *node);
Node *role_make_multi_switch(Node *node, const uint64_t *masks, int mask_count);

Node *role_make_dof(Node *node, DofLimits limits);

// Adds a copy of the text to the node's annotations.
Node *role_annotate(Node *node, const char *annotation);

bool role_is_switch(const Node *node); // Of either kind.

// "transform", "multi-switch" and so on.
const char *role_kind_name(NodeKind kind);

void role_free(Role *role); // Accepts NULL. A graph frees its nodes' roles itself.
