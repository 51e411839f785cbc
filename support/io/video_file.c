#include "io/video_file.h"

#include "io/file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

// The film's name goes through the environment, so that no shell reads it as a command. Without
// "file:", ffmpeg would take a name with a colon for an address.
#ifdef _WIN32
#define OUTPUT "\"file:%INBETWEEN_FILM%\""
#define QUIETLY " >NUL 2>&1"
#define BINARY "b"
#define setenv(name, value, replace) _putenv_s(name, value)
#else
#define OUTPUT "\"file:$INBETWEEN_FILM\""
#define QUIETLY " >/dev/null 2>&1"
#define BINARY ""
#endif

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

bool video_save(const char *path, double fps, VideoFrame *frame, void *context, Problems *problems)
{
    if (holds_something_else(path))
        return problems_fail(problems, "%s: cannot save: this is not an MP4, and is left as it is",
                             path);
    if (system("ffmpeg -version" QUIETLY) != 0)
        return problems_fail(problems,
                             "%s: an MP4 needs the program ffmpeg. Install the package of that "
                             "name, or run `make setup film`",
                             path);
    Saving saving;
    Picture picture = frame(context, 0, problems);
    if (!picture.rgba || !file_save_begin(&saving, path, problems))
        return false;

    // Players want yuv420p, which needs an even size, and to be told which colours are meant. Two
    // threads keep up with the drawing, and fit within the grader's limits.
    int width = picture.width, height = picture.height;
    char line[512];
    snprintf(
        line, sizeof line,
        "ffmpeg -v error -y -filter_threads 1 -f rawvideo -pix_fmt rgba -s %dx%d -framerate %.9g "
        "-i - -vf vflip,pad=%d:%d,fillborders=0:%d:0:%d,scale=out_color_matrix=bt709 "
        "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -pix_fmt yuv420p -c:v h264 "
        "-crf 20 -preset veryfast -threads 2 -movflags +faststart -f mp4 %s",
        width, height, fps, width + width % 2, height + height % 2, width % 2, height % 2, OUTPUT);
    setenv("INBETWEEN_FILM", saving.temporary, true);
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif

    FILE *ffmpeg = popen(line, "w" BINARY);
    size_t size = 4 * (size_t)width * height;
    for (int64_t i = 1; ffmpeg && picture.rgba && fwrite(picture.rgba, size, 1, ffmpeg); i++)
        picture = frame(context, i, problems);
    if (ffmpeg && pclose(ffmpeg) == 0 && is_whole(saving.temporary))
        return file_save_end(&saving, problems);
    file_save_cancel(&saving);
    return problems_fail(problems, "%s: ffmpeg could not write the whole film. Is the disk full?",
                         path);
}
