#include "app/run/session.h"

#include "app/run/timeline.h"
#include "app/run/traces.h"
#include "app/simulation.h"
#include "base/memory.h"
#include "io/platform.h"
#include "io/text.h"
#include "ui/notice.h"

#include <stdlib.h>
#include <strings.h>

Session session;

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

Files session_files(void)
{
    return session.scene == session.launch.scene ? session.launch.files : (Files){0};
}

bool session_has_inputs(void)
{
    Files files = session_files();
    return files.count > 0 || files.meta || session.settings.count > 0 || session.input_count > 0;
}

static void stop_scene(void)
{
    if (!session.scene)
        return;
    if (session.scene->simulation)
        simulation_stop();
    if (session.scene->stop)
        session.scene->stop();
    settings_free(&session.settings);
}

static void start_scene(const Scene *scene, const Settings *settings)
{
    settings_apply(settings, scene->params);
    session.scene = scene;
    settings_capture_some(&session.settings, scene->params, false);
    session.input_count = 0;
    session.version++;
    if (session.chosen_param >= param_count(scene->params))
        session.chosen_param = 0;

    if (scene->start)
        scene->start();
    traces_forget_after(-1);
    timeline_start(scene, &session.camera, traces_record);
}

static void start_afresh(const Scene *scene)
{
    stop_scene();
    if (scene == session.launch.scene) {
        start_scene(scene, &session.launch.settings);
        return;
    }
    Problems problems = {0};
    if (scene->open && !scene->open((Files){0}, &problems))
        notice_problems(&problems);
    start_scene(scene, &(Settings){0});
}

static void frame_scene(void)
{
    const Scene *scene = session.scene;
    Camera camera = scene->first_camera ? scene->first_camera() : scene->camera;
    if (!(camera.radius > 0))
        camera.radius = 1;
    session_move_camera(camera);
    session.camera_moved = false;
}

static bool open_files(Problems *problems)
{
    Launch *launch = &session.launch;
    if (!launch->scene->open)
        return true;
    for (int i = 0; i < launch->files.count; i++)
        reload_follow(launch->files.paths[i]);
    if (launch->files.meta)
        reload_follow(launch->files.meta);
    return launch->scene->open(launch->files, problems);
}

bool session_begin(Launch launch, Problems *problems)
{
    session = (Session){.launch = launch, .version = session.version};
    if (!open_files(problems))
        return false;
    notice_problems(problems);
    *problems = (Problems){0};
    timeline_play(!launch.lab->starts_paused);
    start_afresh(launch.scene);
    frame_scene();
    return true;
}

bool session_settings_fit(Problems *problems)
{
    const Launch *launch = &session.launch;
    int index = 0;
    double number = 0;
    for (int i = 0; i < launch->settings.count; i++)
        if (!settings_parse(launch->scene->params, launch->settings.items[i], &index, &number,
                            problems))
            return false;
    return true;
}

void session_end(void)
{
    stop_scene();
    for (const Scene *const *scene = session.launch.lab->scenes; *scene; scene++)
        if ((*scene)->close)
            (*scene)->close();
    free(session.inputs);
    settings_free(&session.launch.settings);
    session = (Session){.version = session.version};
}

void session_enter(const Scene *scene)
{
    notice_clear_warnings();
    session.chosen_param = 0;
    start_afresh(scene);
    frame_scene();
}

void session_relaunch(const Scene *scene, Files files)
{
    settings_free(&session.launch.settings);
    session.launch = (Launch){.lab = session.launch.lab, .scene = scene, .files = files};
    session_enter(scene);
}

void session_reset(void)
{
    start_afresh(session.scene);
}

void session_reload(void)
{
    // Taken first, because `open` may rewrite the table of parameters.
    Settings settings = {0};
    settings_capture(&settings, session.scene->params);

    Problems problems = {0};
    notice_clear_warnings();
    bool opened = open_files(&problems);
    notice_problems(&problems);
    notice_say(opened ? "Read the changed file." : "Still showing the last good version.");

    if (opened && session.scene == session.launch.scene) {
        Ticks time = timeline_time();
        stop_scene();
        start_scene(session.scene, &settings);
        timeline_seek(time);
        if (!session.camera_moved)
            frame_scene();
    }
    settings_free(&settings);
}

static void log_and_apply(Input input)
{
    if (session.scene->simulation) {
        traces_forget_after(input.time - 1);
        simulation_input(&input);
    } else {
        traces_forget_after(-1);
        input_apply(session.scene, &input);
    }
    session.inputs =
        memory_grow(session.inputs, &session.input_capacity, session.input_count + 1, sizeof input);
    session.inputs[session.input_count++] = input;
    session.version++;
}

static bool is_touch(const Input *input, TouchKind kind)
{
    return input->kind == INPUT_TOUCH && input->touch.kind == kind;
}

// If that cuts a drag short, nothing would ever let go, so the drag ends here.
static void discard_inputs_after(Ticks time)
{
    bool cuts_drag = false;
    while (session.input_count > 0 && session.inputs[session.input_count - 1].time > time) {
        const Input *last = &session.inputs[--session.input_count];
        cuts_drag = is_touch(last, TOUCH_DROP) || (cuts_drag && !is_touch(last, TOUCH_GRAB));
    }
    for (int i = session.input_count - 1; cuts_drag && i >= 0; i--) {
        Input drop = session.inputs[i];
        if (is_touch(&drop, TOUCH_DRAG) || is_touch(&drop, TOUCH_GRAB)) {
            drop.time = time;
            drop.touch.kind = TOUCH_DROP;
            log_and_apply(drop);
            return;
        }
    }
}

static void start_motion_afresh(Ticks time)
{
    const Scene *scene = session.scene;
    for (int i = 0; scene->actions && scene->actions[i].key; i++)
        if (scene->actions[i].key == scene->simulation->afresh_key)
            log_and_apply((Input){.kind = INPUT_ACTION, .time = time, .index = i});
}

void session_input(Input input)
{
    const Scene *scene = session.scene;
    input.time = timeline_time();
    if (input.kind == INPUT_PARAM && scene->params[input.index].view) {
        param_set(&scene->params[input.index], input.number);
        return;
    }
    if (input.kind == INPUT_ACTION && scene->actions[input.index].saves) {
        input_apply(scene, &input);
        return;
    }

    if (scene->simulation) {
        input.time = simulation_time();
        discard_inputs_after(input.time);
    }
    log_and_apply(input);
    if (timeline_forget_blow_up() && input.kind == INPUT_PARAM)
        start_motion_afresh(input.time);
    timeline_seek(input.time);
}

static const Action *pending_save(void)
{
    const Scene *scene = session.scene;
    if (scene && scene->unsaved && *scene->unsaved)
        for (const Action *action = scene->actions; action && action->key; action++)
            if (action->saves)
                return action;
    return NULL;
}

bool session_may_leave(void)
{
    static int warned_version;
    if (!pending_save() || warned_version == session.version)
        return true;
    warned_version = session.version;
    notice_say("Your edits are not saved. Press %c to save them, or repeat that to drop them.",
               pending_save()->key);
    return false;
}

void session_save_edits(void)
{
    if (pending_save())
        pending_save()->run(ticks_to_seconds(timeline_time()));
}

void session_set_param(int index, double number)
{
    session.chosen_param = index;
    const Param *param = &session.scene->params[index];
    if ((param->value ? (float)number : number) != param_get(param))
        session_input((Input){.kind = INPUT_PARAM, .index = index, .number = number});
}

void session_move_camera(Camera camera)
{
    session.camera = camera;
    session.camera_moved = true;
    if (session.scene->observe)
        session.scene->observe(ticks_to_seconds(timeline_time()), camera);
}
