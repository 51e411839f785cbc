#include "extent.h"

#include "graph/graph.h"
#include "skeleton.h"

enum { SAMPLES = 16 };
static const float FAR_TRAVEL = 1.35f; // The whole's radius, in radii of a pose.
static const float STANDS_TALL = 1.8f; // A standing person is this many times as tall as deep.

static Bounds pose_bounds(Puppet *puppet, bool bare)
{
    Graph *graph = graph_of(puppet->nodes[0]);
    graph_update_worlds(graph);
    puppet_deform(puppet);
    Bounds bounds = graph_bounds(graph, 0);
    for (int i = 0; bare && i < puppet->model->node_count; i++)
        if (i > 0 || puppet->nodes[i]->name)
            bounds = bounds_union(bounds, bounds_around(graph_world_position(puppet->nodes[i]), 0));
    return bounds;
}

// Of the nodes whose position is keyed, the nearest to the root.
static const Node *find_leader(const Puppet *puppet, const Clip *clip)
{
    int leader = -1;
    for (int i = 0; i < clip->channel_count; i++) {
        const Channel *channel = &clip->channels[i];
        if (channel->kind == CHANNEL_POSITION && channel->key_count > 1 &&
            (leader < 0 || channel->target < leader))
            leader = channel->target;
    }
    return leader < 0 ? NULL : puppet->nodes[leader];
}

Extent extent_of_puppet(Puppet *puppet, const Clip *clip)
{
    bool bare = skeleton_is_bare(puppet->model);
    Extent extent = {0};
    vec3s size_sum = {0};
    for (int k = 0; k < (clip ? SAMPLES : 1); k++) {
        double time_s =
            clip ? clip->first_s + (clip->last_s - clip->first_s) * k / (SAMPLES - 1) : 0;
        puppet_play(puppet, (Playing){.clip = clip, .wrap = WRAP_ONCE}, time_s);
        Bounds bounds = pose_bounds(puppet, bare);
        extent.whole = bounds_union(extent.whole, bounds);
        extent.pose_radius = fmaxf(extent.pose_radius, bounds_radius(bounds));
        size_sum = glms_vec3_add(size_sum, glms_vec3_sub(bounds.high, bounds.low));
    }
    if (!(extent.pose_radius > 0 &&
          isfinite(bounds_radius(extent.whole)))) { // A point, or nothing.
        extent.whole = bounds_union(extent.whole, bounds_around(v3(0, 0, 0), 1));
        extent.pose_radius = bounds_radius(extent.whole);
    }
    if (clip && bounds_radius(extent.whole) > FAR_TRAVEL * extent.pose_radius)
        extent.leader = find_leader(puppet, clip);
    extent.z_up = puppet->model->z_up || (bare && size_sum.z > STANDS_TALL * size_sum.y);
    return extent;
}
