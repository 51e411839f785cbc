#include "graph/role.h"

#include "base/memory.h"
#include "graph/graph.h"

#include <stdlib.h>

const Role *role_of(const Node *node)
{
    static const Role NONE = {.kind = NODE_TRANSFORM};
    const Role *role = graph_record(node)->role;
    return role ? role : &NONE;
}

static Role *own_role(const Node *node)
{
    NodeRecord *record = graph_record(node);
    if (!record->role)
        record->role = memory_new(1, sizeof(Role));
    return record->role;
}

Node *role_make_instance(Node *node, Node *shared)
{
    Role *role = own_role(node);
    role->kind = NODE_INSTANCE;
    role->shared = shared;
    graph_of(node)->stale = true;
    return node;
}

Node *role_make_switch(Node *node)
{
    own_role(node)->kind = NODE_SWITCH;
    return node;
}

Node *role_make_multi_switch(Node *node, const uint64_t *masks, int mask_count)
{
    Role *role = own_role(node);
    free(role->masks);
    role->kind = NODE_MULTI_SWITCH;
    role->masks = memory_copy(masks, mask_count, sizeof *masks);
    role->mask_count = mask_count;
    return node;
}

Node *role_make_dof(Node *node, DofLimits limits)
{
    Role *role = own_role(node);
    role->kind = NODE_DOF;
    role->rest = node->transform;
    role->limits = limits;
    return node;
}

Node *role_annotate(Node *node, const char *annotation)
{
    Role *role = own_role(node);
    role->annotations = (char **)memory_grow((void *)role->annotations, &role->annotation_capacity,
                                             role->annotation_count + 1, sizeof(char *));
    role->annotations[role->annotation_count++] = memory_copy_text(annotation);
    return node;
}

bool role_is_switch(const Node *node)
{
    NodeKind kind = role_of(node)->kind;
    return kind == NODE_SWITCH || kind == NODE_MULTI_SWITCH;
}

const char *role_kind_name(NodeKind kind)
{
    static const char *const NAMES[] = {
        [NODE_TRANSFORM] = "transform", [NODE_INSTANCE] = "instance",
        [NODE_SWITCH] = "switch",       [NODE_MULTI_SWITCH] = "multi-switch",
        [NODE_DOF] = "DOF transform",
    };
    return NAMES[kind];
}

void role_free(Role *role)
{
    if (!role)
        return;
    for (int i = 0; i < role->annotation_count; i++)
        free(role->annotations[i]);
    free((void *)role->annotations);
    free(role->masks);
    free(role);
}
