// wave.c: ripples in a pool. Each point is pulled towards the mean height of its neighbours.
#include "app/simulation.h"
#include "diagram.h"
#include "geom/mesh.h"
#include "geom/normals.h"
#include "geom/shapes.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "scenes.h"
#include "sim/noise.h"
#include "ui/controls.h"
#include "water.h"

#include <stdio.h>
#include <string.h>

enum { POOL_VIEW = 0, MIDDLE = WATER_SIZE / 2, PROBE = MIDDLE + 20 };
static const float SPLASH_DEPTH_M = 0.2f, LEVEL_M = 0.25f, WILD_HEIGHT_M = 2;
static const float FULL_COLOUR_M = 0.05f; // Crests this high are palest, and troughs darkest.

static float speed, damping, rain;

static struct {
    Water water;
    float next_drop; // Grows to 1, when a raindrop falls.
    uint32_t drops;
} state;

static Mesh *mesh;
static float courant;

static const Param PARAMS[] = {
    {.name = "speed",
     .unit = "m/s",
     .help = "of the waves",
     .value = &speed,
     .min = 0.1,
     .max = 2.5,
     .initial = 0.8},
    {.name = "damping",
     .unit = "1/s",
     .help = "how fast they die away",
     .value = &damping,
     .max = 3,
     .initial = 0.3},
    {.name = "rain",
     .unit = "1/s",
     .help = "drops a second",
     .value = &rain,
     .max = 5,
     .initial = 0.4},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "centre.height", .unit = "m", .value = &state.water.height[MIDDLE][MIDDLE]},
    {.name = "buoy.height",
     .unit = "m",
     .value = &state.water.height[MIDDLE][PROBE],
     .plot = "height of the buoy (m)"},
    {.name = "courant", .value = &courant},
    {0},
};

static void splash_afresh(double time_s)
{
    (void)time_s;
    memset(&state, 0, sizeof state);
    water_splash(&state.water, 0, 0, SPLASH_DEPTH_M);
}

static const Action ACTIONS[] = {
    {.key = 'c', .help = "calm the pool, and splash again", .run = splash_afresh},
    {0},
};

static void start(void)
{
    splash_afresh(0);
    mesh = shape_sheet(1, 1, WATER_SIZE - 1, WATER_SIZE - 1);
}

static void stop(void)
{
    mesh_free(mesh);
}

static void touch(Touch touch)
{
    Ray ray = touch.ray;
    if (touch.id != POOL_VIEW || touch.kind != TOUCH_CLICK || ray.direction.y == 0)
        return;
    float distance = (LEVEL_M - ray.origin.y) / ray.direction.y;
    vec3s hit = glms_vec3_muladds(ray.direction, distance, ray.origin);
    if (distance > 0 && fabsf(hit.x) < WATER_SIDE_M / 2 && fabsf(hit.z) < WATER_SIDE_M / 2)
        water_splash(&state.water, hit.x, hit.z, SPLASH_DEPTH_M);
}

static void step(float dt_s)
{
    water_step(&state.water, speed, damping, dt_s);
    state.next_drop += rain * dt_s;
    if (state.next_drop >= 1) {
        state.next_drop -= 1;
        float x = 0.4f * WATER_SIDE_M * noise_at(2 * state.drops);
        float z = 0.4f * WATER_SIDE_M * noise_at(2 * state.drops + 1);
        water_splash(&state.water, x, z, 0.7f * SPLASH_DEPTH_M);
        state.drops++;
    }
}

static bool is_sound(Problems *problems)
{
    float limit = water_speed_limit(1.0f / 60);
    char cause[100] = "splashes have piled up. Raise the damping";
    if (speed > limit)
        snprintf(cause, sizeof cause,
                 "the waves cross too much of a cell in one step. The limit on speed is %.2f m/s",
                 floorf(100 * limit) / 100);
    for (int row = 0; row < WATER_SIZE; row++)
        for (int column = 0; column < WATER_SIZE; column++)
            if (!(fabsf(state.water.height[row][column]) < WILD_HEIGHT_M))
                return problems_fail(problems,
                                     "the particle in row %d, column %d is more than %g m from the "
                                     "level. Likely cause: %s.",
                                     row, column, WILD_HEIGHT_M, cause);
    return true;
}

// The mesh's rows run from front to back, so that its triangles face up.
static void update(double time_s)
{
    (void)time_s;
    courant = speed / (60 * WATER_SPACING_M);
    vec3s *position = mesh->positions;
    for (int row = WATER_SIZE - 1; row >= 0; row--)
        for (int column = 0; column < WATER_SIZE; column++)
            *position++ = v3(water_coordinate(column), LEVEL_M + state.water.height[row][column],
                             water_coordinate(row));
    normals_compute(mesh->positions, mesh->vertex_count, mesh->indices, mesh->index_count,
                    mesh->normals);
}

static void draw_water(void)
{
    static Colour colours[WATER_SIZE * WATER_SIZE];
    for (int i = 0; i < mesh->vertex_count; i++) {
        float u = glm_clamp((mesh->positions[i].y - LEVEL_M) / FULL_COLOUR_M, -1, 1);
        colours[i] =
            diagram_mix(COLOUR_BLUE, u > 0 ? COLOUR_TEXT : COLOUR_BACKGROUND, 0.7f * fabsf(u));
    }
    Mesh coloured = *mesh;
    coloured.colours = colours;
    coloured.cache = NULL;
    draw_mesh_with(&coloured, glms_mat4_identity(), &(Material){.lit_by_vertex = true});
}

static void draw_walls(void)
{
    const float thickness = 0.1f;
    const float height = LEVEL_M + 0.1f;
    for (int side = 0; side < 4; side++) {
        mat4s turn = glms_rotate_make((float)side * GLM_PI_2f, v3(0, 1, 0));
        vec3s centre = v3(thickness / 2, height / 2, (WATER_SIDE_M + thickness) / 2);
        draw_box(glms_translate(turn, centre), v3(WATER_SIDE_M + thickness, height, thickness),
                 COLOUR_MUTED);
    }
}

static void draw(const Frame *frame)
{
    View view = diagram_wide_view(frame->camera, frame->stage, 1.5f);
    draw_begin(&view);
    draw_ground((Ground){0});
    draw_walls();
    draw_water();
    draw_sphere(v3(water_coordinate(PROBE), LEVEL_M + state.water.height[MIDDLE][PROBE], 0), 0.06f,
                COLOUR_ORANGE);
    controls_view(POOL_VIEW, &view);
}

static const Simulation SIMULATION = {
    .state = &state,
    .size = sizeof state,
    .checkpoint_steps = 64,
    .step = step,
    .is_sound = is_sound,
    .afresh_key = 'c',
};

const Scene WAVE_SCENE = {
    .name = "wave",
    .title = "Water from the wave equation",
    .caption = "Click the water. The buoy is 1 m from the first splash: time the ripple to it.",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = WATCHES,
    .camera = {.target = {{0, -0.25f, 0}}, .radius = 1.9f, .yaw_deg = 20, .pitch_deg = 36},
    .start = start,
    .stop = stop,
    .touch = touch,
    .update = update,
    .simulation = &SIMULATION,
    .draw = draw,
};
