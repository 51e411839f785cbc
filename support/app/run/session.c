#include "app/run/session.h"

#include "app/run/input.h"
#include "app/run/stepper.h"
#include "app/run/timeline.h"
#include "app/run/viewpoint.h"
#include "app/simulation.h"
#include "base/memory.h"
#include "base/ticks.h"
#include "io/reload.h"
#include "io/text.h"
#include "ui/notice.h"
#include "ui/param.h"
#include "ui/settings.h"

#include <stdlib.h>
#include <strings.h>

const Scene *session_find_scene(const Lab *lab, const char *name, Problems *problems)
{
    char names[PROBLEM_LENGTH / 2] = "";
    for (const Scene *const *scene = lab->scenes; *scene; scene++) {
        if (strcasecmp((*scene)->name, name) == 0)
            return *scene;
        text_list_add(names, sizeof names, (*scene)->name);
    }
    problems_fail(problems, "there is no scene '%s'; the scenes are %s", name, names);
    return NULL;
}

Files session_files(const App *app)
{
    return app->scene == app->session.launch.scene ? app->session.launch.files : (Files){0};
}

bool session_has_inputs(const App *app)
{
    Files files = session_files(app);
    return files.count > 0 || files.meta || app->session.settings.count > 0 ||
           app->timeline.inputs.count > 0;
}

static History *history_of(const App *app, const Scene *scene)
{
    int index = 0;
    while (app->lab->scenes[index] != scene)
        index++;
    return &app->session.histories[index];
}

static void stop_scene(App *app)
{
    if (!app->scene)
        return;
    timeline_stop(&app->timeline);
    if (app->scene->stop)
        app->scene->stop();
    settings_free(&app->session.settings);
}

static void start_scene(App *app, const Scene *scene, const Settings *settings)
{
    settings_apply(settings, scene->params);
    app->scene = scene;
    settings_capture_some(&app->session.settings, scene->params, false);
    app->session.version++;
    if (app->overlay.chosen_param >= param_count(scene->params))
        app->overlay.chosen_param = 0;

    if (scene->start)
        scene->start();
    timeline_start(&app->timeline, scene, &app->camera);
}

static void restart(App *app, const Scene *scene, const Settings *settings)
{
    stop_scene(app);
    Problems problems = {0};
    if (scene != app->session.launch.scene && scene->opener &&
        !scene->opener->open((Files){0}, &problems))
        notice_problems(&problems);
    start_scene(app, scene, settings);
}

static void start_afresh(App *app, const Scene *scene)
{
    const Launch *launch = &app->session.launch;
    restart(app, scene, scene == launch->scene ? &launch->settings : &(Settings){0});
    history_begin_take(history_of(app, scene), &app->session.settings);
}

// Makes the run again, as far as the present of its history. What it said was heard the first time.
static void run_history(App *app, const Scene *scene)
{
    const History *history = history_of(app, scene);
    const Take *take = &history->takes[history->take];
    Settings settings = {0};
    settings_capture_some(&settings, scene->params, true);
    for (int i = 0; i < take->settings.count; i++)
        settings_add(&settings, take->settings.items[i]);
    restart(app, scene, &settings);
    settings_free(&settings);

    notice_mute_news(true);
    for (int i = 0; i < history->done; i++) {
        timeline_seek(&app->timeline, take->inputs.items[i].time);
        timeline_input(&app->timeline, take->inputs.items[i]);
    }
    notice_mute_news(false);
}

static void come_back(App *app, const Scene *scene)
{
    bool was_saved = !scene_pending_save(scene);
    run_history(app, scene);
    if (was_saved && scene_pending_save(scene))
        *scene_pending_save(scene)->unsaved = false;
    timeline_seek(&app->timeline, 0);
}

static bool open_files(App *app, Problems *problems)
{
    Launch *launch = &app->session.launch;
    if (!launch->scene->opener)
        return true;
    for (int i = 0; i < launch->files.count; i++)
        reload_follow(launch->files.paths[i]);
    if (launch->files.meta)
        reload_follow(launch->files.meta);
    return launch->scene->opener->open(launch->files, problems);
}

bool session_begin(App *app, Launch launch, Problems *problems)
{
    app->session.launch = launch;
    if (!open_files(app, problems))
        return false;
    notice_problems(problems);
    *problems = (Problems){0};
    size_t count = 0;
    while (app->lab->scenes[count])
        count++;
    app->session.histories = memory_new(count, sizeof(History));
    timeline_play(&app->timeline, !app->lab->starts_paused);
    start_afresh(app, launch.scene);
    viewpoint_reset(app);
    return true;
}

bool session_settings_fit(const App *app, Problems *problems)
{
    const Launch *launch = &app->session.launch;
    int index = 0;
    double number = 0;
    bool fit = true;
    for (int i = 0; i < launch->settings.count; i++) {
        Problems cause = {0};
        if (settings_parse(launch->scene->params, launch->settings.items[i], &index, &number,
                           &cause))
            continue;
        if (!fit)
            notice_warn("%s", problems->error); // There is room for only one error.
        fit = problems_fail(problems, "%s", cause.error);
    }
    return fit;
}

void session_end(App *app)
{
    stop_scene(app);
    for (const Scene *const *scene = app->lab->scenes; *scene; scene++)
        if ((*scene)->opener && (*scene)->opener->close)
            (*scene)->opener->close();
    for (int i = 0; app->session.histories && app->lab->scenes[i]; i++)
        history_free(&app->session.histories[i]);
    free(app->session.histories);
    app->session.histories = NULL;
    settings_free(&app->session.launch.settings);
    if (app->editing.calls)
        app->editing.calls->end(app);
    app->scene = NULL;
    app->camera = (Camera){0};
}

void session_enter(App *app, const Scene *scene)
{
    notice_clear_warnings();
    app->overlay.chosen_param = 0;
    control_list_unscroll();
    if (history_of(app, scene)->count == 0 || scene->simulation)
        start_afresh(app, scene);
    else
        come_back(app, scene);
    viewpoint_reset(app);
}

void session_relaunch(App *app, const Scene *scene, Files files)
{
    // What was done with other files may make no sense with these.
    if (app->session.launch.scene->opener)
        history_free(history_of(app, app->session.launch.scene));
    history_free(history_of(app, scene));
    settings_free(&app->session.launch.settings);
    app->session.launch = (Launch){.scene = scene, .files = files};
    session_enter(app, scene);
}

void session_reset(App *app)
{
    start_afresh(app, app->scene);
}

static void restart_with(App *app, const Settings *settings)
{
    Ticks time = app->timeline.time;
    stop_scene(app);
    start_scene(app, app->scene, settings);
    history_free(history_of(app, app->scene));
    history_begin_take(history_of(app, app->scene), &app->session.settings);
    timeline_seek(&app->timeline, time);
}

void session_restart(App *app)
{
    Settings settings = {0};
    settings_capture(&settings, app->scene->params);
    restart_with(app, &settings);
    settings_free(&settings);
}

void session_reload(App *app)
{
    // Taken first, because `open` may rewrite the table of parameters.
    Settings settings = {0};
    settings_capture(&settings, app->scene->params);

    Problems problems = {0};
    notice_clear_warnings();
    bool opened = open_files(app, &problems);
    notice_problems(&problems);
    notice_say(opened ? "Read the changed file." : "Still showing the last good version.");

    if (opened)
        history_free(history_of(app, app->session.launch.scene));
    if (opened && app->scene == app->session.launch.scene) {
        restart_with(app, &settings);
        if (!app->viewpoint.moved)
            viewpoint_reset(app);
    }
    settings_free(&settings);
}

static bool is_touch(const Input *input, TouchKind kind)
{
    return input->kind == INPUT_TOUCH && input->touch.kind == kind;
}

// What came after `time` is about to be discarded. If that cuts a drag short, nothing would ever
// let go, so the drag ends here.
static void end_cut_drag(App *app, Ticks time)
{
    const InputLog *log = &app->timeline.inputs;
    int kept = input_log_find(log, time + 1);
    bool cuts_drag = false;
    for (int i = log->count - 1; i >= kept; i--) {
        if (is_touch(&log->items[i], TOUCH_DROP))
            cuts_drag = true;
        else if (is_touch(&log->items[i], TOUCH_GRAB))
            cuts_drag = false;
    }
    for (int i = kept - 1; cuts_drag && i >= 0; i--) {
        Input drop = log->items[i];
        if (is_touch(&drop, TOUCH_DRAG) || is_touch(&drop, TOUCH_GRAB)) {
            drop.touch.kind = TOUCH_DROP;
            timeline_input(&app->timeline, drop);
            return;
        }
    }
}

static void start_motion_afresh(App *app)
{
    const Scene *scene = app->scene;
    for (int i = 0; scene->actions && scene->actions[i].key; i++)
        if (scene->actions[i].key == scene->simulation->afresh_key)
            timeline_input(&app->timeline, (Input){.kind = INPUT_ACTION, .index = i});
}

void session_input(App *app, Input input)
{
    const Scene *scene = app->scene;
    input.time = app->timeline.time;
    if (input.kind == INPUT_PARAM && scene->params[input.index].view) {
        param_set(&scene->params[input.index], input.number);
        return;
    }
    if (input.kind == INPUT_ACTION && scene->actions[input.index].saves) {
        input_apply(scene, &input);
        return;
    }

    if (scene->simulation) {
        input.time = stepper_time(&app->timeline.stepper);
        end_cut_drag(app, input.time);
    }
    timeline_input(&app->timeline, input);
    if (!scene->simulation)
        history_add(history_of(app, scene), input);
    app->session.version++;
    if (timeline_forget_blow_up(&app->timeline) && input.kind == INPUT_PARAM)
        start_motion_afresh(app);
    timeline_seek(&app->timeline, input.time);
}

static void move_through_history(App *app, bool (*move)(History *, const Param *), const char *verb)
{
    Ticks time = app->timeline.time;
    if (app->scene->simulation) {
        notice_say("In a simulation, go back in time. A change there replaces the later ones.");
    } else if (move(history_of(app, app->scene), app->scene->params)) {
        run_history(app, app->scene);
        timeline_seek(&app->timeline, time);
    } else {
        notice_say("There is nothing to %s.", verb);
    }
}

void session_undo(App *app)
{
    move_through_history(app, history_undo, "undo");
}

void session_redo(App *app)
{
    move_through_history(app, history_redo, "redo");
}

void session_save_edits(const App *app, const Scene *but)
{
    for (const Scene *const *scene = app->lab->scenes; *scene; scene++)
        if (*scene != but && scene_pending_save(*scene))
            scene_pending_save(*scene)->run(ticks_to_seconds(app->timeline.time));
}

void session_set_param(App *app, int index, double number)
{
    app->overlay.chosen_param = index;
    const Param *param = &app->scene->params[index];
    double stored = param->value ? (float)number : number;
    if (stored != param_get(param))
        session_input(app, (Input){.kind = INPUT_PARAM, .index = index, .number = number});
}
