#include "io/picture_file.h"

#include "base/memory.h"
#include "io/file.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

const uint8_t *picture_pixel(Picture picture, size_t index)
{
    size_t width = (size_t)picture.width;
    size_t row = (size_t)picture.height - 1 - index / width;
    return picture.rgba + 4 * (row * width + index % width);
}

static void write_png_bytes(void *stream, void *bytes, int size)
{
    fwrite(bytes, 1, (size_t)size, stream);
}

bool picture_save_png(const char *path, Picture picture, Problems *problems)
{
    Saving saving;
    if (!file_save_begin(&saving, path, problems))
        return false;
    size_t pixels = (size_t)picture.width * (size_t)picture.height;
    uint8_t *rgb = memory_new(pixels, 3);
    for (size_t i = 0; i < pixels; i++)
        memcpy(rgb + 3 * i, picture_pixel(picture, i), 3);
    bool encoded = stbi_write_png_to_func(write_png_bytes, saving.stream, picture.width,
                                          picture.height, 3, rgb, 0);
    free(rgb);
    if (encoded)
        return file_save_end(&saving, problems);
    file_save_cancel(&saving);
    return problems_fail(problems, "%s: not enough memory for a picture this large", path);
}
