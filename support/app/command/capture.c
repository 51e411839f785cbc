#include "app/command/capture.h"

#include "app/window/frame.h"
#include "base/memory.h"
#include "gfx/headless.h"
#include "gfx/screen.h"
#include "gfx/target.h"
#include "io/file.h"
#include "io/reload.h"
#include "ui/notice.h"

// Above this, four samples a pixel would take gigabytes, and edges are fine enough without.
enum { MAX_MULTISAMPLED_PIXELS = 4096 * 4096 };

Picture capture_frame(App *app, Problems *problems)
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
