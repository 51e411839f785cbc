// The frame time of every scene of a lab, in its real window. Linked with the lab, this stands in
// for GLUT's main loop.
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/window/loop.h"
#include "bench.h"
#include "gl/window.h"

#include <stdio.h>

enum { FRAMES = 121 };

static void play_one_frame(void *unused)
{
    (void)unused;
    timeline_seek(timeline_time() + ticks_from_seconds(timeline_timing().speed / 60));
    window_show_frame();
    glFinish();
}

void glutMainLoop(void)
{
    const Lab *lab = session.launch.lab;
    char name[128];
    glutMainLoopEvent();
    for (const Scene *const *scene = lab->scenes; *scene; scene++) {
        session_enter(*scene);
        snprintf(name, sizeof name, "%s.%s", lab->name, (*scene)->name);
        bench_figure(name, 1e3 * bench_median_s(play_one_frame, NULL, FRAMES), "ms a frame");
    }
    snprintf(name, sizeof name, "%s.peak_memory", lab->name);
    bench_figure(name, bench_peak_megabytes(), "MB");
}
