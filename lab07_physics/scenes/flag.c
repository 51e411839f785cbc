// flag.c: a flag that flutters because the wind pushes on each of its triangles.
#include "app/simulation.h"
#include "cloth_view.h"
#include "diagram.h"
#include "geom/image.h"
#include "geom/mesh.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "guard.h"
#include "scenes.h"
#include "sim/forces.h"
#include "sim/net.h"
#include "sim/noise.h"
#include "sim/particle.h"
#include "sim/weave.h"
#include "sim/wind.h"

#include <string.h>

enum { COLUMNS = 31, ROWS = 21, COUNT = COLUMNS * ROWS, TIP = COUNT - 1 };

// The wind's force is worked out several times a step: on so light a cloth it changes fast.
enum { WIND_UPDATES = 3, SUBSTEPS = 4 };

static const Weave WEAVE = {
    .columns = COLUMNS, .rows = ROWS, .spacing_m = 0.05f, .stiffness = {3000, 100, 10}};
static const float MASS = 0.6f, HEM_HEIGHT = 1.2f;

static float mean_wind, gusts;
static bool show_forces;

static struct {
    double time_s;
    Particle particles[COUNT];
} state;

static Link links[WEAVE_STITCHES * COUNT];
static int link_count;
static Mesh *mesh;
static Image *emblem;
static float wind_speed, pull;

static const Param PARAMS[] = {
    {.name = "wind",
     .unit = "m/s",
     .help = "mean speed",
     .value = &mean_wind,
     .max = 15,
     .initial = 6},
    {.name = "gusts", .help = "how much it varies", .value = &gusts, .max = 1, .initial = 0.5},
    {.name = "forces",
     .help = "draw the wind's force",
     .on = &show_forces,
     .key = 'w',
     .view = true},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "wind_speed", .unit = "m/s", .value = &wind_speed, .plot = "wind (m/s)"},
    {.name = "wind_force", .unit = "N", .value = &pull, .plot = "force on the flag (N)"},
    {.name = "tip.x", .unit = "m", .value = &state.particles[TIP].position.x},
    {.name = "tip.y", .unit = "m", .value = &state.particles[TIP].position.y},
    {.name = "tip.z", .unit = "m", .value = &state.particles[TIP].position.z},
    {0},
};

// Slow gusts everywhere, and small eddies that drift along the flag.
static vec3s wind_at(vec3s point)
{
    double t = state.time_s;
    double downwind =
        4 * t - 2.5 * glm_clamp(point.x, -9, 9) + 0.8 * glm_clamp(point.y, -9, 9) + 99;
    float along = 1 + 0.7f * gusts * noise_smooth(0.6 * t);
    float across = gusts * (0.35f * noise_smooth(0.4 * t + 50) + 0.7f * noise_smooth(downwind));
    return glms_vec3_scale(v3(along, 0, across), mean_wind);
}

// Each corner of a triangle takes a third of its force.
static void find_wind_loads(vec3s loads[COUNT])
{
    const Particle *p = state.particles;
    memset(loads, 0, COUNT * sizeof(vec3s));
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *corner = &mesh->indices[i];
        vec3s wind = wind_at(p[corner[0]].position);
        vec3s force = wind_on_triangle(&p[corner[0]], &p[corner[1]], &p[corner[2]], wind);
        for (int k = 0; k < 3; k++)
            loads[corner[k]] = add_scaled(loads[corner[k]], force, 1.0f / 3);
    }
}

static void step(float dt_s)
{
    vec3s loads[COUNT];
    Net net = {state.particles, COUNT, links, link_count, loads};
    for (int i = 0; i < WIND_UPDATES; i++) {
        find_wind_loads(loads);
        Surroundings around = {.gravity = GRAVITY,
                               .wind = wind_at(v3(0, 0, 0)),
                               .drag = 1.2f,
                               .obstacles = &FLOOR,
                               .obstacle_count = 1};
        net_step_xpbd(net, &around, dt_s / WIND_UPDATES, SUBSTEPS);
        state.time_s += dt_s / WIND_UPDATES;
    }
}

static bool is_sound(Problems *problems)
{
    return guard_check(state.particles, COUNT,
                       "the wind's force is too great for the step, or the links do not hold.",
                       problems);
}

// The kit's own flag: a ball between two keys, with its inbetweens.
static Colour emblem_colour(float x, float y)
{
    enum { BALLS = 7 };
    if (y < 0.09f || y > 0.91f)
        return COLOUR_TEXT;
    for (int i = 0; i < BALLS; i++) {
        float u = (float)i / (BALLS - 1);
        vec2s centre = v2(0.2f + 1.1f * u, 0.29f + 1.7f * u * (1 - u));
        bool key = i == 0 || i == BALLS - 1;
        if (glms_vec2_distance(v2(x, y), centre) < (key ? 0.115f : 0.07f))
            return key ? COLOUR_ORANGE : COLOUR_TEXT;
    }
    return COLOUR_BLUE;
}

static void start(void)
{
    state.time_s = 0;
    weave_lay_out(WEAVE, state.particles, MASS, v3(0, HEM_HEIGHT, 0), v3(1, 0, 0), v3(0, 1, 0));
    for (int i = 0; i < COUNT; i++) {
        // A flag that is dead flat cannot fold.
        state.particles[i].position.z = 1e-4f * noise_at((uint32_t)i);
        particle_pin(&state.particles[i], i % COLUMNS == 0);
    }
    link_count = weave_links(WEAVE, links);
    mesh = fabric_new(WEAVE);

    emblem = image_new(384, 256);
    emblem->wrap_u = emblem->wrap_v = IMAGE_CLAMP;
    for (int y = 0; y < emblem->height; y++)
        for (int x = 0; x < emblem->width; x++)
            image_set(emblem, x, y, emblem_colour((float)x / 256, (float)y / 256));
}

static void stop(void)
{
    mesh_free(mesh);
    image_free(emblem);
}

static void update(double time_s)
{
    (void)time_s;
    vec3s loads[COUNT];
    find_wind_loads(loads);
    vec3s total = v3(0, 0, 0);
    for (int i = 0; i < COUNT; i++)
        total = glms_vec3_add(total, loads[i]);
    pull = glms_vec3_norm(total);
    wind_speed = glms_vec3_norm(wind_at(v3(0, 0, 0)));
    fabric_follow(mesh, state.particles);
}

static void draw_solids(void)
{
    vec3s top = v3(-0.02f, HEM_HEIGHT + 1.06f, 0);
    draw_rod(v3(top.x, 0, 0), top, 0.02f, COLOUR_MUTED);
    draw_rod(v3(top.x, 0, 0), v3(top.x, 0.05f, 0), 0.14f, COLOUR_FAINT);
    draw_sphere(top, 0.045f, COLOUR_YELLOW);
    draw_mesh_with(mesh, glms_mat4_identity(), &(Material){.texture = emblem, .matte = true});
}

static void draw_forces(void)
{
    const float metres_per_newton = 4;
    vec3s loads[COUNT];
    vec3s ends[COUNT + 1];
    int count = 0;
    find_wind_loads(loads);
    for (int i = 0; i < COUNT; i += 2) {
        ends[count++] = state.particles[i].position;
        ends[count++] = add_scaled(state.particles[i].position, loads[i], metres_per_newton);
    }
    draw_segments(ends, count, 1.5f, COLOUR_YELLOW);
}

static void draw(const Frame *frame)
{
    draw_begin(&frame->view);
    draw_ground((Ground){.radius = 4});
    draw_ground_shadows_begin();
    draw_solids();
    draw_shadows_end();
    draw_solids();
    vec3s wind = glms_vec3_scale(wind_at(v3(0, HEM_HEIGHT, 0)), 0.07f);
    diagram_arrow(&frame->view, v3(0.2f, 0.4f, 0), wind, 0.015f, COLOUR_SKY, "wind");
    if (show_forces)
        draw_forces();
}

static const Simulation SIMULATION = {
    .state = &state,
    .size = sizeof state,
    .checkpoint_steps = 8,
    .step = step,
    .is_sound = is_sound,
    .predictable_s = 1,
};

const Scene FLAG_SCENE = {
    .name = "flag",
    .title = "A flag in gusting wind",
    .caption = "The wind pushes each triangle along its normal; w draws the forces.",
    .exercises = "7.2 7.5 7.6",
    .params = PARAMS,
    .watches = WATCHES,
    .camera = {.target = {{0.55f, 1.15f, 0}}, .radius = 1.22f, .yaw_deg = 22, .pitch_deg = 12},
    .start = start,
    .stop = stop,
    .update = update,
    .simulation = &SIMULATION,
    .draw = draw,
};
