#include "io/gif_file.h"

#include "base/memory.h"
#include "io/file.h"

#include <math.h>
#include <stdlib.h>

#ifdef HAVE_CGIF
#include <cgif.h>

// A GIF counts in hundredths of a second, and browsers slow down any frame shorter than two.
enum { SHORTEST_FRAME_CS = 2 };

struct Gif {
    CGIF *encoder;
    Saving saving;
    Palette *palette;
    uint8_t *indices;
    double due_s; // How long the clip should be so far,
    long made_cs; // and how long it is.
};

static int write_gif_bytes(void *stream, const uint8_t *bytes, const size_t size)
{
    return fwrite(bytes, 1, size, stream) == size ? 0 : -1;
}

Gif *gif_begin(const char *path, int width, int height, Palette *palette, Problems *problems)
{
    Gif *gif = memory_new(1, sizeof *gif);
    if (!file_save_begin(&gif->saving, path, problems)) {
        free(gif);
        return NULL;
    }
    gif->palette = palette;
    gif->indices = memory_new((size_t)width, (size_t)height);
    gif->encoder = cgif_newgif(&(CGIF_Config){
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .width = (uint16_t)width,
        .height = (uint16_t)height,
        .pGlobalPalette = palette->colours[0],
        .numGlobalPaletteEntries = (uint16_t)palette->count,
        .pWriteFn = write_gif_bytes,
        .pContext = gif->saving.stream,
    });
    return gif;
}

void gif_add(Gif *gif, Picture frame, double duration_s)
{
    for (size_t i = 0; i < (size_t)frame.width * (size_t)frame.height; i++)
        gif->indices[i] = palette_index(gif->palette, picture_pixel(frame, i));

    // Rounding the total, not each frame, keeps the clip's length right.
    gif->due_s += duration_s;
    double delay_cs = round(100 * gif->due_s) - (double)gif->made_cs;
    uint16_t delay = (uint16_t)fmax(SHORTEST_FRAME_CS, fmin(delay_cs, UINT16_MAX));
    gif->made_cs += delay;
    CGIF_FrameConfig config = {
        .pImageData = gif->indices,
        .delay = delay,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
    };
    if (gif->encoder)
        cgif_addframe(gif->encoder, &config); // cgif_close() reports any failure.
}

bool gif_end(Gif *gif, Problems *problems)
{
    bool saved = gif->encoder && cgif_close(gif->encoder) == CGIF_OK;
    if (saved) {
        saved = file_save_end(&gif->saving, problems);
    } else {
        problems_fail(problems, "%s: the clip could not be written", gif->saving.path);
        file_save_cancel(&gif->saving);
    }
    free(gif->indices);
    free(gif);
    return saved;
}

#else

Gif *gif_begin(const char *path, int width, int height, Palette *palette, Problems *problems)
{
    (void)width, (void)height, (void)palette;
    problems_fail(problems,
                  "%s: this build cannot write GIFs. Install cgif (libcgif-dev) and run make "
                  "again, or record PNG frames with --record DIR/",
                  path);
    return NULL;
}

void gif_add(Gif *gif, Picture frame, double duration_s)
{
    (void)gif, (void)frame, (void)duration_s;
}

bool gif_end(Gif *gif, Problems *problems)
{
    (void)gif, (void)problems;
    return false;
}

#endif
