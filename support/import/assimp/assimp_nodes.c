// The tree of nodes, with their names, annotations and morph weights.

#include "import/assimp/assimp.h"

#ifdef HAVE_ASSIMP

#include "base/memory.h"
#include "io/text.h"

#include <assimp/scene.h>
#include <stdlib.h>
#include <string.h>

// What assimp and the editors note for themselves among the user's own properties.
static const char *const NOT_ANNOTATIONS[] = {"Collada_id", "Collada_sid", "extensions", NULL};

// "" for a node of assimp's own making: a root over the file's roots.
static const char *true_name(const ModelSource *source, const struct aiNode *from)
{
    const char *name = from->mName.data;
    bool made_up =
        strstr(name, "$ColladaAutoName$") || (!from->mParent && source->format != FORMAT_GLTF);
    return made_up ? "" : name;
}

// Each text among a node's properties, however deep.
static void add_annotations(Import *import, const struct aiMetadata *from)
{
    for (unsigned i = 0; from && i < from->mNumProperties; i++) {
        struct aiMetadataEntry entry = from->mValues[i];
        if (!entry.mData || text_find_name(NOT_ANNOTATIONS, from->mKeys[i].data) >= 0)
            continue;
        if (entry.mType == AI_AIMETADATA)
            add_annotations(import, entry.mData);
        if (entry.mType == AI_AISTRING)
            import_annotate(import, ((const struct aiString *)entry.mData)->data);
    }
}

// All of a node's meshes share its weights.
static void add_weights(Import *import, const struct aiNode *from)
{
    for (unsigned i = 0, t = 0; i < from->mNumMeshes; i++)
        for (const struct aiMesh *mesh = import->scene->mMeshes[from->mMeshes[i]];
             t < mesh->mNumAnimMeshes; t++)
            import_add_weight(import, mesh->mAnimMeshes[t]->mName.data,
                              mesh->mAnimMeshes[t]->mWeight);
}

static bool add_subtree(Import *import, const struct aiNode *from, int parent, int *name_capacity)
{
    const Model *model = import->model;
    for (unsigned i = 0; i < from->mNumMeshes; i++)
        if (from->mMeshes[i] >= import->scene->mNumMeshes)
            return import_fail(import, "a node's mesh is missing");
    ModelNode node = {.parent = parent,
                      .matrix = import_matrix(&from->mTransformation.a1),
                      .mesh = from->mNumMeshes ? &model->meshes[from->mMeshes[0]] : NULL,
                      .first_weight = model->weight_count};
    int index = import_add_node(import, true_name(import->source, from), node);
    if (index < 0)
        return false;
    add_annotations(import, from->mMetaData);
    add_weights(import, from);
    import->names =
        memory_grow(import->names, name_capacity, import->name_count + 1, sizeof(NodeName));
    import->names[import->name_count++] = (NodeName){from->mName.data, index};

    bool good = true;
    for (unsigned i = 0; good && i < from->mNumChildren; i++)
        good = add_subtree(import, from->mChildren[i], index, name_capacity);
    // These come last, so that a switch counts its children as the file does.
    node.parent = index;
    node.matrix = glms_mat4_identity();
    for (unsigned i = 1; good && i < from->mNumMeshes; i++) {
        node.mesh = &model->meshes[from->mMeshes[i]];
        good = import_add_node(import, "", node) >= 0;
    }
    return good;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const NodeName *)a)->name, ((const NodeName *)b)->name);
}

bool assimp_nodes(Import *import)
{
    if (!import->scene->mRootNode)
        return import_fail(import, "it has no scene");
    if (!add_subtree(import, import->scene->mRootNode, -1, &(int){0}))
        return false;
    qsort(import->names, (size_t)import->name_count, sizeof(NodeName), compare_names);
    for (int i = 1; i < import->name_count && import->source->format == FORMAT_COLLADA; i++)
        import->must_be_literal |= compare_names(&import->names[i - 1], &import->names[i]) == 0;
    return true;
}

int assimp_find_node(const Import *import, const char *name)
{
    const NodeName *found = bsearch(&(NodeName){.name = name}, import->names,
                                    (size_t)import->name_count, sizeof(NodeName), compare_names);
    return found ? found->node : -1;
}

#endif
