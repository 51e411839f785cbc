// crossfade.c: two pictures mixed as stored numbers, beside the same two mixed as light.
#include "anim/wrap.h"
#include "base/asset.h"
#include "geom/image.h"
#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "gfx/upload.h"
#include "io/image.h"
#include "light.h"
#include "pictures.h"
#include "scenes.h"
#include "ui/plot.h"

#include <string.h>

extern const Asset asset_noon_png, asset_dusk_png;

typedef float Mix(float a, float b, float u);

static float stored_mix(float a, float b, float u)
{
    return glm_lerp(a, b, u);
}

enum { GAMMA, LINEAR, SIDES };
static const struct {
    const char *title;
    Mix *mix;
} METHODS[SIDES] = {{"gamma space", stored_mix}, {"linear light", light_mix}};

static struct {
    double duration_s;
    Image *pictures[2];
    Image *mixtures[SIDES]; // Drawn into afresh for each frame.
    float u;
    float grey[SIDES]; // What each method makes of black and white.
} state;

static const Param PARAMS[] = {
    {.name = "duration",
     .unit = "s",
     .help = "from one picture to the other",
     .seconds = &state.duration_s,
     .min = 0.5,
     .max = 20,
     .initial = 4,
     .step = 0.5},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "u", .value = &state.u},
    {.name = "gamma", .value = &state.grey[GAMMA]},
    {.name = "linear", .value = &state.grey[LINEAR]},
    {0},
};

static void close_pictures(void)
{
    image_free(state.pictures[0]);
    image_free(state.pictures[1]);
    state.pictures[0] = state.pictures[1] = NULL;
}

static Image *read_picture(Files files, int index, const Asset *built_in, Problems *problems)
{
    Image *image = NULL;
    if (index < files.count)
        image = image_read(files.paths[index], problems);
    else
        image = image_decode(built_in->name, built_in->bytes, built_in->size, problems);
    Image *picture = image ? picture_fitted(image) : NULL;
    image_free(image);
    return picture;
}

static bool open_pictures(Files files, Problems *problems)
{
    if (files.count > 2)
        return problems_fail(problems, "%s: a crossfade takes two pictures at most",
                             files.paths[2]);
    Image *from = read_picture(files, 0, &asset_noon_png, problems);
    Image *to = from ? read_picture(files, 1, &asset_dusk_png, problems) : NULL;
    if (!to) {
        image_free(from);
        return false;
    }
    close_pictures();
    state.pictures[0] = from;
    state.pictures[1] = to;
    return true;
}

static void start(void)
{
    for (int side = 0; side < SIDES; side++) {
        state.mixtures[side] = image_new(PICTURE_WIDTH, PICTURE_HEIGHT);
        state.mixtures[side]->animated = true;
        state.mixtures[side]->wrap_u = state.mixtures[side]->wrap_v = IMAGE_CLAMP;
    }
}

static void stop(void)
{
    for (int side = 0; side < SIDES; side++)
        image_free(state.mixtures[side]);
}

static Timing timing(void)
{
    return (Timing){.length_s = 2 * state.duration_s, .step_s = 0.1};
}

static void update(double time_s)
{
    state.u = (float)(wrap_time(WRAP_SWING, time_s, 0, state.duration_s) / state.duration_s);
    for (int side = 0; side < SIDES; side++)
        state.grey[side] = METHODS[side].mix(0, 1, state.u);
}

// The same two bytes meet in many pixels, so each pair is mixed only the first time.
static void mix_pictures(Mix *mix, Image *mixture)
{
    enum { LEVELS = 256, MIXED = 256 };
    static uint16_t table[LEVELS][LEVELS];
    memset(table, 0, sizeof table);
    const uint8_t *from = state.pictures[0]->pixels, *to = state.pictures[1]->pixels;
    uint8_t *pixels = mixture->pixels;
    for (int i = 0; i < 4 * PICTURE_WIDTH * PICTURE_HEIGHT; i++) {
        uint16_t *entry = &table[from[i]][to[i]];
        if (!*entry) {
            float value = mix((float)from[i] / 255, (float)to[i] / 255, state.u);
            *entry = (uint16_t)(MIXED | lroundf(255 * fminf(fmaxf(value, 0), 1)));
        }
        pixels[i] = i % 4 == 3 ? 255 : (uint8_t)*entry;
    }
    image_changed(mixture);
}

static Colour red_to_green(Mix *mix, float u)
{
    return (Colour){mix(1, 0, u), mix(0, 1, u), 0, 1};
}

// The light of the red and green in that mixture. The context is the side.
static float light_given(float u, const void *context)
{
    Colour colour = red_to_green(METHODS[*(const int *)context].mix, u);
    return light_from_stored(colour.r) + light_from_stored(colour.g);
}

// The whole of a fade from red to green at once, with a mark at the present.
static void draw_strip(Mix *mix, Rect area)
{
    enum { STEPS = 64 };
    for (int i = 0; i < STEPS; i++) {
        Rect step = rect_cell(area, STEPS, 1, i);
        if (i < STEPS - 1)
            step.width += 1; // Overlapping hides the seams.
        canvas_box(step, 0, red_to_green(mix, ((float)i + 0.5f) / STEPS));
    }
    canvas_line(rect_point(area, state.u, -0.2f), rect_point(area, state.u, 1.2f), 2, COLOUR_TEXT);
}

static void draw(const Frame *frame)
{
    const float title_height = 28, strip_height = 22, gap = 8;
    Rect area = rect_inset(frame->stage, 10);
    float height = fminf((area.width / 2 - 2 * gap) * PICTURE_HEIGHT / PICTURE_WIDTH,
                         fminf(0.48f * area.height, area.height - 164));
    float width = height * PICTURE_WIDTH / PICTURE_HEIGHT;
    Rect top = rect_cut_top(&area, title_height + height + strip_height + 3 * gap);
    Plot plot =
        plot_begin(area, (Axis){"u", 0, 1}, (Axis){"light of the strip (share of full)", 0, 1.1f});

    for (int side = 0; side < SIDES; side++) {
        Rect column = rect_cell(top, SIDES, 1, side);
        vec2s middle = rect_point(rect_cut_top(&column, title_height), 0.5f, 0.5f);
        canvas_text(middle, (TextStyle){.colour = colour_series(side), .align = ALIGN_CENTRE}, "%s",
                    METHODS[side].title);
        Rect box = {middle.x - width / 2, column.y, width, height};
        mix_pictures(METHODS[side].mix, state.mixtures[side]);
        canvas_image(box, upload_image(state.mixtures[side]), (Colour){1, 1, 1, 1});
        draw_strip(METHODS[side].mix, (Rect){box.x, box.y + height + gap, width, strip_height});
        plot_function(&plot, light_given, &side, colour_series(side));
        plot_dot(&plot, v2(state.u, light_given(state.u, &side)), colour_series(side));
    }
}

static const Opener OPENER = {
    .extensions = IMAGE_EXTENSIONS,
    .open = open_pictures,
    .close = close_pictures,
};

const Scene CROSSFADE_SCENE = {
    .name = "crossfade",
    .title = "Mix the light, not the numbers",
    .caption = "Halfway through, the left picture goes dark and muddy. " IN_BROWSER_OR(
        "Open two pictures to mix your own.",
        "Name two pictures on the command line to mix your own."),
    .exercises = "5.5",
    .params = PARAMS,
    .watches = WATCHES,
    .current_timing = timing,
    .camera = {.flat = true},
    .opener = &OPENER,
    .start = start,
    .stop = stop,
    .update = update,
    .draw = draw,
};
