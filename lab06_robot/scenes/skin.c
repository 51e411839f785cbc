// The scene `skin`: one limb of two bones, three times over. Rigid skinning creases at the elbow;
// linear blending bends smoothly, but collapses when the joint twists.

#include "anim/skin.h"
#include "base/memory.h"
#include "geom/bounds.h"
#include "geom/bounds_fit.h"
#include "geom/mesh.h"
#include "geom/shapes.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "math/view.h"
#include "scenes.h"
#include "skeleton.h"
#include "skin_choice.h"
#include "ui/plot.h"

enum { UPPER, LOWER, JOINTS };
enum { RIGID, BLENDED, TWISTED, LIMBS };
enum { CYCLE_S = 4 };
enum { SIDES = 20, RINGS = 25, CAP_RINGS = 4, PROFILE_POINTS = RINGS + 2 * CAP_RINGS };
enum { VERTICES = PROFILE_POINTS * (SIDES + 1), ELBOW_RING = CAP_RINGS + RINGS / 2 };

static const float BONE_M = 1, RADIUS_M = 0.24f, APART_M = 1.45f;

static const char *const LABELS[][LIMBS] = {{"rigid", "linear blend", "twisted"},
                                            {"rigid", "dual quat.", "twisted"}};

typedef struct {
    Mesh *posed;
    Influence influences[VERTICES][JOINTS];
    mat4s palette[JOINTS];
} Limb;

static struct {
    float most_bend_deg, most_twist_deg, blend_m;
    bool wireframe;
    int method;

    Mesh *bind; // Stands on the origin, with its elbow BONE_M up.
    int firsts[VERTICES + 1];
    Limb limbs[LIMBS];
    float bend_deg, twist_deg, waist;
} arm;

static const Param PARAMS[] = {
    {.name = "bend",
     .unit = "deg",
     .help = "the most that the elbow bends",
     .value = &arm.most_bend_deg,
     .min = 0,
     .max = 150,
     .initial = 90},
    {.name = "twist",
     .unit = "deg",
     .help = "the most that the third limb twists",
     .value = &arm.most_twist_deg,
     .min = 0,
     .max = 180,
     .initial = 180},
    {.name = "blend",
     .unit = "m",
     .help = "the length of skin that both joints share",
     .value = &arm.blend_m,
     .min = 0.1f,
     .max = 2,
     .initial = 0.9},
    {.name = "wireframe", .help = "show the triangles", .on = &arm.wireframe, .key = 'w'},
    SKINNING_PARAM(arm.method),
    {0},
};

static const Watch WATCHES[] = {
    {.name = "bend_angle", .unit = "deg", .value = &arm.bend_deg},
    {.name = "twist_angle", .unit = "deg", .value = &arm.twist_deg},
    {.name = "waist", .value = &arm.waist},
    {0},
};

// The weight of the lower joint, for the skin at that height in the bind pose.
static float lower_weight(float height_m, const void *limb)
{
    if (limb == &arm.limbs[RIGID])
        return height_m > BONE_M ? 1 : 0;
    return glm_smoothstep(BONE_M - arm.blend_m / 2, BONE_M + arm.blend_m / 2, height_m);
}

static Mesh *make_limb(void)
{
    vec2s profile[PROFILE_POINTS];
    float straight_m = 2 * (BONE_M - RADIUS_M);
    for (int i = 0; i < RINGS; i++)
        profile[CAP_RINGS + i] = v2(RADIUS_M, RADIUS_M + straight_m * (float)i / (RINGS - 1));
    for (int i = 0; i < CAP_RINGS; i++) {
        float angle_rad = GLM_PI_2f * (float)i / CAP_RINGS;
        profile[i] = v2(RADIUS_M * sinf(angle_rad), RADIUS_M * (1 - cosf(angle_rad)));
        profile[PROFILE_POINTS - 1 - i] = v2(profile[i].x, 2 * BONE_M - profile[i].y);
    }
    return shape_lathe(profile, PROFILE_POINTS, SIDES);
}

// The colour shows the weights, and darker stripes show the twist.
static void paint_weights(void)
{
    for (Limb *limb = arm.limbs; limb < arm.limbs + LIMBS; limb++) {
        for (int v = 0; v < VERTICES; v++) {
            float w = lower_weight(arm.bind->positions[v].y, limb);
            limb->influences[v][UPPER] = (Influence){UPPER, 1 - w};
            limb->influences[v][LOWER] = (Influence){LOWER, w};
            float shade = v % (SIDES + 1) % 4 == 0 ? 0.6f : 1;
            limb->posed->colours[v] =
                (Colour){shade * glm_lerp(COLOUR_SKY.r, COLOUR_ORANGE.r, w),
                         shade * glm_lerp(COLOUR_SKY.g, COLOUR_ORANGE.g, w),
                         shade * glm_lerp(COLOUR_SKY.b, COLOUR_ORANGE.b, w), 1};
        }
    }
}

static void start(void)
{
    arm.bind = make_limb();
    for (int v = 0; v <= VERTICES; v++)
        arm.firsts[v] = JOINTS * v;
    for (int i = 0; i < LIMBS; i++) {
        arm.limbs[i].posed = mesh_copy(arm.bind);
        arm.limbs[i].posed->colours = memory_new(VERTICES, sizeof(Colour));
        arm.limbs[i].posed->closed = false; // A sharp bend turns some of it inside out.
    }
    paint_weights();
}

static void stop(void)
{
    mesh_free(arm.bind);
    for (int i = 0; i < LIMBS; i++)
        mesh_free(arm.limbs[i].posed);
}

static void pose_limb(Limb *limb, float angle_deg, vec3s axis)
{
    mat4s bind = glms_translate_make(v3(0, BONE_M, 0));
    mat4s now = glms_rotate(bind, glm_rad(angle_deg), axis);
    limb->palette[UPPER] = glms_mat4_identity();
    limb->palette[LOWER] = glms_mat4_mul(now, glms_mat4_inv(bind));
    SkinWeights weights = {(Influence *)limb->influences, arm.firsts};
    skinning_apply(skin_choice_method(arm.method), arm.bind, weights, limb->palette, limb->posed);
    limb->posed->bounds = bounds_fit(limb->posed->positions, VERTICES);
    mesh_changed(limb->posed);
}

static void update(double time_s)
{
    float amount = (float)(1 - cos(2 * GLM_PI * time_s / CYCLE_S)) / 2;
    arm.bend_deg = amount * arm.most_bend_deg;
    arm.twist_deg = amount * arm.most_twist_deg;
    pose_limb(&arm.limbs[RIGID], arm.bend_deg, v3(0, 0, 1));
    pose_limb(&arm.limbs[BLENDED], arm.bend_deg, v3(0, 0, 1));
    // At half a turn both ways round are as short, and the blend could jump to the other.
    float most_deg = arm.method == SKINNING_DUAL ? 179.9f : 180;
    pose_limb(&arm.limbs[TWISTED], fminf(arm.twist_deg, most_deg), v3(0, 1, 0));

    vec3s at_elbow = arm.limbs[TWISTED].posed->positions[ELBOW_RING * (SIDES + 1)];
    arm.waist = hypotf(at_elbow.x, at_elbow.z) / RADIUS_M;
}

static mat4s place_of(int limb)
{
    return glms_translate_make(v3(APART_M * (float)(limb - BLENDED), 0, 0));
}

static void draw_limbs(void)
{
    for (int i = 0; i < LIMBS; i++)
        draw_mesh_with(arm.limbs[i].posed, place_of(i), &(Material){.matte = true});
}

static void draw_bones_and_label(const View *view, int limb)
{
    mat4s upper = place_of(limb), lower = glms_mat4_mul(upper, arm.limbs[limb].palette[LOWER]);
    vec3s foot = glms_mat4_mulv3(upper, v3(0, 0, 0), 1);
    vec3s shoulder = glms_mat4_mulv3(upper, v3(0, RADIUS_M, 0), 1);
    vec3s elbow = glms_mat4_mulv3(upper, v3(0, BONE_M, 0), 1);
    vec3s wrist = glms_mat4_mulv3(lower, v3(0, 2 * BONE_M - RADIUS_M, 0), 1);
    if (limb != TWISTED) { // There they would hide the waist.
        skeleton_draw_flat_bone(view, shoulder, elbow, COLOUR_SKY);
        skeleton_draw_flat_bone(view, elbow, wrist, COLOUR_ORANGE);
    }
    canvas_text(glms_vec2_add(view_project(view, foot), v2(0, 22)),
                (TextStyle){.align = ALIGN_CENTRE, .backed = true}, "%s", LABELS[arm.method][limb]);
}

static float upper_weight(float height_m, const void *limb)
{
    return 1 - lower_weight(height_m, limb);
}

static void draw_weights(Rect area)
{
    Plot plot = plot_begin(area, (Axis){"height in the bind pose (m)", 0, 2 * BONE_M},
                           plot_axis_around("weight", 0, 1));
    plot_function(&plot, upper_weight, &arm.limbs[BLENDED], COLOUR_SKY);
    plot_function(&plot, lower_weight, &arm.limbs[BLENDED], COLOUR_ORANGE);
    plot_legend(&plot, (const char *const[]){"shoulder", "elbow"}, JOINTS);
}

static float waist_in_theory(float twist_deg, const void *unused)
{
    (void)unused;
    return cosf(glm_rad(twist_deg / 2));
}

// The dot is measured on the mesh.
static void draw_waist(Rect area)
{
    Plot plot = plot_begin(area, (Axis){"twist (deg)", 0, 180}, plot_axis_around("waist", 0, 1));
    plot_function(&plot, waist_in_theory, NULL, COLOUR_SKY);
    if (arm.method == SKINNING_DUAL)
        plot_curve(&plot, (vec2s[]){v2(0, 1), v2(180, 1)}, 2, COLOUR_ORANGE);
    plot_dot(&plot, v2(arm.twist_deg, arm.waist), COLOUR_TEXT);
    plot_legend(&plot, (const char *const[]){"cos(twist / 2)", "dual"}, 1 + arm.method);
}

static void draw(const Frame *frame)
{
    Rect picture = frame->stage;
    Rect graphs = rect_cut_bottom(&picture, fminf(150, 0.4f * picture.height));
    Camera camera = frame->camera; // The row of limbs is wider than it is tall.
    camera.radius *= fmaxf(1, 1.6f * picture.height / picture.width);
    View view = view_from_camera(camera, picture);
    draw_begin(&view);
    draw_ground((Ground){.radius = 3.5f, .spacing = 0.5f});
    draw_ground_shadows_begin();
    draw_limbs();
    draw_shadows_end();
    draw_limbs();

    canvas_clip_begin(picture);
    for (int i = 0; i < LIMBS; i++) {
        if (arm.wireframe)
            draw_wireframe(arm.limbs[i].posed, place_of(i), 1,
                           colour_with_alpha(COLOUR_BACKGROUND, 0.3f));
        draw_bones_and_label(&view, i);
    }
    canvas_clip_end();
    draw_weights(rect_inset(rect_cell(graphs, 2, 1, 0), 8));
    draw_waist(rect_inset(rect_cell(graphs, 2, 1, 1), 8));
}

const Scene SKIN_SCENE = {
    .name = "skin",
    .title = "Skinning: one mesh, two joints",
    .caption =
        "Colour shows each joint's weight. Blending smooths a bend. But twist by 180 degrees, "
        "and half way between the two joints' answers is the bone itself. Press m to mend that.",
    .exercises = "6.7 6.11",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = CYCLE_S},
    .camera = {.target = {{-0.35f, 0.85f, 0}}, .radius = 1.4f, .pitch_deg = 10},
    .start = start,
    .stop = stop,
    .changed = paint_weights,
    .update = update,
    .draw = draw,
};
