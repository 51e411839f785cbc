// launch.c: from the command line to a running session. Declared in options.h.
#include "app/command/options.h"
#include "app/ghost.h"
#include "app/run/replay.h"
#include "io/file.h"
#include "io/platform.h"
#include "ui/notice.h"

#include <stdlib.h>

// How many of the files are of a kind that the scene opens; -1 if it can open none at all.
static int files_known(const Scene *scene, Files files)
{
    if (!scene->open || (files.meta && !scene->takes_meta) ||
        (files.count > 0 && !scene->extensions))
        return -1;
    int known = 0;
    for (int i = 0; i < files.count; i++)
        known += file_has_extension(files.paths[i], scene->extensions);
    return known;
}

// A file of no known kind goes to the first scene that opens any, whose reader will say what is
// wrong.
static const Scene *scene_for_files(const Lab *lab, Files files)
{
    const Scene *best = lab->scenes[0];
    for (const Scene *const *scene = lab->scenes; *scene; scene++)
        if (files_known(*scene, files) > files_known(best, files))
            best = *scene;
    return best;
}

static const Scene *choose_scene(const Lab *lab, const Options *options, Problems *problems)
{
    Files files = options->files;
    bool has_files = files.count > 0 || files.meta;
    const Scene *for_files = has_files ? scene_for_files(lab, files) : lab->scenes[0];
    const Scene *scene =
        options->scene ? session_find_scene(lab, options->scene, problems) : for_files;
    if (!scene || !has_files || files_known(scene, files) >= 0)
        return scene;

    const char *what = files.meta && !scene->takes_meta ? IN_BROWSER_OR("meta file", "--meta")
                                                        : IN_BROWSER_OR("file", "FILE");
    if (files_known(for_files, files) >= 0)
        problems_fail(problems, "the scene %s takes no %s; the scene %s does", scene->name, what,
                      for_files->name);
    else
        problems_fail(problems, "this lab takes no %s", what);
    return NULL;
}

void launch_files(Files files)
{
    Problems problems = {0};
    notice_clear_warnings();
    const Scene *scene = choose_scene(session.launch.lab, &(Options){.files = files}, &problems);
    if (scene && session_may_leave() && scene->open(files, &problems))
        session_relaunch(scene, files);
    notice_problems(&problems);
}

// A run that no longer fits the lab, because the lab has been edited, is not worth stopping for.
static bool resume(const Lab *lab, const Options *options)
{
    if (!options->resume || platform_file_stamp(options->resume) == 0)
        return false;
    Problems problems = {0};
    if (replay_load(options->resume, lab, (Files){0}, &problems)) {
        for (int i = 0; i <= options->files.count; i++) {
            const char *path =
                i < options->files.count ? options->files.paths[i] : options->files.meta;
            if (path && !reload_follows(path))
                notice_warn("%s is not opened: the run in %s goes on. Delete that to start afresh",
                            path, options->resume);
        }
        return true;
    }
    char kept[FILE_PATH_LENGTH];
    file_unused_name(options->resume, "old", kept);
    rename(options->resume, kept);
    notice_warn("starting afresh, with the old run kept as %s: %s", kept, problems.error);
    return false;
}

// Found out before the run, which would otherwise be lost.
static bool can_keep_run(const Options *options, const char *path, Problems *problems)
{
    if (path && options->replay && file_is_same(path, options->replay))
        return problems_fail(problems, "%s: this is the replay being played. Choose another name",
                             path);
    return !path || replay_can_save(path, problems);
}

static bool can_reach(const Options *options, Problems *problems)
{
    return !session.scene->simulation ||
           simulation_can_reach(
               ticks_from_seconds(fmax(fmax(options->time_s, options->until_s), 0)), problems);
}

static int begin(const Lab *lab, Options *options, Problems *problems)
{
    if (resume(lab, options)) {
        options->time_s = -1;
        options->keys = NULL;
        return 0;
    }
    if (options->replay)
        return replay_load(options->replay, lab, options->files, problems) ? 0 : EXIT_FAILURE;

    const Scene *scene = choose_scene(lab, options, problems);
    if (!scene)
        return EXIT_BAD_OPTION;
    if (!session_begin((Launch){lab, scene, options->files, options->settings}, problems))
        return EXIT_FAILURE;
    if (session_settings_fit(problems))
        return 0;
    if (!IN_BROWSER)
        return EXIT_BAD_OPTION;
    notice_warn("%s", problems->error); // Sites add parameters of their own to a link.
    *problems = (Problems){0};
    return 0;
}

int launch_session(const Lab *lab, Options *options, Problems *problems)
{
    if (!can_keep_run(options, options->save_replay, problems) ||
        !can_keep_run(options, options->resume, problems))
        return EXIT_FAILURE;
    int status = begin(lab, options, problems);
    if (status == 0 && !can_reach(options, problems))
        return EXIT_BAD_OPTION;
    if (status == 0 && options->ghost && !ghost_load(options->ghost, problems))
        return EXIT_FAILURE;
    if (status == 0 && options->resume)
        ghost_resume(options->resume);
    return status;
}
