#include "model/namesake.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *name;
    int node;
} Named;

static int by_name_then_order(const void *left, const void *right)
{
    const Named *a = left, *b = right;
    int order = strcasecmp(a->name, b->name);
    return order ? order : a->node - b->node;
}

static Named *sorted_names(const Model *model, int *count)
{
    Named *named = memory_new(model->node_count, sizeof *named);
    for (int i = 0; i < model->node_count; i++)
        if (model->nodes[i].name)
            named[(*count)++] = (Named){.name = model_bare_name(model->nodes[i].name), .node = i};
    qsort(named, *count, sizeof *named, by_name_then_order);
    return named;
}

int *namesake_match(const Model *from, const Model *to)
{
    int *matches = memory_new(from->node_count, sizeof *matches);
    for (int i = 0; i < from->node_count; i++)
        matches[i] = -1;
    int from_count = 0, to_count = 0;
    Named *from_names = sorted_names(from, &from_count);
    Named *to_names = sorted_names(to, &to_count);
    for (int a = 0, b = 0; a < from_count && b < to_count;) {
        int order = strcasecmp(from_names[a].name, to_names[b].name);
        if (order == 0)
            matches[from_names[a].node] = to_names[b].node;
        if (order <= 0)
            a++;
        if (order >= 0)
            b++;
    }
    free(from_names);
    free(to_names);
    return matches;
}

// The unnamed node that is there only to carry this one, or -1. See fbx_node.h.
static int helper_of(const Model *model, int node)
{
    int parent = model->nodes[node].parent;
    return parent > 0 && !model->nodes[parent].name ? parent : -1;
}

static void make_way(int *index, int inserted)
{
    if (*index >= inserted)
        (*index)++;
}

// The helper takes the node's number, and its position. The node and all after it move up by one.
static void insert_helper(Model *model, int at)
{
    model->nodes = memory_grow(model->nodes, &(int){0}, model->node_count + 1, sizeof(ModelNode));
    for (int i = 0; i < model->node_count; i++)
        make_way(&model->nodes[i].parent, at);
    for (int i = 0; i < model->mesh_count; i++)
        for (int j = 0; j < model->meshes[i].joint_count; j++)
            make_way(&model->meshes[i].joints[j].node, at);
    for (int i = 0; i < model->clip_count; i++) {
        for (int c = 0; c < model->clips[i].channel_count; c++) {
            Channel *channel = &model->clips[i].channels[c];
            if (channel->kind != CHANNEL_WEIGHTS)
                make_way(&channel->target, channel->kind == CHANNEL_POSITION ? at + 1 : at);
        }
    }
    ModelNode *helper = &model->nodes[at], *node = helper + 1;
    memmove(node, helper, (model->node_count++ - at) * sizeof *node);

    Transform own = model_rest(node), carrying = transform_identity();
    carrying.position = own.position;
    own.position = v3(0, 0, 0);
    *helper = (ModelNode){.parent = node->parent};
    model_set_rest(helper, carrying);
    node->parent = at;
    model_set_rest(node, own);
}

void namesake_add_helpers(const Model *from, Model *to, int *matches)
{
    for (int i = 0; i < from->node_count; i++) {
        if (matches[i] < 0 || !from->nodes[i].name || helper_of(from, i) < 0)
            continue;
        if (helper_of(to, matches[i]) < 0) {
            int at = matches[i];
            insert_helper(to, at);
            for (int other = 0; other < from->node_count; other++)
                make_way(&matches[other], at);
        }
        matches[helper_of(from, i)] = helper_of(to, matches[i]);
    }
}

// The channel's target in `to`, or -1.
static int target_in(const Model *from, const Channel *channel, const Model *to, const int *matches)
{
    if (channel->kind != CHANNEL_WEIGHTS) {
        int target = matches[channel->target];
        bool only_to_has_helper = target >= 0 && helper_of(to, target) >= 0 &&
                                  from->nodes[channel->target].name &&
                                  helper_of(from, channel->target) < 0;
        return only_to_has_helper && channel->kind == CHANNEL_POSITION ? helper_of(to, target)
                                                                       : target;
    }
    for (int i = 0; i < from->node_count; i++) {
        bool owns =
            from->nodes[i].weight_count > 0 && from->nodes[i].first_weight == channel->target;
        if (owns && matches[i] >= 0 && to->nodes[matches[i]].weight_count == channel->width)
            return to->nodes[matches[i]].first_weight;
    }
    return -1;
}

Clip namesake_clip(const Model *from, const Clip *clip, const Model *to, const int *matches)
{
    Clip result = {0};
    for (int i = 0; i < clip->channel_count; i++) {
        const Channel *channel = &clip->channels[i];
        int target = target_in(from, channel, to, matches);
        if (target < 0)
            continue;
        Channel copy = channel_copy(channel);
        copy.target = target;
        clip_add(&result, copy);
        clip_share_times(&result);
    }
    result.first_s = clip->first_s;
    result.last_s = clip->last_s;
    return result;
}
