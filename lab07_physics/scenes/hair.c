// hair.c: chains of particles on a head. Only the head is animated; the hair follows through.
#include "app/simulation.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "guard.h"
#include "scenes.h"
#include "sim/forces.h"
#include "sim/net.h"
#include "sim/noise.h"
#include "sim/particle.h"
#include "strands.h"
#include "ui/controls.h"

#include <string.h>

enum { SUBSTEPS = 10, HEAD_HANDLE = 0 };
static const vec3s HOME = {{0, 0.42f, 0}};
static const vec3s TO_HANDLE = {{0, -0.14f, 0}};
static const float REACH_M = 0.15f; // How far the head can be dragged.
static const float EAGERNESS = 14;  // How fast it goes where it is sent, in 1/s.

static float length_m, stiffness, drag, shake, shakes_per_s;

static struct {
    Head head;
    vec3s hand;     // Where the head is sent.
    float phase;    // Of the shaking, from 0 to 1.
    float length_m; // Of the hair that has been grown.
    Particle particles[STRANDS_PARTICLES];
} state;

static Link links[STRANDS_MAX_LINKS];
static Net net = {.particles = state.particles, .count = STRANDS_PARTICLES, .links = links};
static float turn_deg, kinetic_energy;

static const Param PARAMS[] = {
    {.name = "shake",
     .help = "how far the head turns by itself",
     .value = &shake,
     .max = 1,
     .initial = 0.6},
    {.name = "rate",
     .unit = "Hz",
     .help = "shakes a second",
     .value = &shakes_per_s,
     .min = 0.2,
     .max = 3,
     .initial = 1},
    {.name = "length",
     .unit = "m",
     .help = "of the hair",
     .value = &length_m,
     .min = 0.1,
     .max = 0.4,
     .initial = 0.28},
    {.name = "stiffness",
     .unit = "N/m",
     .help = "against bending",
     .value = &stiffness,
     .min = 0.01,
     .max = 100,
     .initial = 1,
     .log_scale = true},
    {.name = "drag", .unit = "1/s", .help = "of the air", .value = &drag, .max = 10, .initial = 3},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "head.turn", .unit = "deg", .value = &turn_deg, .plot = "turn of the head (deg)"},
    {.name = "kinetic_energy",
     .unit = "J",
     .value = &kinetic_energy,
     .plot = "the hair's kinetic energy (J)"},
    {.name = "tip.x", .unit = "m", .value = &state.particles[STRANDS_PARTICLES - 1].position.x},
    {.name = "tip.y", .unit = "m", .value = &state.particles[STRANDS_PARTICLES - 1].position.y},
    {.name = "tip.z", .unit = "m", .value = &state.particles[STRANDS_PARTICLES - 1].position.z},
    {0},
};

static void relink(void)
{
    net.link_count = strands_links(length_m, stiffness, links);
}

static void changed(void)
{
    relink();
    if (length_m != state.length_m)
        strands_grow(state.head, length_m, state.particles);
    state.length_m = length_m;
}

static void start(void)
{
    memset(&state, 0, sizeof state);
    state.head.centre = state.hand = HOME;
    changed();
}

static void touch(Touch touch)
{
    if (touch.id != HEAD_HANDLE || touch.kind > TOUCH_DROP)
        return;
    vec3s centre = glms_vec3_sub(touch.point, TO_HANDLE);
    vec3s offset = glms_vec3_clamp(glms_vec3_sub(centre, HOME), -REACH_M, REACH_M);
    state.hand = touch.kind == TOUCH_DROP ? HOME : glms_vec3_add(HOME, offset);
}

// Two parabolas, which pass for a sine wave.
static float wave(float phase)
{
    float u = 2 * phase - 1;
    return -4 * u * (1 - fabsf(u));
}

static void move_head(float dt_s)
{
    state.phase += shakes_per_s * dt_s;
    state.phase -= floorf(state.phase);
    Head *head = &state.head;
    head->turn += (0.8f * shake * wave(state.phase) - head->turn) * EAGERNESS * dt_s;
    head->centre =
        add_scaled(head->centre, glms_vec3_sub(state.hand, head->centre), EAGERNESS * dt_s);
}

// The head moves in every substep. A whole step's move at once would kick the hair that it meets.
static void step(float dt_s)
{
    float h = dt_s / SUBSTEPS;
    for (int substep = 0; substep < SUBSTEPS; substep++) {
        move_head(h);
        strands_follow(state.head, length_m, state.particles, h);
        Obstacle skull = {
            .kind = OBSTACLE_SPHERE, .centre = state.head.centre, .radius = HEAD_RADIUS};
        Surroundings around = {.gravity = GRAVITY,
                               .drag = drag,
                               .obstacles = &skull,
                               .obstacle_count = 1,
                               .thickness_m = 0.008f};
        net_step_xpbd(net, &around, h, 1);
    }
}

static bool is_sound(Problems *problems)
{
    return guard_check(state.particles, STRANDS_PARTICLES,
                       "a link moves its particles the wrong way, or too far.", problems);
}

static void update(double time_s)
{
    (void)time_s;
    turn_deg = glm_deg(2 * atanf(state.head.turn));
    kinetic_energy = 0;
    for (int i = 0; i < STRANDS_PARTICLES; i++)
        kinetic_energy += particle_kinetic_energy(&state.particles[i]);
}

static void draw_head(void)
{
    const Colour skin = {0.86f, 0.84f, 0.8f, 1};
    Head head = state.head;
    draw_rod(v3(0, 0, 0), v3(0, 0.02f, 0), 0.09f, COLOUR_FAINT);
    draw_rod(v3(0, 0, 0), head.centre, 0.022f, COLOUR_MUTED);
    draw_sphere(head.centre, HEAD_RADIUS, skin);
    draw_sphere(head_point(head, v3(0, -0.018f, 0.098f)), 0.014f, skin);
    draw_sphere(head_point(head, v3(-0.034f, 0.012f, 0.089f)), 0.01f, COLOUR_PANEL);
    draw_sphere(head_point(head, v3(0.034f, 0.012f, 0.089f)), 0.01f, COLOUR_PANEL);
}

// Each strand is drawn as a ribbon that faces the eye and is lit as if it were round.
static void draw_hair(const View *view)
{
    enum { CORNERS = 2 * STRANDS_PARTICLES };
    static vec3s positions[CORNERS], normals[CORNERS];
    static Colour colours[CORNERS];
    static uint32_t indices[3 * CORNERS];
    Mesh mesh = {.vertex_count = CORNERS,
                 .positions = positions,
                 .normals = normals,
                 .colours = colours,
                 .indices = indices};

    for (int i = 0; i < STRANDS_PARTICLES; i++) {
        int along = i % STRANDS_LENGTH;
        const Particle *p = &state.particles[i];
        const Particle *before = along > 0 ? p - 1 : p;
        const Particle *after = along < STRANDS_LENGTH - 1 ? p + 1 : p;
        vec3s tangent = glms_vec3_sub(after->position, before->position);
        vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(view->eye, p->position));
        vec3s side = glms_vec3_normalize(glms_vec3_cross(tangent, to_eye));
        vec3s front = glms_vec3_normalize(glms_vec3_cross(side, tangent));
        float u = (float)along / (STRANDS_LENGTH - 1);
        float shade = 0.8f + 0.2f * noise_at((uint32_t)(STRANDS_COUNT + i / STRANDS_LENGTH));
        for (int edge = 0; edge < 2; edge++) {
            float sign = edge ? 1 : -1;
            positions[2 * i + edge] = add_scaled(add_scaled(p->position, front, 0.003f), side,
                                                 sign * 0.008f * (1.05f - u * u));
            normals[2 * i + edge] = glms_vec3_normalize(add_scaled(front, side, sign));
            colours[2 * i + edge] = (Colour){shade, shade * (0.7f + 0.3f * u), shade, 1};
        }
        static const int QUAD[] = {-2, -1, 1, -2, 1, 0};
        for (int k = 0; k < 6 && along > 0; k++)
            indices[mesh.index_count++] = (uint32_t)(2 * i + QUAD[k]);
    }
    draw_mesh(&mesh, glms_mat4_identity(), COLOUR_ORANGE);
}

static void draw(const Frame *frame)
{
    draw_begin(&frame->view);
    draw_ground((Ground){.radius = 1.2f});
    draw_soft_shadow(state.head.centre, 1.5f * HEAD_RADIUS);
    draw_head();
    draw_hair(&frame->view);
    controls_handle(HEAD_HANDLE, &frame->view, glms_vec3_add(state.head.centre, TO_HANDLE),
                    v3(0, 0, 0), colour_with_alpha(COLOUR_SKY, frame->overlay ? 1 : 0));
}

static const Simulation SIMULATION = {
    .state = &state,
    .size = sizeof state,
    .checkpoint_steps = 8,
    .step = step,
    .is_sound = is_sound,
    .restored = relink,
};

const Scene HAIR_SCENE = {
    .name = "hair",
    .title = "Hair follows through",
    .caption = "Only the head is animated. Drag it by the handle to shake it yourself.",
    .exercises = "7.2 7.5",
    .params = PARAMS,
    .watches = WATCHES,
    .camera = {.target = {{0, 0.3f, 0}}, .radius = 0.34f, .yaw_deg = 10, .pitch_deg = 12},
    .start = start,
    .changed = changed,
    .touch = touch,
    .update = update,
    .simulation = &SIMULATION,
    .draw = draw,
};
