#include "app/run/session.h"

#include "app/run/input.h"
#include "app/run/stepper.h"
#include "app/run/timeline.h"
#include "app/run/viewpoint.h"
#include "app/simulation.h"
#include "base/ticks.h"
#include "io/reload.h"
#include "io/text.h"
#include "ui/notice.h"
#include "ui/param.h"
#include "ui/settings.h"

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

static void start_afresh(App *app, const Scene *scene)
{
    stop_scene(app);
    if (scene == app->session.launch.scene) {
        start_scene(app, scene, &app->session.launch.settings);
        return;
    }
    Problems problems = {0};
    if (scene->opener && !scene->opener->open((Files){0}, &problems))
        notice_problems(&problems);
    start_scene(app, scene, &(Settings){0});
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
    for (int i = 0; i < launch->settings.count; i++)
        if (!settings_parse(launch->scene->params, launch->settings.items[i], &index, &number,
                            problems))
            return false;
    return true;
}

void session_end(App *app)
{
    stop_scene(app);
    for (const Scene *const *scene = app->lab->scenes; *scene; scene++)
        if ((*scene)->opener && (*scene)->opener->close)
            (*scene)->opener->close();
    settings_free(&app->session.launch.settings);
    cast_free(&app->editor.cast);
    app->scene = NULL;
    app->camera = (Camera){0};
}

void session_enter(App *app, const Scene *scene)
{
    notice_clear_warnings();
    app->overlay.chosen_param = 0;
    control_list_unscroll();
    start_afresh(app, scene);
    viewpoint_reset(app);
}

void session_relaunch(App *app, const Scene *scene, Files files)
{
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
    app->session.version++;
    if (timeline_forget_blow_up(&app->timeline) && input.kind == INPUT_PARAM)
        start_motion_afresh(app);
    timeline_seek(&app->timeline, input.time);
}

static const Action *pending_save(const App *app)
{
    if (!app->scene)
        return NULL;
    for (const Action *action = app->scene->actions; action && action->key; action++)
        if (action->unsaved && *action->unsaved)
            return action;
    return NULL;
}

bool session_may_leave(App *app)
{
    if (!pending_save(app) || app->session.warned_version == app->session.version)
        return true;
    app->session.warned_version = app->session.version;
    notice_say("Your edits are not saved. Press %c to save them, or repeat that to drop them.",
               pending_save(app)->key);
    return false;
}

void session_save_edits(const App *app)
{
    if (pending_save(app))
        pending_save(app)->run(ticks_to_seconds(app->timeline.time));
}

void session_set_param(App *app, int index, double number)
{
    app->overlay.chosen_param = index;
    const Param *param = &app->scene->params[index];
    double stored = param->value ? (float)number : number;
    if (stored != param_get(param))
        session_input(app, (Input){.kind = INPUT_PARAM, .index = index, .number = number});
}
