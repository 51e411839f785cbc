// replay_write.c: saving a run as a replay.
#include "app/run/replay.h"
#include "app/run/replay_format.h"
#include "app/run/session.h"
#include "io/file.h"
#include "ui/settings.h"

#include <stdlib.h>
#include <string.h>

const char *const REPLAY_TOUCHES[] = {"grab", "drag", "drop", "click", "context", NULL};

unsigned long replay_fingerprint(const char *path)
{
    Problems ignored = {0};
    size_t size = 0;
    char *bytes = file_read(path, &size, &ignored);
    uint32_t hash = bytes ? 2166136261U : 0;
    for (size_t i = 0; bytes && i < size; i++)
        if (bytes[i] != '\r')
            hash = (hash ^ (unsigned char)bytes[i]) * 16777619U;
    free(bytes);
    return hash;
}

// Nine digits are enough to read back the same float.
static void write_vec3(FILE *stream, vec3s v)
{
    fprintf(stream, " %.9g %.9g %.9g", v.x, v.y, v.z);
}

static void write_input(const App *app, FILE *stream, const Input *input)
{
    char setting[SETTING_LENGTH];
    fprintf(stream, "at %lld ", (long long)input->time);
    switch (input->kind) {
    case INPUT_PARAM:
        settings_format(&app->scene->params[input->index], input->number, setting);
        fprintf(stream, "set %s", setting);
        break;
    case INPUT_ACTION:
        fprintf(stream, "key %c", app->scene->actions[input->index].key);
        break;
    case INPUT_TOUCH:
        fprintf(stream, "%s %d", REPLAY_TOUCHES[input->touch.kind], input->touch.id);
        write_vec3(stream, input->touch.point);
        write_vec3(stream, input->touch.ray.origin);
        write_vec3(stream, input->touch.ray.direction);
        break;
    }
    fputc('\n', stream);
}

void replay_write_inputs(const App *app, FILE *stream)
{
    for (int i = 0; i < app->timeline.inputs.count; i++)
        write_input(app, stream, &app->timeline.inputs.items[i]);
}

void replay_write_camera(const App *app, FILE *stream)
{
    Camera camera = app->camera;
    fputs("camera", stream);
    write_vec3(stream, camera.target);
    write_vec3(stream, v3(camera.radius, camera.yaw_deg, camera.pitch_deg));
    fputc('\n', stream);
}

// A path that a line could not hold, or that would lose its blanks, has its bytes written as %XX.
static void write_file(FILE *stream, const char *keyword, const char *path)
{
    bool plain =
        !strpbrk(path, "\r\n") && !strchr(" \t", path[0]) && !strchr(" \t", path[strlen(path) - 1]);
    fprintf(stream, "%s %lu ", keyword, replay_fingerprint(path));
    for (const char *at = path; *at; at++) {
        if (plain || !strchr(" \t\r\n%", *at))
            fputc(*at, stream);
        else
            fprintf(stream, "%%%02X", *at);
    }
    fputc('\n', stream);
}

bool replay_can_save(const char *path, Problems *problems)
{
    return file_can_save(path, "inbetween replay", "a replay", problems);
}

bool replay_save(const App *app, const char *path, Problems *problems)
{
    Saving saving;
    if (!replay_can_save(path, problems) || !file_save_begin(&saving, path, problems))
        return false;
    FILE *stream = saving.stream;
    fprintf(stream, "inbetween replay %d\nlab %s\nscene %s\n", REPLAY_VERSION, app->lab->name,
            app->scene->name);

    Files files = session_files(app);
    for (int i = 0; i < files.count; i++)
        write_file(stream, "file", files.paths[i]);
    if (files.meta)
        write_file(stream, "meta", files.meta);
    for (int i = 0; i < app->session.settings.count; i++)
        fprintf(stream, "set %s\n", app->session.settings.items[i]);
    Settings view = {0};
    settings_capture_some(&view, app->scene->params, true);
    for (int i = 0; i < view.count; i++)
        fprintf(stream, "set %s\n", view.items[i]);
    settings_free(&view);
    replay_write_inputs(app, stream);
    replay_write_camera(app, stream);
    fprintf(stream, "end %lld %s\n", (long long)app->timeline.time,
            app->timeline.playing ? "playing" : "paused");
    return file_save_end(&saving, problems);
}
