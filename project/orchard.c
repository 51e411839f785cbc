#include "orchard.h"

static const Colour BARK = {0.42f, 0.29f, 0.2f, 1};
static const Colour LEAF = {0.24f, 0.52f, 0.26f, 1};
static const Colour PEEL = {0.9f, 0.13f, 0.12f, 1};

static void draw_blob(mat4s place, vec3s centre, vec3s radii, Colour colour)
{
    draw_mesh(draw_stock(STOCK_BALL), glms_scale(glms_translate(place, centre), radii), colour);
}

static void draw_tree(vec3s foot, float height_m)
{
    static const vec3s CROWN[] = {
        {{0, 0.8f, 0}}, {{0.12f, 0.66f, 0.17f}}, {{-0.12f, 0.68f, -0.17f}}};
    draw_rod(foot, v3(foot.x, 0.7f * height_m, foot.z), 0.036f * height_m, BARK);
    mat4s place = glms_scale_uni(glms_translate_make(foot), height_m);
    for (int i = 0; i < COUNT_OF(CROWN); i++) {
        Colour shade = {LEAF.r + 0.04f * (float)i, LEAF.g + 0.04f * (float)i, LEAF.b, 1};
        draw_blob(place, CROWN[i], v3(0.23f, 0.19f, 0.23f), shade);
    }
}

void draw_orchard(vec3s twig)
{
    vec3s foot = v3(twig.x + 1.1f, 0, twig.z + 2.1f);
    vec3s fork = v3(foot.x, 1.9f, foot.z), elbow = v3(twig.x + 0.3f, twig.y + 0.1f, twig.z + 0.8f);
    draw_tree(foot, 4.6f);
    draw_rod(fork, elbow, 0.06f, BARK);
    draw_sphere(elbow, 0.06f, BARK);
    draw_rod(elbow, twig, 0.035f, BARK);
    draw_blob(glms_translate_make(twig), v3(0.05f, 0.17f, 0.1f), v3(0.33f, 0.18f, 0.4f), LEAF);

    // They leave clear sky behind the action, in both shots.
    static const vec3s FAR_TREES[] = {{{13, 0, 2.5f}}, {{19, 0, -1}},     {{10.5f, 0, -11}},
                                      {{18, 0, -19}},  {{-0.2f, 0, -12}}, {{1.5f, 0, -20}}};
    for (int i = 0; i < COUNT_OF(FAR_TREES); i++)
        draw_tree(FAR_TREES[i], 3.4f + 0.3f * (float)(i % 3));
}

void draw_apple(mat4s place)
{
    draw_blob(place, v3(0, -0.135f, 0), v3(0.1f, 0.093f, 0.1f), PEEL);
    draw_blob(place, v3(0, -0.025f, 0), v3(0.008f, 0.035f, 0.008f), BARK);
    draw_blob(glms_rotate_x(place, 0.5f), v3(0, -0.02f, -0.035f), v3(0.022f, 0.007f, 0.045f), LEAF);
}
