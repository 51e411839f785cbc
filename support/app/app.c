#include "app/app.h"

#include "app/command/capture.h"
#include "app/command/options.h"
#include "app/ghost.h"
#include "app/overlay/overlay.h"
#include "app/run/replay.h"
#include "app/run/traces.h"
#include "app/window/frame.h"
#include "app/window/keys.h"
#include "app/window/loop.h"
#include "gfx/headless.h"
#include "gfx/screen.h"
#include "gfx/theme.h"
#include "gl/window.h"
#include "io/platform.h"
#include "io/text.h"
#include "ui/notice.h"

#include <stdlib.h>
#include <string.h>

static const char *program;
static Options options;
static Problems problems;

static _Noreturn void fail(int status)
{
    fprintf(stderr, "%s%s%s\n", status == EXIT_BAD_OPTION ? program : "",
            status == EXIT_BAD_OPTION ? ": " : "", problems.error);
    exit(status);
}

static void save_replay(void)
{
    if (options.save_replay && !replay_save(options.save_replay, &problems)) {
        fprintf(stderr, "%s\n", problems.error);
        _Exit(EXIT_FAILURE);
    }
}

static bool keys_end_the_run(void)
{
    return options.keys && strchr(options.keys, 'q');
}

// Runs at exit, because that is all that GLUT does when the window is closed.
static void save_work(void)
{
    if (!session.quitting && !options.save_replay && !options.resume)
        session_save_edits();
    save_replay();
    if (keys_end_the_run() && notice_error_count() > 0)
        _Exit(EXIT_FAILURE);
}

static _Noreturn void finish(void)
{
    session_end();
    exit(notice_error_count() > 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

static void print_gl_info(void)
{
    if (window_possible())
        window_open(program, 64, 64);
    else
        headless_start();
    context_print();
}

// Answers the options that only ask about the lab. False if there was none.
static bool answer_questions(const Lab *lab)
{
    if (options.help) {
        usage_print(lab, options.scene || options.files.count > 0 ? session.scene : NULL);
    } else if (options.list_scenes) {
        for (const Scene *const *scene = lab->scenes; *scene; scene++)
            puts((*scene)->name);
    } else if (options.describe) {
        usage_print_json(lab);
    } else if (options.gl_info) {
        print_gl_info();
    } else {
        return false;
    }
    return true;
}

static void go_to_start(void)
{
    if (options.time_s >= 0)
        timeline_seek(ticks_from_seconds(options.time_s));
    if (options.keys)
        keys_type(options.keys);
}

static _Noreturn void run_without_window(void)
{
    go_to_start();
    if (options.until_s >= 0 && ticks_from_seconds(options.until_s) < timeline_time()) {
        problems_fail(&problems, "--until %g is before the start, at %g s", options.until_s,
                      ticks_to_seconds(timeline_time()));
        fail(EXIT_BAD_OPTION);
    }
    if (!batch_run(&options, &problems))
        fail(EXIT_FAILURE);
    save_replay();
    finish();
}

void app_start(const Lab *lab, int argc, char **argv)
{
    program = lab->name;
    if (!options_parse(argc, argv, &options, &problems))
        fail(EXIT_BAD_OPTION);

    screen_resize(options.width, options.height);
    screen_set_text_scale((float)options.text_scale);
    screen_set_touch(options.touch);
    theme_use((Theme)text_find_name(THEME_NAMES, options.theme));
    overlay_offer_keys(COMMON_KEYS);
    frame_show_overlay(!options.no_overlay);
    traces_enable(!options.dump || options.screenshot || options.record);
    timeline_set_step(fmax(options.step_s, 0));
    ghost_look_beside(argv[0]);
    int status = launch_session(lab, &options, &problems);
    if (status != 0)
        fail(status);

    if (answer_questions(lab))
        finish();

    // Watching a replay means seeing it from its start; a dump or a picture is of its end.
    bool watching = options.replay && options.time_s < 0 && !options.keys;
    if (watching && (options.record || !batch_wanted(&options))) {
        Ticks end = timeline_time();
        timeline_seek(0);
        timeline_play_until(end);
        if (options.until_s < 0)
            options.until_s = ticks_to_seconds(end);
    }

    // A run that ends with the last of --keys, or saves a replay, can do without a display.
    bool ends = keys_end_the_run(), saves = options.save_replay != NULL;
    if (batch_wanted(&options) || (ends && saves) || ((ends || saves) && !window_possible()))
        run_without_window();
}

void app_open_window(void)
{
    char title[128];
    snprintf(title, sizeof title, "%s - %s - Inbetween", session.launch.lab->title, program);
    window_open(title, options.width, options.height);
    atexit(save_work);
    session.full_screen = options.full_screen;
    if (IN_BROWSER && options.time_s >= 0) // A link is to one moment.
        timeline_play(false);
    if (options.time_s >= 0 && !options.keys)
        timeline_seek_gradually(ticks_from_seconds(options.time_s));
    else
        go_to_start();
    loop_start(options.resume);
}
