#include "app/command/capture.h"

#include "app/window/frame.h"
#include "base/memory.h"
#include "base/ticks.h"
#include "gfx/headless.h"
#include "gfx/screen.h"
#include "gfx/target.h"
#include "io/file.h"
#include "io/reload.h"
#include "ui/notice.h"

#include <string.h>

// Above this, four samples a pixel would take gigabytes, and edges are fine enough without.
enum { MAX_MULTISAMPLED_PIXELS = 4096 * 4096 };

// In its own distances from its target, a second. A camera that moves faster than this has cut.
static const double FASTEST_CAMERA = 20;

static Picture capture_instant(App *app, Problems *problems)
{
    Capture *capture = &app->capture;
    headless_start();
    PixelRect box = screen_pixels(screen_area());
    int pixels = box.width * box.height;
    if (!target_resize(&capture->target, box.width, box.height,
                       pixels <= MAX_MULTISAMPLED_PIXELS)) {
        problems_fail(problems, "this OpenGL driver cannot draw a picture of %dx%d", box.width,
                      box.height);
        return (Picture){0};
    }
    capture->rgba = memory_grow(capture->rgba, &capture->capacity, pixels, 4);

    target_begin(&capture->target);
    frame_draw(app);
    if (frame_single_buffered(app))
        frame_draw_ahead(app);
    screen_read_pixels(box, capture->rgba);
    target_end(&capture->target);
    return (Picture){box.width, box.height, capture->rgba};
}

static bool has_cut(Camera before, Camera after, double within_s)
{
    View old = view_from_camera(before, screen_area()),
         new = view_from_camera(after, screen_area());
    float moved =
        fmaxf(glms_vec3_distance(old.eye, new.eye), glms_vec3_distance(old.target, new.target));
    return moved > FASTEST_CAMERA * within_s * glms_vec3_distance(old.eye, old.target);
}

static Picture capture_at(App *app, Ticks time, Problems *problems)
{
    timeline_seek(&app->timeline, time);
    void *peek = timeline_peek_begin(&app->timeline);
    Picture picture = capture_instant(app, problems);
    timeline_peek_end(&app->timeline, peek);
    return picture;
}

// The shutter opens at the frame's time, so a cut at that time or at the next frame's is outside
// the exposure. A cut at any other time ends it early. It is light that adds up, and as in the
// shaders, the square of a colour stands in for that.
static Picture expose(App *app, Problems *problems)
{
    Capture *capture = &app->capture;
    Ticks opening = app->timeline.time;
    double apart_s = capture->shutter_s / app->options.blur;
    Picture picture = {0};
    int bytes = 0, taken = 0;
    for (; taken < app->options.blur; taken++) {
        Camera before = app->camera;
        picture = capture_at(app, opening + ticks_from_seconds((taken + 0.5) * apart_s), problems);
        if (!picture.rgba)
            return picture;
        if (taken == 0) {
            bytes = 4 * picture.width * picture.height;
            capture->light = memory_grow(capture->light, &capture->light_capacity, bytes,
                                         sizeof *capture->light);
            memset(capture->light, 0, bytes * sizeof *capture->light);
        } else if (has_cut(before, app->camera, apart_s)) {
            break;
        }
        for (int i = 0; i < bytes; i++)
            capture->light[i] += picture.rgba[i] * picture.rgba[i];
    }
    for (int i = 0; i < bytes; i++)
        picture.rgba[i] = (uint8_t)lrintf(sqrtf((float)capture->light[i] / (float)taken));
    timeline_seek(&app->timeline, opening);
    return picture;
}

Picture capture_frame(App *app, Problems *problems)
{
    if (app->capture.shutter_s > 0)
        return expose(app, problems);
    return capture_instant(app, problems);
}

bool capture_may_write(const char *path, const char *signature, const char *kind,
                       Problems *problems)
{
    if (reload_follows(path))
        return problems_fail(problems,
                             "%s: this is one of the scene's own files. Choose another name", path);
    return file_can_save(path, signature, kind, problems);
}

bool capture_png(App *app, const char *path, Problems *problems)
{
    if (!capture_may_write(path, CAPTURE_PNG_SIGNATURE, "a PNG", problems))
        return false;
    Picture picture = capture_frame(app, problems);
    return picture.rgba && picture_save_png(path, picture, problems);
}

void capture_snapshot(App *app)
{
    char stem[FILE_PATH_LENGTH / 2];
    char path[FILE_PATH_LENGTH];
    snprintf(stem, sizeof stem, "%s-%s", app->lab->name, app->scene->name);
    file_unused_name(stem, "png", path);
    Problems problems = {0};
    if (capture_png(app, path, &problems))
        notice_say("Saved %s", path);
    notice_problems(&problems);
}
