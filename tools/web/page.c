// What page.js asks of a running lab. web.mk exports these functions.
#include "app/command/launch.h"
#include "app/window/mouse.h"
#include "base/memory.h"
#include "gfx/theme.h"
#include "io/file.h"
#include "ui/notice.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

void page_open(const char *names);
const char *page_state(void);
void page_say(const char *text);
void page_set_full_screen(bool full);
void page_magnify(float factor);
void page_let_go(void);

// `names` has a slash, which no name can hold, after each file's. The session may keep them.
void page_open(const char *names)
{
    const char **paths = memory_new(strlen(names), sizeof *paths);
    Files files = {.paths = paths};
    for (char *name = strtok(memory_copy_text(names), "/"); name; name = strtok(NULL, "/"))
        if (file_has_extension(name, ".meta"))
            files.meta = name;
        else
            paths[files.count++] = name;
    launch_files(app_instance(), files);
}

// As JSON, which lasts until the next call. While it plays there is no time.
const char *page_state(void)
{
    static char *text;
    const App *app = app_instance();
    Settings settings = {0};
    settings_capture(&settings, app->scene->params);
    json_t *list = json_array();
    for (int i = 0; i < settings.count; i++)
        json_array_append_new(list, json_string(settings.items[i]));
    settings_free(&settings);

    Ticks time = app->timeline.playing ? 0 : app->timeline.time;
    if (app->timeline.seeking)
        time = app->timeline.goal;
    json_t *state = json_pack("{ss so sf ss si}", "scene", app->scene->name, "settings", list,
                              "time", ticks_to_seconds(time), "theme", THEME_NAMES[theme_in_use()],
                              "chosen", app->overlay.chosen_param);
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
