#include "recorder.h"

#include "gfx/rect.h"
#include "io/file.h"
#include "io/path_file.h"
#include "ui/notice.h"

#include <stdlib.h>

static struct {
    ControlPoint camera; // Where it is now.
    Path path;           // Empty unless it is recording.
    double start_s;
    bool saves_at_exit;
} recorder;

void recorder_observe(double time_s, const View *view, Location origin)
{
    // The view matrix takes the world to the eye, so its inverse is the camera's own placement.
    recorder.camera = (ControlPoint){
        .position = location_add(origin, view->eye),
        .rotation = glms_quat_conjugate(glms_mat4_quat(view->world_to_eye)),
        .scale = v3(1, 1, 1),
    };
    if (recorder.path.count == 0)
        return;
    recorder.start_s = fmin(recorder.start_s, time_s);
    path_add(&recorder.path, time_s - recorder.start_s, recorder.camera);
}

static void save(void)
{
    char file[FILE_PATH_LENGTH];
    file_unused_name("camera", "path", file);
    Problems problems = {0};
    if (!path_file_write(file, &recorder.path, &problems)) {
        notice_problems(&problems);
        return; // It is still recording, so nothing is lost.
    }
    notice_say("saved %s: %d keys, %.2f s", file, recorder.path.count,
               path_duration_s(&recorder.path));
    path_free(&recorder.path);
}

static void start_or_save(double time_s)
{
    if (recorder.path.count > 1) {
        save();
    } else if (recorder.path.count == 1) {
        path_free(&recorder.path);
        notice_say("nothing was saved: the camera is recorded only while time runs");
    } else {
        if (!recorder.saves_at_exit)
            recorder.saves_at_exit = atexit(recorder_finish) == 0;
        recorder.start_s = time_s;
        path_add(&recorder.path, 0, recorder.camera);
    }
}

const Action RECORDER_ACTIONS[] = {
    {.key = 'c',
     .help = "record the camera; again to save camera.path",
     .run = start_or_save,
     .saves = true},
    {0},
};

void recorder_draw(const Frame *frame)
{
    if (recorder.path.count == 0 || !frame->overlay)
        return;
    vec2s corner = rect_point(rect_inset(frame->stage, 20), 1, 0);
    canvas_disc(corner, 6, COLOUR_RED);
    canvas_text(v2(corner.x - 14, corner.y), (TextStyle){.align = ALIGN_RIGHT, .backed = true},
                "recording %.1f s; c saves", path_duration_s(&recorder.path));
}

void recorder_finish(void)
{
    if (recorder.path.count > 1)
        save();
    path_free(&recorder.path);
}
