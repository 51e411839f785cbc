#include "gfx/sky.h"

#include "base/memory.h"
#include "geom/shapes.h"
#include "gfx/draw.h"
#include "gfx/screen.h"
#include "gl/shader.h"

extern const Asset asset_sky_glsl;

static const float DEFAULT_HAZE_M = 100;
static const float CLEAR_FRACTION = 0.06f; // Of that distance, the part with no haze at all.

// A lower sun lights the scene from this height, or shadows would have no end.
static const float LOWEST_LIGHT_DEG = 6;

// The skylight is the sky's colour, washed out, and never so dim that the night hides the action.
static const float LEAST_SKYLIGHT = 0.7f, SKYLIGHT_GAIN = 0.8f;

// From night to day.
static const Sky HOURS[] = {
    {.sun_height_deg = -14,
     .zenith = {0.02f, 0.03f, 0.1f, 1},
     .horizon = {0.08f, 0.12f, 0.25f, 1},
     .sun = {0, 0, 0, 1}},
    {.sun_height_deg = -4,
     .zenith = {0.09f, 0.12f, 0.32f, 1},
     .horizon = {0.6f, 0.38f, 0.42f, 1},
     .sun = {0.3f, 0.12f, 0.08f, 1}},
    {.sun_height_deg = 3,
     .zenith = {0.2f, 0.3f, 0.58f, 1},
     .horizon = {0.98f, 0.66f, 0.46f, 1},
     .sun = {1, 0.68f, 0.42f, 1}},
    {.sun_height_deg = 14,
     .zenith = {0.25f, 0.46f, 0.8f, 1},
     .horizon = {0.95f, 0.85f, 0.74f, 1},
     .sun = {1, 0.88f, 0.7f, 1}},
    {.sun_height_deg = 35,
     .zenith = {0.22f, 0.5f, 0.9f, 1},
     .horizon = {0.78f, 0.88f, 0.96f, 1},
     .sun = {0.96f, 0.93f, 0.86f, 1}},
};

static Colour mix(Colour a, Colour b, float u)
{
    return (Colour){glm_lerp(a.r, b.r, u), glm_lerp(a.g, b.g, u), glm_lerp(a.b, b.b, u), 1};
}

static Colour given_or(Colour given, Colour usual)
{
    return given.r == 0 && given.g == 0 && given.b == 0 && given.a == 0 ? usual : given;
}

Sky sky_filled_in(Sky sky)
{
    float height_deg = glm_deg(asinf(sinf(glm_rad(sky.sun_height_deg)))); // 170 is as low as 10.
    const Sky *lower = HOURS;
    while (lower + 2 < HOURS + COUNT_OF(HOURS) && lower[1].sun_height_deg < height_deg)
        lower++;
    const Sky *higher = lower + 1;
    float u = glm_percentc(lower->sun_height_deg, higher->sun_height_deg, height_deg);
    sky.zenith = given_or(sky.zenith, mix(lower->zenith, higher->zenith, u));
    sky.horizon = given_or(sky.horizon, mix(lower->horizon, higher->horizon, u));
    sky.sun = given_or(sky.sun, mix(lower->sun, higher->sun, u));
    sky.horizon.a = 1;
    if (!(sky.haze_m > 0))
        sky.haze_m = DEFAULT_HAZE_M;
    return sky;
}

static vec3s towards_sun(Sky sky)
{
    float yaw = glm_rad(sky.sun_yaw_deg), height = glm_rad(sky.sun_height_deg);
    return v3(cosf(height) * sinf(yaw), sinf(height), cosf(height) * cosf(yaw));
}

Lighting sky_lighting(Sky sky)
{
    sky = sky_filled_in(sky);
    vec3s towards_key = towards_sun(sky);
    towards_key.y = fmaxf(towards_key.y, sinf(glm_rad(LOWEST_LIGHT_DEG)));
    Colour average = mix(sky.zenith, sky.horizon, 0.7f);
    return (Lighting){
        .towards_key = glms_vec3_normalize(towards_key),
        .key = colour_with_alpha(sky.sun, 1),
        .ambient = {LEAST_SKYLIGHT + SKYLIGHT_GAIN * average.r,
                    LEAST_SKYLIGHT + SKYLIGHT_GAIN * average.g,
                    LEAST_SKYLIGHT + SKYLIGHT_GAIN * average.b, 1},
        .fog_start_m = CLEAR_FRACTION * sky.haze_m,
        .fog_end_m = sky.haze_m,
        .fog = sky.horizon,
    };
}

void sky_paint(Sky sky, const View *view)
{
    static GLuint program, vertex_array;
    if (!program) {
        program = shader_build(&asset_sky_glsl, "");
        glGenVertexArrays(1, &vertex_array);
    }
    sky = sky_filled_in(sky);
    screen_clear(view->area, sky.horizon); // All that there is below the horizon.
    screen_viewport(view->area);

    glUseProgram(program);
    shader_set_mat4(program, "world_to_eye", view->world_to_eye);
    shader_set_vec2(program, "zoom", v2(view->projection.m00, view->projection.m11));
    shader_set_vec3(program, "towards_sun", towards_sun(sky));
    shader_set_colour(program, "zenith", sky.zenith);
    shader_set_colour(program, "horizon", sky.horizon);
    shader_set_colour(program, "sun", sky.sun);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glBindVertexArray(vertex_array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void draw_land(Colour colour)
{
    static Mesh *square;
    if (!square) {
        square = shape_square(2);
        mesh_transform(square, glms_rotate_make(-GLM_PI_2f, v3(1, 0, 0)));
        square->closed = true; // A camera that dips below it still sees the scene.
    }
    if (draw_is_casting() || draw_is_measuring())
        return;
    const View *view = draw_view();
    float far_m = 0;
    glm_persp_decomp_far((vec4 *)view->projection.raw, &far_m);
    float reach_m = 2 * fmaxf(fabsf(far_m), glms_vec3_distance(view->eye, view->target));
    mat4s place = glms_scale_uni(glms_translate_make(v3(view->eye.x, 0, view->eye.z)), reach_m);
    draw_mesh_with(square, place, &(Material){.colour = colour, .matte = true});
    glFlush(); // The driver can shade half the picture while the rest is being sent.
}
