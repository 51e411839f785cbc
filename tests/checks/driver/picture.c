#include "picture.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

// Drivers round colours differently, and disagree about a few pixels of very thin things.
enum { SHADES_ALLOWED = 10, PIXELS_ALLOWED = 25 };

// Whether a colour could come from the pixels round `at`: from one of them, or from a smoothed
// edge.
static bool found_near(const Picture *picture, int at, const uint8_t *colour)
{
    int x = at % picture->width, y = at / picture->width;
    for (int channel = 0; channel < 3; channel++) {
        bool darker = false, lighter = false;
        for (int row = y - (y > 0); row <= y + 1 && row < picture->height; row++)
            for (int column = x - (x > 0); column <= x + 1 && column < picture->width; column++) {
                int shade = picture->pixels[row * picture->width + column][channel];
                darker |= shade <= colour[channel] + SHADES_ALLOWED;
                lighter |= shade >= colour[channel] - SHADES_ALLOWED;
            }
        if (!darker || !lighter)
            return false;
    }
    return true;
}

static bool differ_at(const Picture *a, const Picture *b, int at)
{
    const uint8_t *p = a->pixels[at], *q = b->pixels[at];
    if (abs(p[0] - q[0]) + abs(p[1] - q[1]) + abs(p[2] - q[2]) <= SHADES_ALLOWED)
        return false;
    return !found_near(a, at, q) || !found_near(b, at, p);
}

bool picture_alike(const Picture *a, const Picture *b)
{
    if (a->width != b->width || a->height != b->height)
        return false;
    int different = 0;
    for (int at = 0; at < a->width * a->height && different <= PIXELS_ALLOWED; at++)
        different += differ_at(a, b, at);
    return different <= PIXELS_ALLOWED;
}

bool picture_equal(const Picture *a, const Picture *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, sizeof a->pixels[0] * a->width * a->height) == 0;
}

bool picture_save(const Picture *picture, const char *path)
{
    static uint8_t rows[PICTURE_MAX_PIXELS][3];
    int width = picture->width, height = picture->height;
    for (int at = 0; at < width * height; at++)
        memcpy(rows[(height - 1 - at / width) * width + at % width], picture->pixels[at], 3);
    return stbi_write_png(path, width, height, 3, rows, 3 * width);
}

bool picture_load(Picture *picture, const char *path)
{
    // The program under test may have told stb_image to turn pictures over, or may not. It has
    // loaded its own by now.
    stbi_set_flip_vertically_on_load(true);
    stbi_uc *pixels = stbi_load(path, &picture->width, &picture->height, NULL, 4);
    bool fits = pixels && picture->width * picture->height <= PICTURE_MAX_PIXELS;
    if (fits)
        memcpy(picture->pixels, pixels,
               sizeof picture->pixels[0] * picture->width * picture->height);
    stbi_image_free(pixels);
    return fits;
}

bool picture_save_comparison(const Picture *expected, const Picture *got, const char *path)
{
    enum { GAP = 4 };
    static const uint8_t SAME[] = {0, 0, 0}, DIFFERENT[] = {240, 228, 66};
    int panel = expected->width + GAP, width = 3 * panel - GAP, height = expected->height;
    uint8_t(*sheet)[3] =
        memset(malloc(sizeof *sheet * width * height), 255, sizeof *sheet * width * height);
    for (int at = 0; at < expected->width * height; at++) {
        const uint8_t *panels[] = {expected->pixels[at], got->pixels[at],
                                   differ_at(expected, got, at) ? DIFFERENT : SAME};
        int left = (height - 1 - at / expected->width) * width + at % expected->width;
        for (int i = 0; i < 3; i++)
            memcpy(sheet[left + i * panel], panels[i], 3);
    }
    bool saved = stbi_write_png(path, width, height, 3, sheet, 3 * width);
    free(sheet);
    return saved;
}
