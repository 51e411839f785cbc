#include "app/command/batch.h"

#include "app/command/capture.h"
#include "app/command/layout.h"
#include "app/run/comparison.h"
#include "app/run/session.h"
#include "app/run/soundtrack.h"
#include "app/run/timeline.h"
#include "app/scene.h"
#include "base/memory.h"
#include "base/ticks.h"
#include "io/dump_file.h"
#include "io/file.h"
#include "io/gif_file.h"
#include "io/palette.h"
#include "io/picture_file.h"
#include "io/platform.h"
#include "io/video_file.h"
#include "ui/notice.h"

#include <stdlib.h>

static const double DEFAULT_FPS = 30;
static const double DEFAULT_SHUTTER_DEG = 180;

// --record with no --until takes the whole timeline. But for an MP4, that is sped up to fit this.
static const double DEFAULT_FILM_S = 6;

// A GIF's palette is chosen from one frame in so many, within these limits.
enum { FRAMES_PER_PROBE = 4, FEWEST_PROBES = 4, MOST_PROBES = 8 };

// Evenly spaced times, with both ends included.
typedef struct {
    Ticks from, to;
    double fps;
    double shown_s; // How long a frame of it stays on the screen.
} Series;

bool batch_wanted(const Options *options)
{
    return options->dump || options->screenshot || options->record || options->layout ||
           options->layouts;
}

static Series series_of(const App *app)
{
    const Options *options = &app->options;
    Timing timing = timeline_timing(&app->timeline);
    Series series = {.from = app->timeline.time, .to = app->timeline.time, .fps = DEFAULT_FPS};
    double speed = timing.speed * app->timeline.speed;
    if (options->until_s >= 0) {
        series.to = ticks_from_seconds(options->until_s);
    } else if (options->record) {
        series.to += ticks_from_seconds(timing.length_s);
        if (!file_has_extension(options->record, ".mp4"))
            speed = fmax(speed, timing.length_s / DEFAULT_FILM_S);
        series.fps = DEFAULT_FPS / speed;
    }
    if (timing.ends && series.to > ticks_from_seconds(timing.length_s))
        series.to = ticks_from_seconds(timing.length_s);
    if (options->fps > 0)
        series.fps = options->fps;
    series.shown_s = 1 / (series.fps * speed);
    return series;
}

// Goes to frame number `index`. False once the last has been, or where a simulation blew up.
static bool go_to_frame(App *app, Series series, int64_t index)
{
    if (index > 0 && app->timeline.time >= series.to)
        return false;
    Ticks before = app->timeline.time;
    Ticks time = series.from + ticks_from_seconds((double)index / series.fps);
    timeline_seek(&app->timeline, time < series.to ? time : series.to);
    return index == 0 || app->timeline.time > before;
}

typedef struct {
    double time_s;
    bool warned;
} Printing;

static void print_row(void *context, const char *name, double value)
{
    Printing *printing = context;
    double time_s = printing->time_s;
    if (!isfinite(value) && !printing->warned) {
        notice_warn(
            "%s is not a finite number at %g s: some value has overflowed, or was divided by 0",
            name, time_s);
        printing->warned = true;
    }
    dump_write_row(stdout, time_s, name, value);
}

static void print_ghost_error(const App *app, GhostError worst)
{
    if (worst.compared > 0)
        fprintf(stderr, "ghost: the largest error is %.6g, in %s at %g s (%.6g, not %.6g)%s\n",
                worst.error, worst.name, worst.time_s, worst.own, worst.ghost,
                worst.disagrees ? "" : ": only rounding");
    char why[COMPARISON_WHY_LENGTH];
    if (comparison_ended(app, why))
        fprintf(stderr, "ghost: %s\n", why);
    else if (worst.compared == 0)
        fputs("ghost: it has none of these values at these times\n", stderr);
    if (session_has_inputs(app))
        fprintf(stderr, "ghost: %s\n", COMPARISON_INPUTS_DIFFER);
}

static bool dump(App *app, Series series, Problems *problems)
{
    GhostError worst = {0};
    Printing printing = {0};
    dump_write_header(stdout);
    for (int64_t i = 0; !ferror(stdout) && go_to_frame(app, series, i); i++) {
        printing.time_s = ticks_to_seconds(app->timeline.time);
        scene_report(app->scene, (Report){.take = print_row, .context = &printing});
        if (!comparison_ghost(app))
            continue;
        GhostError now = comparison_error(app);
        if (now.compared > 0 && (worst.compared == 0 || comparison_is_worse(now, worst)))
            worst = now;
    }
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (comparison_ghost(app))
        print_ghost_error(app, worst);
    return written || problems_fail(problems, "the dump could not be written");
}

static const char *frame_path(const char *folder, int64_t index, char path[FILE_PATH_LENGTH])
{
    snprintf(path, FILE_PATH_LENGTH, "%sframe%05lld.png", folder, (long long)index);
    return path;
}

static const char *draft_path(const char *folder, int64_t index, char path[FILE_PATH_LENGTH])
{
    snprintf(path, FILE_PATH_LENGTH, "%s.draft%05lld.png", folder, (long long)index);
    return path;
}

// The frames are drafts until all are written, so that a failure leaves an older recording whole.
static bool record_frames(App *app, const char *folder, Series series, Problems *problems)
{
    if (!platform_make_folder(folder))
        return problems_fail(problems, "%s: cannot make this folder", folder);
    char path[FILE_PATH_LENGTH];
    int64_t count = 0;
    char draft[FILE_PATH_LENGTH];
    bool whole = true;
    for (; whole && go_to_frame(app, series, count); count++)
        whole = capture_may_write(frame_path(folder, count, path), CAPTURE_PNG_SIGNATURE, "a PNG",
                                  problems) &&
                capture_png(app, draft_path(folder, count, draft), problems);
    for (int64_t i = 0; i < count; i++) {
        draft_path(folder, i, draft);
        if (whole && !file_replace(draft, frame_path(folder, i, path)))
            whole = problems_fail(problems, "%s: cannot save this frame", path);
        remove(draft);
    }
    if (!whole)
        return false;

    // The rest of an older, longer recording would play as part of this one.
    int64_t end = count;
    while (capture_may_write(frame_path(folder, end, path), CAPTURE_PNG_SIGNATURE, "",
                             &(Problems){0}) &&
           remove(path) == 0)
        end++;
    if (end > count)
        notice_say("Removed the last %lld frames of an older recording in %s",
                   (long long)(end - count), folder);
    return true;
}

// One palette serves the whole clip, so that colours hold still and unchanged pixels cost nothing.
static Picture choose_palette(App *app, Palette *palette, Series series, Problems *problems)
{
    double frames = ticks_to_seconds(series.to - series.from) * series.fps;
    int probes = (int)fmin(fmax(frames / FRAMES_PER_PROBE, FEWEST_PROBES), MOST_PROBES);
    Picture probe = {0};
    for (int i = 0; i < probes; i++) {
        timeline_seek(&app->timeline, series.from + (series.to - series.from) / (probes - 1) * i);
        probe = capture_frame(app, problems);
        if (!probe.rgba)
            return probe;
        palette_see(palette, probe.rgba, (size_t)probe.width * (size_t)probe.height);
    }
    palette_choose(palette);
    return probe;
}

static bool record_gif(App *app, const char *path, Series series, Problems *problems)
{
    if (!capture_may_write(path, "GIF8", "a GIF", problems))
        return false;
    Palette *palette = memory_new(1, sizeof *palette);
    Picture probe = choose_palette(app, palette, series, problems);
    Gif *gif = probe.rgba ? gif_begin(path, probe.width, probe.height, palette, problems) : NULL;
    for (int64_t i = 0; gif && go_to_frame(app, series, i); i++)
        gif_add(gif, capture_frame(app, problems), series.shown_s);
    bool saved = gif && gif_end(gif, problems);
    free(palette);
    return saved;
}

typedef struct {
    App *app;
    Series series;
} Filming;

static Picture video_frame(void *context, int64_t index, Problems *problems)
{
    const Filming *filming = context;
    App *app = filming->app;
    if (!go_to_frame(app, filming->series, index))
        return (Picture){0};
    return capture_frame(app, problems);
}

static bool record_video(App *app, const char *path, Series series, Problems *problems)
{
    Filming filming = {.app = app, .series = series};
    double speed = 1 / (series.fps * series.shown_s);
    double length_s = ticks_to_seconds(series.to - series.from) / speed + series.shown_s;
    Sound sound = soundtrack_mix(app, ticks_to_seconds(series.from), length_s, speed);
    bool saved = video_save(path, 1 / series.shown_s, video_frame, &filming, sound, problems);
    free(sound.samples);
    return saved;
}

bool batch_run(App *app, Problems *problems)
{
    const Options *options = &app->options;
    Series series = series_of(app);
    double shutter_deg = options->shutter_deg > 0 ? options->shutter_deg : DEFAULT_SHUTTER_DEG;
    if (options->blur > 1)
        app->capture.shutter_s = shutter_deg / 360 / series.fps;
    if (options->screenshot && !capture_png(app, options->screenshot, problems))
        return false;
    if (options->layout)
        layout_print(app);
    if (options->layouts && !layout_print_cases(app, options->layouts, problems))
        return false;
    if (options->dump && !dump(app, series, problems))
        return false;
    if (!options->record)
        return true;
    timeline_play(&app->timeline, true); // So that the overlay in the clip says so.
    if (file_has_extension(options->record, ".mp4"))
        return record_video(app, options->record, series, problems);
    soundtrack_check(app); // `make submit` records frames, to find what is missing.
    if (file_has_extension(options->record, ".gif"))
        return record_gif(app, options->record, series, problems);
    return record_frames(app, options->record, series, problems);
}
