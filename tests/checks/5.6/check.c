#include "driver/judge.h"

#include "driver/glut.h"
#include "driver/objects.h"
#include "driver/timing.h"
#include "driver/watch.h"

#include <string.h>

// The state in which the program last drew the rectangle.
static struct {
    int samplers, first_texture;
    bool one_unit, one_texture, empty_unit, lacks_mipmaps, repeats;
    Object picture;
    vec2s size;
} drawn;

static int texture_state(GLenum what)
{
    GLint value = 0, sampler = watch_state(GL_SAMPLER_BINDING);
    if (sampler)
        glGetSamplerParameteriv(sampler, what, &value);
    else
        glGetTexParameteriv(GL_TEXTURE_2D, what, &value);
    return value;
}

static void note_unit(int unit)
{
    static int first_unit;
    int active = watch_state(GL_ACTIVE_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + unit);
    int name = watch_state(GL_TEXTURE_BINDING_2D), filter = texture_state(GL_TEXTURE_MIN_FILTER);
    const Object *texture = objects_find(OBJECT_TEXTURE, name);
    if (drawn.samplers++ == 0) {
        first_unit = unit;
        drawn.first_texture = name;
    } else {
        drawn.one_unit = unit == first_unit;
        drawn.one_texture = name == drawn.first_texture;
    }
    if (texture && texture->width > 0) {
        drawn.picture = *texture;
        drawn.lacks_mipmaps |= filter != GL_LINEAR && filter != GL_NEAREST && !texture->has_mipmaps;
        drawn.repeats |= texture_state(GL_TEXTURE_WRAP_S) == GL_REPEAT ||
                         texture_state(GL_TEXTURE_WRAP_T) == GL_REPEAT;
    } else {
        drawn.empty_unit = true;
    }
    glActiveTexture(active);
}

static void note_rectangle(GLenum mode, int first, int count)
{
    (void)mode, (void)first, (void)count;
    memset(&drawn, 0, sizeof drawn);
    GLint program = watch_state(GL_CURRENT_PROGRAM), uniforms = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &uniforms);
    for (int i = 0; i < uniforms; i++) {
        char name[64];
        GLenum type;
        GLint length, unit = 0;
        glGetActiveUniform(program, i, sizeof name, NULL, &length, &type, name);
        GLint location = glGetUniformLocation(program, name);
        if (type == GL_SAMPLER_2D) {
            glGetUniformiv(program, location, &unit);
            note_unit(unit);
        } else if (type == GL_FLOAT_VEC2 && strcmp(name, "size") == 0) {
            glGetUniformfv(program, location, drawn.size.raw);
        }
    }
}

static void suspect_size(void)
{
    const int32_t *port = watched.shown.drawing.draws[0].viewport;
    float aspect = (float)drawn.picture.width / (float)drawn.picture.height;
    float across = drawn.size.x * (float)port[2], up = drawn.size.y * (float)port[3];
    float fitting = fminf((float)glut.width, aspect * (float)glut.height);
    if (close_to(across, fitting, 1.5) && close_to(up, fitting / aspect, 1.5))
        return;
    int whole_aspect = glut.width / glut.height;
    float wider = (float)whole_aspect / aspect;
    suspect(close_to_vec2(drawn.size, wider > 1 ? v2(1 / wider, 1) : v2(1, wider), 0.005),
            "`size` is fitted to the wrong shape, as if width / height were a division of whole "
            "numbers.");
    suspect(drawn.size.x == 1 && drawn.size.y == 1,
            "The picture is stretched to fill the window: keep its shape.");
    suspect_that(true,
                 "`size` is (%.3g, %.3g). In this window the picture just fits at (%.3g, %.3g).",
                 drawn.size.x, drawn.size.y, fitting / (float)glut.width,
                 fitting / aspect / (float)glut.height);
}

static void suspect_state(void)
{
    if (!watched.on_own_draw)
        return;
    suspect(drawn.samplers == 0, "The fragment shader reads no texture.");
    suspect_that(objects_seen.unknown_uniform[0],
                 "The shaders use no uniform named \"%s\", so setting "
                 "it does nothing.",
                 objects_seen.unknown_uniform);
    suspect(drawn.size.x == 0 && drawn.size.y == 0,
            "`size` is (0, 0), so the rectangle has no area. Is it set, with the program in use?");
    suspect(drawn.one_unit,
            "Both samplers read one texture unit: tell each its own with glUniform1i.");
    suspect(drawn.empty_unit, "A sampler reads a texture unit that has no picture on it. Call "
                              "glActiveTexture before each glBindTexture, and give glUniform1i "
                              "the unit's bare number.");
    suspect(drawn.one_texture, "Both units have the same texture: each picture needs its own.");
    suspect(drawn.lacks_mipmaps,
            "A texture's GL_TEXTURE_MIN_FILTER needs mipmaps, and it has none, "
            "so it reads as black. Set that filter to GL_LINEAR.");
    suspect_size();
}

typedef enum { UPSIDE_DOWN, LIGHT_SHOWN, LIGHT_RAISED, RED_FOR_BLUE } Fault;

static uint8_t raised(uint8_t shade, float power)
{
    return (uint8_t)lroundf(255 * powf((float)shade / 255, power));
}

// Whether `got` is what that fault makes of `right`. The background's pixels stay as they are.
static bool shows_fault(const Picture *got, const Picture *right, Fault fault)
{
    static Picture faulty;
    faulty = *right;
    for (int at = 0; at < right->width * right->height; at++) {
        const uint8_t *from = right->pixels[at];
        uint8_t *to = faulty.pixels[at];
        if (fault == UPSIDE_DOWN)
            from = right->pixels[(right->height - 1 - at / right->width) * right->width +
                                 at % right->width];
        else if (memcmp(from, right->pixels[0], 3) == 0)
            continue;
        for (int channel = 0; channel < 3; channel++) {
            to[channel] = from[fault == RED_FOR_BLUE ? 2 - channel : channel];
            if (fault == LIGHT_SHOWN || fault == LIGHT_RAISED)
                to[channel] = raised(to[channel], fault == LIGHT_SHOWN ? 2.2f : 1 / 2.2f);
        }
    }
    return picture_alike(&faulty, got);
}

// The share of `dusk` that best explains `mixed`, if the shades were mixed after being raised to
// `power`. It is NaN if no share explains it.
static float share_of_dusk(const Picture *mixed, const Picture *noon, const Picture *dusk,
                           float power)
{
    static Picture remade;
    float light[256];
    for (int shade = 0; shade < 256; shade++)
        light[shade] = powf((float)shade / 255, power);
    int values = 4 * mixed->width * mixed->height;
    const uint8_t *m = mixed->pixels[0], *a = noon->pixels[0], *b = dusk->pixels[0];
    double along = 0, whole = 0;
    for (int i = 0; i < values; i++) {
        along += (light[m[i]] - light[a[i]]) * (light[b[i]] - light[a[i]]);
        whole += (light[b[i]] - light[a[i]]) * (light[b[i]] - light[a[i]]);
    }
    float share = glm_clamp_zo((float)(along / whole));
    remade = *noon;
    for (int i = 0; i < values; i++)
        ((uint8_t *)remade.pixels)[i] =
            (uint8_t)lroundf(255 * powf(glm_lerp(light[a[i]], light[b[i]], share), 1 / power));
    return picture_alike(&remade, mixed) ? share : NAN;
}

static void suspect_frame(const Frame *got, const Frame *expected)
{
    static Picture noon, dusk;
    const Picture *is = &got->picture, *right = &expected->picture;
    advise("The textures and `size` are in order, so look at the fragment shader. Its input must "
           "be named uv. It raises both pictures to 2.2, and their mix to 1.0 / 2.2.");
    if (is->width != FIRST_WIDTH)
        return;
    noon = judge_recorded("0.00")->picture;
    dusk = judge_recorded("3.50")->picture;
    suspect(shows_fault(is, right, UPSIDE_DOWN),
            "The picture is upside down: a file starts with its top row. Call "
            "stbi_set_flip_vertically_on_load before the first load.");
    suspect(shows_fault(is, right, LIGHT_SHOWN),
            "The light is shown as it is, which is too dark: raise the mix to the power 1 / 2.2.");
    suspect(shows_fault(is, right, LIGHT_RAISED),
            "The picture is too pale: raise each texture to the power 2.2 before you mix them.");
    suspect(shows_fault(is, right, RED_FOR_BLUE), "Red and blue are swapped.");

    float share = share_of_dusk(is, &noon, &dusk, 2.2f);
    float right_share = share_of_dusk(right, &noon, &dusk, 2.2f);
    suspect(close_to(share, 1 - right_share, 0.03), "Noon and dusk are swapped.");
    suspect(close_to(share_of_dusk(is, &noon, &dusk, 1), right_share, 0.03),
            "The stored numbers are mixed, which is too dark: mix the light.");
    suspect(close_to(share_of_dusk(is, &noon, &dusk, 1 / 2.2f), right_share, 0.03),
            "The two powers are swapped: 2.2 leads from a texture to light, and 1 / 2.2 back.");
    suspect_that(fabsf(share - right_share) > 0.01f,
                 "Dusk's share of the light is %.2f, and fade_at gives %.2f.", share, right_share);
    if (drawn.picture.format == GL_RGB)
        advise("GL_RGB needs pixels of 3 channels. Is that what stb_image is asked for?");
}

static const char *name_of(const Drawing *expected, int index)
{
    (void)expected, (void)index;
    return "rectangle";
}

static const Subject SUBJECT = {
    .id = "5.6",
    .name_of = name_of,
    .if_stuck = "Only noon shows, though the time has moved on. Load both pictures, set the fade's "
                "uniform from fade_at in each frame, and mix them with it.",
    .suspect_state = suspect_state,
    .suspect_frame = suspect_frame,
};

// An edge bleeds only in a window that is larger than the check's, so the pixels cannot show it.
static void check_picture(void)
{
    watched.on_own_draw = note_rectangle;
    user_expose();
    judge_picture();
    given("drawing the rectangle");
    suspect(true, "Set GL_TEXTURE_WRAP_S and GL_TEXTURE_WRAP_T to GL_CLAMP_TO_EDGE, or in a large "
                  "window each edge bleeds into the opposite one.");
    expect_that(!drawn.repeats, "expected textures that stop at their edges, got one that repeats");
}

static void check_resizing(void)
{
    watched.on_own_draw = note_rectangle;
    judge_resizing();
}

void check(void)
{
    judge_part(&SUBJECT, "the picture", check_picture);
    judge_part(&SUBJECT, "the keys", judge_keys);
    judge_part(&SUBJECT, "the clock", judge_clock);
    judge_part(&SUBJECT, "resizing", check_resizing);
}
