#include "app/app.h"

#include "app/command/batch.h"
#include "app/command/launch.h"
#include "app/command/options.h"
#include "app/command/usage.h"
#include "app/run/replay.h"
#include "app/run/session.h"
#include "app/run/state.h"
#include "app/run/timeline.h"
#include "app/window/keys.h"
#include "app/window/loop.h"
#include "base/ticks.h"
#include "gfx/driver.h"
#include "gfx/headless.h"
#include "gfx/screen.h"
#include "gfx/theme.h"
#include "io/platform.h"
#include "io/text.h"
#include "ui/notice.h"

#include <stdlib.h>
#include <string.h>

static _Noreturn void fail(const App *app, int status, const Problems *problems)
{
    if (status == EXIT_BAD_OPTION)
        fprintf(stderr, "%s: ", app->lab->name);
    fprintf(stderr, "%s\n", problems->error);
    exit(status);
}

static void save_replay(const App *app)
{
    Problems problems = {0};
    if (app->options.save_replay && !replay_save(app, app->options.save_replay, &problems)) {
        fprintf(stderr, "%s\n", problems.error);
        _Exit(EXIT_FAILURE);
    }
}

static bool keys_end_the_run(const App *app)
{
    return app->options.keys && strchr(app->options.keys, 'q');
}

// Runs at exit, because that is all that GLUT does when the window is closed.
static void save_work(void)
{
    App *app = app_instance();
    bool in_replay = app->options.save_replay || app->options.resume;
    if (!keys_end_the_run(app)) // Keys from the command line can be typed again.
        session_save_edits(app, in_replay ? app->scene : NULL);
    if (app->editing.calls) // The window may close in the middle of a drag.
        app->editing.calls->end(app);
    save_replay(app);
    if (keys_end_the_run(app) && notice_error_count() > 0)
        _Exit(EXIT_FAILURE);
}

static _Noreturn void finish(App *app)
{
    session_end(app);
    exit(notice_error_count() > 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

static void print_gl_info(const App *app)
{
    if (window_possible())
        window_open(app->lab->name, 64, 64);
    else
        headless_start();
    driver_print();
}

// Answers the options that only ask about the lab. False if there was none.
static bool answer_questions(App *app)
{
    const Options *options = &app->options;
    const Lab *lab = app->lab;
    if (options->help) {
        usage_print(app, options->scene || options->files.count > 0 ? app->scene : NULL);
    } else if (options->list_scenes) {
        for (const Scene *const *scene = lab->scenes; *scene; scene++)
            puts((*scene)->name);
    } else if (options->describe) {
        usage_print_json(app);
    } else if (options->gl_info) {
        print_gl_info(app);
    } else {
        return false;
    }
    return true;
}

static void go_to_start(App *app)
{
    const Options *options = &app->options;
    if (options->time_s >= 0)
        timeline_seek(&app->timeline, ticks_from_seconds(options->time_s));
    if (options->keys)
        keys_type(app, options->keys);
}

static _Noreturn void run_without_window(App *app)
{
    const Options *options = &app->options;
    Problems problems = {0};
    go_to_start(app);
    if (options->until_s >= 0 && ticks_from_seconds(options->until_s) < app->timeline.time) {
        problems_fail(&problems, "--until %g is before the start, at %g s", options->until_s,
                      ticks_to_seconds(app->timeline.time));
        fail(app, EXIT_BAD_OPTION, &problems);
    }
    if (!batch_run(app, &problems))
        fail(app, EXIT_FAILURE, &problems);
    save_replay(app);
    finish(app);
}

static void apply_options(App *app)
{
    const Options *options = &app->options;
    screen_resize(options->width, options->height);
    screen_set_text_scale((float)options->text_scale);
    screen_set_touch(options->touch);
    theme_use((Theme)text_find_name(THEME_NAMES, options->theme));
    app->timeline.traces.enabled = !options->dump || options->screenshot || options->record;
    app->timeline.step_s = fmax(options->step_s, 0);
}

// Watching a replay means seeing it from its start; a dump or a picture is of its end.
static void rewind_replay_to_watch(App *app)
{
    Options *options = &app->options;
    if (options->time_s >= 0 || options->keys || (batch_wanted(options) && !options->record))
        return;
    Ticks end = app->timeline.time;
    timeline_seek(&app->timeline, 0);
    timeline_play_until(&app->timeline, end);
    if (options->until_s < 0)
        options->until_s = ticks_to_seconds(end);
}

// A run that ends with the last of --keys, or saves a replay, can do without a display.
static bool needs_window(const App *app)
{
    bool ends = keys_end_the_run(app);
    bool saves = app->options.save_replay != NULL;
    if (batch_wanted(&app->options) || (ends && saves))
        return false;
    return !(ends || saves) || window_possible();
}

void app_start(const Lab *lab, int argc, char **argv)
{
    App *app = app_instance();
    app_init(app, lab);
    app->program_path = argv[0];
    app->overlay.keys = COMMON_KEYS;

    Problems problems = {0};
    if (!options_parse(argc, argv, &app->options, &problems))
        fail(app, EXIT_BAD_OPTION, &problems);
    apply_options(app);
    int status = launch_session(app, &problems);
    if (status != 0)
        fail(app, status, &problems);

    if (answer_questions(app))
        finish(app);

    if (app->options.replay)
        rewind_replay_to_watch(app);

    if (!needs_window(app))
        run_without_window(app);
}

void app_open_window(void)
{
    App *app = app_instance();
    const Options *options = &app->options;
    char title[128];
    snprintf(title, sizeof title, "%s - %s - Inbetween", app->lab->title, app->lab->name);
    window_open(title, options->width, options->height);
    atexit(save_work);
    app->full_screen = options->full_screen;
    if (IN_BROWSER && options->time_s >= 0) // A link is to one moment.
        timeline_play(&app->timeline, false);
    if (options->time_s >= 0 && !options->keys)
        timeline_seek_gradually(&app->timeline, ticks_from_seconds(options->time_s));
    else
        go_to_start(app);
    loop_start();
}
