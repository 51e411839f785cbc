#include "model/puppet.h"

#include "anim/morph.h"
#include "base/memory.h"
#include "geom/bounds.h"
#include "geom/bounds_fit.h"
#include "graph/graph.h"
#include "tuned/joints.h"
#include "tuned/morph_mesh.h"

#include <stdlib.h>

static void find_what_moves(Puppet *puppet)
{
    const Model *model = puppet->model;
    for (const Clip *clip = model->clips; clip < model->clips + model->clip_count; clip++)
        for (int i = 0; i < clip->channel_count; i++)
            if (clip->channels[i].kind != CHANNEL_WEIGHTS)
                puppet->moves[clip->channels[i].target] = true;
}

Puppet *puppet_new(const Model *model, Node *parent)
{
    size_t count = (size_t)model->node_count;
    Puppet *puppet = memory_new(1, sizeof *puppet);
    *puppet = (Puppet){
        .model = model,
        .nodes = memory_new(count, sizeof(Node *)),
        .pose = pose_new(model->node_count, model->weight_count),
        .rest = pose_new(model->node_count, model->weight_count),
        .fading = pose_new(model->node_count, model->weight_count),
        .moves = memory_new(count, sizeof(bool)),
        .deformed = memory_new(count, sizeof(Mesh *)),
        .skin = skin_vertex,
    };
    model_add_to(model, parent, puppet->nodes);
    find_what_moves(puppet);

    int most_joints = 0;
    for (int i = 0; i < model->node_count; i++) {
        puppet->rest.transforms[i] = puppet->nodes[i]->transform;
        const ModelMesh *mesh = model->nodes[i].mesh;
        if (!mesh || (mesh->target_count == 0 && mesh->joint_count == 0))
            continue;
        puppet->deformed[i] = mesh_copy(mesh->mesh);
        node_set_mesh(puppet->nodes[i], puppet->deformed[i]);
        if (mesh->joint_count > most_joints)
            most_joints = mesh->joint_count;
    }
    for (int i = 0; i < model->weight_count; i++)
        puppet->rest.weights[i] = model->weights[i];
    pose_copy(&puppet->pose, &puppet->rest);
    puppet->palette = memory_new((size_t)most_joints, sizeof(mat4s));
    return puppet;
}

void puppet_free(Puppet *puppet)
{
    for (int i = 0; i < puppet->pose.transform_count; i++)
        mesh_free(puppet->deformed[i]);
    pose_free(&puppet->pose);
    pose_free(&puppet->rest);
    pose_free(&puppet->fading);
    free(puppet->nodes);
    free(puppet->moves);
    free(puppet->deformed);
    free(puppet->palette);
    free(puppet);
}

float playing_share(Playing playing, double time_s)
{
    double since_s = time_s - playing.change_s;
    if (!playing.before || since_s >= playing.fade_s)
        return 1;
    return since_s <= 0 ? 0 : glm_smooth((float)(since_s / playing.fade_s));
}

static void sample(const Puppet *puppet, const Clip *clip, Wrap wrap, double time_s, Pose *pose)
{
    pose_copy(pose, &puppet->rest);
    if (clip)
        pose_sample(pose, clip, wrap_time(wrap, time_s, clip->first_s, clip->last_s));
}

void puppet_play(Puppet *puppet, Playing playing, double time_s)
{
    sample(puppet, playing.clip, playing.wrap, time_s, &puppet->pose);
    float share = playing_share(playing, time_s);
    if (share < 1) {
        sample(puppet, playing.before, playing.wrap, time_s, &puppet->fading);
        pose_blend(&puppet->pose, &puppet->fading, 1 - share);
    }
    joints_set_transforms(puppet->nodes, puppet->pose.transforms, puppet->moves,
                          puppet->pose.transform_count);
}

// Only the joints may move a skin. It is drawn with its own node's matrix like any mesh, so that
// matrix is taken out here beforehand.
static void fill_palette(Puppet *puppet, const ModelMesh *mesh, const Node *holder)
{
    mat4s world_to_holder = glms_mat4_inv(graph_world(holder));
    if (!glms_vec4_isvalid(world_to_holder.col[3])) // It has been scaled flat.
        world_to_holder = glms_mat4_identity();
    for (int j = 0; j < mesh->joint_count; j++) {
        SkinJoint joint = mesh->joints[j];
        mat4s skinning = glms_mat4_mul(graph_world(puppet->nodes[joint.node]), joint.inverse_bind);
        puppet->palette[j] = glms_mat4_mul(world_to_holder, skinning);
    }
}

// Shapes `morphed`, a copy of the mesh, by one weight for each of its targets.
static void apply_morphs(const ModelMesh *mesh, const float *weights, Mesh *morphed)
{
    Morph positions = {.base = mesh->mesh->positions,
                       .offsets = (const vec3s *const *)mesh->position_offsets,
                       .target_count = mesh->target_count,
                       .vertex_count = morphed->vertex_count};
    Morph normals = positions;
    normals.base = mesh->mesh->normals;
    normals.offsets = (const vec3s *const *)mesh->normal_offsets;
    if (morphed->normals)
        morph_mesh(&positions, &normals, weights, morphed->positions, morphed->normals);
    else
        morph_weighted(&positions, weights, morphed->positions);
}

void puppet_deform(Puppet *puppet)
{
    for (int i = 0; i < puppet->model->node_count; i++) {
        const ModelNode *node = &puppet->model->nodes[i];
        Mesh *deformed = puppet->deformed[i];
        if (!deformed)
            continue;
        const Mesh *bind = node->mesh->mesh;
        if (node->mesh->target_count > 0) {
            apply_morphs(node->mesh, &puppet->pose.weights[node->first_weight], deformed);
            bind = deformed;
        }
        if (node->mesh->joint_count > 0) {
            fill_palette(puppet, node->mesh, puppet->nodes[i]);
            skinning_apply(puppet->skin, bind, node->mesh->skin, puppet->palette, deformed);
        }
        deformed->bounds = bounds_fit(deformed->positions, deformed->vertex_count);
        mesh_changed(deformed);
    }
}

Bounds puppet_mesh_bounds(const Puppet *puppet, int node)
{
    const Mesh *mesh = puppet->model->nodes[node].mesh ? puppet->nodes[node]->mesh : NULL;
    mat4s world = graph_world(puppet->nodes[node]);
    Bounds bounds = {0};
    for (int v = 0; mesh && v < mesh->vertex_count; v++)
        bounds =
            bounds_union(bounds, bounds_around(glms_mat4_mulv3(world, mesh->positions[v], 1), 0));
    return bounds;
}
