// Other things that the two blend factors can do, and why pictures are better kept premultiplied.
#include "base/memory.h"
#include "geom/image.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "math/view.h"
#include "pass.h"
#include "scenery.h"
#include "scenes.h"

enum { COLUMNS = 3, ROWS = 2, DISCS = 3, LAP_S = 12 };

static const float CAPTION_HEIGHT = 76;
static const Colour DARK = {0.16f, 0.18f, 0.24f, 1};
static const Colour LIGHT = {0.8f, 0.82f, 0.86f, 1};
static const Colour PALE_SKY = {0.66f, 0.82f, 0.95f, 1};

typedef struct {
    const char *name, *formula;
    Factor source, destination;
    bool premultiplied;
    bool daisy;
} Mode;

static const Mode MODES[COLUMNS * ROWS] = {
    {"over", "src·a + dst·(1−a)", FACTOR_SOURCE_ALPHA, FACTOR_ONE_MINUS_SOURCE_ALPHA, false, false},
    {"additive", "src·a + dst", FACTOR_SOURCE_ALPHA, FACTOR_ONE, false, false},
    {"multiply", "(src·a)·dst + dst·(1−a)", FACTOR_DESTINATION_COLOUR,
     FACTOR_ONE_MINUS_SOURCE_ALPHA, true, false},
    {"premultiplied", "(src·a) + dst·(1−a)", FACTOR_ONE, FACTOR_ONE_MINUS_SOURCE_ALPHA, true,
     false},
    {"straight: a fringe", "filter, then × a", FACTOR_SOURCE_ALPHA, FACTOR_ONE_MINUS_SOURCE_ALPHA,
     false, true},
    {"premultiplied: none", "× a, then filter", FACTOR_ONE, FACTOR_ONE_MINUS_SOURCE_ALPHA, true,
     true},
};

static struct {
    float alpha, glow;
    int texels;

    Image *discs[2], *daisies[2]; // Straight, and premultiplied.
    float turn_rad;
    Colour tint; // Of the first disc, premultiplied.
} scene;

static const Param PARAMS[] = {
    {.name = "alpha", .help = "of the discs", .value = &scene.alpha, .max = 1, .initial = 0.7},
    {.name = "glow",
     .help = "takes alpha from the premultiplied discs, but not colour",
     .value = &scene.glow,
     .max = 1},
    {.name = "texels",
     .help = "across the daisy",
     .count = &scene.texels,
     .min = 8,
     .max = 128,
     .initial = 24},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "premultiplied.r", .value = &scene.tint.r},
    {.name = "premultiplied.g", .value = &scene.tint.g},
    {.name = "premultiplied.b", .value = &scene.tint.b},
    {.name = "premultiplied.a", .value = &scene.tint.a},
    {0},
};

static Image *premultiplied(Image *image)
{
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            image_set(image, x, y, blend_premultiply(image_get(image, x, y)));
    return image;
}

static void start(void)
{
    scene.discs[0] = scenery_disc();
    scene.discs[1] = premultiplied(scenery_disc());
    scene.daisies[0] = scenery_daisy(scene.texels);
    scene.daisies[1] = premultiplied(scenery_daisy(scene.texels));
}

static void stop(void)
{
    for (int i = 0; i < 2; i++) {
        image_free(scene.discs[i]);
        image_free(scene.daisies[i]);
    }
}

static void changed(void)
{
    stop();
    start();
}

static Colour disc_colour(int disc)
{
    const Colour colours[DISCS] = {COLOUR_RED, COLOUR_GREEN, COLOUR_BLUE};
    return colour_with_alpha(colours[disc], scene.alpha);
}

static Colour glowing_disc_colour(int disc)
{
    Colour colour = blend_premultiply(disc_colour(disc));
    colour.a *= 1 - scene.glow;
    return colour;
}

static void update(double time_s)
{
    scene.turn_rad = (float)(2 * GLM_PI * fmod(time_s / LAP_S, 1));
    scene.tint = glowing_disc_colour(0);
}

static void draw_sprite(const Image *image, mat4s matrix, Colour tint)
{
    Material material = {.texture = image, .unlit = true};
    draw_instances_as_set(draw_stock(STOCK_SQUARE), &material, &(Instance){matrix, tint}, 1);
}

static void draw_discs(const Mode *mode)
{
    for (int disc = 0; disc < DISCS; disc++) {
        Colour tint = disc_colour(disc);
        if (mode->premultiplied)
            tint = blend_premultiply(tint);
        if (mode->source == FACTOR_ONE)
            tint = glowing_disc_colour(disc);
        float angle_rad = scene.turn_rad + 2 * GLM_PIf * (float)disc / DISCS;
        mat4s place = glms_translate_make(v3(0.36f * sinf(angle_rad), 0.36f * cosf(angle_rad), 0));
        draw_sprite(scene.discs[mode->premultiplied], glms_scale_uni(place, 1.2f), tint);
    }
}

static void draw_mode(const Mode *mode, Rect area)
{
    Rect left = area;
    Rect right = rect_cut_right(&left, area.width / 2);
    screen_clear(left, mode->daisy ? PALE_SKY : DARK);
    screen_clear(right, mode->daisy ? PALE_SKY : LIGHT);

    View view = view_flat(v2(-1, -1), v2(1, 1), area);
    draw_begin(&view);
    pass_apply(
        (PassState){.blend = true, .source = mode->source, .destination = mode->destination});
    if (mode->daisy) {
        mat4s turn = glms_rotate_make(-scene.turn_rad, v3(0, 0, 1));
        draw_sprite(scene.daisies[mode->premultiplied], glms_scale_uni(turn, 2),
                    (Colour){1, 1, 1, 1});
    } else {
        draw_discs(mode);
    }
}

static void draw_caption(const Mode *mode, Rect area)
{
    vec2s at = v2(area.x + area.width / 2, area.y + 14);
    TextStyle style = {.size = TEXT_SMALL, .colour = COLOUR_SKY, .align = ALIGN_CENTRE};
    if (screen_is_small()) { // There is room only for the name.
        canvas_text(v2(at.x, at.y - 4),
                    (TextStyle){.size = TEXT_SMALL,
                                .align = ALIGN_CENTRE,
                                .max_width = area.width + 8,
                                .wrap = true},
                    "%s", mode->name);
        return;
    }
    at.y += canvas_text(at, (TextStyle){.align = ALIGN_CENTRE}, "%s", mode->name);
    at.y += canvas_text(at, style, "%s", mode->formula);
    style.colour = COLOUR_MUTED;
    canvas_text(at, style, "%s,\n%s", pass_factor_name(mode->source),
                pass_factor_name(mode->destination));
}

static void draw(const Frame *frame)
{
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        Rect cell = rect_inset(rect_cell(rect_inset(frame->stage, 5), COLUMNS, ROWS, i), 5);
        if (frame->overlay)
            draw_caption(&MODES[i],
                         rect_cut_bottom(&cell, screen_is_small() ? 30 : CAPTION_HEIGHT));
        draw_mode(&MODES[i], cell);
    }
}

const Scene MODES_SCENE = {
    .name = "modes",
    .title = "Over, add, multiply, premultiply",
    .caption =
        "Only the two factors of glBlendFunc differ. Raise glow: with premultiplied colour, one "
        "setting slides from over to additive.",
    .exercises = "4.5",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = LAP_S},
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .draw = draw,
};
