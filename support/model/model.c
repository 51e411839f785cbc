#include "model/model.h"

#include "base/memory.h"
#include "graph/role.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

Transform model_rest(const ModelNode *node)
{
    return node->has_parts ? node->parts : transform_from_matrix(node->matrix);
}

void model_set_rest(ModelNode *node, Transform parts)
{
    node->matrix = transform_matrix(parts);
    node->parts = parts;
    node->has_parts = true;
}

const char *model_bare_name(const char *name)
{
    for (const char *at = name; *at; at++)
        if ((*at == ':' || *at == '|') && at[1])
            name = at + 1;
    return name;
}

static bool has_clip(const Model *model, const char *name)
{
    for (int i = 0; i < model->clip_count; i++)
        if (strcasecmp(name, model->clips[i].name) == 0)
            return true;
    return false;
}

void model_insert_clip(Model *model, int index, Clip clip, const char *name)
{
    char own[1024];
    int length = snprintf(own, sizeof own, "%.1000s", name);
    for (int repeat = 2; has_clip(model, own); repeat++)
        snprintf(own + length, sizeof own - (size_t)length, "#%d", repeat);
    clip.name = memory_copy_text(own);

    model->clips = memory_grow(model->clips, &(int){0}, model->clip_count + 1, sizeof clip);
    memmove(&model->clips[index + 1], &model->clips[index],
            (model->clip_count - index) * sizeof clip);
    model->clips[index] = clip;
    model->clip_count++;
}

void model_note_file(Model *model, const char *path)
{
    int count = model->side_file_count;
    if (count > 0 && strcmp(model->side_files[count - 1], path) == 0)
        return;
    model->side_files =
        memory_grow(model->side_files, &model->side_file_capacity, count + 1, sizeof(char *));
    model->side_files[model->side_file_count++] = memory_copy_text(path);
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
