// The frame time of every scene of a lab, in its real window. Linked with the lab, this stands in
// for GLUT's main loop.
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/window/loop.h"
#include "bench.h"
#include "gl/window.h"

#include <stdio.h>

enum { FRAMES = 121 };

static void play_one_frame(void *context)
{
    App *app = context;
    Timeline *timeline = &app->timeline;
    timeline_seek(timeline,
                  timeline->time + ticks_from_seconds(timeline_timing(timeline).speed / 60));
    loop_show_frame(app);
    glFinish();
}

void glutMainLoop(void)
{
    App *app = app_instance();
    const Lab *lab = app->lab;
    char name[128];
    glutMainLoopEvent();
    for (const Scene *const *scene = lab->scenes; *scene; scene++) {
        session_enter(app, *scene);
        snprintf(name, sizeof name, "%s.%s", lab->name, (*scene)->name);
        bench_figure(name, 1e3 * bench_median_s(play_one_frame, app, FRAMES), "ms a frame");
    }
    snprintf(name, sizeof name, "%s.peak_memory", lab->name);
    bench_figure(name, bench_peak_megabytes(), "MB");
}
