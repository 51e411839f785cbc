#include "scene/node.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

void node_traverse(Node *node, mat4s parent_world, double time_s, NodeVisit *visit, void *context)
{
    if (node->update)
        node->update(node, time_s, node->context);
    if (node->hidden)
        return;
    mat4s world = glms_mat4_mul(parent_world, node->matrix);
    visit(node, world, context);
    for (Node *child = node->first_child; child; child = child->next_sibling)
        node_traverse(child, world, time_s, visit, context);
}

mat4s node_world(const Node *node)
{
    if (!node->parent)
        return node->matrix;
    return glms_mat4_mul(node_world(node->parent), node->matrix);
}

vec3s node_world_position(const Node *node)
{
    return glms_vec3(node_world(node).col[3]);
}

Node *node_next(const Node *node, const Node *top)
{
    if (node->first_child)
        return node->first_child;
    while (node != top && !node->next_sibling)
        node = node->parent;
    return node == top ? NULL : node->next_sibling;
}

// Building the tree.

static void tell_changed(Node *node)
{
    if (node->listener)
        node->listener->changed(node);
}

static void attach(Node *node, Node *parent)
{
    if (parent->last_child)
        parent->last_child->next_sibling = node;
    else
        parent->first_child = node;
    parent->last_child = node;
    node->parent = parent;
    node->listener = parent->listener;
    tell_changed(node);
}

static void detach(Node *node)
{
    Node *parent = node->parent;
    Node *before = NULL;
    for (Node *sibling = parent->first_child; sibling != node; sibling = sibling->next_sibling)
        before = sibling;

    if (before)
        before->next_sibling = node->next_sibling;
    else
        parent->first_child = node->next_sibling;
    if (parent->last_child == node)
        parent->last_child = before;
    node->parent = NULL;
    node->next_sibling = NULL;
    tell_changed(parent);
}

Node *node_new(NodeDef def)
{
    Transform transform = transform_completed(
        (Transform){.position = def.position, .rotation = def.rotation, .scale = def.scale});
    Node *node = memory_new(1, sizeof *node);
    *node = (Node){
        .name = def.name && def.name[0] ? memory_copy_text(def.name) : NULL,
        .mesh = def.mesh,
        .update = def.update,
        .context = def.context,
        .transform = transform,
        .matrix = transform_matrix(transform),
        .base = transform_matrix(transform_completed(def.base)),
        .material = def.material,
        .colour = colour_or_white(def.colour),
        .hint = def.hint,
        .hidden = def.hidden,
    };
    return node;
}

Node *node_add(Node *parent, NodeDef def)
{
    Node *node = node_new(def);
    attach(node, parent);
    return node;
}

// From the leaves up, and with no recursion, so that a tree of any depth can be freed.
void node_remove(Node *node)
{
    if (node->parent)
        detach(node);
    while (node) {
        while (node->first_child)
            node = node->first_child;
        Node *parent = node->parent;
        if (parent)
            parent->first_child = node->next_sibling;
        free(node->name);
        free(node);
        node = parent;
    }
}

bool node_reparent(Node *node, Node *parent)
{
    assert(node->listener == parent->listener);
    for (const Node *above = parent; above; above = above->parent)
        if (above == node)
            return false;
    if (node->parent)
        detach(node);
    attach(node, parent);
    return true;
}

void node_set_mesh(Node *node, Mesh *mesh)
{
    node->mesh = mesh;
    tell_changed(node);
}

void node_add_callback(Node *node, NodeUpdate *update, void *context)
{
    assert(!node->update);
    node->update = update;
    node->context = context;
    tell_changed(node);
}

// Moving a node.

static void tell_moved(Node *node)
{
    if (node->listener)
        node->listener->moved(node);
}

static void follow_transform(Node *node)
{
    node->matrix = transform_matrix(node->transform);
    tell_moved(node);
}

void node_set_transform(Node *node, Transform transform)
{
    node->transform = transform;
    follow_transform(node);
}

void node_set_position(Node *node, vec3s position)
{
    node->transform.position = position;
    follow_transform(node);
}

void node_set_rotation(Node *node, versors rotation)
{
    // Part by part, because gcc makes slow work of copying a quaternion whole.
    node->transform.rotation.imag = rotation.imag;
    node->transform.rotation.real = rotation.real;
    follow_transform(node);
}

void node_set_scale(Node *node, vec3s scale)
{
    node->transform.scale = scale;
    follow_transform(node);
}

void node_set_matrix(Node *node, mat4s matrix)
{
    node->transform = transform_from_matrix(matrix);
    node->matrix = matrix;
    tell_moved(node);
}
