// node.h: a scene graph: a tree of nodes, each placed on its parent.
//
//     static void spin(Node *node, double time_s, void *context)
//     {
//         node_set_rotation(node, glms_quatv(time_s, v3(0, 1, 0))); // A radian a second, about y.
//     }
//     static void draw_node(const Node *node, mat4s world, void *context)
//     {
//         mat4s place = glms_mat4_mul(world, node->base);
//         if (node->mesh)
//             render_mesh(node->mesh, world_to_clip, place, node->colour);
//     }
//
//     Node *sun = node_new((NodeDef){.mesh = ball, .colour = COLOUR_YELLOW});
//     Node *orbit = node_add(sun, (NodeDef){.update = spin});
//     node_add(orbit, (NodeDef){.mesh = ball, .position = v3(3, 0, 0), .colour = COLOUR_SKY});
//
//     node_traverse(sun, glms_mat4_identity(), time_s, draw_node, NULL); // In every frame.
//
// A node has two transforms. The dynamic one is animated, and the children inherit it. The base one
// is static, and shapes only the node's own mesh. So a mesh is drawn with world x base, where
// world = the parent's world x matrix.
#pragma once

#include "geom/material.h"
#include "geom/mesh.h"
#include "math/transform.h"

typedef struct Node Node;

// A callback, which poses its node for a time.
typedef void NodeUpdate(Node *node, double time_s, void *context);

// Which bin a node's mesh is drawn in (lab 4). HINT_AUTO follows its alpha and its texture.
typedef enum { HINT_AUTO, HINT_OPAQUE, HINT_TRANSPARENT } RenderHint;

// What a node starts as. Leave out whatever you do not need: a rotation or a scale that is left out
// is none, and a colour is white.
typedef struct {
    const char *name; // It is copied.

    // The dynamic transform.
    vec3s position;
    versors rotation;
    vec3s scale;

    Transform base;
    Mesh *mesh;         // Shared, not copied, as is the material.
    Material *material; // NULL is plain, lit and white.
    Colour colour;      // Multiplies the material's.
    RenderHint hint;
    bool hidden;

    NodeUpdate *update;
    void *context; // Whatever the callback needs.
} NodeDef;

// Hears of the changes to a tree. Your own trees need none: it is how support/graph builds
// switches, instances and a faster update on this one.
typedef struct {
    void (*moved)(Node *node);   // Its matrix has changed.
    void (*changed)(Node *node); // It is new, or its children, mesh or callback have changed.
} NodeListener;

struct Node {
    // Read these. The functions below change them.
    Node *parent, *first_child, *last_child, *next_sibling;
    char *name; // NULL if it has none.
    Mesh *mesh;
    NodeUpdate *update;
    void *context;
    NodeListener *listener; // A child takes its parent's. May be NULL.
    int id;                 // The listener's number for this node.
    Transform transform;    // The dynamic transform,
    mat4s matrix;           // and the same as a matrix.

    // Change these freely.
    mat4s base;
    Material *material;
    Colour colour;
    RenderHint hint;
    bool hidden; // With all that is below it.
};

Node *node_new(NodeDef def);               // The root of a new tree.
Node *node_add(Node *parent, NodeDef def); // The last child of `parent`.

// Takes a node out of its tree, and frees it with all that is below it, but not their meshes.
void node_remove(Node *node);

// Makes it the last child of `parent`, in the same tree, and keeps its local transform. Returns
// false, and changes nothing, if `parent` is the node itself or below it.
bool node_reparent(Node *node, Node *parent);

// Each sets the dynamic transform, or a part of it.
void node_set_transform(Node *node, Transform transform);
void node_set_position(Node *node, vec3s position);
void node_set_rotation(Node *node, versors rotation);
void node_set_scale(Node *node, vec3s scale);
void node_set_matrix(Node *node, mat4s matrix); // Its last row is 0 0 0 1. Shear is kept.

void node_set_mesh(Node *node, Mesh *mesh);

// Gives a callback to a node that has none. A callback may add nodes, but not remove any.
void node_add_callback(Node *node, NodeUpdate *update, void *context);

// What a traversal does at each node: usually, draw its mesh if it has one.
typedef void NodeVisit(const Node *node, mat4s world, void *context);

// The traversal. It runs the node's callback, visits the node, and then does the same for each
// child in turn. It passes over what is hidden. For a root, `parent_world` is the identity.
void node_traverse(Node *node, mat4s parent_world, double time_s, NodeVisit *visit, void *context);

// The product of the matrices from the root down to this node, and where that puts its origin.
mat4s node_world(const Node *node);
vec3s node_world_position(const Node *node);

// For a loop over `top` and all that is below it, in the traversal's order:
//     for (Node *node = top; node; node = node_next(node, top))
Node *node_next(const Node *node, const Node *top);
