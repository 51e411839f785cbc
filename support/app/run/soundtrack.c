#include "app/run/soundtrack.h"

#include "base/memory.h"
#include "io/ffmpeg.h"
#include "io/platform.h"
#include "ui/notice.h"

#include <stdlib.h>
#include <string.h>

// Of the mix, and of what is read of any file. A minute takes 23 MB.
static const double LONGEST_S = 600;

static const char *path_of(const App *app, const Cue *cue, char path[FILE_PATH_LENGTH])
{
    snprintf(path, FILE_PATH_LENGTH, "%s/%s", app->props.folder, cue->file);
    return path;
}

static int samples_in(double time_s)
{
    return (int)lround(SOUND_RATE * fmin(fmax(time_s, -LONGEST_S), LONGEST_S));
}

static void add(Sound mix, Sound sound, int start, float volume)
{
    for (int i = start < 0 ? -start : 0; i < sound.count && start + i < mix.count; i++) {
        mix.samples[start + i].left += volume * sound.samples[i].left;
        mix.samples[start + i].right += volume * sound.samples[i].right;
    }
}

static const Cue *first_of_file(const Cue *cues, const char *file)
{
    while (strcmp(cues->file, file) != 0)
        cues++;
    return cues;
}

// Reads the file of `first` once, for it and for all the later cues that share it.
static void add_file(const App *app, Sound mix, const Cue *first, double speed)
{
    double earliest_s = 0;
    for (const Cue *cue = first; cue->file; cue++)
        earliest_s = fmin(earliest_s, cue->time_s / speed);
    double needed_s = fmin((double)mix.count / SOUND_RATE - earliest_s, LONGEST_S);

    char path[FILE_PATH_LENGTH];
    Problems problems = {0};
    Sound sound = sound_read(path_of(app, first, path), needed_s, &problems);
    notice_problems(&problems);
    for (const Cue *cue = first; cue->file; cue++)
        if (strcmp(cue->file, first->file) == 0)
            add(mix, sound, samples_in(cue->time_s / speed), cue->volume == 0 ? 1 : cue->volume);
    free(sound.samples);
}

static float loudness(Sample sample)
{
    return fmaxf(fabsf(sample.left), fabsf(sample.right));
}

Sound soundtrack_mix(const App *app, double from_s, double length_s, double speed)
{
    const Cue *cues = app->scene->sounds;
    if (!cues || !cues->file)
        return (Sound){0};

    // The whole film is mixed, so that a part of it is as loud alone as in its place.
    double whole_s = timeline_timing(&app->timeline).length_s / speed;
    Sound whole = {.count = samples_in(fmax(whole_s, from_s / speed + length_s))};
    whole.samples = memory_new(whole.count, sizeof(Sample));
    for (const Cue *cue = cues; cue->file; cue++)
        if (cue == first_of_file(cues, cue->file))
            add_file(app, whole, cue, speed);
    float peak = 1;
    for (int i = 0; i < whole.count; i++)
        peak = fmaxf(peak, loudness(whole.samples[i]));

    Sound part = {.count = samples_in(length_s)};
    part.samples = memory_new(part.count, sizeof(Sample));
    add(part, whole, -samples_in(from_s / speed), 1 / peak);
    free(whole.samples);
    return part;
}

void soundtrack_check(const App *app)
{
    char path[FILE_PATH_LENGTH];
    for (const Cue *cue = app->scene->sounds; cue && cue->file; cue++) {
        Problems problems = {0};
        if (platform_file_stamp(path_of(app, cue, path)) == 0)
            problems_fail(&problems, "%s: there is no such file", path);
        notice_problems(&problems);
    }
}

void soundtrack_outline(App *app)
{
    Waveform *waveform = &app->waveform;
    Timing timing = timeline_timing(&app->timeline);
    if (waveform->scene == app->scene && waveform->length_s == timing.length_s)
        return;
    *waveform = (Waveform){.scene = app->scene, .length_s = timing.length_s};
    double length_s = timing.length_s / timing.speed;
    Sound sound = soundtrack_mix(app, 0, length_s, timing.speed);
    waveform->lacks_ffmpeg = sound.count > 0 && ffmpeg_was_missing();
    for (int i = 0; i < sound.count; i++) {
        int slice = (int)fmin(WAVEFORM_SLICES * (i / (length_s * SOUND_RATE)), WAVEFORM_SLICES - 1);
        waveform->peaks[slice] = fmaxf(waveform->peaks[slice], loudness(sound.samples[i]));
        waveform->loudest = fmaxf(waveform->loudest, waveform->peaks[slice]);
    }
    free(sound.samples);
}
