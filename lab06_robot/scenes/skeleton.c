#include "skeleton.h"

#include "anim/wrap.h"
#include "base/memory.h"
#include "geom/mesh.h"
#include "geom/shapes.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/lines.h"
#include "graph/graph.h"
#include "math/transform.h"
#include "scene/node.h"

#include <stdlib.h>

enum { TRAIL_POINTS = 24, MOST_TRAILS = 64, MOST_NODES_TRACED = 1000 };
static const double TRAIL_S = 0.6;

struct Skeleton {
    Puppet *puppet;
    bool bare;
    float joint_radius;
    bool *in_skin; // For each node.
    Mesh *bone;
    Instance *bones;

    const Node *ends[MOST_TRAILS];
    vec3s trails[MOST_TRAILS][TRAIL_POINTS];
    int trail_count;
};

bool skeleton_is_bare(const Model *model)
{
    for (int i = 0; i < model->node_count; i++)
        if (model->nodes[i].mesh)
            return false;
    return model->node_count > 1 || model->clip_count > 0;
}

static void give_balls(Skeleton *skeleton)
{
    const Puppet *puppet = skeleton->puppet;
    Mesh *ball = graph_keep_mesh(graph_of(puppet->nodes[0]), shape_sphere(1, 8));
    for (int i = 0; i < puppet->model->node_count; i++) {
        Node *node = puppet->nodes[i];
        if (i == 0 && !node->name)
            continue; // It only holds the file's roots together.

        // A crowd of small joints, as in a hand, gets smaller balls.
        mat4s world = graph_world(node);
        float length =
            glms_vec3_distance(glms_vec3(world.col[3]), graph_world_position(node->parent));
        float radius =
            glm_clamp(0.3f * length, 0.3f * skeleton->joint_radius, skeleton->joint_radius);
        float own_scale = fmaxf(glms_vec4_norm(world.col[0]), FLT_EPSILON);
        node->base = glms_scale_make(glms_vec3_broadcast(radius / own_scale));
        node->colour = COLOUR_ORANGE;
        node_set_mesh(node, ball);

        bool traced = !node->first_child && puppet->model->node_count <= MOST_NODES_TRACED;
        if (traced && skeleton->trail_count < MOST_TRAILS)
            skeleton->ends[skeleton->trail_count++] = node;
    }
}

Skeleton *skeleton_new(Puppet *puppet, float joint_radius)
{
    static const vec2s SPINDLE[] = {{{0, 0}}, {{1, 0.2f}}, {{1, 0.2f}}, {{0.2f, 1}}};
    const Model *model = puppet->model;
    Skeleton *skeleton = memory_new(1, sizeof *skeleton);
    skeleton->puppet = puppet;
    skeleton->bare = skeleton_is_bare(model);
    skeleton->joint_radius = joint_radius;
    skeleton->in_skin = memory_new((size_t)model->node_count, sizeof(bool));
    for (int i = 0; i < model->mesh_count; i++)
        for (int j = 0; j < model->meshes[i].joint_count; j++)
            skeleton->in_skin[model->meshes[i].joints[j].node] = true;
    if (skeleton->bare) {
        skeleton->bone = shape_lathe(SPINDLE, COUNT_OF(SPINDLE), 6);
        skeleton->bones = memory_new((size_t)model->node_count, sizeof(Instance));
        give_balls(skeleton);
    }
    return skeleton;
}

void skeleton_free(Skeleton *skeleton)
{
    mesh_free(skeleton->bone);
    free(skeleton->bones);
    free(skeleton->in_skin);
    free(skeleton);
}

void skeleton_trace(Skeleton *skeleton, Playing playing, double time_s)
{
    if (skeleton->trail_count == 0)
        return;
    // A loop jumps back to its start, and a trail must not cross that jump.
    double span_s = fmin(TRAIL_S, time_s);
    const Clip *clip = playing.clip;
    if (clip && playing.wrap == WRAP_LOOP) {
        double lap_s = wrap_time(WRAP_LOOP, time_s, clip->first_s, clip->last_s) - clip->first_s;
        span_s = fmin(span_s, 0.999 * lap_s);
    }
    for (int k = 0; k < TRAIL_POINTS; k++) {
        puppet_play(skeleton->puppet, playing, time_s - span_s * (1 - k / (TRAIL_POINTS - 1.0)));
        graph_update_worlds(graph_of(skeleton->puppet->nodes[0]));
        for (int i = 0; i < skeleton->trail_count; i++)
            skeleton->trails[i][k] = graph_world_position(skeleton->ends[i]);
    }
}

void skeleton_draw_bones(const Skeleton *skeleton)
{
    int count = 0;
    for (int i = 0; skeleton->bare && i < skeleton->puppet->model->node_count; i++) {
        const Node *node = skeleton->puppet->nodes[i];
        vec3s from = graph_world_position(node->parent), to = graph_world_position(node);
        float radius = fminf(1.3f * skeleton->joint_radius, 0.15f * glms_vec3_distance(from, to));
        if (node->parent->mesh && radius > 0)
            skeleton->bones[count++] = (Instance){transform_between(from, to, radius), COLOUR_TEXT};
    }
    if (count > 0)
        draw_instances(skeleton->bone, NULL, skeleton->bones, count);
}

void skeleton_draw_trails(const Skeleton *skeleton)
{
    for (int i = 0; i < skeleton->trail_count; i++)
        draw_trail(skeleton->trails[i], TRAIL_POINTS, 2, COLOUR_SKY);
}

void skeleton_draw_flat_bone(const View *view, vec3s from, vec3s to, Colour colour)
{
    vec2s ends[] = {view_project(view, from), view_project(view, to)};
    canvas_line(ends[0], ends[1], 5, COLOUR_BACKGROUND);
    canvas_line(ends[0], ends[1], 2.5f, colour);
    for (int i = 0; i < 2; i++) {
        canvas_disc(ends[i], 4.5f, COLOUR_BACKGROUND);
        canvas_disc(ends[i], 3, COLOUR_TEXT);
    }
}

void skeleton_draw_x_ray(const Skeleton *skeleton, const View *view)
{
    const Puppet *puppet = skeleton->puppet;
    canvas_clip_begin(view->area);
    for (int i = 0; i < puppet->model->node_count; i++) {
        int parent = puppet->model->nodes[i].parent;
        if (skeleton->in_skin[i] && parent >= 0 && skeleton->in_skin[parent])
            skeleton_draw_flat_bone(view, graph_world_position(puppet->nodes[parent]),
                                    graph_world_position(puppet->nodes[i]), COLOUR_YELLOW);
    }
    canvas_clip_end();
}
