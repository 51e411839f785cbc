#include "scarf.h"

static const float LINK_M = 0.065f;
static const float AIR_PER_S = 5; // How quickly it takes on the speed of the air.
static const Colour WOOL = {0.85f, 0.2f, 0.22f, 1};

// In the chest's frame: where it is tied, and a ball that stands for the wearer's back.
static const vec3s KNOT = {{0, 0.42f, -0.08f}};
static const vec3s BACK = {{0, 0.2f, 0.05f}};
static const float BACK_RADIUS_M = 0.235f;

// The point at a distance from `centre`, in the direction of `point`.
static vec3s at_distance(vec3s point, vec3s centre, float distance_m)
{
    return glms_vec3_add(centre, glms_vec3_scale_as(glms_vec3_sub(point, centre), distance_m));
}

Scarf scarf_new(mat4s chest)
{
    Scarf scarf = {0};
    for (int i = 0; i < SCARF_POINTS; i++) {
        vec3s trailing = v3(0, -0.6f * LINK_M * (float)i, -0.8f * LINK_M * (float)i);
        scarf.points[i] = glms_mat4_mulv3(chest, glms_vec3_add(KNOT, trailing), 1);
    }
    return scarf;
}

// Each point falls and drifts, and is then drawn after the one before it.
void scarf_step(Scarf *scarf, mat4s chest, vec3s wind, float dt_s)
{
    vec3s back = glms_mat4_mulv3(chest, BACK, 1);
    scarf->points[0] = glms_mat4_mulv3(chest, KNOT, 1);
    for (int i = 1; i < SCARF_POINTS; i++) {
        vec3s velocity = glms_vec3_lerp(scarf->velocities[i], wind, AIR_PER_S * dt_s);
        velocity.y -= GRAVITY * dt_s;
        vec3s loose = glms_vec3_muladds(velocity, dt_s, scarf->points[i]);

        vec3s held = at_distance(loose, scarf->points[i - 1], LINK_M);
        if (glms_vec3_distance(held, back) < BACK_RADIUS_M)
            held = at_distance(held, back, BACK_RADIUS_M);
        scarf->points[i] = held;

        // The tug changes its speed, and most of that is felt by the point that tugged.
        vec3s tug = glms_vec3_divs(glms_vec3_sub(held, loose), dt_s);
        scarf->velocities[i] = glms_vec3_add(velocity, tug);
        scarf->velocities[i - 1] = glms_vec3_muladds(tug, -0.9f, scarf->velocities[i - 1]);
    }
    scarf->velocities[0] = v3(0, 0, 0);
}

void scarf_draw(const Scarf *scarf, mat4s chest)
{
    mat4s collar = glms_scale(glms_translate(chest, v3(0, 0.405f, 0)), v3(0.1f, 0.042f, 0.1f));
    draw_mesh(draw_stock(STOCK_BALL), collar, WOOL);
    for (int i = 1; i < SCARF_POINTS; i++) {
        float radius_m = 0.026f + 0.0015f * (float)i;
        draw_rod(scarf->points[i - 1], scarf->points[i], radius_m, WOOL);
        mat4s joint = glms_scale_uni(glms_translate_make(scarf->points[i]), radius_m);
        draw_mesh(draw_stock(STOCK_BEAD), joint, WOOL);
    }
}
