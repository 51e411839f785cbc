#include "aircraft.h"

#include "base/memory.h"
#include "geom/shapes.h"
#include "math/transform.h"

enum { SIDES = 14 };

static const Colour WHITE = {0.93f, 0.94f, 0.96f, 1};
static const Colour GLASS = {0.10f, 0.18f, 0.30f, 1};

// Profiles to spin, as (radius, distance along). A wing is a flattened, tapering tube.
static const vec2s FUSELAGE[] = {{{0, -1}},    {{0.035f, -0.97f}}, {{0.09f, -0.5f}},
                                 {{0.15f, 0}}, {{0.165f, 0.35f}},  {{0.155f, 0.62f}}};
static const vec2s COWLING[] = {
    {{0.155f, 0.62f}}, {{0.135f, 0.8f}}, {{0.09f, 0.87f}}, {{0, 0.88f}}};
static const vec2s SPINNER[] = {{{0.06f, 0.87f}}, {{0.04f, 0.95f}}, {{0, 1}}};
static const vec2s WING[] = {{{1, 0}}, {{0.72f, 0.75f}}};
static const vec2s WING_TIP[] = {{{0.72f, 0.75f}}, {{0.6f, 0.92f}}, {{0.4f, 0.98f}}, {{0, 1}}};

// A wing, tailplane or fin from `root` to `tip`, which lies across the aircraft.
static void add_surface(Mesh *whole, vec3s root, vec3s tip, float chord, Colour inner, Colour outer)
{
    vec3s along = v3(chord / 2, 0, 0), span = glms_vec3_sub(tip, root);
    vec3s thickness = glms_vec3_scale_as(glms_vec3_cross(along, span), chord / 14);
    mat4s matrix = {.col = {glms_vec4(along, 0), glms_vec4(span, 0), glms_vec4(thickness, 0),
                            glms_vec4(root, 1)}};
    mesh_merge(whole, shape_lathe(WING, COUNT_OF(WING), SIDES), matrix, inner);
    mesh_merge(whole, shape_lathe(WING_TIP, COUNT_OF(WING_TIP), SIDES), matrix, outer);
}

static void add_blob(Mesh *whole, vec3s centre, vec3s radii, Colour colour)
{
    mesh_merge(whole, shape_sphere(1, SIDES), glms_scale(glms_translate_make(centre), radii),
               colour);
}

Mesh *aircraft_mesh(Colour trim)
{
    Mesh *whole = mesh_new(0, 0, 0);
    mat4s lengthwise = transform_between(v3(0, 0, 0), v3(1, 0, 0), 1);
    mesh_merge(whole, shape_lathe(FUSELAGE, COUNT_OF(FUSELAGE), SIDES), lengthwise, WHITE);
    mesh_merge(whole, shape_lathe(COWLING, COUNT_OF(COWLING), SIDES), lengthwise, trim);
    mesh_merge(whole, shape_lathe(SPINNER, COUNT_OF(SPINNER), SIDES), lengthwise, WHITE);
    add_blob(whole, v3(0.91f, 0, 0), v3(0.012f, 0.035f, 0.32f), COLOUR_MUTED); // The propeller.
    add_blob(whole, v3(0.15f, 0, 0.13f), v3(0.3f, 0.1f, 0.12f), GLASS);

    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? 1 : -1;
        add_surface(whole, v3(0.25f, 0, -0.07f), v3(0.2f, 1.1f * side, 0.03f), 0.52f, trim, WHITE);
        add_surface(whole, v3(-0.8f, 0, 0.01f), v3(-0.86f, 0.42f * side, 0.01f), 0.28f, trim, trim);
    }
    add_surface(whole, v3(-0.76f, 0, 0), v3(-0.92f, 0, 0.44f), 0.38f, trim, trim);
    return whole;
}
