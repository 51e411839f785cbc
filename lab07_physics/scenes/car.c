// car.c: a corner takes a force of m v^2 / r. When the tyres cannot give it, the car skids.
#include "app/simulation.h"
#include "diagram.h"
#include "driving.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "gfx/theme.h"
#include "guard.h"
#include "math/view.h"
#include "scenes.h"
#include "sim/forces.h"
#include "sim/particle.h"

#include <string.h>

enum { MARKS = 300 };

static Circuit circuit;

static struct {
    Car car;
    int mark_count;        // Ever made. The last MARKS are kept.
    vec3s marks[MARKS][4]; // Each is a short line behind either rear wheel.
} state;

static float speed, grip_limit, skid_speed, skidding;

static const Param PARAMS[] = {
    {.name = "speed",
     .unit = "m/s",
     .help = "that the driver aims for",
     .value = &circuit.speed,
     .min = 2,
     .max = 20,
     .initial = 10.5,
     .step = 0.25},
    {.name = "radius",
     .unit = "m",
     .help = "of the corners",
     .value = &circuit.radius,
     .min = 6,
     .max = 20,
     .initial = 12},
    {.name = "grip",
     .help = "the tyres' coefficient of friction",
     .value = &circuit.grip,
     .min = 0.2,
     .max = 1.5,
     .initial = 0.8},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "car.x", .unit = "m", .value = &state.car.body.position.x, .quiet = true},
    {.name = "car.z", .unit = "m", .value = &state.car.body.position.z, .quiet = true},
    {.name = "car.speed", .unit = "m/s", .value = &speed},
    {.name = "skid_speed", .unit = "m/s", .value = &skid_speed},
    {.name = "needed", .unit = "m/s²", .value = &state.car.cornering, .plot = "m/s²"},
    {.name = "available", .unit = "m/s²", .value = &grip_limit, .plot = "m/s²"},
    {.name = "offset", .unit = "m", .value = &state.car.offset_m, .plot = "off the line (m)"},
    {.name = "skidding", .value = &skidding, .quiet = true},
    {0},
};

static void start(void)
{
    memset(&state, 0, sizeof state);
    state.car = driving_start(circuit);
}

// A point of the car, so far ahead of its middle and so far to the right.
static vec3s car_point(const Car *car, float ahead, float up, float right)
{
    vec3s point = add_scaled(car->body.position, car->heading, ahead);
    return v3(point.x - car->heading.z * right, up, point.z + car->heading.x * right);
}

static void step(float dt_s)
{
    Car before = state.car;
    driving_step(&state.car, circuit, dt_s);
    if (!driving_skids(&state.car))
        return;
    vec3s *mark = state.marks[state.mark_count++ % MARKS];
    for (int i = 0; i < 4; i++)
        mark[i] = car_point(i % 2 ? &state.car : &before, -1.3f, 0.03f, i < 2 ? -0.9f : 0.9f);
}

static bool is_sound(Problems *problems)
{
    return guard_check(&state.car.body, 1, "the tyres' force does not turn the car.", problems);
}

static void update(double time_s)
{
    (void)time_s;
    speed = glms_vec3_norm(state.car.body.velocity);
    grip_limit = circuit.grip * GRAVITY;
    skid_speed = sqrtf(grip_limit * circuit.radius);
    skidding = driving_skids(&state.car);
}

enum { ROAD_POINTS = 66 };

// Point `i` of the loop that is `offset_m` outside the centre line.
static vec3s road_point(int i, float offset_m, float y)
{
    const int per_corner = ROAD_POINTS / 2;
    float side = i % ROAD_POINTS < per_corner ? 1 : -1;
    float angle = GLM_PIf * (float)(i % per_corner) / (float)(per_corner - 1);
    float r = circuit.radius + offset_m;
    return v3(side * (STRAIGHT_M / 2 + r * sinf(angle)), y, side * r * cosf(angle));
}

static void draw_road(void)
{
    vec3s corners[2 * ROAD_POINTS];
    uint32_t indices[6 * ROAD_POINTS];
    static const int QUAD[] = {0, 1, 3, 0, 3, 2};
    for (int i = 0; i < 2 * ROAD_POINTS; i++)
        corners[i] = road_point(i / 2, (i % 2 ? 0.5f : -0.5f) * ROAD_WIDTH_M, -0.05f);
    for (int i = 0; i < 6 * ROAD_POINTS; i++)
        indices[i] = (uint32_t)((i / 6 * 2 + QUAD[i % 6]) % (2 * ROAD_POINTS));
    Mesh road = {.vertex_count = 2 * ROAD_POINTS,
                 .positions = corners,
                 .index_count = 6 * ROAD_POINTS,
                 .indices = indices};
    draw_mesh_with(&road, glms_mat4_identity(),
                   &(Material){.colour = theme_colour(COLOUR_GRID), .unlit = true});

    for (int line = -1; line <= 1; line++) {
        for (int i = 0; i <= ROAD_POINTS; i++)
            corners[i] = road_point(i, (float)line * ROAD_WIDTH_M / 2, 0);
        draw_path(corners, ROAD_POINTS + 1, line ? 2 : 1, line ? COLOUR_TEXT : COLOUR_MUTED);
    }
    int marks = state.mark_count < MARKS ? state.mark_count : MARKS;
    draw_segments(state.marks[0], 4 * marks, 2.5f, COLOUR_RED);
}

static void draw_car(const Car *car)
{
    mat4s matrix = glms_rotate_y(glms_translate_make(car->body.position),
                                 atan2f(-car->heading.z, car->heading.x));
    draw_box(glms_translate(matrix, v3(0, 0.7f, 0)), v3(4.2f, 0.7f, 1.8f), COLOUR_ORANGE);
    draw_box(glms_translate(matrix, v3(-0.3f, 1.3f, 0)), v3(2.1f, 0.5f, 1.6f), COLOUR_BLUE);
    draw_box(glms_translate(matrix, v3(-0.4f, 1.58f, 0)), v3(1.7f, 0.08f, 1.62f), COLOUR_ORANGE);
    for (int axle = -1; axle <= 1; axle += 2)
        draw_rod(car_point(car, 1.3f * (float)axle, 0.42f, -1),
                 car_point(car, 1.3f * (float)axle, 0.42f, 1), 0.42f, COLOUR_PANEL);
}

// The ring is the most that the tyres can give, in any direction.
static void draw_forces(const View *view, const Car *car)
{
    const float metres_per_g = 8;
    float scale = metres_per_g / (car->body.mass * GRAVITY);
    vec3s above = car_point(car, 0, 1.9f, 0);
    diagram_arrow(view, above, glms_vec3_scale(car->body.velocity, 0.65f), 0.2f, COLOUR_SKY, "v");
    bool skids = driving_skids(car);
    diagram_arrow(view, above, glms_vec3_scale(car->given, scale), 0.22f, COLOUR_YELLOW,
                  skids ? "" : "tyres");
    if (skids)
        diagram_arrow(view, above, glms_vec3_scale(car->wanted, scale), 0.12f, COLOUR_PINK,
                      "needed");
    draw_circle(above, v3(0, 1, 0), metres_per_g * circuit.grip, 1.5f,
                colour_with_alpha(COLOUR_YELLOW, 0.7f));
}

static void draw(const Frame *frame)
{
    Camera camera = frame->camera;
    camera.radius *= (circuit.radius + 8) / 20;
    View view = diagram_wide_view(camera, frame->stage, 1.7f);
    draw_begin(&view);
    draw_ground((Ground){.radius = 60, .spacing = 5});
    draw_road();
    draw_car(&state.car);
    draw_forces(&view, &state.car);

    vec2s anchor = glms_vec2_add(rect_point(frame->stage, 0.5f, 0), v2(0, 28));
    TextStyle style = {.size = frame->stage.width > 500 ? TEXT_LARGE : TEXT_NORMAL,
                       .colour = skidding ? COLOUR_RED : COLOUR_TEXT,
                       .align = ALIGN_CENTRE};
    bool too_fast = state.car.cornering > grip_limit;
    const char *verdict = "grips";
    if (too_fast)
        verdict = "skids";
    else if (skidding)
        verdict = "still slides";
    canvas_text(anchor, style, "v²/r = %.1f %s μg = %.1f m/s²: %s", state.car.cornering,
                too_fast ? ">" : "<", grip_limit, verdict);
    if (!rect_contains(frame->stage, view_project(&view, state.car.body.position)))
        canvas_text(v2(anchor.x, anchor.y + 26), (TextStyle){.align = ALIGN_CENTRE},
                    "out of view, %.0f m from the line", state.car.offset_m);
}

static const Simulation SIMULATION = {
    .state = &state,
    .size = sizeof state,
    .checkpoint_steps = 256,
    .step = step,
    .is_sound = is_sound,
};

const Scene CAR_SCENE = {
    .name = "car",
    .title = "A car skids when v²/r passes the grip",
    .caption =
        "The yellow ring is all the force that the tyres have. Slow down until it is enough.",
    .exercises = "7.2",
    .params = PARAMS,
    .watches = WATCHES,
    .camera = {.radius = 18, .pitch_deg = 45},
    .start = start,
    .update = update,
    .simulation = &SIMULATION,
    .draw = draw,
};
