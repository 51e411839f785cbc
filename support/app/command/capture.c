#include "app/command/capture.h"

#include "app/ghost.h"
#include "app/report.h"
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/window/frame.h"
#include "base/memory.h"
#include "gfx/headless.h"
#include "gfx/screen.h"
#include "gfx/target.h"
#include "io/dump_file.h"
#include "io/file.h"
#include "io/platform.h"
#include "io/sheet.h"
#include "io/video_file.h"
#include "ui/control_list.h"
#include "ui/notice.h"

#include <stdlib.h>

// Above this, four samples a pixel would take gigabytes, and edges are fine enough without.
enum { MAX_MULTISAMPLED_PIXELS = 4096 * 4096 };

static const char PNG_SIGNATURE[] = "\x89PNG";

static struct {
    Target target;
    uint8_t *rgba;
    int capacity;
} capture;

Picture capture_frame(Problems *problems)
{
    headless_start();
    PixelRect box = screen_pixels(screen_area());
    int pixels = box.width * box.height;
    if (!target_resize(&capture.target, box.width, box.height, pixels <= MAX_MULTISAMPLED_PIXELS)) {
        problems_fail(problems, "this OpenGL driver cannot draw a picture of %dx%d", box.width,
                      box.height);
        return (Picture){0};
    }
    capture.rgba = memory_grow(capture.rgba, &capture.capacity, pixels, 4);

    target_begin(&capture.target);
    frame_draw();
    if (frame_single_buffered())
        frame_draw_ahead();
    screen_read_pixels(box, capture.rgba);
    target_end(&capture.target);
    return (Picture){box.width, box.height, capture.rgba};
}

static bool may_write(const char *path, const char *signature, const char *kind, Problems *problems)
{
    if (reload_follows(path))
        return problems_fail(problems,
                             "%s: this is one of the scene's own files. Choose another name", path);
    return file_can_save(path, signature, kind, problems);
}

bool capture_png(const char *path, Problems *problems)
{
    if (!may_write(path, PNG_SIGNATURE, "a PNG", problems))
        return false;
    Picture picture = capture_frame(problems);
    return picture.rgba && picture_save_png(path, picture, problems);
}

void capture_snapshot(void)
{
    char stem[FILE_PATH_LENGTH / 2];
    char path[FILE_PATH_LENGTH];
    snprintf(stem, sizeof stem, "%s-%s", session.launch.lab->name, session.scene->name);
    file_unused_name(stem, "png", path);
    Problems problems = {0};
    if (capture_png(path, &problems))
        notice_say("Saved %s", path);
    notice_problems(&problems);
}

static const double DEFAULT_FPS = 30;

// --record with no --until takes the whole timeline. But for an MP4, that is sped up to fit this.
static const double DEFAULT_FILM_S = 6;

enum { PALETTE_PROBES = 8 };

// Evenly spaced times, with both ends included.
typedef struct {
    Ticks from, to;
    double fps;
    double shown_s; // How long a frame of it stays on the screen.
} Series;

bool batch_wanted(const Options *options)
{
    return options->dump || options->screenshot || options->record || options->layout;
}

static Series series_of(const Options *options)
{
    Timing timing = timeline_timing();
    Series series = {.from = timeline_time(), .to = timeline_time(), .fps = DEFAULT_FPS};
    double speed = timing.speed * timeline_speed();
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
static bool go_to_frame(Series series, int64_t index)
{
    if (index > 0 && timeline_time() >= series.to)
        return false;
    Ticks before = timeline_time();
    Ticks time = series.from + ticks_from_seconds((double)index / series.fps);
    timeline_seek(time < series.to ? time : series.to);
    return index == 0 || timeline_time() > before;
}

static void print_row(void *context, const char *name, double value)
{
    bool *warned = context;
    double time_s = ticks_to_seconds(timeline_time());
    if (!isfinite(value) && !*warned) {
        notice_warn(
            "%s is not a finite number at %g s: some value has overflowed, or was divided by 0",
            name, time_s);
        *warned = true;
    }
    dump_write_row(stdout, time_s, name, value);
}

static void print_ghost_error(GhostError worst)
{
    if (worst.compared > 0)
        fprintf(stderr, "ghost: the largest error is %.6g, in %s at %g s (%.6g, not %.6g)%s\n",
                worst.error, worst.name, worst.time_s, worst.own, worst.ghost,
                worst.disagrees ? "" : ": only rounding");
    if (ghost_why_ended())
        fprintf(stderr, "ghost: %s\n", ghost_why_ended());
    else if (worst.compared == 0)
        fputs("ghost: it has none of these values at these times\n", stderr);
    if (session_has_inputs())
        fprintf(stderr, "ghost: %s\n", GHOST_INPUTS_DIFFER);
}

static bool dump(Series series, Problems *problems)
{
    GhostError worst = {0};
    bool warned = false;
    dump_write_header(stdout);
    for (int64_t i = 0; !ferror(stdout) && go_to_frame(series, i); i++) {
        report_scene((Report){print_row, &warned});
        GhostError now = ghost_shown() ? ghost_error() : (GhostError){0};
        bool is_worse = now.disagrees == worst.disagrees ? now.error > worst.error : now.disagrees;
        if (now.compared > 0 && (worst.compared == 0 || is_worse))
            worst = now;
    }
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (ghost_shown())
        print_ghost_error(worst);
    return written || problems_fail(problems, "the dump could not be written");
}

static const char *frame_path(const char *folder, int64_t index, char path[FILE_PATH_LENGTH])
{
    snprintf(path, FILE_PATH_LENGTH, "%sframe%05lld.png", folder, (long long)index);
    return path;
}

static bool record_frames(const char *folder, Series series, Problems *problems)
{
    if (!platform_make_folder(folder))
        return problems_fail(problems, "%s: cannot make this folder", folder);
    char path[FILE_PATH_LENGTH];
    int64_t count = 0;
    for (; go_to_frame(series, count); count++)
        if (!capture_png(frame_path(folder, count, path), problems))
            return false;

    // The rest of an older, longer recording would play as part of this one.
    int64_t end = count;
    while (may_write(frame_path(folder, end, path), PNG_SIGNATURE, "", &(Problems){0}) &&
           remove(path) == 0)
        end++;
    if (end > count)
        notice_say("Removed the last %lld frames of an older recording in %s",
                   (long long)(end - count), folder);
    return true;
}

// One palette serves the whole clip, so that colours hold still and unchanged pixels cost nothing.
static Picture choose_palette(Palette *palette, Series series, Problems *problems)
{
    Picture probe = {0};
    for (int i = 0; i < PALETTE_PROBES; i++) {
        timeline_seek(series.from + (series.to - series.from) / (PALETTE_PROBES - 1) * i);
        probe = capture_frame(problems);
        if (!probe.rgba)
            return probe;
        palette_see(palette, probe.rgba, (size_t)probe.width * (size_t)probe.height);
    }
    palette_choose(palette);
    return probe;
}

static bool record_gif(const char *path, Series series, Problems *problems)
{
    if (!may_write(path, "GIF8", "a GIF", problems))
        return false;
    Palette *palette = memory_new(1, sizeof *palette);
    Picture probe = choose_palette(palette, series, problems);
    Gif *gif = probe.rgba ? gif_begin(path, probe.width, probe.height, palette, problems) : NULL;
    for (int64_t i = 0; gif && go_to_frame(series, i); i++)
        gif_add(gif, capture_frame(problems), series.shown_s);
    bool saved = gif && gif_end(gif, problems);
    free(palette);
    return saved;
}

static Picture video_frame(void *series, int64_t index, Problems *problems)
{
    return go_to_frame(*(Series *)series, index) ? capture_frame(problems) : (Picture){0};
}

static void print_place(const char *kind, Rect box, float size, const char *text)
{
    float scale = screen_pixels_per_point();
    printf("%s,%.1f,%.1f,%.1f,%.1f,%.1f,", kind, scale * box.x, scale * box.y, scale * box.width,
           scale * box.height, scale * size);
    csv_write_field(stdout, text);
    putchar('\n');
}

static bool print_layout(Problems *problems)
{
    if (!capture_frame(problems).rgba)
        return false;
    puts("kind,x,y,width,height,size,text");
    print_place("stage", frame_stage(), 0, "");
    const PlacedText *line = NULL;
    for (int i = 0; (line = canvas_placed_text(i)); i++)
        print_place(line->cut ? "cut" : "text", line->box, line->size, line->start);
    const Control *control = NULL;
    for (int i = 0; (control = control_list_item(i)); i++)
        if (control->kind != CONTROL_VIEW && control->kind != CONTROL_PLOT)
            print_place(control->kind == CONTROL_BUTTON ? "button" : "control", control->area, 0,
                        "");
    return true;
}

bool batch_run(const Options *options, Problems *problems)
{
    Series series = series_of(options);
    if (options->screenshot && !capture_png(options->screenshot, problems))
        return false;
    if (options->layout && !print_layout(problems))
        return false;
    if (options->dump && !dump(series, problems))
        return false;
    if (!options->record)
        return true;
    timeline_play(true); // So that the overlay in the clip says so.
    if (file_has_extension(options->record, ".mp4"))
        return video_save(options->record, 1 / series.shown_s, video_frame, &series, problems);
    return file_has_extension(options->record, ".gif")
               ? record_gif(options->record, series, problems)
               : record_frames(options->record, series, problems);
}
