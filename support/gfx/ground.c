#include "gfx/ground.h"

#include "base/memory.h"
#include "geom/shapes.h"
#include "gfx/canvas.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "gfx/theme.h"
#include "math/transform.h"

enum { DISC_RINGS = 6, DISC_SIDES = 32, MAX_LINES = 64, LINE_PIECES = 8 };

static const float DEFAULT_RADIUS = 6;
static const Colour DARK_FLOOR = {0.155f, 0.18f, 0.235f, 1}, LIGHT_FLOOR = {0.86f, 0.88f, 0.92f, 1};
static const float GRID_ALPHA = 0.5f;

static Ground last;

// How much shows at a fraction of the way from the centre to the rim.
static float fade(float out)
{
    return 1 - glm_smoothstep(0.3f, 1, out);
}

static vec3s up_of(Ground ground)
{
    return ground.z_up ? v3(0, 0, 1) : v3(0, 1, 0);
}

// Lays a disc that fades towards its rim on the ground.
static void draw_disc(vec3s centre, float radius, Colour colour)
{
    static Mesh *disc;
    if (!disc) {
        vec2s profile[DISC_RINGS + 1] = {0};
        for (int ring = 0; ring < DISC_RINGS; ring++)
            profile[ring].x = 1 - 0.7f * (float)ring / (DISC_RINGS - 1);
        disc = shape_lathe(profile, COUNT_OF(profile), DISC_SIDES);
        disc->colours = memory_new(disc->vertex_count, sizeof(Colour));
        for (int i = 0; i < disc->vertex_count; i++)
            disc->colours[i] = (Colour){1, 1, 1, fade(glms_vec3_norm(disc->positions[i]))};
    }
    Instance instance = {transform_between(v3(0, 0, 0), up_of(last), radius), colour};
    instance.matrix.col[3] = glms_vec4(centre, 1);
    draw_set_blended(true);
    draw_instances_as_set(disc, &(Material){.unlit = true}, &instance, 1);
    draw_set_blended(false);
}

// 1, 2 or 5 times a power of ten, so that there are about eight squares to the rim.
static float round_spacing(float radius)
{
    float rough = radius / 8, power = powf(10, floorf(log10f(rough)));
    float digit = rough / power;
    if (digit < 1.5f)
        return power;
    if (digit < 3.5f)
        return 2 * power;
    return digit < 7 ? 5 * power : 10 * power;
}

// The lines that run along one axis. They keep to multiples of the spacing, wherever the centre is.
static void draw_grid_lines(Ground ground, int along, int across)
{
    static vec3s ends[2 * LINE_PIECES * MAX_LINES];
    static Colour colours[COUNT_OF(ends)];
    int count = 0;
    float centre = ground.centre.raw[across];
    float first = ceilf((centre - ground.radius) / ground.spacing);
    for (int line = 0; line < MAX_LINES; line++) {
        float place = (first + (float)line) * ground.spacing;
        float off = (place - centre) / ground.radius;
        for (int i = 0; fabsf(off) < 1 && i < 2 * LINE_PIECES; i++, count++) {
            int joint = (i + 1) / 2;
            float on = sqrtf(1 - off * off) * (2 * (float)joint / LINE_PIECES - 1);
            ends[count] = ground.centre;
            ends[count].raw[across] = place;
            ends[count].raw[along] += on * ground.radius;
            colours[count] = colour_with_alpha(COLOUR_FAINT, GRID_ALPHA * fade(hypotf(on, off)));
        }
    }
    draw_coloured_segments(ends, colours, count, 1);
}

void draw_ground(Ground ground)
{
    if (!(ground.radius > 0))
        ground.radius = DEFAULT_RADIUS;
    if (!(ground.spacing > 0))
        ground.spacing = round_spacing(ground.radius);
    while (2 * ground.radius > MAX_LINES * ground.spacing)
        ground.spacing *= 2;
    last = ground;
    if (draw_is_casting())
        return;

    int second_axis = ground.z_up ? 1 : 2;
    draw_disc(ground.centre, ground.radius, theme_either(DARK_FLOOR, LIGHT_FLOOR));
    draw_grid_lines(ground, 0, second_axis);
    draw_grid_lines(ground, second_axis, 0);
    draw_sunlight_on(ground.centre, up_of(ground));
}

void draw_ground_shadows_begin(void)
{
    draw_shadows_begin(last.centre, up_of(last));
}

void draw_soft_shadow(vec3s centre, float radius)
{
    float height = glms_vec3_dot(glms_vec3_sub(centre, last.centre), up_of(last));
    if (height < 0 || draw_is_casting())
        return;
    float spread = 1 + 0.08f * height / radius;
    Colour dark = {0.02f, 0.025f, 0.04f, (theme_in_use() == THEME_LIGHT ? 0.3f : 0.75f) / spread};
    draw_disc(glms_vec3_muladds(up_of(last), -height, centre), 1.3f * radius * sqrtf(spread), dark);
}

void draw_axes(mat4s matrix, float length, const char *unit)
{
    const Colour colours[3] = {COLOUR_RED, COLOUR_GREEN, COLOUR_SKY};
    vec3s origin = glms_vec3(matrix.col[3]);
    for (int axis = 0; axis < 3; axis++) {
        vec3s direction = glms_vec3_normalize(glms_vec3(matrix.col[axis]));
        vec3s tip = glms_vec3_muladds(direction, length, origin);
        draw_arrow(origin, tip, 0.018f * length, colours[axis]);

        vec2s at = view_project(draw_view(), tip);
        if (!unit || !rect_contains(rect_inset(draw_view()->area, 20), at))
            continue;
        vec2s outwards = glms_vec2_normalize(glms_vec2_sub(at, view_project(draw_view(), origin)));
        at = glms_vec2_add(at, glms_vec2_mul(outwards, v2(unit[0] ? 24 : 10, 11)));
        TextStyle style = {
            .size = TEXT_SMALL, .colour = colours[axis], .align = ALIGN_CENTRE, .gives_way = true};
        if (unit[0])
            canvas_text(at, style, "%c (%s)", 'x' + axis, unit);
        else
            canvas_text(at, style, "%c", 'x' + axis);
    }
}
