#include "import/gltf/gltf_mesh.h"

#include "base/memory.h"
#include "import/gltf/gltf_accessor.h"
#include "io/uri.h"

#include <string.h>

enum { TRIANGLES = 4, STRIP, FAN, CLAMP_TO_EDGE = 33071, MOST_JOINT_SETS = 16 };

static const json_t *extension(const json_t *object, const char *name)
{
    return json_object_get(json_object_get(object, "extensions"), name);
}

// A material's base "Factor" or "Texture". Older files have a diffuse one instead.
static const json_t *find_base(const json_t *material, const char *part, char key[32])
{
    const json_t *older = extension(material, "KHR_materials_pbrSpecularGlossiness");
    snprintf(key, 32, "%s%s", older ? "diffuse" : "baseColor", part);
    return older ? older : json_object_get(material, "pbrMetallicRoughness");
}

static const json_t *find_texture(const json_t *material)
{
    char key[32];
    return json_object_get(find_base(material, "Texture", key), key);
}

static Image *read_texture(Import *import, const json_t *material)
{
    const json_t *gltf = import->source->gltf;
    const json_t *texture = gltf_follow(find_texture(material), "index", gltf, "textures");
    const json_t *json = gltf_follow(texture, "source", gltf, "images");
    if (!json)
        return NULL;
    char name[32];
    snprintf(name, sizeof name, "*%d", (int)gltf_size(texture, "source"));
    const char *uri = gltf_text(json, "uri");
    Bytes decoded = {0};
    decoded.data = uri_decode(uri, &decoded.size);
    Image *image =
        *uri && !uri_is_data(uri)
            ? import_texture(import, decoded.data, (Bytes){0})
            : import_texture(import, name, *uri ? decoded : gltf_view(import->source, json));
    free(decoded.data);
    const json_t *sampler = gltf_follow(texture, "sampler", gltf, "samplers");
    if (image)
        image->clamped = gltf_size(sampler, "wrapS") == CLAMP_TO_EDGE &&
                         gltf_size(sampler, "wrapT") == CLAMP_TO_EDGE;
    return image;
}

void gltf_read_materials(Import *import)
{
    Model *model = import->model;
    const json_t *materials = json_object_get(import->source->gltf, "materials");
    model->materials = memory_new(json_array_size(materials) + 1, sizeof(Material));
    for (size_t i = 0; i <= json_array_size(materials); i++) {
        const json_t *json = json_array_get(materials, i),
                     *cutoff = json_object_get(json, "alphaCutoff");
        float rgba[] = {1, 1, 1, 1};
        char key[32];
        gltf_floats(find_base(json, "Factor", key), key, rgba, 4);
        Material *material = &model->materials[model->material_count++];
        *material = (Material){
            .colour = import_colour(import, (Colour){rgba[0], rgba[1], rgba[2], rgba[3]}),
            .texture = read_texture(import, json),
            .unlit = extension(json, "KHR_materials_unlit"),
            .matte = true};
        if (strcmp(gltf_text(json, "alphaMode"), "MASK") == 0)
            material->alpha_cutoff = cutoff ? (float)json_number_value(cutoff) : 0.5f;
        else if (strcmp(gltf_text(json, "alphaMode"), "BLEND") != 0)
            material->colour.a = 1;
    }
}

// With no data unless it has `width` numbers or more for each of `count` vertices.
static Accessor attribute(const Import *import, const json_t *attributes, const char *name,
                          size_t set, size_t count, size_t width)
{
    char key[32];
    snprintf(key, sizeof key, strchr(name, '_') ? "%s%d" : "%s", name, (int)set);
    Accessor accessor = gltf_follow_accessor(import->source, attributes, key);
    return accessor.count >= count && accessor.width >= width ? accessor : (Accessor){0};
}

// Zero where the accessor has nothing.
static vec3s vector(Accessor accessor, size_t element)
{
    vec3s vector = {0};
    for (size_t i = 0; accessor.data && i < 3 && i < accessor.width; i++)
        vector.raw[i] = gltf_number(accessor, element * accessor.width + i);
    return vector;
}

// glTF's v runs down the picture. Quantised meshes scale their uvs back with the transform.
static void read_uvs(Mesh *mesh, Accessor uvs, const json_t *transform)
{
    vec2s offset = {0}, scale = {{1, 1}};
    gltf_floats(transform, "offset", offset.raw, 2);
    gltf_floats(transform, "scale", scale.raw, 2);
    float turn_rad = (float)json_number_value(json_object_get(transform, "rotation"));
    for (int v = 0; mesh->uvs && v < mesh->vertex_count; v++) {
        vec3s uv = vector(uvs, v);
        vec2s turned = glms_vec2_rotate(v2(uv.x * scale.x, uv.y * scale.y), -turn_rad);
        mesh->uvs[v] = v2(offset.x + turned.x, 1 - offset.y - turned.y);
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

static Mesh *read_triangles(Import *import, const json_t *primitive, const json_t *material)
{
    const json_t *attributes = json_object_get(primitive, "attributes");
    const json_t *texture = find_texture(material);
    Accessor positions = attribute(import, attributes, "POSITION", 0, 0, 3);
    Accessor normals = attribute(import, attributes, "NORMAL", 0, positions.count, 3);
    Accessor colours = attribute(import, attributes, "COLOR_", 0, positions.count, 3);
    Accessor uvs = attribute(import, attributes, "TEXCOORD_", gltf_size(texture, "texCoord"),
                             positions.count, 2);
    Accessor indices = gltf_follow_accessor(import->source, primitive, "indices");
    size_t mode = json_object_get(primitive, "mode") ? gltf_size(primitive, "mode") : TRIANGLES;
    size_t corners = indices.data ? indices.count : positions.count;
    size_t count = triangle_count(mode, corners);
    if (mode < TRIANGLES)
        import->has_lines = true;

    Mesh *mesh = mesh_new((int)positions.count, 3 * (int)count,
                          (normals.data ? MESH_NORMALS : 0) | (uvs.data ? MESH_UVS : 0) |
                              (colours.data ? MESH_COLOURS : 0));
    for (size_t v = 0; v < positions.count; v++) {
        mesh->positions[v] = vector(positions, v);
        if (mesh->normals)
            mesh->normals[v] = glms_vec3_normalize(vector(normals, v));
        vec3s rgb = vector(colours, v);
        if (mesh->colours)
            mesh->colours[v] = import_colour(import, (Colour){rgb.x, rgb.y, rgb.z, 1});
    }
    read_uvs(mesh, uvs, extension(texture, "KHR_texture_transform"));
    mesh->index_count = 0;
    for (size_t t = 0; t < count; t++) {
        bool whole = true;
        for (int i = 0; i < 3; i++) {
            size_t corner = corner_of(mode, t, i);
            corner = indices.data ? gltf_whole(indices, corner) : corner;
            mesh->indices[mesh->index_count + i] = (uint32_t)corner;
            if (corner >= positions.count)
                whole = false;
        }
        if (whole)
            mesh->index_count += 3;
    }
    if (mesh->index_count < 3 * (int)count)
        problems_warn(import->problems,
                      "%s: drawn without the triangles whose vertices are missing",
                      import->source->path);
    return mesh;
}

static vec3s *read_offsets(const Import *import, const json_t *target, const char *name,
                           size_t count)
{
    Accessor accessor = attribute(import, target, name, 0, count, 3);
    vec3s *offsets = memory_new(count, sizeof *offsets);
    for (size_t v = 0; accessor.data && v < count; v++)
        offsets[v] = vector(accessor, v);
    return offsets;
}

static bool read_skin(Import *import, const json_t *attributes, const json_t *skin, ModelMesh *mesh)
{
    size_t count = (size_t)mesh->mesh->vertex_count, sets = 0;
    Accessor joints[MOST_JOINT_SETS], weights[MOST_JOINT_SETS];
    while (sets < MOST_JOINT_SETS &&
           (joints[sets] = attribute(import, attributes, "JOINTS_", sets, count, 4)).data &&
           (weights[sets] = attribute(import, attributes, "WEIGHTS_", sets, count, 4)).data)
        sets++;
    if (!skin || sets == 0)
        return true;

    size_t joint_count = json_array_size(json_object_get(skin, "joints"));
    Accessor matrices = attribute(import, skin, "inverseBindMatrices", 0, joint_count, 16);
    if (!matrices.data && json_object_get(skin, "inverseBindMatrices"))
        return import_fail(import, "a skin has fewer inverse bind matrices than joints");
    mesh->joints = memory_new(joint_count, sizeof(SkinJoint));
    for (size_t j = 0; j < joint_count; j++) {
        SkinJoint *joint = &mesh->joints[mesh->joint_count++];
        *joint =
            (SkinJoint){(int)gltf_to_size(gltf_item(skin, "joints", j)), GLMS_MAT4_IDENTITY_INIT};
        for (size_t i = 0; matrices.data && i < 16; i++)
            joint->inverse_bind.raw[i / 4][i % 4] = gltf_number(matrices, 16 * j + i);
    }

    Influence *all = mesh->skin.influences = memory_new(4 * sets * count, sizeof *all);
    int *firsts = mesh->skin.firsts = memory_new(count + 1, sizeof *firsts), end = 0;
    for (size_t v = 0; v < count; firsts[++v] = end) {
        float total = 0;
        for (size_t i = 0; i < 4 * sets; i++) {
            all[end] = (Influence){(int)gltf_whole(joints[i / 4], 4 * v + i % 4),
                                   gltf_number(weights[i / 4], 4 * v + i % 4)};
            if (all[end].weight > 0 &&
                (all[end].joint >= mesh->joint_count || !import_all_finite(&all[end].weight, 1)))
                return import_fail(
                    import, "a vertex has a joint that its skin lacks, or an infinite weight");
            total += all[end].weight > 0 ? all[end++].weight : 0;
        }
        for (int i = firsts[v]; i < end; i++)
            all[i].weight /= total;
    }
    return true;
}

bool gltf_read_primitive(Import *import, const json_t *primitive, const json_t *skin)
{
    Model *model = import->model;
    const json_t *material = gltf_follow(primitive, "material", import->source->gltf, "materials");
    ModelMesh *mesh = &model->meshes[model->mesh_count++];
    mesh->mesh = read_triangles(import, primitive, material);
    mesh->material = &model->materials[material ? (int)gltf_size(primitive, "material")
                                                : model->material_count - 1];
    mesh->hint = strcmp(gltf_text(material, "alphaMode"), "BLEND") == 0 ? HINT_AUTO : HINT_OPAQUE;

    size_t count = json_array_size(json_object_get(primitive, "targets"));
    mesh->target_count = (int)count;
    mesh->position_offsets = memory_new(count, sizeof(vec3s *));
    mesh->normal_offsets = memory_new(count, sizeof(vec3s *));
    for (size_t t = 0; t < count; t++) {
        const json_t *target = gltf_item(primitive, "targets", t);
        mesh->position_offsets[t] =
            read_offsets(import, target, "POSITION", mesh->mesh->vertex_count);
        mesh->normal_offsets[t] = read_offsets(import, target, "NORMAL", mesh->mesh->vertex_count);
    }
    return read_skin(import, json_object_get(primitive, "attributes"), skin, mesh);
}
