#include "import/gltf/gltf_mesh.h"

#include "base/memory.h"
#include "import/gltf/gltf_accessor.h"
#include "import/gltf/gltf_material.h"

#include <string.h>

enum { TRIANGLES = 4, STRIP, FAN, MOST_JOINT_SETS = 16 };

typedef struct {
    GltfReader *reader;
    const json_t *json, *attributes, *material;
    Accessor positions, indices;

    // Many primitives may share one long accessor, and each use a little of it. Such a one picks
    // out a vertex for each of its corners, and leaves the rest.
    bool picks;
    size_t vertex_count;
} GltfPrimitive;

// The element of the accessors that a vertex of the mesh comes from.
static size_t element_of(const GltfPrimitive *primitive, size_t vertex)
{
    if (!primitive->picks)
        return vertex;
    size_t element = gltf_whole(primitive->indices, vertex);
    return element < primitive->positions.count ? element : 0;
}

// It has no data unless it has `width` numbers or more for each position.
static Accessor attribute(const GltfPrimitive *primitive, const json_t *owner, const char *name,
                          size_t width)
{
    Accessor accessor = gltf_follow_accessor(primitive->reader->source, owner, name);
    bool fits = accessor.count >= primitive->positions.count && accessor.width >= width;
    return fits ? accessor : (Accessor){0};
}

// One of a numbered set, such as TEXCOORD_1.
static Accessor numbered(const GltfPrimitive *primitive, const char *name, size_t set, size_t width)
{
    char key[32];
    snprintf(key, sizeof key, "%s_%d", name, (int)set);
    return attribute(primitive, primitive->attributes, key, width);
}

// glTF's v runs down the picture. Quantised meshes scale their uvs back with the transform.
static void read_uvs(const GltfPrimitive *primitive, Accessor uvs, Mesh *mesh)
{
    const json_t *transform =
        gltf_extension(gltf_material_texture(primitive->material), "KHR_texture_transform");
    vec2s offset = {0}, scale = {{1, 1}};
    gltf_floats(transform, "offset", offset.raw, 2);
    gltf_floats(transform, "scale", scale.raw, 2);
    float turn_rad = (float)json_number_value(json_object_get(transform, "rotation"));
    for (int v = 0; v < mesh->vertex_count; v++) {
        vec3s uv = gltf_vector(uvs, element_of(primitive, v));
        vec2s turned = glms_vec2_rotate(v2(uv.x * scale.x, uv.y * scale.y), -turn_rad);
        mesh->uvs[v] = v2(offset.x + turned.x, 1 - offset.y - turned.y);
    }
}

// A vertex's alpha counts only in a material that blends.
static void read_colours(const GltfPrimitive *primitive, Accessor colours, ModelMesh *part)
{
    bool has_alpha = colours.width == 4 && part->hint != HINT_OPAQUE;
    for (int v = 0; v < part->mesh->vertex_count; v++) {
        size_t element = element_of(primitive, v);
        vec3s rgb = gltf_vector(colours, element);
        float alpha = has_alpha ? gltf_number(colours, 4 * element + 3) : 1;
        part->mesh->colours[v] = import_colour(
            primitive->reader->import, (Colour){.r = rgb.x, .g = rgb.y, .b = rgb.z, .a = alpha});
        if (alpha < 1)
            part->hint = HINT_TRANSPARENT;
    }
}

static size_t triangle_count(size_t mode, size_t corners)
{
    if (mode < TRIANGLES || corners < 3)
        return 0;
    return mode == TRIANGLES ? corners / 3 : corners - 2;
}

// Which of a primitive's corners is corner `i` of triangle `t`.
static size_t corner_of(size_t mode, size_t t, int i)
{
    const size_t in_list[] = {3 * t, 3 * t + 1, 3 * t + 2};
    const size_t in_strip[] = {t, t + 1 + t % 2, t + 2 - t % 2};
    const size_t in_fan[] = {t + 1, t + 2, 0};
    if (mode == TRIANGLES)
        return in_list[i];
    return mode == STRIP ? in_strip[i] : in_fan[i];
}

static void read_triangles(const GltfPrimitive *primitive, size_t mode, Mesh *mesh)
{
    size_t count = (size_t)mesh->index_count / 3;
    mesh->index_count = 0;
    for (size_t t = 0; t < count; t++) {
        bool whole = true;
        for (int i = 0; i < 3; i++) {
            size_t corner = corner_of(mode, t, i);
            size_t element =
                primitive->indices.data ? gltf_whole(primitive->indices, corner) : corner;
            mesh->indices[mesh->index_count + i] = (uint32_t)(primitive->picks ? corner : element);
            if (element >= primitive->positions.count)
                whole = false;
        }
        if (whole)
            mesh->index_count += 3;
    }
    if (mesh->index_count < 3 * (int)count)
        problems_warn(primitive->reader->import->problems,
                      "%s: drawn without the triangles whose vertices are missing",
                      primitive->reader->source->path);
}

// NULL on failure.
static ModelMesh *read_surface(const GltfPrimitive *primitive)
{
    Import *import = primitive->reader->import;
    Accessor normals = attribute(primitive, primitive->attributes, "NORMAL", 3);
    Accessor colours = numbered(primitive, "COLOR", 0, 3);
    Accessor uvs = numbered(primitive, "TEXCOORD",
                            gltf_size(gltf_material_texture(primitive->material), "texCoord"), 2);
    size_t mode =
        json_object_get(primitive->json, "mode") ? gltf_size(primitive->json, "mode") : TRIANGLES;
    size_t corners =
        primitive->indices.data ? primitive->indices.count : primitive->positions.count;
    if (mode < TRIANGLES)
        import->has_lines = true;

    int attributes = (normals.data ? MESH_NORMALS : 0) | (uvs.data ? MESH_UVS : 0) |
                     (colours.data ? MESH_COLOURS : 0);
    ModelMesh *part = import_add_mesh(import, (double)primitive->vertex_count,
                                      3.0 * (double)triangle_count(mode, corners), attributes);
    if (!part)
        return NULL;
    Model *model = import->model;
    int material = primitive->material ? (int)gltf_size(primitive->json, "material")
                                       : model->material_count - 1;
    part->material = &model->materials[material];
    part->hint =
        strcmp(gltf_text(primitive->material, "alphaMode"), "BLEND") == 0 ? HINT_AUTO : HINT_OPAQUE;

    Mesh *mesh = part->mesh;
    for (int v = 0; v < mesh->vertex_count; v++) {
        mesh->positions[v] = gltf_vector(primitive->positions, element_of(primitive, v));
        if (mesh->normals)
            mesh->normals[v] = glms_vec3_normalize(gltf_vector(normals, element_of(primitive, v)));
    }
    if (mesh->uvs)
        read_uvs(primitive, uvs, mesh);
    if (mesh->colours)
        read_colours(primitive, colours, part);
    read_triangles(primitive, mode, mesh);
    return part;
}

// The targets that have the same accessor share their offsets, and those that have none share
// `*zeros`. NULL on failure.
static vec3s *find_offsets(const GltfPrimitive *primitive, const json_t *target, const char *name,
                           vec3s **zeros)
{
    Import *import = primitive->reader->import;
    Accessor accessor = attribute(primitive, target, name, 3);
    if (!accessor.data) {
        if (!*zeros)
            *zeros = import_add_offsets(import, primitive->vertex_count);
        return *zeros;
    }
    GltfMade *made = &primitive->reader->made[accessor.number];
    if (made->offsets && !primitive->picks)
        return made->offsets;

    size_t count = primitive->picks ? primitive->vertex_count : accessor.count;
    vec3s *offsets = import_add_offsets(import, count);
    for (size_t v = 0; offsets && v < count; v++)
        offsets[v] = gltf_vector(accessor, element_of(primitive, v));
    if (offsets && !import_all_finite((const float *)offsets, 3 * count)) {
        import_fail(import, "an offset of a morph target is " NOT_FINITE);
        return NULL;
    }
    if (!primitive->picks)
        made->offsets = offsets;
    return offsets;
}

static bool read_targets(const GltfPrimitive *primitive, ModelMesh *mesh)
{
    size_t count = json_array_size(json_object_get(primitive->json, "targets"));
    if (!import_make_room_for_targets(primitive->reader->import, mesh, count))
        return false;
    vec3s *zeros = NULL;
    for (size_t t = 0; t < count; t++) {
        const json_t *target = gltf_item(primitive->json, "targets", t);
        mesh->position_offsets[t] = find_offsets(primitive, target, "POSITION", &zeros);
        mesh->normal_offsets[t] = find_offsets(primitive, target, "NORMAL", &zeros);
        if (!mesh->position_offsets[t] || !mesh->normal_offsets[t])
            return false;
    }
    return true;
}

static bool read_joints(Import *import, const json_t *skin, ModelMesh *mesh)
{
    size_t count = json_array_size(json_object_get(skin, "joints"));
    Accessor matrices = gltf_follow_accessor(import->source, skin, "inverseBindMatrices");
    if (json_object_get(skin, "inverseBindMatrices") &&
        (!matrices.data || matrices.count < count || matrices.width < 16))
        return import_fail(import, "a skin has fewer inverse bind matrices than joints");
    if (!import_afford(import, (double)count * sizeof(SkinJoint)))
        return false;
    mesh->joints = memory_new(count, sizeof(SkinJoint));
    for (size_t j = 0; j < count; j++) {
        SkinJoint *joint = &mesh->joints[mesh->joint_count++];
        joint->node = (int)gltf_to_size(gltf_item(skin, "joints", j));
        joint->inverse_bind = glms_mat4_identity();
        for (size_t i = 0; matrices.data && i < 16; i++)
            joint->inverse_bind.raw[i / 4][i % 4] = gltf_number(matrices, 16 * j + i);
    }
    return true;
}

// Each set has four joints and four weights for each vertex.
static bool read_skin(const GltfPrimitive *primitive, const json_t *skin, ModelMesh *mesh)
{
    Import *import = primitive->reader->import;
    Accessor joints[MOST_JOINT_SETS], weights[MOST_JOINT_SETS];
    size_t sets = 0;
    for (; skin && sets < MOST_JOINT_SETS; sets++) {
        joints[sets] = numbered(primitive, "JOINTS", sets, 4);
        weights[sets] = numbered(primitive, "WEIGHTS", sets, 4);
        if (!joints[sets].data || !weights[sets].data)
            break;
    }
    if (sets == 0)
        return true;
    size_t count = primitive->vertex_count;
    if (!read_joints(import, skin, mesh) ||
        !import_afford(import, 4.0 * (double)sets * (double)count * sizeof(Influence)))
        return false;

    Influence *all = mesh->skin.influences = memory_new(4 * sets * count, sizeof *all);
    int *firsts = mesh->skin.firsts = memory_new(count + 1, sizeof *firsts);
    for (size_t v = 0; v < count; v++) {
        int end = firsts[v];
        float total = 0;
        for (size_t i = 0; i < 4 * sets; i++) {
            size_t at = 4 * element_of(primitive, v) + i % 4;
            Influence one = {
                .joint = (int)gltf_whole(joints[i / 4], at),
                .weight = gltf_number(weights[i / 4], at),
            };
            if (!(one.weight > 0))
                continue;
            if (one.joint >= mesh->joint_count || !import_all_finite(&one.weight, 1))
                return import_fail(
                    import, "a vertex has a joint that its skin lacks, or an infinite weight");
            all[end++] = one;
            total += one.weight;
        }
        for (int i = firsts[v]; i < end; i++)
            all[i].weight /= total;
        firsts[v + 1] = end;
    }
    return true;
}

bool gltf_read_primitive(GltfReader *reader, const json_t *json, const json_t *skin)
{
    GltfPrimitive primitive = {
        .reader = reader,
        .json = json,
        .attributes = json_object_get(json, "attributes"),
        .material = gltf_follow(json, "material", reader->source->gltf, "materials"),
        .indices = gltf_follow_accessor(reader->source, json, "indices"),
    };
    primitive.positions = attribute(&primitive, primitive.attributes, "POSITION", 3);
    primitive.picks =
        primitive.indices.data && primitive.indices.count < primitive.positions.count / 2;
    primitive.vertex_count = primitive.picks ? primitive.indices.count : primitive.positions.count;

    ModelMesh *mesh = read_surface(&primitive);
    return mesh && read_targets(&primitive, mesh) && read_skin(&primitive, skin, mesh);
}
