#include "import/model_file.h"

#include "base/memory.h"
#include "import/import.h"

#include <stdlib.h>
#include <string.h>

#ifdef HAVE_ASSIMP
#include <assimp/cimport.h>
#endif

static const char *const EXTENSIONS[] = {
    [FORMAT_GLTF] = ".gltf .glb", [FORMAT_BVH] = ".bvh", [FORMAT_FBX] = ".fbx",
    [FORMAT_COLLADA] = ".dae",    [FORMAT_OBJ] = ".obj",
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
    static const char BINARY_FBX[] = "Kaydara FBX Binary";
    if (file_has_extension(source->path, ".gltf .bvh .obj"))
        return read_text(source, problems);
    source->bytes.data = file_read(source->path, &source->bytes.size, problems);
    if (!source->bytes.data)
        return false;
    bool is_text_fbx = source->format == FORMAT_FBX &&
                       strncmp(source->bytes.data, BINARY_FBX, strlen(BINARY_FBX)) != 0;
    return !is_text_fbx || read_text(source, problems);
}

bool model_source_read(ModelSource *source, const char *built_in, size_t size, Problems *problems)
{
    if (!file_has_extension(source->path, MODEL_EXTENSIONS))
        return problems_fail(problems, "%s: a model's name ends in one of " MODEL_EXTENSIONS,
                             source->path);
    for (int format = 0; format < COUNT_OF(EXTENSIONS); format++)
        if (file_has_extension(source->path, EXTENSIONS[format]))
            source->format = (ModelFormat)format;

    if (built_in)
        source->bytes = (Bytes){memory_copy(built_in, size + 1, 1), size};
    else if (!read_bytes(source, problems))
        return false;
    if (source->bytes.size == 0)
        return problems_fail(problems, "%s: the file is empty", source->path);

    if (source->format == FORMAT_FBX)
        fbx_tidy(source);
    if (source->format == FORMAT_OBJ)
        return obj_tidy(source, problems);
    if (source->format == FORMAT_BVH)
        return bvh_tidy(source, problems);
    return source->format != FORMAT_GLTF || gltf_tidy(source, problems);
}

static bool import_with_assimp(Import *import)
{
#ifdef HAVE_ASSIMP
    bool good = import_scene(import);
    if (good)
        import_materials(import);
    good = good && import_meshes(import) && import_nodes(import) && import_skins(import) &&
           import_clips(import);
    aiReleaseImport(import->scene);
    return good;
#else
    return import_fail(import, "this build has no assimp, so it opens only glTF 2 and BVH. Export "
                               "the model as .glb, or use a desktop lab built with assimp "
                               "(libassimp-dev, which `make setup` installs)");
#endif
}

// Only a literal reading shows whether an FBX has pivots, so there that one comes first.
static Model *import_model(const ModelSource *source, bool again, Problems *problems)
{
    Import import = {.source = source,
                     .model = memory_new(1, sizeof(Model)),
                     .problems = problems,
                     .literal = (source->format == FORMAT_FBX) != again,
                     .known = json_object()};
    int warnings_before = problems->warning_count;
    for (int i = 0; !source->joints && i < source->name_count; i++)
        import_note_file(&import, source->names[i]);
    bool good = source->joints ? import_bvh(&import)
                : source->gltf ? import_gltf(&import)
                               : import_with_assimp(&import);
    good = good && import_finish(&import);
    free(import.names);
    json_decref(import.known);
    if (good && (again || import.literal == import.must_be_literal))
        return import.model;
    model_free(import.model);
    if (!good)
        return NULL;
    problems->warning_count = warnings_before;
    return import_model(source, true, problems);
}

static Model *read_from(const char *path, const char *built_in, size_t size, Problems *problems)
{
    ModelSource source = {.path = path};
    Model *model = NULL;
    if (model_source_read(&source, built_in, size, problems))
        model = import_model(&source, false, problems);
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
