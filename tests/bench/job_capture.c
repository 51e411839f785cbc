// A ten-minute motion capture of 60 joints at 120 Hz: opening it, beside assimp; and a whole
// frame of lab 6, drawn at 960x600, as the timeline jumps about in it.
// Lab: lab06_robot
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef HAVE_ASSIMP

#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/window/frame.h"
#include "gfx/headless.h"
#include "gfx/screen.h"
#include "gfx/target.h"
#include "gl/gl.h"
#include "import/model_file.h"
#include "io/file.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

enum { JOINTS = 60, LIMB_JOINTS = 12, RATE_HZ = 120, LENGTH_S = 600, WIDTH = 960, HEIGHT = 600 };

extern const Scene MODEL_SCENE;

static char path[FILE_PATH_LENGTH];

// Five chains hang from the root.
static void write_skeleton(FILE *file)
{
    fputs("HIERARCHY\nROOT root\n{\nOFFSET 0 0 0\n"
          "CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n",
          file);
    for (int joint = 1, depth = 1; joint < JOINTS; joint++, depth++) {
        int limb = joint / LIMB_JOINTS;
        fprintf(file, "JOINT joint%d\n{\nOFFSET %.2f %.2f 0\n", joint, 8 * sin(limb * 1.26),
                8 * cos(limb * 1.26));
        fputs("CHANNELS 3 Zrotation Xrotation Yrotation\n", file);
        if ((joint + 1) % LIMB_JOINTS != 0)
            continue;
        fputs("End Site\n{\nOFFSET 0 1 0\n}\n", file);
        for (; depth > 0; depth--)
            fputs("}\n", file);
    }
    fputs("}\n", file);
}

static void write_capture(int length_s)
{
    FILE *file = fopen(path, "w");
    bench_agree(file, "cannot write %s", path);
    write_skeleton(file);
    fprintf(file, "MOTION\nFrames: %d\nFrame Time: %.8f\n", length_s * RATE_HZ, 1.0 / RATE_HZ);
    for (int frame = 0; frame < length_s * RATE_HZ; frame++)
        for (int channel = 0; channel < 3 + 3 * JOINTS; channel++)
            fprintf(file, "%.4f%c", 12 * sin(3.0 * frame / RATE_HZ + channel),
                    channel == 2 + 3 * JOINTS ? '\n' : ' ');
    bench_agree(fclose(file) == 0, "cannot write %s", path);
}

// Each notes the number of rotation keys that it found.
static void open_ours(void *key_counts)
{
    Problems problems = {0};
    Model *model = model_read(path, &problems);
    bench_agree(model, "%s", problems.error);
    int count = 0;
    for (int i = 0; i < model->clips->channel_count; i++)
        if (model->clips->channels[i].kind == CHANNEL_ROTATION)
            count += model->clips->channels[i].key_count;
    ((int *)key_counts)[0] = count;
    model_free(model);
}

static void open_assimp(void *key_counts)
{
    const struct aiScene *scene = aiImportFile(path, 0);
    bench_agree(scene, "%s", aiGetErrorString());
    int count = 0;
    for (unsigned i = 0; i < scene->mAnimations[0]->mNumChannels; i++)
        count += (int)scene->mAnimations[0]->mChannels[i]->mNumRotationKeys;
    ((int *)key_counts)[1] = count;
    aiReleaseImport(scene);
}

static double measure_opening(int scale)
{
    write_capture(LENGTH_S / 10 * scale);
    return bench_median_s(open_ours, (int[2]){0}, 1);
}

static App app;

static void jump(void *seed)
{
    timeline_seek(&app.timeline, ticks_from_seconds(LENGTH_S * (1.0 + bench_random(seed)) / 2));
}

static void jump_and_draw(void *seed)
{
    jump(seed);
    frame_draw(&app);
    glFinish();
}

static void scrub(void)
{
    const Lab lab = {.name = "lab06_robot",
                     .title = "Lab 6",
                     .scenes = (const Scene *const[]){&MODEL_SCENE, NULL}};
    Launch launch = {.scene = &MODEL_SCENE,
                     .files = {.paths = (const char *const[]){path}, .count = 1}};
    Problems problems = {0};
    app_init(&app, &lab);
    bench_agree(session_begin(&app, launch, &problems), "%s", problems.error);
    headless_start();
    Target target = {0};
    target_resize(&target, WIDTH, HEIGHT, false);
    target_begin(&target);
    screen_resize(WIDTH, HEIGHT);

    unsigned seed = 1;
    bench_figure("capture_seek", 1e3 * bench_median_s(jump, &seed, 301), "ms a seek");
    bench_figure("capture_scrub", 1e3 * bench_median_s(jump_and_draw, &seed, 121), "ms a frame");
    session_end(&app);
}

int main(void)
{
    const char *build = getenv("BUILD");
    snprintf(path, sizeof path, "%s/bench/capture.bvh", build ? build : "build");
    bench_growth("capture_open", measure_opening);

    write_capture(LENGTH_S);
    int key_counts[2] = {0};
    bench_race((Race){.job = "capture_open",
                      .ours = open_ours,
                      .peer = open_assimp,
                      .context = key_counts,
                      .rounds = 3,
                      .unit = "s",
                      .per_second = 1});
    bench_agree(key_counts[0] == key_counts[1] && key_counts[0] == JOINTS * RATE_HZ * LENGTH_S,
                "%d keys against assimp's %d", key_counts[0], key_counts[1]);
    scrub();
    remove(path);
    return 0;
}

#else

int main(void)
{
    fputs("capture_open needs assimp\n", stderr);
    return EXIT_SUCCESS;
}

#endif
