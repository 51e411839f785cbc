#include "gfx/figure_body.h"

#include "base/memory.h"
#include "geom/shapes.h"
#include "gfx/draw.h"
#include "gfx/figure_face.h"
#include "gfx/screen.h"

#include <string.h>

static const float TOO_THIN_M = 2e-4f;

enum { DETAILS = 3 }; // With 8, 16 and 32 sides.
typedef enum { BALL, TAPER, DOME, SHAPES } Shape;
typedef enum { PAINTED, DARK, PALE } Tone;

// Parts on a left joint are on the right one too.
static const struct {
    FigureJoint joint;
    Shape shape;
    Tone tone;
    vec3s centre, radii;
} PARTS[] = {
    {FIGURE_HIPS, BALL, PAINTED, {{0, 0.02f, 0}}, {{0.155f, 0.115f, 0.11f}}},
    {FIGURE_CHEST, BALL, DARK, {{0, -0.01f, 0}}, {{0.115f, 0.08f, 0.09f}}},
    {FIGURE_CHEST, TAPER, PAINTED, {{0, 0.195f, 0}}, {{0.175f, 0.205f, 0.125f}}},
    {FIGURE_HEAD, BALL, DARK, {{0, 0, 0}}, {{0.045f, 0.06f, 0.045f}}},
    {FIGURE_HEAD, BALL, PALE, {{0, 0.135f, 0.01f}}, {{0.12f, 0.125f, 0.12f}}},
    {FIGURE_HEAD, DOME, PAINTED, {{0, 0.228f, 0.008f}}, {{0.122f, 0.048f, 0.124f}}},
    {FIGURE_HEAD, DOME, PAINTED, {{0, 0.19f, 0.1f}}, {{0.085f, 0.009f, 0.1f}}},
    {FIGURE_LEFT_ARM, BALL, DARK, {{0, 0, 0}}, {{0.055f, 0.055f, 0.055f}}},
    {FIGURE_LEFT_ARM, TAPER, PAINTED, {{0, -0.145f, 0}}, {{0.052f, 0.125f, 0.052f}}},
    {FIGURE_LEFT_FOREARM, BALL, DARK, {{0, 0, 0}}, {{0.037f, 0.037f, 0.037f}}},
    {FIGURE_LEFT_FOREARM, TAPER, PAINTED, {{0, -0.135f, 0}}, {{0.043f, 0.12f, 0.043f}}},
    {FIGURE_LEFT_HAND, BALL, PALE, {{0, -0.055f, 0}}, {{0.042f, 0.07f, 0.034f}}},
    {FIGURE_LEFT_THIGH, TAPER, PAINTED, {{0, -0.2f, 0}}, {{0.08f, 0.215f, 0.083f}}},
    {FIGURE_LEFT_SHIN, BALL, DARK, {{0, 0, 0}}, {{0.053f, 0.053f, 0.053f}}},
    {FIGURE_LEFT_SHIN, TAPER, PAINTED, {{0, -0.22f, 0}}, {{0.06f, 0.2f, 0.062f}}},
    {FIGURE_LEFT_FOOT, BALL, DARK, {{0, -0.005f, 0.005f}}, {{0.04f, 0.048f, 0.044f}}},
    {FIGURE_LEFT_FOOT, DOME, PALE, {{0, -0.044f, 0.055f}}, {{0.055f, 0.036f, 0.12f}}},
};

static const Mesh *mesh_of(Shape shape, int detail)
{
    static const vec2s OUTLINES[SHAPES][7] = {[TAPER] = {{{0, -1}},
                                                         {{0.45f, -0.96f}},
                                                         {{0.64f, -0.8f}},
                                                         {{1, 0.5f}},
                                                         {{0.9f, 0.8f}},
                                                         {{0.55f, 0.96f}},
                                                         {{0, 1}}},
                                              [DOME] = {{{0, -1}},
                                                        {{0.92f, -1}},
                                                        {{1, -0.75f}},
                                                        {{0.9f, -0.05f}},
                                                        {{0.68f, 0.5f}},
                                                        {{0.36f, 0.88f}},
                                                        {{0, 1}}}};
    static Mesh *meshes[SHAPES][DETAILS];
    if (!meshes[shape][detail])
        meshes[shape][detail] = shape == BALL ? shape_sphere(1, 8 << detail)
                                              : shape_lathe(OUTLINES[shape], 7, 8 << detail);
    return meshes[shape][detail];
}

static int detail_for(float radius_px)
{
    if (radius_px > 28)
        return 2;
    return radius_px > 8 ? 1 : 0;
}

// All that is to be drawn, sorted by mesh.
typedef struct {
    Instance instances[SHAPES * DETAILS][2 * (COUNT_OF(PARTS) + FACE_PARTS)];
    int counts[SHAPES * DETAILS];
    float pixels_per_m;
} Batches;

// Software GL pays for every triangle, so a part that is small on the screen gets fewer.
static void add_part(Batches *batches, Shape shape, mat4s place, vec3s radii, Colour colour)
{
    int kind = (int)shape * DETAILS + detail_for(fabsf(radii.x) * batches->pixels_per_m);
    batches->instances[kind][batches->counts[kind]++] =
        (Instance){.matrix = glms_scale(place, radii), .colour = colour};
}

static void add_face(Batches *batches, const Figure *figure, mat4s head, Colour colour)
{
    for (FacePart part = 0; part < FACE_PARTS; part++) {
        int sides = part == FACE_EYE || part == FACE_BROW ? 2 : 1;
        for (int side = 0; side < sides; side++) {
            FaceShape shape = figure_face_shape(figure, part, side == 0 ? 1 : -1);
            mat4s place = glms_rotate_z(glms_translate(head, shape.centre), shape.slant_rad);
            if (fabsf(shape.radii.y) > TOO_THIN_M && shape.radii.z > TOO_THIN_M)
                add_part(batches, part == FACE_LIPS ? DOME : BALL, place, shape.radii, colour);
        }
    }
}

void draw_figure(const Figure *figure, mat4s place, Colour colour)
{
    const Colour tones[] = {
        [PAINTED] = colour,
        [DARK] = {0.25f, 0.28f, 0.34f, colour.a},
        [PALE] = {0.93f, 0.9f, 0.84f, colour.a},
    };
    mat4s worlds[FIGURE_JOINTS];
    figure_worlds(figure, place, worlds);

    const View *view = draw_view();
    vec3s hips = glms_vec3(worlds[FIGURE_HIPS].col[3]);
    Batches batches;
    memset(batches.counts, 0, sizeof batches.counts);
    batches.pixels_per_m = view->projection.m11 * (float)screen_pixels(view->area).height / 2 *
                           glms_vec4_norm(place.col[1]) / glms_vec3_distance(view->eye, hips);

    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        int sides = PARTS[i].joint >= FIGURE_LEFT_ARM ? 2 : 1;
        for (int side = 0; side < sides; side++) {
            mat4s joint = worlds[PARTS[i].joint + side * FIGURE_SIDE];
            add_part(&batches, PARTS[i].shape, glms_translate(joint, PARTS[i].centre),
                     PARTS[i].radii, tones[PARTS[i].tone]);
        }
    }
    add_face(&batches, figure, worlds[FIGURE_HEAD], tones[DARK]);
    for (int kind = 0; kind < SHAPES * DETAILS; kind++)
        draw_instances(mesh_of(kind / DETAILS, kind % DETAILS), NULL, batches.instances[kind],
                       batches.counts[kind]);
}
