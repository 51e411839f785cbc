#include "gfx/screen.h"

#include "gfx/target.h"
#include "gfx/theme.h"

// In points: the room that the full layout needs, and the least that large text may leave.
static const vec2s FULL_SIZE = {{800, 600}}, LEAST_WIDE = {{640, 350}}, LEAST_TALL = {{350, 640}};

// In CSS pixels. A point of this size makes TEXT_SMALL 12 of them.
static const float PHONE_WIDTH = 390, TOUCH_POINT = 1.1f;

static float touch_density, text_scale = 1;

static struct {
    int width, height;
} pixels = {960, 600};

void screen_resize(int width_px, int height_px)
{
    pixels.width = width_px > 0 ? width_px : 1;
    pixels.height = height_px > 0 ? height_px : 1;
}

void screen_set_touch(float pixels_per_css_pixel)
{
    touch_density = pixels_per_css_pixel;
}

// Anything as tall and narrow as a phone is taken for one.
static float density(void)
{
    if (touch_density > 0)
        return touch_density;
    bool like_phone = 2 * pixels.height >= 3 * pixels.width;
    return like_phone ? (float)pixels.width / PHONE_WIDTH : 0;
}

bool screen_is_touch(void)
{
    return density() > 0;
}

void screen_set_text_scale(float scale)
{
    text_scale = scale;
}

float screen_text_scale(void)
{
    return text_scale;
}

static float scale_to_fit(vec2s points)
{
    return fminf((float)pixels.width / points.x, (float)pixels.height / points.y);
}

float screen_pixels_per_point(void)
{
    float usual = fmaxf(scale_to_fit(FULL_SIZE), TOUCH_POINT * density());
    float most = fmaxf(scale_to_fit(LEAST_WIDE), scale_to_fit(LEAST_TALL));
    return fminf(usual * text_scale, fmaxf(usual, most));
}

bool screen_is_small(void)
{
    return screen_pixels_per_point() > scale_to_fit(FULL_SIZE);
}

Rect screen_area(void)
{
    float scale = screen_pixels_per_point();
    return (Rect){0, 0, (float)pixels.width / scale, (float)pixels.height / scale};
}

static int to_pixel(float points)
{
    return (int)lroundf(points * screen_pixels_per_point());
}

PixelRect screen_pixels(Rect area)
{
    int left = to_pixel(area.x);
    int top = to_pixel(area.y);
    int right = to_pixel(area.x + fmaxf(area.width, 0));
    int bottom = to_pixel(area.y + fmaxf(area.height, 0));
    return (PixelRect){left, pixels.height - bottom, right - left, bottom - top};
}

void screen_viewport(Rect area)
{
    PixelRect box = screen_pixels(area);
    glViewport(box.x, box.y, box.width, box.height);
}

void screen_clear(Rect area, Colour colour)
{
    PixelRect box = screen_pixels(area);
    glEnable(GL_SCISSOR_TEST);
    glScissor(box.x, box.y, box.width, box.height);
    glDepthMask(GL_TRUE);
    colour = theme_colour(colour);
    glClearColor(colour.r, colour.g, colour.b, colour.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

void screen_read_pixels(PixelRect box, unsigned char *rgba)
{
    static Target resolved;
    GLint drawn = 0;
    GLint multisampled = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &drawn);
    glGetIntegerv(GL_SAMPLE_BUFFERS, &multisampled);

    // GL cannot read samples, only average them on the way to a plain framebuffer.
    if (drawn && multisampled && target_resize(&resolved, pixels.width, pixels.height, false)) {
        int right = box.x + box.width;
        int top = box.y + box.height;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved.framebuffer);
        glBlitFramebuffer(box.x, box.y, right, top, box.x, box.y, right, top, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved.framebuffer);
    }
    glReadPixels(box.x, box.y, box.width, box.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)drawn);
}

Colour screen_read(vec2s point)
{
    float scale = screen_pixels_per_point();
    PixelRect box = {(int)(point.x * scale), pixels.height - 1 - (int)(point.y * scale), 1, 1};
    unsigned char rgba[4] = {0};
    screen_read_pixels(box, rgba);
    return (Colour){rgba[0] / 255.0f, rgba[1] / 255.0f, rgba[2] / 255.0f, rgba[3] / 255.0f};
}
