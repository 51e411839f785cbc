// What the page's scripts ask of a running lab. web.mk exports these functions.
#include "app/command/launch.h"
#include "app/run/replay.h"
#include "app/run/session.h"
#include "app/window/mouse.h"
#include "base/memory.h"
#include "gfx/theme.h"
#include "io/file.h"
#include "ui/notice.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

bool page_open(const char *names);
const char *page_state(void);
void page_say(const char *text);
void page_set_full_screen(bool full);
void page_magnify(float factor);
void page_let_go(void);

// `names` has a slash, which no name can hold, after each file's. The session may keep them.
bool page_open(const char *names)
{
    const char **paths = memory_new(strlen(names), sizeof *paths);
    Files files = {.paths = paths};
    for (char *name = strtok(memory_copy_text(names), "/"); name; name = strtok(NULL, "/"))
        if (file_has_extension(name, ".meta"))
            files.meta = name;
        else
            paths[files.count++] = name;
    return launch_files(app_instance(), files);
}

// Whether the present settings would start the very same run. That makes a shorter link.
static bool settings_say_all(const App *app)
{
    const InputLog *inputs = &app->timeline.inputs;
    for (int i = 0; i < inputs->count; i++)
        if (inputs->items[i].kind != INPUT_PARAM || app->scene->changed || app->scene->simulation)
            return false;
    return true;
}

static void add_settings(json_t *list, const Settings *settings)
{
    for (int i = 0; i < settings->count; i++)
        json_array_append_new(list, json_string(settings->items[i]));
}

static json_t *settings_json(const App *app)
{
    json_t *list = json_array();
    Settings present = {0};
    if (settings_say_all(app))
        settings_capture_some(&present, app->scene->params, false);
    else
        add_settings(list, &app->session.settings);
    settings_capture_some(&present, app->scene->params, true);
    add_settings(list, &present);
    settings_free(&present);
    return list;
}

static json_t *inputs_json(const App *app)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!settings_say_all(app))
        replay_write_inputs(app, stream);
    if (app->viewpoint.moved)
        replay_write_camera(app, stream);
    fclose(stream);

    json_t *list = json_array();
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"))
        json_array_append_new(list, json_string(line));
    free(text);
    return list;
}

// The LabState of emscripten.d.ts, as JSON, which lasts until the next call.
const char *page_state(void)
{
    static char *text;
    const App *app = app_instance();
    const Timeline *timeline = &app->timeline;
    Files files = session_files(app);
    json_t *state = json_object();
    json_object_set_new(state, "scene", json_string(app->scene->name));
    json_object_set_new(state, "settings", settings_json(app));
    json_object_set_new(state, "inputs", inputs_json(app));
    json_object_set_new(
        state, "time",
        json_real(ticks_to_seconds(timeline->seeking ? timeline->goal : timeline->time)));
    json_object_set_new(state, "paused", json_boolean(!timeline->playing));
    json_object_set_new(state, "unsaved", json_boolean(scene_pending_save(app->scene)));
    json_object_set_new(state, "hasFiles", json_boolean(files.count > 0 || files.meta));
    json_object_set_new(state, "opensFiles", json_boolean(lab_opens_files(app->lab)));
    json_object_set_new(state, "theme", json_string(THEME_NAMES[theme_in_use()]));
    json_object_set_new(state, "chosen", json_integer(app->overlay.chosen_param));
    free(text);
    text = json_dumps(state, 0);
    json_decref(state);
    return text;
}

void page_say(const char *text)
{
    notice_say("%s", text);
}

void page_set_full_screen(bool full)
{
    app_instance()->full_screen = full;
}

void page_magnify(float factor)
{
    mouse_magnify(app_instance(), factor);
}

void page_let_go(void)
{
    mouse_let_go(app_instance());
}
