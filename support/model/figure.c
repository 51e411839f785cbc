#include "model/figure.h"

#include "base/memory.h"
#include "math/rotation.h"

#define LEG_BONE_M 0.43f // Thigh and shin alike.
static const float STANDING_HIPS_M = 0.932f;

// The middle and the left side. The right is its mirror image.
static const struct {
    int parent;
    vec3s offset;
} BONES[FIGURE_RIGHT_ARM] = {
    [FIGURE_HIPS] = {-1, {{0, 0, 0}}},
    [FIGURE_CHEST] = {FIGURE_HIPS, {{0, 0.14f, 0}}},
    [FIGURE_HEAD] = {FIGURE_CHEST, {{0, 0.42f, 0}}},
    [FIGURE_LEFT_ARM] = {FIGURE_CHEST, {{0.2f, 0.33f, 0}}},
    [FIGURE_LEFT_FOREARM] = {FIGURE_LEFT_ARM, {{0, -0.28f, 0}}},
    [FIGURE_LEFT_HAND] = {FIGURE_LEFT_FOREARM, {{0, -0.25f, 0}}},
    [FIGURE_LEFT_THIGH] = {FIGURE_HIPS, {{0.09f, 0, 0}}},
    [FIGURE_LEFT_SHIN] = {FIGURE_LEFT_THIGH, {{0, -LEG_BONE_M, 0}}},
    [FIGURE_LEFT_FOOT] = {FIGURE_LEFT_SHIN, {{0, -LEG_BONE_M, 0}}},
    [FIGURE_LEFT_HEEL] = {FIGURE_LEFT_FOOT, {{0, -0.08f, -0.05f}}},
    [FIGURE_LEFT_TOE] = {FIGURE_LEFT_FOOT, {{0, -0.08f, 0.16f}}},
};

const char *const FACE_NAMES[FACE_WEIGHTS] = {"blink", "smile",  "frown",
                                              "gasp",  "gaze_x", "gaze_y"};

// A way of going. Both gaits come from one recipe: the feet are placed, and the legs follow.
typedef struct {
    float stride_m;
    float duty;                // The share of a cycle for which a foot is down.
    float hips_m, bob_m;       // The hips' mean height, and how far above it they pass over a foot.
    float behind_m, lift_m;    // How far behind the hips a foot's path is centred; its height.
    float land_rad, leave_rad; // The foot's pitch, toe down, as it lands and as it leaves.
    float lean_rad, swing_rad, elbow_rad;
} Style;

static const Style WALK = {.stride_m = FIGURE_WALK_STRIDE_M,
                           .duty = 0.6f,
                           .hips_m = 0.906f,
                           .bob_m = 0.023f,
                           .behind_m = 0.04f,
                           .lift_m = 0.06f,
                           .land_rad = -0.3f,
                           .leave_rad = 0.75f,
                           .lean_rad = 0.04f,
                           .swing_rad = 0.4f,
                           .elbow_rad = 0.35f};
static const Style RUN = {.stride_m = FIGURE_RUN_STRIDE_M,
                          .duty = 0.3f,
                          .hips_m = 0.875f,
                          .bob_m = -0.035f,
                          .behind_m = 0.09f,
                          .lift_m = 0.3f,
                          .land_rad = -0.15f,
                          .leave_rad = 0.95f,
                          .lean_rad = 0.2f,
                          .swing_rad = 0.75f,
                          .elbow_rad = 1.5f};

static versors turn(float x_rad, float y_rad, float z_rad)
{
    return rotation_from_euler(v3(x_rad, y_rad, z_rad));
}

int figure_parent(int joint)
{
    if (joint < FIGURE_RIGHT_ARM)
        return BONES[joint].parent;
    int parent = BONES[joint - FIGURE_SIDE].parent;
    return parent < FIGURE_LEFT_ARM ? parent : parent + FIGURE_SIDE;
}

void figure_worlds(const Figure *figure, mat4s place, mat4s worlds[FIGURE_JOINTS])
{
    for (int j = 0; j < FIGURE_JOINTS; j++)
        worlds[j] = glms_mat4_mul(j ? worlds[figure_parent(j)] : place,
                                  transform_matrix(figure->joints[j]));
}

static Figure with_hips_at(vec3s position)
{
    Figure figure = {0};
    for (int j = 0; j < FIGURE_JOINTS; j++) {
        figure.joints[j] = transform_identity();
        figure.joints[j].position = BONES[j < FIGURE_RIGHT_ARM ? j : j - FIGURE_SIDE].offset;
        figure.joints[j].position.x *= j < FIGURE_RIGHT_ARM ? 1 : -1;
    }
    figure.joints[FIGURE_HIPS].position = position;
    return figure;
}

// `side` is 0 for the left and 1 for the right. The foot goes flat to `sole`, the point below the
// ankle, and then rocks on its heel or toe, which so stays in place.
static void place_foot(Figure *figure, int side, vec3s sole, float pitch_rad)
{
    Transform hips = figure->joints[FIGURE_HIPS];
    Transform *leg = &figure->joints[FIGURE_LEFT_THIGH + side * FIGURE_SIDE];
    vec3s pivot = BONES[pitch_rad < 0 ? FIGURE_LEFT_HEEL : FIGURE_LEFT_TOE].offset;
    versors pitch = turn(pitch_rad, 0, 0);
    vec3s ankle =
        glms_vec3_sub(v3(sole.x, sole.y, sole.z + pivot.z), glms_quat_rotatev(pitch, pivot));
    vec3s reach = glms_vec3_sub(
        glms_quat_rotatev(glms_quat_conjugate(hips.rotation), glms_vec3_sub(ankle, hips.position)),
        leg[0].position);

    // Two bones of one length and the reach make an isosceles triangle.
    float length = glms_vec3_norm(reach), bend_rad = acosf(fminf(length / (2 * LEG_BONE_M), 1));
    versors aim = glms_quat_normalize((versors){{-reach.z, 0, reach.x, length - reach.y}});
    leg[0].rotation = glms_quat_mul(aim, turn(-bend_rad, 0, 0));
    leg[1].rotation = turn(2 * bend_rad, 0, 0);
    versors shin = glms_quat_mul(hips.rotation, glms_quat_mul(leg[0].rotation, leg[1].rotation));
    leg[2].rotation = glms_quat_mul(glms_quat_conjugate(shin), pitch);
}

static void hold_arm(Figure *figure, int side, float forward_rad, float out_rad, float elbow_rad)
{
    Transform *arm = &figure->joints[FIGURE_LEFT_ARM + side * FIGURE_SIDE];
    arm[0].rotation = turn(-forward_rad, 0, side ? -out_rad : out_rad);
    arm[1].rotation = turn(-elbow_rad, 0, 0);
}

// `phase` is from 0 to 1, from one landing of this foot to the next.
static void step(Figure *figure, int side, Style style, float phase, float effort)
{
    float down = fminf(phase / style.duty, 1);
    float up = fmaxf(phase - style.duty, 0) / (1 - style.duty), carried = glm_smoothstep(0, 1, up);
    float heel = fmaxf(1 - down / 0.3f, 0), toe = fmaxf(down / 0.45f - 0.55f / 0.45f, 0);
    float pitch_rad = style.land_rad * heel * heel + style.leave_rad * toe * toe;
    pitch_rad = glm_lerp(pitch_rad, style.land_rad, carried) + sinf(GLM_PIf * up) * (1 - up) * 0.6f;

    // The body goes a stride in a cycle, and the foot catches up while it is in the air.
    vec3s sole = v3(side ? -0.09f : 0.09f, effort * style.lift_m * sinf(GLM_PIf * up) * (1.4f - up),
                    style.stride_m * (style.duty / 2 - phase + carried) - style.behind_m);
    place_foot(figure, side, sole, effort * pitch_rad);
}

// With no `effort` and at a whole or half cycle, this is standing.
static Figure go(Style style, double cycles, float effort)
{
    float phase = (float)(cycles - floor(cycles)), angle_rad = 2 * GLM_PIf * phase;
    float swing = effort * sinf(angle_rad); // 1 when the right foot is ahead.
    float hips_m = style.hips_m + style.bob_m * cosf(2 * angle_rad);
    Figure figure = with_hips_at(
        v3(effort * 0.015f * cosf(angle_rad), glm_lerp(STANDING_HIPS_M, hips_m, effort), 0));
    figure.joints[FIGURE_HIPS].rotation = turn(0, 0.1f * swing, 0);
    figure.joints[FIGURE_CHEST].rotation = turn(effort * style.lean_rad, -0.22f * swing, 0);
    figure.joints[FIGURE_HEAD].rotation = turn(-0.6f * effort * style.lean_rad, 0.12f * swing, 0);
    for (int side = 0; side < 2; side++) {
        float forward = side ? -swing : swing;
        step(&figure, side, style, fmodf(phase + (style.duty + (float)side) / 2, 1), effort);
        hold_arm(&figure, side, style.swing_rad * forward - 0.2f * style.elbow_rad, 0.1f,
                 style.elbow_rad + 0.2f * forward);
    }
    return figure;
}

Figure figure_stand(void)
{
    return go(WALK, 0, 0);
}

Figure figure_walk(double gone_m)
{
    return go(WALK, gone_m / FIGURE_WALK_STRIDE_M, 1);
}

Figure figure_run(double gone_m)
{
    return go(RUN, gone_m / FIGURE_RUN_STRIDE_M, 1);
}

Figure figure_walk_to(double length_m, double gone_m)
{
    if (!(gone_m > 0 && gone_m < length_m))
        return figure_stand();
    // A whole number of steps, none longer than the legs allow, brings the feet together.
    Style style = WALK;
    style.stride_m = (float)(2 * length_m / ceil(2 * length_m / FIGURE_WALK_STRIDE_M));
    float to_end = (float)fmin(gone_m, length_m - gone_m) / (0.15f * style.stride_m);
    return go(style, gone_m / style.stride_m, sinf(GLM_PI_2f * fminf(to_end, 1)));
}

Figure figure_jump(double cycles)
{
    // Each half cycle is a crouch and then a hop, in which the feet go out or come in.
    float phase = (float)(cycles - floor(cycles)), half = fmodf(2 * phase, 1);
    float bounce = -sinf(2 * GLM_PIf * half), hop = fmaxf(bounce, 0);
    float moved = glm_smoothstep(0.5f, 1, half), apart = phase < 0.5f ? moved : 1 - moved;
    float raised = 0.5f - 0.5f * cosf(2 * GLM_PIf * (phase - 0.1f));
    Figure figure = with_hips_at(v3(0, 0.89f + 0.09f * bounce, 0));
    for (int side = 0; side < 2; side++) {
        float x = 0.09f + 0.23f * apart;
        place_foot(&figure, side, v3(side ? -x : x, 0.07f * hop * hop, -0.04f), 0.4f * hop * hop);
        hold_arm(&figure, side, 0.1f, 0.15f + 2.5f * raised, 0.25f);
    }
    return figure;
}

Figure figure_wave(Figure figure, double time_s, float amount)
{
    // The hand trails the forearm, which trails the arm.
    float angle_rad = (float)(4 * GLM_PI * fmod(time_s, 1));
    const struct {
        FigureJoint joint;
        versors rotation;
    } WAVING[] = {
        {FIGURE_HEAD, turn(-0.05f, 0, -0.12f)},
        {FIGURE_RIGHT_ARM, turn(-0.35f, 0, -1.85f + 0.07f * sinf(angle_rad))},
        {FIGURE_RIGHT_FOREARM, turn(0, 0, -1.1f + 0.4f * sinf(angle_rad - 0.5f))},
        {FIGURE_RIGHT_HAND, turn(0, 0, 0.35f * sinf(angle_rad - 1.4f))},
    };
    for (int i = 0; i < COUNT_OF(WAVING); i++) {
        versors *rotation = &figure.joints[WAVING[i].joint].rotation;
        *rotation = rotation_nlerp(*rotation, WAVING[i].rotation, amount);
    }
    return figure;
}
