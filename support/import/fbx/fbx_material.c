#include "import/fbx/fbx_material.h"

#include "base/memory.h"
#include "io/text.h"
#include "io/uri.h"

#include <stdlib.h>
#include <string.h>

static const Colour PLAIN_GREY = {.r = 0.8f, .g = 0.8f, .b = 0.8f, .a = 1};

// What the editors call the property that gives a surface its colour.
static const char *const COLOUR_PROPERTIES[] = {
    "DiffuseColor",
    "Maya|baseColor",
    "Maya|TEX_color_map",
    "3dsMax|main|base_color_map",
    "3dsMax|Parameters|base_color_map",
    NULL,
};

static const FbxObject *texture_of(const FbxObject *material)
{
    for (const FbxLink *link = material->links; link; link = link->next) {
        if (text_find_name(COLOUR_PROPERTIES, link->property) < 0)
            continue;
        if (fbx_is(link->object, "LayeredTexture", NULL))
            return fbx_first_below(link->object, "Texture", NULL);
        return link->object;
    }
    return NULL;
}

static const char *path_of(const FbxObject *object)
{
    static const char *const FIELDS[] = {"RelativeFilename", "FileName", "Filename"};
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        const char *path = fbx_text(fbx_child(object->record, FIELDS[i]), 0);
        if (*path)
            return path;
    }
    return "";
}

static const FbxRecord *content_of(const FbxObject *video)
{
    const FbxRecord *content = video ? fbx_child(video->record, "Content") : NULL;
    return content && content->value_count > 0 && content->values[0].size > 0 ? content : NULL;
}

// A picture that several textures use is embedded with only one of them.
static const FbxRecord *find_content(const FbxObjects *objects, const FbxObject *texture)
{
    const FbxRecord *content = content_of(fbx_first_below(texture, "Video", NULL));
    for (int i = 0; i < objects->count && !content; i++) {
        const FbxObject *video = &objects->items[i];
        if (fbx_is(video, "Video", NULL) &&
            strcmp(file_name(path_of(video)), file_name(path_of(texture))) == 0)
            content = content_of(video);
    }
    return content;
}

// A text has the bytes in base64, and may have them in several pieces. The caller frees them.
static Bytes decode_content(const FbxFile *file, const FbxRecord *content)
{
    size_t room = 0;
    for (int i = 0; content && i < content->value_count; i++)
        room += (size_t)content->values[i].size;
    if (room == 0)
        return (Bytes){0};
    Bytes bytes = {.data = memory_new(room, 1)};
    for (int i = 0; i < content->value_count; i++) {
        const FbxValue *piece = &content->values[i];
        if (piece->kind != FBX_TEXT)
            continue;
        if (file->is_text) {
            bytes.size += uri_decode_base64(piece->bytes, bytes.data + bytes.size);
        } else {
            memcpy(bytes.data + bytes.size, piece->bytes, piece->size);
            bytes.size += (size_t)piece->size;
        }
    }
    return bytes;
}

static ImageWrap wrap_of(const FbxObject *texture, const char *property)
{
    return fbx_property_number(texture, property, 0) == 1 ? IMAGE_CLAMP : IMAGE_REPEAT;
}

static Image *read_picture(const FbxFile *file, const FbxObjects *objects, const FbxObject *texture)
{
    if (!texture || !*path_of(texture))
        return NULL;
    Bytes embedded = decode_content(file, find_content(objects, texture));
    Image style = {.wrap_u = wrap_of(texture, "WrapModeU"),
                   .wrap_v = wrap_of(texture, "WrapModeV")};
    Image *image = import_texture(file->import, path_of(texture), embedded, style);
    free(embedded.data);
    return image;
}

// Exporters disagree on which end is which, and nobody models a thing to have it invisible.
static float opacity_of(const FbxObject *material)
{
    vec3s through = fbx_property_vector(material, "TransparentColor", 0);
    double transparency = fbx_property_number(material, "TransparencyFactor", 1) *
                          (through.x + through.y + through.z) / 3;
    double opacity = fbx_property_number(material, "Opacity", 1 - transparency);
    return opacity > 0 && opacity < 1 ? (float)opacity : 1;
}

static Material read_material(const FbxFile *file, const FbxObjects *objects,
                              const FbxObject *material)
{
    const Image *picture = read_picture(file, objects, texture_of(material));
    vec3s rgb = glms_vec3_scale(fbx_property_vector(material, "DiffuseColor", PLAIN_GREY.r),
                                (float)fbx_property_number(material, "DiffuseFactor", 1));
    if (picture) // It replaces the colour.
        rgb = v3(1, 1, 1);
    Colour colour = {.r = rgb.x, .g = rgb.y, .b = rgb.z, .a = opacity_of(material)};
    return (Material){.colour = colour, .texture = picture, .matte = true};
}

void fbx_materials_read(FbxFile *file, const FbxObjects *objects)
{
    Model *model = file->import->model;
    int count = 1;
    for (int i = 0; i < objects->count; i++)
        if (fbx_is(&objects->items[i], "Material", NULL))
            count++;
    model->materials = memory_new(count, sizeof(Material));
    for (int i = 0; i < objects->count; i++) {
        FbxObject *object = &objects->items[i];
        if (!fbx_is(object, "Material", NULL))
            continue;
        Material *material = &model->materials[model->material_count++];
        *material = read_material(file, objects, object);
        object->made = material;
    }
    model->materials[model->material_count++] = (Material){.colour = PLAIN_GREY, .matte = true};
}

const char *fbx_material_uv_set(const FbxObject *material)
{
    const FbxObject *texture = material ? texture_of(material) : NULL;
    return texture ? fbx_text(fbx_property(texture, "UVSet"), FBX_PROPERTY_VALUE) : "";
}
