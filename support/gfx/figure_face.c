#include "gfx/figure_face.h"

static const vec3s SKULL_CENTRE = {{0, 0.135f, 0.01f}};
static const vec2s GAZE_RAD = {{0.22f, 0.13f}};

// The lips are a dome, which smiles while it is upside down.
static const FaceShape NEUTRAL[FACE_PARTS] = {
    [FACE_EYE] = {.centre = {{0.043f, 0.138f, 0.115f}}, .radii = {{0.014f, 0.022f, 0.012f}}},
    [FACE_BROW] = {.centre = {{0.046f, 0.168f, 0.113f}}},
    [FACE_LIPS] = {.centre = {{0, 0.078f, 0.101f}}, .radii = {{0.042f, -0.013f, 0.02f}}},
    [FACE_OPEN_MOUTH] = {.centre = {{0, 0.074f, 0.108f}}},
};

// The morph targets: how far each weight, at 1, takes each part from the neutral face.
static const FaceShape TARGETS[FACE_GAZE_X][FACE_PARTS] = {
    [FACE_SMILE][FACE_EYE] = {.centre.y = 0.003f, .radii = {{0.003f, -0.008f, 0}}},
    [FACE_SMILE][FACE_LIPS] = {.centre = {{0, 0.002f, -0.004f}},
                               .radii = {{0.018f, -0.011f, 0.011f}}},

    [FACE_FROWN][FACE_EYE] = {.centre.y = -0.004f, .radii.y = -0.006f},
    [FACE_FROWN][FACE_BROW] = {.centre.y = -0.006f,
                               .radii = {{0.028f, 0.0065f, 0.012f}},
                               .slant_rad = 0.42f},
    [FACE_FROWN][FACE_LIPS] = {.centre.z = 0.005f, .radii = {{-0.008f, 0.024f, -0.002f}}},

    [FACE_GASP][FACE_EYE] = {.radii = {{0.006f, 0.006f, 0}}},
    [FACE_GASP][FACE_LIPS] = {.radii = {{-0.042f, 0.013f, -0.02f}}},
    [FACE_GASP][FACE_OPEN_MOUTH] = {.radii = {{0.023f, 0.029f, 0.016f}}},
};

// An eye slides round the skull.
static vec3s gazing(vec3s centre, const float face[FACE_WEIGHTS])
{
    vec3s arm = glms_vec3_sub(centre, SKULL_CENTRE);
    arm = glms_vec3_rotate(arm, -GAZE_RAD.y * glm_clamp(face[FACE_GAZE_Y], -1, 1), v3(1, 0, 0));
    arm = glms_vec3_rotate(arm, GAZE_RAD.x * glm_clamp(face[FACE_GAZE_X], -1, 1), v3(0, 1, 0));
    return glms_vec3_add(SKULL_CENTRE, arm);
}

FaceShape figure_face_shape(const Figure *figure, FacePart part, float side)
{
    FaceShape shape = NEUTRAL[part];
    for (int target = 0; target < FACE_GAZE_X; target++) {
        float weight = glm_clamp_zo(figure->face[target]);
        const FaceShape *change = &TARGETS[target][part];
        shape.centre = glms_vec3_muladds(change->centre, weight, shape.centre);
        shape.radii = glms_vec3_muladds(change->radii, weight, shape.radii);
        shape.slant_rad += weight * change->slant_rad;
    }
    shape.centre.x *= side;
    shape.slant_rad *= side;

    // A blink closes the eye to a line, however wide the other weights have opened it.
    if (part == FACE_EYE) {
        float blink = glm_clamp_zo(figure->face[FACE_BLINK]);
        shape.radii = glms_vec3_lerp(shape.radii, v3(0.02f, 0.0035f, 0.012f), blink);
        shape.centre = gazing(shape.centre, figure->face);
    }
    // Turned over about z, and not mirrored, a dome still has its outside out.
    if (shape.radii.y < 0)
        shape.radii.x *= -1;
    return shape;
}
