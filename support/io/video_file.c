#include "io/video_file.h"

#include "io/ffmpeg.h"
#include "io/file.h"

#include <string.h>

static bool holds_something_else(const char *path)
{
    char start[8] = "";
    FILE *old = fopen(path, "rb");
    bool other = old && fread(start, 1, sizeof start, old) > 0 && memcmp(start + 4, "ftyp", 4) != 0;
    if (old)
        fclose(old);
    return other;
}

// ffmpeg may exit with 0 after the disk has filled. An MP4 is a row of boxes, each of which starts
// with its size and its name. A whole one ends where its last box does, and has an index, "moov".
static bool is_whole(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool indexed = false;
    long end = 0;
    unsigned char box[8];
    while (fseek(file, end, SEEK_SET) == 0 && fread(box, sizeof box, 1, file) == 1) {
        long size = 0;
        for (int i = 0; i < 4; i++)
            size = 256 * size + box[i];
        if (size < (long)sizeof box)
            break;
        indexed = indexed || memcmp(box + 4, "moov", 4) == 0;
        end += size;
    }
    bool whole = indexed && fseek(file, 0, SEEK_END) == 0 && ftell(file) == end;
    fclose(file);
    return whole;
}

// The pictures take the pipe, so the sound waits in a file beside the film, which is never kept.
static bool set_aside(Saving *aside, const char *path, Sound sound, Problems *problems)
{
    char name[FILE_PATH_LENGTH];
    snprintf(name, sizeof name, "%s.sound", path);
    if (!file_save_begin(aside, name, problems))
        return false;
    if (fwrite(sound.samples, sizeof(Sample), sound.count, aside->stream) == (size_t)sound.count &&
        fflush(aside->stream) == 0)
        return true;
    file_save_cancel(aside);
    return problems_fail(problems, "%s: its sound could not be written. Is the disk full?", path);
}

// `sound_path` is NULL for a silent film.
static bool start(Ffmpeg *ffmpeg, const Saving *saving, Picture picture, double fps,
                  const char *sound_path)
{
    // Players want yuv420p, which needs an even size, and to be told which colours are meant. Old
    // versions of ffmpeg take that from the options, and new ones from the filter.
    int right = picture.width % 2, bottom = picture.height % 2;
    char size[32], rate[32], sound_rate[16], padding[96] = "", filters[256];
    snprintf(size, sizeof size, "%dx%d", picture.width, picture.height);
    snprintf(rate, sizeof rate, "%.9g", fps);
    snprintf(sound_rate, sizeof sound_rate, "%d", SOUND_RATE);
    if (right || bottom)
        snprintf(padding, sizeof padding, "pad=%d:%d,fillborders=0:%d:0:%d,", picture.width + right,
                 picture.height + bottom, right, bottom);
    snprintf(filters, sizeof filters,
             "vflip,%sscale=out_color_matrix=bt709:flags=area,format=yuv420p,"
             "setparams=color_primaries=bt709:color_trc=bt709:colorspace=bt709",
             padding);
    FfmpegName film = ffmpeg_name(saving->temporary);
    FfmpegName sound = ffmpeg_name(sound_path ? sound_path : "");

    // clang-format off
    const char *arguments[] = {
        "-f", "f32le", "-ar", sound_rate, "-ac", "2", "-i", sound.text,
        "-f", "rawvideo", "-pix_fmt", "rgba", "-s", size, "-framerate", rate, "-i", "-",
        "-v", "error", "-y", "-filter_threads", "1", "-threads", ffmpeg_threads(), "-vf", filters,
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
        "-color_range", "tv", "-c:v", "h264", "-crf", "20", "-preset", "veryfast", "-c:a", "aac",
        "-movflags", "+faststart", "-f", "mp4", film.text, NULL};
    // clang-format on
    enum { SOUND_ARGUMENTS = 8 }; // The first line.
    return ffmpeg_start(ffmpeg, sound_path ? arguments : arguments + SOUND_ARGUMENTS,
                        FFMPEG_WRITE_TO);
}

static bool encode(const char *path, double fps, VideoFrame *frame, void *context,
                   const char *sound_path, Problems *problems)
{
    Saving saving;
    Picture picture = frame(context, 0, problems);
    if (!picture.rgba || !file_save_begin(&saving, path, problems))
        return false;
    Ffmpeg ffmpeg;
    if (!start(&ffmpeg, &saving, picture, fps, sound_path)) {
        file_save_cancel(&saving);
        return problems_fail(problems,
                             "%s: an MP4 needs the program ffmpeg. Install the package of that "
                             "name, or run `make setup film`",
                             path);
    }
    size_t size = 4 * (size_t)picture.width * picture.height;
    for (int64_t i = 1; picture.rgba && fwrite(picture.rgba, size, 1, ffmpeg.pipe); i++)
        picture = frame(context, i, problems);
    if (ffmpeg_finish(&ffmpeg) && is_whole(saving.temporary))
        return file_save_end(&saving, problems);
    file_save_cancel(&saving);
    return problems_fail(problems, "%s: ffmpeg could not write the whole film. Is the disk full?",
                         path);
}

bool video_save(const char *path, double fps, VideoFrame *frame, void *context, Sound sound,
                Problems *problems)
{
    if (holds_something_else(path))
        return problems_fail(problems, "%s: cannot save: this is not an MP4, and is left as it is",
                             path);
    if (sound.count == 0)
        return encode(path, fps, frame, context, NULL, problems);
    Saving aside;
    if (!set_aside(&aside, path, sound, problems))
        return false;
    bool saved = encode(path, fps, frame, context, aside.temporary, problems);
    file_save_cancel(&aside);
    return saved;
}
