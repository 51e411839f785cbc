#include "io/sound_file.h"

#include "base/memory.h"
#include "io/ffmpeg.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// ffmpeg also knows playlists, which would have it open other files than the one named.
static const char FORMATS[] = "wav,w64,aiff,caf,au,mp3,ogg,flac,aac,mov,matroska,asf";

// A mono file is as loud on each side as it was. The option -ac would turn it down.
static const char TO_STEREO[] = "pan=stereo|FL<FL+FC+BL+SL|FR<FR+FC+BR+SR";

Sound sound_read(const char *path, double longest_s, Problems *problems)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        problems_fail(problems, "%s: cannot open: %s", path, strerror(errno));
        return (Sound){0};
    }
    fclose(file);

    FfmpegName name = ffmpeg_name(path);
    char length[32], rate[16];
    snprintf(length, sizeof length, "%f", longest_s);
    snprintf(rate, sizeof rate, "%d", SOUND_RATE);
    // clang-format off
    const char *arguments[] = {
        "-v", "quiet", "-filter_threads", "1", "-threads", "1",
        "-format_whitelist", FORMATS, "-i", name.text,
        "-vn", "-t", length, "-ar", rate, "-af", TO_STEREO, "-f", "f32le", "-",
        NULL};
    // clang-format on
    Ffmpeg ffmpeg;
    if (!ffmpeg_start(&ffmpeg, arguments, FFMPEG_READ_FROM))
        return (Sound){0};

    Sound sound = {0};
    int capacity = 0;
    while (!feof(ffmpeg.pipe) && !ferror(ffmpeg.pipe)) {
        sound.samples =
            memory_grow(sound.samples, &capacity, sound.count + SOUND_RATE, sizeof(Sample));
        sound.count +=
            (int)fread(sound.samples + sound.count, sizeof(Sample), SOUND_RATE, ffmpeg.pipe);
    }
    if (ffmpeg_finish(&ffmpeg) && sound.count > 0)
        return sound;
    free(sound.samples);
    problems_fail(problems, "%s: no sound can be read from this. Save it as WAV, MP3 or Ogg", path);
    return (Sound){0};
}
