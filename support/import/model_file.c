#include "import/model_file.h"

#include "base/memory.h"
#include "import/assimp/assimp.h"
#include "import/bvh/bvh.h"
#include "import/fbx/fbx.h"
#include "import/gltf/gltf.h"
#include "import/import.h"
#include "io/platform.h"

#include <stdlib.h>
#include <string.h>

static const char *const EXTENSIONS[] = {
    [FORMAT_GLTF] = ".gltf .glb .vrm .vrma",
    [FORMAT_BVH] = ".bvh",
    [FORMAT_FBX] = ".fbx",
    [FORMAT_COLLADA] = ".dae",
    [FORMAT_OBJ] = ".obj",
};

static bool read_text(ModelSource *source, Problems *problems)
{
    free(source->bytes.data);
    source->bytes.data = file_read_text(source->path, problems);
    source->bytes.size = source->bytes.data ? strlen(source->bytes.data) : 0;
    return source->bytes.data;
}

static bool read_bytes(ModelSource *source, Problems *problems)
{
    if (file_has_extension(source->path, ".gltf .bvh .obj"))
        return read_text(source, problems);
    source->bytes.data = file_read(source->path, &source->bytes.size, problems);
    if (!source->bytes.data)
        return false;
    bool is_text_fbx = source->format == FORMAT_FBX && !fbx_is_binary(source->bytes);
    return !is_text_fbx || read_text(source, problems);
}

static bool tidy(ModelSource *source, Problems *problems)
{
    switch (source->format) {
    case FORMAT_GLTF:
        return gltf_tidy(source, problems);
    case FORMAT_BVH:
        return bvh_tidy(source, problems);
    case FORMAT_OBJ:
        return assimp_tidy_obj(source, problems);
    case FORMAT_FBX:
    case FORMAT_COLLADA:
        break;
    }
    return true;
}

// Reads the file at `path`; or, if `built_in` is not NULL, takes a copy of those bytes for it.
static bool read_source(ModelSource *source, const char *built_in, size_t size, Problems *problems)
{
    if (!file_has_extension(source->path, MODEL_EXTENSIONS))
        return problems_fail(problems, "%s: a model's name ends in one of %s", source->path,
                             IN_BROWSER ? OWN_MODEL_EXTENSIONS : MODEL_EXTENSIONS);
    for (int format = 0; format < COUNT_OF(EXTENSIONS); format++)
        if (file_has_extension(source->path, EXTENSIONS[format]))
            source->format = (ModelFormat)format;

    if (built_in)
        source->bytes = (Bytes){memory_copy(built_in, size + 1, 1), size};
    else if (!read_bytes(source, problems))
        return false;
    if (source->bytes.size == 0)
        return problems_fail(problems, "%s: the file is empty", source->path);

    return tidy(source, problems);
}

static bool import_by_format(Import *import)
{
    const ModelSource *source = import->source;
    if (source->format == FORMAT_FBX)
        return fbx_import(import);
    if (source->joints)
        return bvh_import(import);
    for (int i = 0; i < source->name_count; i++)
        model_note_file(import->model, source->names[i]);
    if (source->gltf)
        return gltf_import(import);
    return assimp_import(import);
}

static Model *import_once(const ModelSource *source, bool literal, bool *must_be_literal,
                          Problems *problems)
{
    Import import = {
        .source = source,
        .model = memory_new(1, sizeof(Model)),
        .problems = problems,
        .literal = literal,
        .known = json_object(),
        .left_out = json_object(),
        .bytes_taken = source->bytes_laid_out,
    };
    bool good = import_by_format(&import) && import_finish(&import);
    *must_be_literal = import.must_be_literal;
    free(import.names);
    json_decref(import.known);
    json_decref(import.left_out);
    if (good)
        return import.model;
    model_free(import.model);
    return NULL;
}

// Reads it a second time if the first reading shows that it needed a literal one; see Import.
static Model *import_model(const ModelSource *source, Problems *problems)
{
    int warnings_before = problems->warning_count;
    bool must_be_literal = false;
    Model *model = import_once(source, false, &must_be_literal, problems);
    if (!model || !must_be_literal)
        return model;
    model_free(model);
    problems->warning_count = warnings_before;
    return import_once(source, true, &must_be_literal, problems);
}

static Model *read_from(const char *path, const char *built_in, size_t size, Problems *problems)
{
    ModelSource source = {.path = path};
    Model *model = NULL;
    if (read_source(&source, built_in, size, problems))
        model = import_model(&source, problems);
    model_source_free(&source);
    return model;
}

Model *model_read(const char *path, Problems *problems)
{
    return read_from(path, NULL, 0, problems);
}

Model *model_read_asset(const Asset *asset, Problems *problems)
{
    return read_from(asset->name, asset->bytes, asset->size, problems);
}
