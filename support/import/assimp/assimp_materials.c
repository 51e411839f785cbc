// Base colours and textures.

#include "import/assimp/assimp.h"

#ifdef HAVE_ASSIMP

#include "base/memory.h"

#include <assimp/scene.h>
#include <stdlib.h>
#include <string.h>

// assimp calls one "*3", or by the name of the file that it once was.
static Bytes find_embedded(const struct aiScene *scene, const char *name)
{
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const struct aiTexture *texture = scene->mTextures[i];
        bool same = name[0] == '*'
                        ? strtoul(name + 1, NULL, 10) == i
                        : strcmp(file_name(texture->mFilename.data), file_name(name)) == 0;
        if (same && texture->mHeight == 0) // Its `mWidth` bytes are those of a file.
            return (Bytes){(char *)texture->pcData, texture->mWidth};
    }
    return (Bytes){0};
}

static ImageWrap wrap_of(enum aiTextureMapMode mode)
{
    if (mode == aiTextureMapMode_Mirror)
        return IMAGE_MIRROR;
    return mode == aiTextureMapMode_Clamp ? IMAGE_CLAMP : IMAGE_REPEAT;
}

static Material convert(Import *import, const struct aiMaterial *from)
{
    struct aiString name = {0};
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    aiGetMaterialTexture(from, aiTextureType_DIFFUSE, 0, &name, NULL, NULL, NULL, NULL, modes,
                         NULL);
    Image style = {.wrap_u = wrap_of(modes[0]), .wrap_v = wrap_of(modes[1])};
    Image *image = NULL;
    if (name.length > 0)
        image = import_texture(import, name.data, find_embedded(import->scene, name.data), style);

    struct aiColor4D base = {0.8f, 0.8f, 0.8f, 1};
    aiGetMaterialColor(from, AI_MATKEY_COLOR_DIFFUSE, &base);
    if (image) // It replaces the colour.
        base = (struct aiColor4D){1, 1, 1, 1};
    float opacity = 1;
    aiGetMaterialFloatArray(from, AI_MATKEY_OPACITY, &opacity, NULL);
    // Exporters disagree on which end is which, and nobody models a thing to have it invisible.
    Colour colour = {base.r, base.g, base.b, opacity > 0 && opacity < 1 ? opacity : 1};
    return (Material){.colour = colour, .texture = image, .matte = true};
}

void assimp_materials(Import *import)
{
    Model *model = import->model;
    model->material_count = (int)import->scene->mNumMaterials;
    model->materials = memory_new(import->scene->mNumMaterials, sizeof(Material));
    for (int i = 0; i < model->material_count; i++)
        model->materials[i] = convert(import, import->scene->mMaterials[i]);
}

#endif
