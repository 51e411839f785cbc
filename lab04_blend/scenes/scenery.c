#include "scenery.h"

#include "base/memory.h"
#include "geom/shapes.h"

#include <stdlib.h>

enum { SIGN_SIZE = 256, DISC_SIZE = 128, PEAK_SIDES = 7, PETALS = 7 };

// From -1 to 1 across a square image.
static vec2s place_of(float x, float y, int size)
{
    return v2(2 * x / (float)size - 1, 2 * y / (float)size - 1);
}

Image *scenery_sign(void)
{
    Image *sign = image_checker(SIGN_SIZE, 6, COLOUR_SKY, (Colour){0.24f, 0.6f, 0.86f, 1});
    for (int y = 0; y < SIGN_SIZE; y++) {
        for (int x = 0; x < SIGN_SIZE; x++) {
            vec2s at = place_of((float)x + 0.5f, (float)y + 0.5f, SIGN_SIZE);
            bool border = fmaxf(fabsf(at.x), fabsf(at.y)) > 0.95f;
            bool shaft = fabsf(at.x) < 0.05f && at.y > -0.83f && at.y < -0.6f;
            bool head = at.y >= -0.6f && at.y + fabsf(at.x) < -0.42f;
            if (border || shaft || head)
                image_set(sign, x, y, COLOUR_TEXT);
        }
    }
    sign->wrap_u = sign->wrap_v = IMAGE_CLAMP;
    return sign;
}

Image *scenery_disc(void)
{
    Image *disc = image_new(DISC_SIZE, DISC_SIZE);
    for (int y = 0; y < DISC_SIZE; y++) {
        for (int x = 0; x < DISC_SIZE; x++) {
            float out = glms_vec2_norm(place_of((float)x + 0.5f, (float)y + 0.5f, DISC_SIZE));
            image_set(disc, x, y, (Colour){1, 1, 1, 1 - glm_smoothstep(0.92f, 0.98f, out)});
        }
    }
    disc->wrap_u = disc->wrap_v = IMAGE_CLAMP;
    return disc;
}

Image *scenery_daisy(int size)
{
    const float rim = 1.2f / (float)size; // The width of the partly clear edge.
    Image *daisy = image_new(size, size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            vec2s at = place_of((float)x + 0.5f, (float)y + 0.5f, size);
            float out = glms_vec2_norm(at);
            float edge = 0.42f + 0.44f * sqrtf(fabsf(cosf(PETALS * atan2f(at.x, at.y) / 2)));
            float alpha = glm_clamp_zo((edge - out) / rim);
            if (alpha > 0)
                image_set(daisy, x, y,
                          colour_with_alpha(out < 0.25f ? COLOUR_YELLOW : COLOUR_TEXT, alpha));
        }
    }
    daisy->translucent = true;
    daisy->wrap_u = daisy->wrap_v = IMAGE_CLAMP;
    return daisy;
}

Mesh *scenery_peaks(void)
{
    static const struct {
        float x, z, radius, height;
    } PEAKS[] = {{-4.6f, -3.4f, 1.4f, 1.5f},
                 {-3.0f, -3.3f, 1.0f, 0.9f},
                 {1.1f, -4.4f, 1.0f, 0.9f},
                 {2.6f, -5.2f, 1.4f, 1.4f}};
    const Colour rock = {0.22f, 0.35f, 0.36f, 1};
    const float snow = 0.3f; // Its share of the height.

    Mesh *peaks = mesh_new(0, 0, 0);
    for (int i = 0; i < COUNT_OF(PEAKS); i++) {
        vec2s foot = v2(PEAKS[i].radius, 0), top = v2(0, PEAKS[i].height);
        vec2s snow_line = glms_vec2_lerp(top, foot, snow);
        mat4s place = glms_rotate_y(glms_translate_make(v3(PEAKS[i].x, 0, PEAKS[i].z)), (float)i);
        mesh_merge(peaks, shape_lathe((vec2s[]){foot, snow_line}, 2, PEAK_SIDES), place, rock);
        mesh_merge(peaks, shape_lathe((vec2s[]){snow_line, top}, 2, PEAK_SIDES), place,
                   COLOUR_MUTED);
    }
    free(peaks->normals); // Without them it is shaded in facets.
    peaks->normals = NULL;
    return peaks;
}
