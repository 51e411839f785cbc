// Opening an FBX character, beside assimp; and how the time grows with the number of keys.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef HAVE_ASSIMP

#include "import/model_file.h"
#include "io/file.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

enum { JOINTS = 60, KEYS = 1000 };

static const char CHARACTER[] = "tests/data/pip_hop.fbx";
static char capture[FILE_PATH_LENGTH];

static void write_curve(FILE *file, int id, int keys)
{
    fprintf(file, "AnimationCurve: %d, \"AnimCurve::\", \"\" {\nKeyTime: *%d {\na: ", id, keys);
    for (int key = 0; key < keys; key++)
        fprintf(file, "%s%lld", key ? "," : "", key * 1539538600LL);
    fprintf(file, "\n}\nKeyValueFloat: *%d {\na: ", keys);
    for (int key = 0; key < keys; key++)
        fprintf(file, "%s%.5f", key ? "," : "", 12 * sin(0.1 * key + id));
    fputs("\n}\n}\n", file);
}

// A chain of joints as text, each with three baked angles. Joint j's objects have the ids 10 j + 10
// and on.
static void write_capture(int keys)
{
    FILE *file = fopen(capture, "w");
    bench_agree(file, "cannot write %s", capture);
    fputs("FBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
          "AnimationStack: 1, \"AnimStack::take\", \"\" {\n}\n"
          "AnimationLayer: 2, \"AnimLayer::base\", \"\" {\n}\n",
          file);
    for (int id = 10; id <= 10 * JOINTS; id += 10) {
        fprintf(file, "Model: %d, \"Model::joint%d\", \"LimbNode\" {\nVersion: 232\n}\n", id, id);
        fprintf(file, "AnimationCurveNode: %d, \"AnimCurveNode::R\", \"\" {\n}\n", id + 1);
        for (int axis = 0; axis < 3; axis++)
            write_curve(file, id + 2 + axis, keys);
    }
    fputs("}\nConnections: {\nC: \"OO\",2,1\n", file);
    for (int id = 10; id <= 10 * JOINTS; id += 10) {
        fprintf(file, "C: \"OO\",%d,%d\nC: \"OO\",%d,2\n", id, id - 10, id + 1);
        fprintf(file, "C: \"OP\",%d,%d, \"Lcl Rotation\"\n", id + 1, id);
        for (int axis = 0; axis < 3; axis++)
            fprintf(file, "C: \"OP\",%d,%d, \"d|%c\"\n", id + 2 + axis, id + 1, 'X' + axis);
    }
    fputs("}\n", file);
    bench_agree(fclose(file) == 0, "cannot write %s", capture);
}

typedef struct {
    const char *path;
    int triangles[2], clips[2]; // Ours, and assimp's.
} Opening;

static void open_ours(void *context)
{
    Opening *opening = context;
    Problems problems = {0};
    Model *model = model_read(opening->path, &problems);
    bench_agree(model, "%s", problems.error);
    opening->triangles[0] = 0;
    for (int i = 0; i < model->mesh_count; i++)
        opening->triangles[0] += model->meshes[i].mesh->index_count / 3;
    opening->clips[0] = model->clip_count;
    model_free(model);
}

static void open_assimp(void *context)
{
    Opening *opening = context;
    const struct aiScene *scene = aiImportFile(opening->path, aiProcess_Triangulate);
    bench_agree(scene, "%s", aiGetErrorString());
    opening->triangles[1] = 0;
    for (unsigned i = 0; i < scene->mNumMeshes; i++)
        opening->triangles[1] += (int)scene->mMeshes[i]->mNumFaces;
    opening->clips[1] = (int)scene->mNumAnimations;
    aiReleaseImport(scene);
}

static void race(const char *job, const char *path)
{
    Opening opening = {.path = path};
    bench_race((Race){.job = job,
                      .ours = open_ours,
                      .peer = open_assimp,
                      .context = &opening,
                      .unit = "ms",
                      .per_second = 1e3});
    bench_agree(opening.triangles[0] == opening.triangles[1] &&
                    opening.clips[0] == opening.clips[1],
                "%s: %d triangles and %d clips, against assimp's %d and %d", job,
                opening.triangles[0], opening.clips[0], opening.triangles[1], opening.clips[1]);
}

static double measure(int scale)
{
    write_capture(KEYS * scale);
    return bench_median_s(open_ours, &(Opening){.path = capture}, 5);
}

int main(void)
{
    const char *build = getenv("BUILD");
    snprintf(capture, sizeof capture, "%s/bench/capture.fbx", build ? build : "build");
    bench_growth("fbx_text", measure);
    race("fbx", CHARACTER);
    write_capture(KEYS);
    race("fbx_text", capture);
    remove(capture);
    return 0;
}

#else

int main(void)
{
    fputs("fbx needs assimp\n", stderr);
    return EXIT_SUCCESS;
}

#endif
