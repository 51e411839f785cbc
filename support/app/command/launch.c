#include "app/command/launch.h"

#include "app/run/comparison.h"
#include "app/run/replay.h"
#include "app/run/session.h"
#include "app/run/stepper.h"
#include "app/scene.h"
#include "base/ticks.h"
#include "io/file.h"
#include "io/platform.h"
#include "io/reload.h"
#include "ui/notice.h"

#include <stdlib.h>

// How many of the files are of a kind that the scene opens; -1 if it can open none at all.
static int files_known(const Scene *scene, Files files)
{
    const Opener *opener = scene->opener;
    if (!opener || (files.meta && !opener->takes_meta) || (files.count > 0 && !opener->extensions))
        return -1;
    int known = 0;
    for (int i = 0; i < files.count; i++)
        if (file_has_extension(files.paths[i], opener->extensions))
            known++;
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

static const Scene *choose_scene(const Lab *lab, const char *name, Files files, Problems *problems)
{
    bool has_files = files.count > 0 || files.meta;
    const Scene *for_files = has_files ? scene_for_files(lab, files) : lab->scenes[0];
    const Scene *scene = name ? session_find_scene(lab, name, problems) : for_files;
    if (!scene || !has_files || files_known(scene, files) >= 0)
        return scene;

    const char *what = files.meta && !scene_takes_meta(scene) ? IN_BROWSER_OR("meta file", "--meta")
                                                              : IN_BROWSER_OR("file", "FILE");
    if (files_known(for_files, files) >= 0)
        problems_fail(problems, "the scene %s takes no %s; the scene %s does", scene->name, what,
                      for_files->name);
    else
        problems_fail(problems, "this lab takes no %s", what);
    return NULL;
}

bool launch_files(App *app, Files files)
{
    Problems problems = {0};
    notice_clear_warnings();
    const Scene *scene = choose_scene(app->lab, NULL, files, &problems);
    bool opened = scene && scene->opener->open(files, &problems);
    if (opened)
        session_relaunch(app, scene, files);
    notice_problems(&problems);
    return opened;
}

static void warn_if_passed_over(const Options *options, const char *path)
{
    if (path && !reload_follows(path))
        notice_warn("%s is not opened: the run in %s goes on. Delete that to start afresh", path,
                    options->resume);
}

// However the resumed run began, r gives what this command line asks for.
static void reset_to_options(App *app)
{
    const Options *options = &app->options;
    Launch *launch = &app->session.launch;
    settings_free(&launch->settings);
    if (choose_scene(app->lab, options->scene, options->files, &(Problems){0}) == launch->scene)
        launch->settings = options->settings;
}

// A run that no longer fits the lab, because the lab has been edited, is not worth stopping for.
static bool resume(App *app)
{
    const Options *options = &app->options;
    if (!options->resume || platform_file_stamp(options->resume) == 0)
        return false;
    Problems problems = {0};
    if (replay_load(app, options->resume, (Files){0}, &problems)) {
        for (int i = 0; i < options->files.count; i++)
            warn_if_passed_over(options, options->files.paths[i]);
        warn_if_passed_over(options, options->files.meta);
        reset_to_options(app);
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

static bool can_reach(const App *app, Problems *problems)
{
    double last_s = fmax(fmax(app->options.time_s, app->options.until_s), 0);
    return !app->scene->simulation ||
           stepper_can_reach(&app->timeline.stepper, ticks_from_seconds(last_s), problems);
}

// Sites add parameters of their own to a link, and cut long ones short. A page makes do.
static bool forgive(Problems *problems)
{
    if (IN_BROWSER) {
        notice_warn("%s", problems->error);
        *problems = (Problems){0};
    }
    return IN_BROWSER;
}

static int begin(App *app, Problems *problems)
{
    Options *options = &app->options;
    if (resume(app)) {
        options->time_s = -1;
        options->keys = NULL;
        return 0;
    }
    if (options->replay)
        return replay_load(app, options->replay, options->files, problems) ? 0 : EXIT_FAILURE;

    const Scene *scene = choose_scene(app->lab, options->scene, options->files, problems);
    if (!scene)
        return EXIT_BAD_OPTION;
    Launch launch = {.scene = scene, .files = options->files, .settings = options->settings};
    if (!session_begin(app, launch, problems))
        return EXIT_FAILURE;
    if (!session_settings_fit(app, problems) && !forgive(problems))
        return EXIT_BAD_OPTION;
    if (options->inputs && !replay_perform(app, options->inputs, problems) && !forgive(problems))
        return EXIT_BAD_OPTION;

    // An address follows the run, so its settings are only where the user had got to.
    if (IN_BROWSER)
        settings_free(&app->session.launch.settings);
    return 0;
}

int launch_session(App *app, Problems *problems)
{
    Options *options = &app->options;
    if (!can_keep_run(options, options->save_replay, problems) ||
        !can_keep_run(options, options->resume, problems))
        return EXIT_FAILURE;
    int status = begin(app, problems);
    if (status == 0 && !can_reach(app, problems))
        return EXIT_BAD_OPTION;
    if (status == 0 && options->ghost && !comparison_load(app, options->ghost, problems))
        return EXIT_FAILURE;
    if (status == 0 && options->resume)
        comparison_resume(app);
    return status;
}
