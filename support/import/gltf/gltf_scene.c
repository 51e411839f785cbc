// Makes a model of a glTF 2 file's scene: its nodes, and the meshes and clips that they use.

#include "base/memory.h"
#include "import/gltf/gltf.h"
#include "import/gltf/gltf_accessor.h"
#include "import/gltf/gltf_material.h"
#include "import/gltf/gltf_mesh.h"
#include "import/gltf/gltf_sampler.h"

#include <stdlib.h>

// The model's meshes for one of the file's, as it was last worn with a skin or with none.
typedef struct {
    bool is_made;
    const json_t *skin;
    int first, count;
} Parts;

typedef struct {
    GltfReader reader;
    Parts *parts; // For each of the file's meshes.
} Tree;

static size_t count_of(const json_t *object, const char *list)
{
    return json_array_size(json_object_get(object, list));
}

static ModelNode read_place(const json_t *json, int parent)
{
    Transform parts = transform_identity();
    gltf_floats(json, "translation", parts.position.raw, 3);
    gltf_floats(json, "rotation", parts.rotation.raw, 4);
    gltf_floats(json, "scale", parts.scale.raw, 3);
    parts.rotation = glms_quat_normalize(parts.rotation);
    ModelNode node = import_placed(parent, parts);
    gltf_floats(json, "matrix", (float *)&node.matrix, 16);
    node.has_parts = !json_object_get(json, "matrix");
    return node;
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

static bool find_parts(Tree *tree, const json_t *node, Parts *found)
{
    const json_t *gltf = tree->reader.source->gltf;
    const json_t *mesh = gltf_follow(node, "mesh", gltf, "meshes");
    const json_t *skin = gltf_follow(node, "skin", gltf, "skins");
    if (!mesh)
        return true;
    Parts *parts = &tree->parts[gltf_size(node, "mesh")];
    if (!parts->is_made || parts->skin != skin) {
        *parts = (Parts){
            .is_made = true,
            .skin = skin,
            .first = tree->reader.import->model->mesh_count,
            .count = (int)count_of(mesh, "primitives"),
        };
        for (int i = 0; i < parts->count; i++)
            if (!gltf_read_primitive(&tree->reader, gltf_item(mesh, "primitives", i), skin))
                return false;
    }
    *found = *parts;
    return true;
}

// A node's primitives share its weights, which come before its mesh's.
static void add_weights(Import *import, const json_t *node, Parts parts)
{
    const json_t *mesh = gltf_follow(node, "mesh", import->source->gltf, "meshes");
    const json_t *owner = json_object_get(node, "weights") ? node : mesh;
    for (int i = 0, t = 0; i < parts.count; i++) {
        for (; t < import->model->meshes[parts.first + i].target_count; t++) {
            const char *name =
                json_string_value(gltf_item(json_object_get(mesh, "extras"), "targetNames", t));
            import_add_weight(import, name ? name : "",
                              (float)json_number_value(gltf_item(owner, "weights", t)));
        }
    }
}

// Each instance of a node's mesh becomes an unnamed child of it.
static bool add_instances(Import *import, const json_t *attributes, int node, Parts parts)
{
    Accessor moves = gltf_follow_accessor(import->source, attributes, "TRANSLATION");
    Accessor turns = gltf_follow_accessor(import->source, attributes, "ROTATION");
    Accessor scales = gltf_follow_accessor(import->source, attributes, "SCALE");
    size_t count =
        (size_t)fmax(fmax((double)moves.count, (double)turns.count), (double)scales.count);
    for (size_t i = 0; i < count; i++) {
        Transform place = transform_identity();
        if (i < moves.count)
            place.position = gltf_vector(moves, i);
        if (i < scales.count)
            place.scale = gltf_vector(scales, i);
        for (size_t k = 0; i < turns.count && turns.width == 4 && k < 4; k++)
            place.rotation.raw[k] = gltf_number(turns, 4 * i + k);
        place.rotation = glms_quat_normalize(place.rotation);

        ModelNode instance = import_placed(node, place);
        instance.mesh = &import->model->meshes[parts.first];
        instance.first_weight = import->model->nodes[node].first_weight;
        int index = import_add_node(import, "", instance);
        if (index < 0 || !import_add_further_parts(import, index, parts.first, parts.count))
            return false;
    }
    return true;
}

static bool add_subtree(Tree *tree, size_t number, int parent)
{
    Import *import = tree->reader.import;
    const json_t *gltf = import->source->gltf;
    const json_t *json = gltf_item(gltf, "nodes", number);
    if (!json_is_object(json) || tree->reader.placed[number] >= 0)
        return import_fail(import, "node %d is missing, shared or inside itself", (int)number);
    if (json_object_get(json, "mesh") && !gltf_follow(json, "mesh", gltf, "meshes"))
        return import_fail(import, "the mesh of node %d is missing", (int)number);
    Parts parts = {0};
    if (!find_parts(tree, json, &parts))
        return false;
    const json_t *instances =
        json_object_get(gltf_extension(json, "EXT_mesh_gpu_instancing"), "attributes");

    char unnamed[32];
    snprintf(unnamed, sizeof unnamed, "node_%d", (int)number);
    ModelNode node = read_place(json, parent);
    node.mesh = parts.count > 0 && !instances ? &import->model->meshes[parts.first] : NULL;
    node.first_weight = import->model->weight_count;
    int index =
        import_add_node(import, *gltf_text(json, "name") ? gltf_text(json, "name") : unnamed, node);
    if (index < 0)
        return false;
    tree->reader.placed[number] = index;
    annotate(import, json_object_get(json, "extras"));
    add_weights(import, json, parts);

    for (size_t i = 0; i < count_of(json, "children"); i++)
        if (!add_subtree(tree, gltf_to_size(gltf_item(json, "children", i)), index))
            return false;
    if (instances && parts.count > 0)
        return add_instances(import, instances, index, parts);
    return import_add_further_parts(import, index, parts.first, parts.count);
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

static bool add_roots(Tree *tree)
{
    json_t *roots = find_roots(tree->reader.source->gltf);
    int top = -1;
    if (json_array_size(roots) != 1)
        top = import_add_node(tree->reader.import, "", import_placed(-1, transform_identity()));
    bool good = true;
    for (size_t i = 0; good && i < json_array_size(roots); i++)
        good = add_subtree(tree, gltf_to_size(json_array_get(roots, i)), top);
    json_decref(roots);
    return good;
}

static bool read_scene(Tree *tree)
{
    Import *import = tree->reader.import;
    Model *model = import->model;
    const json_t *gltf = import->source->gltf;
    size_t node_count = count_of(gltf, "nodes");
    double most_meshes = 0;
    for (size_t i = 0; i < node_count; i++) {
        const json_t *mesh = gltf_follow(gltf_item(gltf, "nodes", i), "mesh", gltf, "meshes");
        most_meshes += (double)count_of(mesh, "primitives");
        tree->reader.placed[i] = -1;
    }
    gltf_read_materials(import);
    if (!import_make_room_for_meshes(import, most_meshes) || !add_roots(tree))
        return false;

    for (int i = 0; i < model->mesh_count; i++) {
        for (int j = 0; j < model->meshes[i].joint_count; j++) {
            int *node = &model->meshes[i].joints[j].node;
            *node = (size_t)*node < node_count ? tree->reader.placed[*node] : -1;
        }
    }
    for (int i = 0; gltf_item(gltf, "animations", i); i++)
        if (!gltf_read_animation(&tree->reader, i))
            return false;
    return true;
}

bool gltf_import(Import *import)
{
    const json_t *gltf = import->source->gltf;
    Tree tree = {
        .reader =
            {
                .import = import,
                .source = import->source,
                .placed = memory_new(count_of(gltf, "nodes"), sizeof(int)),
                .made = memory_new(count_of(gltf, "accessors"), sizeof(GltfMade)),
            },
        .parts = memory_new(count_of(gltf, "meshes"), sizeof(Parts)),
    };
    bool good = read_scene(&tree);
    free(tree.reader.placed);
    free(tree.reader.made);
    free(tree.parts);
    return good;
}
