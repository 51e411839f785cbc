#include "geom/image.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

Image *image_new(int width, int height)
{
    Image *image = memory_new(1, sizeof *image);
    *image = (Image){
        .width = width,
        .height = height,
        .pixels = memory_new((size_t)width * height, 4),
        .cache = memory_new(1, sizeof(Cache)),
    };
    return image;
}

void image_free(Image *image)
{
    if (!image)
        return;
    free(image->pixels);
    cache_free(image->cache);
    free(image);
}

static uint8_t *pixel_at(const Image *image, int x, int y)
{
    assert(x >= 0 && x < image->width && y >= 0 && y < image->height);
    return &image->pixels[4 * ((size_t)y * image->width + x)];
}

Colour image_get(const Image *image, int x, int y)
{
    const uint8_t *pixel = pixel_at(image, x, y);
    return (Colour){(float)pixel[0] / 255, (float)pixel[1] / 255, (float)pixel[2] / 255,
                    (float)pixel[3] / 255};
}

static uint8_t to_byte(float value)
{
    return value > 0 ? (uint8_t)lrintf(255 * (value < 1 ? value : 1)) : 0;
}

void image_set(Image *image, int x, int y, Colour colour)
{
    uint8_t *pixel = pixel_at(image, x, y);
    pixel[0] = to_byte(colour.r);
    pixel[1] = to_byte(colour.g);
    pixel[2] = to_byte(colour.b);
    pixel[3] = to_byte(colour.a);
    image->translucent |= pixel[3] < 255;
    image_changed(image);
}

void image_changed(Image *image)
{
    image->cache->current = false;
}

Image *image_checker(int size, int cells, Colour a, Colour b)
{
    Image *image = image_new(size, size);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            image_set(image, x, y, (x * cells / size + y * cells / size) % 2 ? b : a);
    return image;
}
