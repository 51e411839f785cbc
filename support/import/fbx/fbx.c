#include "import/fbx/fbx.h"

#include "base/memory.h"
#include "import/fbx/fbx_ascii.h"
#include "import/fbx/fbx_binary.h"
#include "import/fbx/fbx_material.h"
#include "import/fbx/fbx_mesh.h"
#include "import/fbx/fbx_shape.h"
#include "import/fbx/fbx_take.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_VERSION = 7000, Z_AXIS = 2 };

typedef struct {
    FbxFile file;
    FbxObjects objects;
    FbxNode *first_node, *last_node;
} Reader;

bool fbx_is_binary(Bytes bytes)
{
    return strncmp(bytes.data, FBX_BINARY_MARK, strlen(FBX_BINARY_MARK)) == 0;
}

static bool read_records(FbxFile *file, Bytes bytes)
{
    if (fbx_is_binary(bytes))
        fbx_binary_read(file, bytes);
    else
        fbx_ascii_read(file, bytes.data);
    if (file->version > 0 && file->version < FIRST_VERSION) {
        file->failed = true;
        return import_fail(file->import,
                           "it is FBX %.1f, and only FBX 7 is read. Export it again, "
                           "as FBX 2011 or later",
                           file->version / 1000.0);
    }
    return !file->failed;
}

// Each text among a node's own properties, but for one that Maya notes for itself.
static void add_annotations(Import *import, const FbxObject *model)
{
    for (const FbxRecord *own = fbx_properties(model->record); own; own = own->next)
        if (strcmp(fbx_text(own, 0), "currentUVSet") != 0)
            import_annotate(import, fbx_text(own, FBX_PROPERTY_VALUE));
}

static void add_weights(FbxFile *file, const FbxObject *model, int count)
{
    const FbxShapeChannel *channel =
        fbx_shape_channels(file, fbx_first_below(model, "Geometry", "Mesh"));
    float *at_rest = memory_new(count, sizeof *at_rest);
    fbx_shape_weights_at(channel, 0, at_rest);
    for (int target = 0; channel; channel = channel->next) {
        for (const FbxLink *link = channel->object->links; link; link = link->next) {
            const char *name = *link->object->name ? link->object->name : channel->object->name;
            if (fbx_is(link->object, "Geometry", "Shape"))
                import_add_weight(file->import, name, at_rest[target++]);
        }
    }
    free(at_rest);
}

static void note_what_is_left_out(Import *import, const FbxObject *model)
{
    const FbxObject *geometry = fbx_first_below(model, "Geometry", NULL);
    if (geometry && strstr(geometry->subclass, "Surface"))
        import_leave_out(import, "its NURBS surfaces");
    else if (geometry && strcmp(geometry->subclass, "Mesh") != 0)
        import->has_lines = true;
    if (fbx_first_below(geometry, "Deformer", "VertexCacheDeformer"))
        import_leave_out(import, "its vertex cache");
}

// Adds the model's node for an FbxNode, with its first mesh, below a helper if it needs one.
static bool place(Reader *reader, FbxNode *node, FbxParts parts, int parent)
{
    Import *import = reader->file.import;
    FbxPlacement rest = fbx_node_at(node, 0);
    if (fbx_node_needs_helper(node)) {
        parent = node->helper = import_add_node(import, "", import_placed(parent, rest.helper));
        if (parent < 0)
            return false;
    }
    ModelNode own = import_placed(parent, rest.own);
    own.mesh = parts.count > 0 ? &import->model->meshes[parts.first] : NULL;
    own.first_weight = import->model->weight_count;
    node->index = import_add_node(import, node->object->name, own);
    if (node->index < 0)
        return false;
    add_annotations(import, node->object);
    if (own.mesh)
        add_weights(&reader->file, node->object, own.mesh->target_count);
    note_what_is_left_out(import, node->object);
    return true;
}

// Adds the models that are connected below `above`, with all that is below them.
static bool add_children(Reader *reader, const FbxObject *above, FbxNode *parent)
{
    FbxFile *file = &reader->file;
    for (const FbxLink *link = above->links; link; link = link->next) {
        FbxObject *object = link->object;
        if (!fbx_is(object, "Model", NULL) || *link->property || object->made)
            continue;
        FbxNode *node = fbx_node_read(file, object, parent);
        FbxParts parts = fbx_mesh_read(file, &reader->objects, object);
        if (file->failed || !place(reader, node, parts, parent ? parent->index : 0))
            return false;
        if (reader->last_node)
            reader->last_node->next = node;
        else
            reader->first_node = node;
        reader->last_node = node;

        if (!add_children(reader, object, node) ||
            !import_add_further_parts(file->import, node->index, parts.first, parts.count))
            return false;
    }
    return true;
}

static void find_joints(const Reader *reader, Model *model)
{
    for (int i = 0; i < model->mesh_count; i++) {
        for (int j = 0; j < model->meshes[i].joint_count; j++) {
            SkinJoint *joint = &model->meshes[i].joints[j];
            const FbxNode *node = reader->objects.items[joint->node].made;
            joint->node = node ? node->index : -1;
        }
    }
}

// Each model may need a mesh for each of its materials, and one for the polygons that have none.
static bool make_room_for_meshes(Reader *reader)
{
    double most = 0;
    for (int i = 0; i < reader->objects.count; i++) {
        const FbxObject *object = &reader->objects.items[i];
        if (fbx_is(object, "Model", NULL) && fbx_first_below(object, "Geometry", "Mesh"))
            most += fbx_count_below(object, "Material", NULL) + 1;
    }
    return import_make_room_for_meshes(reader->file.import, most);
}

static bool read_scene(Reader *reader)
{
    FbxFile *file = &reader->file;
    Import *import = file->import;
    fbx_materials_read(file, &reader->objects);
    if (!make_room_for_meshes(reader) ||
        import_add_node(import, "", import_placed(-1, transform_identity())) < 0 ||
        !add_children(reader, &reader->objects.scene, NULL))
        return false;
    find_joints(reader, import->model);

    for (int i = 0; i < reader->objects.count && !file->failed; i++) {
        const FbxObject *object = &reader->objects.items[i];
        if (fbx_is(object, "AnimationStack", NULL))
            fbx_take_read(file, object, reader->first_node);
        else if (fbx_is(object, "Constraint", NULL))
            import_leave_out(import, "its constraints (bake them as you export)");
    }
    FbxObject settings = {.record = fbx_child(&file->top, "GlobalSettings")};
    import->model->z_up = fbx_property_number(&settings, "UpAxis", 1) == Z_AXIS;
    return !file->failed;
}

bool fbx_import(Import *import)
{
    Reader reader = {.file.import = import};
    bool good = read_records(&reader.file, import->source->bytes) &&
                fbx_objects_find(&reader.file, &reader.objects) && read_scene(&reader);
    fbx_free(&reader.file);
    return good;
}
