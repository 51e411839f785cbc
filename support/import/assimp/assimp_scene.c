// Runs assimp.

#include "import/assimp/assimp.h"

#include "io/platform.h"

#ifdef HAVE_ASSIMP

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

static const struct aiScene *run_assimp(const Import *import)
{
    const ModelSource *source = import->source;
    struct aiPropertyStore *store = aiCreatePropertyStore();
    aiSetImportPropertyInteger(store, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    aiSetImportPropertyInteger(store, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, !import->literal);
    unsigned steps = aiProcess_Triangulate | aiProcess_GenBoundingBoxes;
    const struct aiScene *scene = NULL;
    if (source->format == FORMAT_OBJ) { // It has been tidied.
        scene = aiImportFileFromMemoryWithProperties(
            source->bytes.data, (unsigned)source->bytes.size, steps, "obj", store);
    } else {
        scene = aiImportFileExWithProperties(source->path, steps, NULL, store);
    }
    aiReleasePropertyStore(store);
    return scene;
}

// Some files crash it, so it tries each in a process of its own first.
static bool survives(const Import *import)
{
    int status = 0;
#ifndef _WIN32
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        close(STDERR_FILENO);
        aiReleaseImport(run_assimp(import));
        _exit(0);
    }
    if (child > 0)
        waitpid(child, &status, 0);
#endif
    return status == 0 ||
           import_fail(import,
                       "assimp crashes on it. Is it damaged, or nested thousands of levels deep?");
}

static bool read_scene(Import *import)
{
    if (!survives(import))
        return false;
    import->scene = run_assimp(import);
    return import->scene || import_fail(import, "assimp cannot read it: %s", aiGetErrorString());
}

bool assimp_import(Import *import)
{
    if (!read_scene(import))
        return false;
    assimp_materials(import);
    bool good = assimp_meshes(import) && assimp_nodes(import) && assimp_skins(import) &&
                assimp_clips(import);
    aiReleaseImport(import->scene);
    return good;
}

#else

bool assimp_import(Import *import)
{
    if (IN_BROWSER)
        return import_fail(import, "a browser opens only glTF 2, FBX and BVH. Export the model as "
                                   ".glb, or use the desktop lab");
    return import_fail(import,
                       "this build has no assimp, so it opens only glTF 2, FBX and BVH. Export "
                       "the model as .glb, or use a desktop lab built with assimp "
                       "(libassimp-dev, which `make setup` installs)");
}

#endif
