#include "cost.h"

#include "gfx/screen.h"
#include "gfx/target.h"
#include "io/platform.h"

#include <string.h>

enum { TRIALS = 3 };

static float remembered_ms[CROSSING_MAX_PANES + 1][METHOD_COUNT];

// GL calls return before their work is done. Reading a pixel back waits for it, even in a browser.
static double clock_when_drawn_s(void)
{
    unsigned char pixel[4];
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    return platform_clock_s();
}

// The quickest trial is the one least disturbed by other programs, or by building shaders.
static float measure_ms(Crossing *crossing, Method method, const View *view)
{
    const double clock_tick_s = 1e-6;
    double least_s = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        double start_s = clock_when_drawn_s();
        crossing_draw(crossing, method, view);
        least_s = fmin(least_s, clock_when_drawn_s() - start_s);
    }
    return (float)(1000 * fmax(least_s, clock_tick_s));
}

static void measure_all(int count, Camera camera)
{
    static Target target;
    Rect screen = screen_area(); // A target's pixels count from the bottom left.
    Rect corner = {0, screen.height - COST_SIZE_POINTS, COST_SIZE_POINTS, COST_SIZE_POINTS};
    PixelRect box = screen_pixels(corner);
    if (!target_resize(&target, box.width, box.height, false))
        return;

    View view = view_from_camera(camera, corner);
    Crossing crossing = crossing_new(count, &view);
    target_begin(&target);
    screen_clear(corner, COLOUR_BACKGROUND);
    for (Method method = 0; method < METHOD_COUNT; method++)
        remembered_ms[count][method] = measure_ms(&crossing, method, &view);
    target_end(&target);
    crossing_free(&crossing);
}

float cost_ms(Method method, int count, Camera camera)
{
    if (remembered_ms[count][method] == 0)
        measure_all(count, camera);
    return remembered_ms[count][method];
}

void cost_forget(void)
{
    memset(remembered_ms, 0, sizeof remembered_ms);
}
