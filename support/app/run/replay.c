// replay.c: reading a replay, and making its run again.
#include "app/run/replay.h"

#include "app/run/input.h"
#include "app/run/replay_format.h"
#include "app/run/session.h"
#include "app/run/stepper.h"
#include "app/run/timeline.h"
#include "app/run/viewpoint.h"
#include "app/scene.h"
#include "base/memory.h"
#include "base/ticks.h"
#include "io/file.h"
#include "io/platform.h"
#include "io/text.h"
#include "io/uri.h"
#include "ui/notice.h"
#include "ui/settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// A replay being read, a line at a time: a keyword, then the rest.
typedef struct {
    const char *path;
    Lines lines;
    const char *keyword; // NULL at the end of the file.
    char *rest;
    bool whole; // The file has its last word, so whatever is wrong, it was not cut off.
    Problems *problems;
} Reader;

enum { PAUSED, PLAYING };
static const char *const STATES[] = {"paused", "playing", NULL};

static void advance(Reader *reader)
{
    reader->keyword = NULL;
    while (!reader->keyword && text_next_line(&reader->lines)) {
        reader->rest = reader->lines.line;
        reader->keyword = text_next_word(&reader->rest);
        if (reader->keyword && reader->keyword[0] == '#')
            reader->keyword = NULL;
    }
}

static bool at(const Reader *reader, const char *keyword)
{
    return reader->keyword && strcasecmp(reader->keyword, keyword) == 0;
}

static bool fail(Reader *reader, const char *cause)
{
    char copy[PROBLEM_LENGTH]; // The cause may be the error that is about to be replaced.
    snprintf(copy, sizeof copy, "%s", reader->whole ? cause : "the replay is cut off");
    return problems_fail(reader->problems, "%s:%d: %s", reader->path, reader->lines.number, copy);
}

static const char *word(Reader *reader)
{
    const char *next = text_next_word(&reader->rest);
    return next ? next : "";
}

static bool read_whole(Reader *reader, long long least, long long most, long long *number)
{
    const char *text = word(reader);
    char *end = NULL;
    *number = strtoll(text, &end, 10);
    return end != text && !*end && *number >= least && *number <= most;
}

static bool read_time(Reader *reader, Ticks *time)
{
    long long number = 0;
    bool good = read_whole(reader, 0, ticks_from_seconds(TICKS_MAX_SECONDS), &number);
    *time = number;
    return good;
}

static bool read_vec3(Reader *reader, vec3s *v)
{
    return text_to_float(word(reader), &v->x) && text_to_float(word(reader), &v->y) &&
           text_to_float(word(reader), &v->z);
}

static bool read_header(const App *app, Reader *reader, Launch *launch)
{
    long long version = 0;
    advance(reader);
    if (!at(reader, "inbetween") || strcasecmp(word(reader), "replay") != 0 ||
        !read_whole(reader, 1, INT32_MAX, &version))
        return problems_fail(reader->problems,
                             "%s:1: this is not a replay, which starts \"inbetween replay\"",
                             reader->path);
    if (version > REPLAY_VERSION)
        return fail(reader, "this replay is from a newer Inbetween: update the kit to play it");

    advance(reader);
    if (!at(reader, "lab"))
        return fail(reader, "expected the name of the lab");
    const char *lab = word(reader);
    advance(reader);
    if (!at(reader, "scene"))
        return fail(reader, "expected the name of the scene");
    if (strcasecmp(lab, app->lab->name) != 0)
        return problems_fail(reader->problems, "%s:2: this replay is of %s, not of %s",
                             reader->path, lab, app->lab->name);
    const Scene *scene = session_find_scene(app->lab, word(reader), reader->problems);
    if (!scene)
        return fail(reader, reader->problems->error);
    launch->scene = scene;
    return true;
}

// A copy of the path if there is such a file, or else NULL. A replay that was sent to someone finds
// its files beside it.
static char *locate(const Reader *reader, const char *path)
{
    char beside[FILE_PATH_LENGTH];
    snprintf(beside, sizeof beside, "%.*s%s", (int)(file_name(reader->path) - reader->path),
             reader->path, file_name(path));
    const char *found = platform_file_stamp(path) ? path : beside;
    return platform_file_stamp(found) ? memory_copy_text(found) : NULL;
}

// The first reading of the line that leads to a file: as it stands, trimmed, or with %XX decoded.
static const char *read_path(Reader *reader)
{
    char *found = locate(reader, reader->rest);
    char *path = text_trim(reader->rest);
    if (found || (found = locate(reader, path)))
        return found;
    char *decoded = uri_decode(path, &(size_t){0});
    found = locate(reader, decoded);
    free(decoded);
    return found ? found : memory_copy_text(path);
}

static bool read_files(App *app, Reader *reader, Launch *launch)
{
    Files given = launch->files;
    int count = 0;
    for (advance(reader); at(reader, "file") || at(reader, "meta"); advance(reader)) {
        long long fingerprint = 0;
        if (!read_whole(reader, 0, UINT32_MAX, &fingerprint) || !launch->scene->opener)
            return fail(reader, "expected a fingerprint and a path, in a scene that opens files");

        const char *path = NULL;
        if (at(reader, "meta")) {
            path = launch->files.meta = given.meta ? given.meta : read_path(reader);
        } else {
            path = count < given.count ? given.paths[count] : read_path(reader);
            app->session.replay_paths =
                memory_grow(app->session.replay_paths, &app->session.replay_path_capacity,
                            count + 1, sizeof path);
            app->session.replay_paths[count++] = path;
        }
        if (platform_file_stamp(path) && (unsigned long)fingerprint != replay_fingerprint(path))
            notice_warn("%s is not the file that the replay was made with", path);
    }
    if (given.count > count || (given.meta && !scene_takes_meta(launch->scene)))
        return fail(reader, "more files were given than the replay was made with");
    launch->files.paths = app->session.replay_paths;
    launch->files.count = count;
    return true;
}

// Blanks at the end of the line count only if some choice's name ends in them.
static bool read_setting(const App *app, Reader *reader, Input *input)
{
    const Param *params = app->scene->params;
    if (settings_parse(params, reader->rest, &input->index, &input->number, &(Problems){0}))
        return true;
    reader->rest = text_trim(reader->rest);
    return settings_parse(params, reader->rest, &input->index, &input->number, reader->problems) ||
           fail(reader, reader->problems->error);
}

static bool read_input(const App *app, Reader *reader, Input *input)
{
    const Scene *scene = app->scene;
    if (!read_time(reader, &input->time))
        return fail(reader, "expected a time, in ticks");

    const char *kind = word(reader);
    if (strcasecmp(kind, "set") == 0) {
        input->kind = INPUT_PARAM;
        return read_setting(app, reader, input);
    }
    if (strcasecmp(kind, "key") == 0) {
        char key = word(reader)[0];
        input->kind = INPUT_ACTION;
        for (input->index = 0; scene->actions && scene->actions[input->index].key; input->index++)
            if (scene->actions[input->index].key == key && !scene->actions[input->index].saves)
                return true;
        return fail(reader, "the scene has no such key");
    }

    int touch = text_find_name(REPLAY_TOUCHES, kind);
    long long id = 0;
    if (touch < 0 || !read_whole(reader, TOUCH_STAGE, INT32_MAX, &id) ||
        !read_vec3(reader, &input->touch.point) || !read_vec3(reader, &input->touch.ray.origin) ||
        !read_vec3(reader, &input->touch.ray.direction))
        return fail(reader, "this input is damaged");
    input->kind = INPUT_TOUCH;
    input->touch.kind = (TouchKind)touch;
    input->touch.id = (int)id;
    return true;
}

static bool read_camera(Reader *reader, Camera *camera)
{
    vec3s orbit;
    if (!at(reader, "camera") || !read_vec3(reader, &camera->target) ||
        !read_vec3(reader, &orbit) || orbit.x <= 0)
        return fail(reader, "expected the camera");
    camera->radius = orbit.x;
    camera->yaw_deg = orbit.y;
    camera->pitch_deg = orbit.z;
    return true;
}

// What follows the settings.
typedef struct {
    InputLog inputs;
    Camera camera;
    Ticks end;
    bool playing;
} Run;

static bool read_run(const App *app, Reader *reader, Run *run)
{
    for (; at(reader, "at"); advance(reader)) {
        Input input = {0};
        if (!read_input(app, reader, &input))
            return false;
        input_log_add(&run->inputs, input);
    }

    if (!read_camera(reader, &run->camera))
        return false;
    advance(reader);
    int state = -1;
    if (at(reader, "end") && read_time(reader, &run->end))
        state = text_find_name(STATES, word(reader));
    if (state < 0)
        return fail(reader, "expected the end");
    run->playing = state == PLAYING;
    Ticks last = run->end;
    for (int i = 0; i < run->inputs.count; i++)
        if (run->inputs.items[i].time > last)
            last = run->inputs.items[i].time;
    if (app->scene->simulation &&
        !stepper_can_reach(&app->timeline.stepper, last, reader->problems))
        return fail(reader, reader->problems->error);
    return true;
}

static void perform(App *app, const Run *run)
{
    for (int i = 0; i < run->inputs.count; i++) {
        timeline_seek(&app->timeline, run->inputs.items[i].time);
        session_input(app, run->inputs.items[i]);
    }
    timeline_play(&app->timeline, run->playing);
    timeline_seek(&app->timeline, run->end);
    viewpoint_move(app, run->camera);
}

// The scene must be open before its settings can be judged, since a file may decide its parameters.
static bool read_settings(App *app, Reader *reader)
{
    for (; at(reader, "set"); advance(reader)) {
        Input unused;
        if (!read_setting(app, reader, &unused))
            return false;
        settings_add(&app->session.launch.settings, reader->rest);
    }
    if (app->session.launch.settings.count > 0)
        session_reset(app);
    return true;
}

static bool read_and_perform(App *app, Reader *reader, Launch launch)
{
    if (!read_header(app, reader, &launch) || !read_files(app, reader, &launch) ||
        !session_begin(app, launch, reader->problems))
        return false;

    Run run = {.camera = app->camera};
    bool good = read_settings(app, reader) && read_run(app, reader, &run);
    if (good)
        perform(app, &run);
    else
        session_end(app);
    input_log_free(&run.inputs);
    return good;
}

static bool has_last_word(const char *text)
{
    for (; *text; text++)
        for (const char *const *state = STATES; *state; state++)
            if (strncasecmp(text, *state, strlen(*state)) == 0)
                return true;
    return false;
}

bool replay_load(App *app, const char *path, Files files, Problems *problems)
{
    char *text = file_read_text(path, problems);
    if (!text)
        return false;
    Reader reader = {
        .path = path, .lines = {.rest = text}, .whole = has_last_word(text), .problems = problems};
    bool good =
        read_and_perform(app, &reader, (Launch){.scene = app->lab->scenes[0], .files = files});
    free(text);
    return good;
}

static bool perform_line(App *app, Reader *reader)
{
    if (at(reader, "scene")) {
        const Scene *scene = session_find_scene(app->lab, word(reader), reader->problems);
        if (!scene)
            return fail(reader, reader->problems->error);
        session_enter(app, scene);
    } else if (at(reader, "at")) {
        Input input = {0};
        if (!read_input(app, reader, &input))
            return false;
        if (app->scene->simulation &&
            !stepper_can_reach(&app->timeline.stepper, input.time, reader->problems))
            return fail(reader, reader->problems->error);
        timeline_seek(&app->timeline, input.time);
        session_input(app, input);
    } else if (at(reader, "camera")) {
        Camera camera = app->camera;
        if (!read_camera(reader, &camera))
            return false;
        viewpoint_move(app, camera);
    } else {
        return fail(reader, "a line starts with at, camera or scene");
    }
    return true;
}

bool replay_perform(App *app, const char *lines, Problems *problems)
{
    char *text = memory_copy_text(lines);
    Reader reader = {
        .path = "inputs", .lines = {.rest = text}, .whole = true, .problems = problems};
    notice_mute_news(true);
    advance(&reader);
    while (reader.keyword && perform_line(app, &reader))
        advance(&reader);
    notice_mute_news(false);
    bool whole = reader.keyword == NULL;
    free(text);
    timeline_seek(&app->timeline, 0);
    return whole;
}
