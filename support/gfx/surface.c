#include "gfx/surface.h"

#include "base/memory.h"
#include "gfx/shadow_map.h"
#include "gfx/theme.h"
#include "gfx/upload.h"
#include "gl/shader.h"

#include <stdio.h>

extern const Asset asset_surface_glsl;

// Software GL pays for every line of a shader at every pixel, so each mix of features gets a
// program of its own, built when it is first needed.
enum {
    LIT = 1,
    FACETED = 2,
    COLOURED = 4,
    TEXTURED = 8,
    CUT = 16,
    FOGGY = 32,
    LIT_BY_VERTEX = 64,
    SUNLIT = 128,
    SHADE = 256,
    CASTER = 512,
    SIEVED = 1024,
    ALL_MIXES = 2048,
};
static const char *const FEATURE_NAMES[] = {"LIT",   "FACETED", "COLOURED",      "TEXTURED",
                                            "CUT",   "FOGGY",   "LIT_BY_VERTEX", "SUNLIT",
                                            "SHADE", "CASTER",  "SIEVED"};

static const vec3s OVER_LEFT_SHOULDER = {{-0.45f, 0.66f, 0.6f}}; // In eye space.
static const float HIGHLIGHT = 0.22f;

static GLuint program_for(int features)
{
    static GLuint programs[ALL_MIXES];
    if (!programs[features]) {
        char defines[512];
        int length = 0;
        for (int i = 0; i < COUNT_OF(FEATURE_NAMES); i++)
            length += snprintf(defines + length, sizeof defines - length, "#define %s %d\n",
                               FEATURE_NAMES[i], features >> i & 1);
        programs[features] = shader_build(&asset_surface_glsl, defines);
    }
    return programs[features];
}

// Those that give a mesh its own colours.
static int paint_of(const Mesh *mesh, const Material *material)
{
    int features = mesh->colours ? COLOURED : 0;
    if (material->texture && mesh->uvs)
        features |= material->alpha_cutoff > 0 ? TEXTURED | CUT : TEXTURED;
    return features;
}

static int features_of(const Setting *setting, const Mesh *mesh, const Material *material)
{
    int paint = paint_of(mesh, material);
    if (setting->role == ROLE_SHADE)
        return SHADE;
    if (setting->role == ROLE_SEE_THROUGH_CASTER)
        return CASTER | SIEVED | paint;
    if (setting->role == ROLE_CASTER)
        return paint & CUT ? CASTER | paint : CASTER;

    int features = paint;
    if (setting->lighting.fog_end_m > setting->lighting.fog_start_m)
        features |= FOGGY;
    if (material->unlit || mesh->primitive != MESH_TRIANGLES)
        return features;
    if (setting->role == ROLE_SUNLIT)
        features |= SUNLIT;

    // The lights are far away, so a plain flat face is one colour, and one sum does for every
    // pixel.
    if (!paint && mesh->closed && upload_has_flat_faces(mesh))
        return features | LIT_BY_VERTEX;
    if (paint == COLOURED && material->lit_by_vertex && mesh->normals)
        return features | LIT_BY_VERTEX;
    return features | (mesh->normals ? LIT : LIT | FACETED);
}

static vec3s rgb(Colour colour, float strength)
{
    return glms_vec3_scale(v3(colour.r, colour.g, colour.b), strength);
}

static void set_light(GLuint program, const Setting *setting, const Material *material)
{
    const Lighting *lighting = &setting->lighting;
    vec3s towards_key = glms_vec3_normalize(
        glms_vec3_eq(lighting->towards_key, 0)
            ? OVER_LEFT_SHOULDER
            : glms_mat4_mulv3(setting->view.world_to_eye, lighting->towards_key, 0));
    vec3s key = rgb(colour_or_white(lighting->key), 1);
    vec3s ambient = rgb(colour_or_white(lighting->ambient), material->black_ambient ? 0 : 1);

    // The shader sums light in linear units, which a square is near enough to.
    shader_set_vec3(program, "key", glms_vec3_mul(key, key));
    shader_set_vec3(program, "ambient", glms_vec3_mul(ambient, ambient));
    shader_set_vec3(program, "highlight", glms_vec3_scale(key, material->matte ? 0 : HIGHLIGHT));
    shader_set_vec3(program, "towards_key", towards_key);
    shader_set_vec3(program, "halfway",
                    glms_vec3_normalize(glms_vec3_add(towards_key, v3(0, 0, 1))));
}

static void set_fog(GLuint program, const Lighting *lighting)
{
    shader_set_vec2(program, "fog_range", v2(lighting->fog_start_m, lighting->fog_end_m));
    shader_set_vec3(program, "fog",
                    rgb(theme_colour(lighting->fog.a > 0 ? lighting->fog : COLOUR_BACKGROUND), 1));
}

void surface_use(const Setting *setting, const Mesh *mesh, const Material *material)
{
    static const Material PLAIN = {0};
    material = material ? material : &PLAIN;
    int features = features_of(setting, mesh, material);
    GLuint program = program_for(features);
    glUseProgram(program);
    shader_set_mat4(program, "world_to_eye", setting->view.world_to_eye);
    shader_set_mat4(program, "projection", setting->view.projection);
    shader_set_colour(program, "diffuse", material_colour(material));
    shader_set_vec3(program, "emission", rgb(material->emission, 1));
    if (features & (LIT | LIT_BY_VERTEX))
        set_light(program, setting, material);
    if (features & FOGGY)
        set_fog(program, &setting->lighting);
    if (features & (SUNLIT | SHADE))
        shadow_map_use(program);
    if (features & TEXTURED) {
        upload_image(material->texture);
        shader_set_vec2(program, "texture_offset", material->texture_offset);
        shader_set_float(program, "alpha_cutoff", material->alpha_cutoff);
    }
}
