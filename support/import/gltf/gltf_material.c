#include "import/gltf/gltf_material.h"

#include "base/memory.h"
#include "import/gltf/gltf_accessor.h"
#include "io/uri.h"

#include <string.h>

enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

// A material's base "Factor" or "Texture". Older files have a diffuse one instead.
static const json_t *find_base(const json_t *material, const char *part, char key[32])
{
    const json_t *older = gltf_extension(material, "KHR_materials_pbrSpecularGlossiness");
    snprintf(key, 32, "%s%s", older ? "diffuse" : "baseColor", part);
    return older ? older : json_object_get(material, "pbrMetallicRoughness");
}

const json_t *gltf_material_texture(const json_t *material)
{
    char key[32];
    return json_object_get(find_base(material, "Texture", key), key);
}

static ImageWrap wrap_of(const json_t *sampler, const char *key)
{
    if (gltf_size(sampler, key) == MIRRORED_REPEAT)
        return IMAGE_MIRROR;
    return gltf_size(sampler, key) == CLAMP_TO_EDGE ? IMAGE_CLAMP : IMAGE_REPEAT;
}

static Image *read_texture(Import *import, const json_t *material)
{
    const json_t *gltf = import->source->gltf;
    const json_t *texture = gltf_follow(gltf_material_texture(material), "index", gltf, "textures");
    const json_t *json = gltf_follow(texture, "source", gltf, "images");
    if (!json)
        return NULL;
    char name[32];
    snprintf(name, sizeof name, "*%d", (int)gltf_size(texture, "source"));
    const char *uri = gltf_text(json, "uri");
    Bytes decoded = {0};
    decoded.data = uri_decode(uri, &decoded.size);
    const json_t *sampler = gltf_follow(texture, "sampler", gltf, "samplers");
    Image style = {
        .wrap_u = wrap_of(sampler, "wrapS"),
        .wrap_v = wrap_of(sampler, "wrapT"),
        .blocky = gltf_size(sampler, "magFilter") == NEAREST,
    };
    Image *image = NULL;
    if (!*uri)
        image = import_texture(import, name, gltf_view(import->source, json), style);
    else if (uri_is_data(uri))
        image = import_texture(import, name, decoded, style);
    else
        image = import_texture(import, decoded.data, (Bytes){0}, style);
    free(decoded.data);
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
            .unlit = gltf_extension(json, "KHR_materials_unlit"),
            .matte = true};
        if (strcmp(gltf_text(json, "alphaMode"), "MASK") == 0)
            material->alpha_cutoff = cutoff ? (float)json_number_value(cutoff) : 0.5f;
        else if (strcmp(gltf_text(json, "alphaMode"), "BLEND") != 0)
            material->colour.a = 1;
    }
}
