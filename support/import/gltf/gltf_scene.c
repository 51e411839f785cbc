// Makes a model of a glTF 2 file's scene: its nodes, and the meshes and clips that they use.

#include "base/limits.h"
#include "base/memory.h"
#include "import/gltf/gltf.h"
#include "import/gltf/gltf_accessor.h"
#include "import/gltf/gltf_mesh.h"
#include "import/gltf/gltf_sampler.h"

// Where one of the file's nodes is in the model, which add_subtree notes in its JSON; or -1.
static int placed(const Import *import, size_t number)
{
    return (int)json_integer_value(
               json_object_get(gltf_item(import->source->gltf, "nodes", number), "placed")) -
           1;
}

static mat4s read_matrix(const json_t *node)
{
    Transform parts = transform_identity();
    gltf_floats(node, "translation", parts.position.raw, 3);
    gltf_floats(node, "rotation", parts.rotation.raw, 4);
    gltf_floats(node, "scale", parts.scale.raw, 3);
    parts.rotation = glms_quat_normalize(parts.rotation);
    mat4s matrix = transform_matrix(parts);
    gltf_floats(node, "matrix", (float *)&matrix, 16);
    return matrix;
}

// Each text among a node's extras, however deep.
static void annotate(Import *import, json_t *extras)
{
    if (json_is_string(extras))
        import_annotate(import, json_string_value(extras));
    for (size_t i = 0; i < json_array_size(extras); i++)
        annotate(import, json_array_get(extras, i));
    for (void *at = json_object_iter(extras); at; at = json_object_iter_next(extras, at))
        annotate(import, json_object_iter_value(at));
}

// The first of a node's primitives, which are read once for each skin that they are worn with.
static const ModelMesh *find_meshes(Import *import, const json_t *node, const json_t *mesh)
{
    const json_t *skin = gltf_follow(node, "skin", import->source->gltf, "skins"), *primitive;
    char key[64];
    snprintf(key, sizeof key, "mesh %p, skin %p", (const void *)mesh, (const void *)skin);
    if (!json_object_get(import->known, key)) {
        json_object_set_new(import->known, key, json_integer(import->model->mesh_count));
        for (size_t i = 0; (primitive = gltf_item(mesh, "primitives", i)); i++)
            if (!gltf_read_primitive(import, primitive, skin))
                return NULL;
    }
    return &import->model->meshes[json_integer_value(json_object_get(import->known, key))];
}

static bool add_subtree(Import *import, size_t number, int parent)
{
    json_t *json = gltf_item(import->source->gltf, "nodes", number), *child;
    if (!json_is_object(json) || placed(import, number) >= 0)
        return import_fail(import, "node %d is missing, shared or inside itself", (int)number);
    const json_t *mesh = gltf_follow(json, "mesh", import->source->gltf, "meshes");
    if (!mesh && json_object_get(json, "mesh"))
        return import_fail(import, "the mesh of node %d is missing", (int)number);
    const ModelMesh *parts = find_meshes(import, json, mesh);
    size_t part_count = json_array_size(json_object_get(mesh, "primitives"));
    char unnamed[32];
    snprintf(unnamed, sizeof unnamed, "node_%d", (int)number);
    const char *name = *gltf_text(json, "name") ? gltf_text(json, "name") : unnamed;
    ModelNode node = {.parent = parent,
                      .matrix = read_matrix(json),
                      .mesh = part_count ? parts : NULL,
                      .first_weight = import->model->weight_count};
    if (!parts || (node.parent = import_add_node(import, name, node)) < 0)
        return false;
    json_object_set_new(json, "placed", json_integer(node.parent + 1));
    annotate(import, json_object_get(json, "extras"));

    // Its primitives share its weights, which come before its mesh's.
    const json_t *owner = json_object_get(json, "weights") ? json : mesh;
    for (size_t i = 0, t = 0; i < part_count; i++) {
        for (; t < (size_t)parts[i].target_count; t++) {
            name = json_string_value(gltf_item(json_object_get(mesh, "extras"), "targetNames", t));
            import_add_weight(import, name ? name : "",
                              (float)json_number_value(gltf_item(owner, "weights", t)));
        }
    }
    bool good = true;
    for (size_t i = 0; good && (child = gltf_item(json, "children", i)); i++)
        good = add_subtree(import, gltf_to_size(child), node.parent);
    node.matrix = glms_mat4_identity(); // These come last: a switch counts the file's own children.
    for (size_t i = 1; good && i < part_count; i++) {
        node.mesh = &parts[i];
        good = import_add_node(import, "", node) >= 0;
    }
    return good;
}

// Those of the file's scene; or, if it has none, each node that is no child.
static json_t *find_roots(const json_t *gltf)
{
    const json_t *scene = gltf_item(gltf, "scenes", gltf_size(gltf, "scene")), *node, *child;
    if (scene)
        return json_incref(json_object_get(scene, "nodes"));
    json_t *roots = json_array();
    size_t count = json_array_size(json_object_get(gltf, "nodes"));
    bool *is_child = memory_new(count, sizeof *is_child);
    for (size_t i = 0; (node = gltf_item(gltf, "nodes", i)); i++)
        for (size_t k = 0; (child = gltf_item(node, "children", k)) && gltf_to_size(child) < count;
             k++)
            is_child[gltf_to_size(child)] = true;
    for (size_t i = 0; i < count; i++)
        if (!is_child[i])
            json_array_append_new(roots, json_integer((json_int_t)i));
    free(is_child);
    return roots;
}

static bool add_clip(Import *import, const json_t *animation, int index)
{
    Clip read = {0};
    import_add_clip(import, gltf_text(animation, "name"));
    bool good = gltf_read_samplers(import->source, index, &read, import->problems);
    for (int i = 0; i < read.channel_count; i++) {
        Channel channel = read.channels[i];
        bool used = (channel.target = placed(import, channel.target)) >= 0; // It is in the scene.
        if (used && channel.kind == CHANNEL_WEIGHTS) {
            const ModelNode *node = &import->model->nodes[channel.target];
            channel.target = node->first_weight;
            used = node->weight_count > 0;
            if (used && channel.width != node->weight_count)
                good = import_fail(import, "the keyed weights of \"%s\" do not match its targets",
                                   node->name);
        }
        if (good && used)
            good = import_add_channel(import, channel);
        else
            channel_free(&channel);
    }
    free(read.channels);
    return good;
}

bool gltf_import(Import *import)
{
    Model *model = import->model;
    json_t *gltf = import->source->gltf, *item;
    size_t most_meshes = 0;
    for (size_t i = 0; most_meshes < LIMIT_NODES && (item = gltf_item(gltf, "nodes", i)); i++) {
        most_meshes += json_array_size(
            json_object_get(gltf_follow(item, "mesh", gltf, "meshes"), "primitives"));
        json_object_del(item, "placed");
    }
    if (most_meshes >= LIMIT_NODES)
        return import_fail(import, "over the limit of %d nodes", LIMIT_NODES);
    model->meshes = memory_new(most_meshes, sizeof(ModelMesh));
    gltf_read_materials(import);

    json_t *roots = find_roots(gltf);
    ModelNode over_all = {.parent = -1, .matrix = GLMS_MAT4_IDENTITY_INIT};
    int top = json_array_size(roots) == 1 ? -1 : import_add_node(import, "", over_all);
    bool good = true;
    for (size_t i = 0; good && i < json_array_size(roots); i++)
        good = add_subtree(import, gltf_to_size(json_array_get(roots, i)), top);
    json_decref(roots);
    for (ModelMesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++)
        for (int j = 0; j < mesh->joint_count; j++)
            mesh->joints[j].node = placed(import, mesh->joints[j].node);
    for (int i = 0; good && (item = gltf_item(gltf, "animations", i)); i++)
        good = add_clip(import, item, i);
    return good;
}
