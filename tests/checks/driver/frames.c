#include "frames.h"

#include "check.h"

#include <stdio.h>

// make names the folder, and sets RECORDING to 1 for the copy that it links with the solution.
#ifndef FRAMES_FOLDER
#define FRAMES_FOLDER "tests/checks/frames"
#endif
#ifndef RECORDING
#define RECORDING 0
#endif

bool frames_recording(void)
{
    return RECORDING;
}

static const char *path_of(const char *id, const char *name, int width, int height,
                           const char *kind)
{
    static char path[1024];
    snprintf(path, sizeof path, "%s/%s/%dx%d-%s.%s", FRAMES_FOLDER, id, width, height, name, kind);
    return path;
}

// The file holds the background, and then the draws.
void frames_save(const char *id, const char *name, const Frame *frame)
{
    int width = frame->picture.width, height = frame->picture.height;
    const Drawing *drawing = &frame->drawing;
    FILE *file = fopen(path_of(id, name, width, height, "draws"), "wb");
    bool saved = file && fwrite(&drawing->background, sizeof(Colour), 1, file) == 1 &&
                 (int)fwrite(drawing->draws, sizeof(Draw), drawing->count, file) == drawing->count;
    saved = file && fclose(file) == 0 && saved;
    const char *path = path_of(id, name, width, height, "png");
    expect_that(saved && picture_save(&frame->picture, path), "%s could not be written", path);
}

void frames_load(const char *id, const char *name, int width, int height, Frame *frame)
{
    Drawing *drawing = &frame->drawing;
    FILE *file = fopen(path_of(id, name, width, height, "draws"), "rb");
    bool loaded = file && fread(&drawing->background, sizeof(Colour), 1, file) == 1;
    if (file) {
        drawing->count = (int)fread(drawing->draws, sizeof(Draw), DRAWING_MAX_DRAWS, file);
        fclose(file);
    }
    const char *path = path_of(id, name, width, height, "png");
    if (loaded && picture_load(&frame->picture, path))
        return;
    char why[1200];
    snprintf(why, sizeof why, "the expected frame %s is missing or damaged", path);
    not_run(why);
}
