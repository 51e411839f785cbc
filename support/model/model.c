#include "model/model.h"

#include "anim/morph.h"
#include "base/memory.h"
#include "graph/role.h"

#include <stdlib.h>

static void free_texts(char **texts, int count)
{
    for (int i = 0; i < count; i++)
        free(texts[i]);
    free(texts);
}

static void free_mesh(ModelMesh *mesh)
{
    mesh_free(mesh->mesh);
    free(mesh->position_offsets);
    free(mesh->normal_offsets);
    free(mesh->joints);
    free(mesh->skin.influences);
    free(mesh->skin.firsts);
}

void model_free(Model *model)
{
    if (!model)
        return;
    for (int i = 0; i < model->node_count; i++) {
        free(model->nodes[i].name);
        free_texts(model->nodes[i].annotations, model->nodes[i].annotation_count);
    }
    for (int i = 0; i < model->mesh_count; i++)
        free_mesh(&model->meshes[i]);
    for (int i = 0; i < model->image_count; i++)
        image_free(model->images[i]);
    for (int i = 0; i < model->clip_count; i++)
        clip_free(&model->clips[i]);
    for (int i = 0; i < model->offsets_count; i++)
        free(model->offsets[i]);
    free(model->offsets);
    free_texts(model->weight_names, model->weight_count);
    free_texts(model->side_files, model->side_file_count);
    free(model->nodes);
    free(model->meshes);
    free(model->materials);
    free(model->images);
    free(model->clips);
    free(model->weights);
    free(model);
}

static Node *add_node(const ModelNode *from, Node *parent)
{
    NodeDef def = {.name = from->name};
    if (from->mesh) {
        def.mesh = from->mesh->mesh;
        def.material = from->mesh->material;
        def.hint = from->mesh->hint;
    }
    Node *node = node_add(parent, def);
    if (from->has_parts)
        node_set_transform(node, from->parts);
    else
        node_set_matrix(node, from->matrix); // It may have shear.
    for (int i = 0; i < from->annotation_count; i++)
        role_annotate(node, from->annotations[i]);
    return node;
}

Node *model_add_to(const Model *model, Node *parent, Node **made)
{
    Node **nodes = made ? made : memory_new((size_t)model->node_count, sizeof(Node *));
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *from = &model->nodes[i];
        nodes[i] = add_node(from, from->parent < 0 ? parent : nodes[from->parent]);
    }
    Node *top = nodes[0];
    if (!made)
        free(nodes);
    return top;
}

void model_morph(const ModelMesh *mesh, const float *weights, Mesh *morphed)
{
    Morph morph = {.base = mesh->mesh->positions,
                   .offsets = (const vec3s *const *)mesh->position_offsets,
                   .target_count = mesh->target_count,
                   .vertex_count = morphed->vertex_count};
    morph_weighted(&morph, weights, morphed->positions);
    if (!morphed->normals)
        return;
    morph.base = mesh->mesh->normals;
    morph.offsets = (const vec3s *const *)mesh->normal_offsets;
    morph_weighted(&morph, weights, morphed->normals);
    morph_normalise(morphed->normals, morphed->vertex_count);
}
