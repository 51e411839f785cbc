// ball.c: Newton's three laws, and a ball that obeys them from a table to the floor.
#include "app/simulation.h"
#include "base/memory.h"
#include "diagram.h"
#include "geom/image.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "guard.h"
#include "laws.h"
#include "rolling.h"
#include "scenes.h"
#include "sim/particle.h"
#include "ui/controls.h"

#include <string.h>

enum { TRAIL = 600, BALL_HANDLE = 0, TABLE_PARTS = 5 };
static const float RADIUS = 0.08f, MASS = 0.2f, TABLE_HEIGHT = 0.75f, MAX_THROW_SPEED = 4;
static const float FRAMED_HEIGHT = 0.5f; // The highest throw that fits the scene's camera.

static Surface surface;
static float resistance, height, speed;

static struct {
    Laws laws;
    Ball ball;
    float height, speed; // Those of the last throw.
    vec3s hand;          // Where the ball is being dragged to, while it is pinned.
    int trail_count;     // Since the throw. The last TRAIL are kept.
    vec3s trail[TRAIL];
} state;

static Image *pattern;
static float ball_speed, energy;

static const Param PARAMS[] = {
    {.name = "restitution",
     .help = "share of the speed that a bounce keeps",
     .value = &surface.restitution,
     .max = 1,
     .initial = 0.7},
    {.name = "friction",
     .help = "sets the ball spinning",
     .value = &surface.friction,
     .max = 1,
     .initial = 0.4},
    {.name = "rolling",
     .help = "rolling resistance, as a share of the weight",
     .value = &resistance,
     .max = 0.05,
     .initial = 0.012},
    {.name = "height",
     .unit = "m",
     .help = "of the throw, above the table",
     .value = &height,
     .max = 1,
     .initial = 0.6},
    {.name = "speed",
     .unit = "m/s",
     .help = "of the throw",
     .value = &speed,
     .max = 2,
     .initial = 1},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "ball.x", .unit = "m", .value = &state.ball.centre.position.x},
    {.name = "ball.y", .unit = "m", .value = &state.ball.centre.position.y, .plot = "height (m)"},
    {.name = "ball.z", .unit = "m", .value = &state.ball.centre.position.z, .quiet = true},
    {.name = "ball.speed", .unit = "m/s", .value = &ball_speed},
    {.name = "energy", .unit = "J", .value = &energy, .plot = "energy (J)"},
    {0},
};

// Part 0 is the top; the others are its legs.
static Obstacle table_part(int part)
{
    Obstacle box = {.kind = OBSTACLE_BOX, .surface = surface};
    box.centre = v3(-0.6f, TABLE_HEIGHT - 0.025f, 0);
    box.half_size = v3(0.75f, 0.025f, 0.4f);
    if (part > 0) {
        box.half_size = v3(0.03f, TABLE_HEIGHT / 2 - 0.025f, 0.03f);
        box.centre = v3(box.centre.x + (part % 2 ? 0.66f : -0.66f), box.half_size.y,
                        part > 2 ? 0.31f : -0.31f);
    }
    return box;
}

static void throw_ball(double time_s)
{
    (void)time_s;
    state.ball = rolling_ball(v3(-1.25f, TABLE_HEIGHT + RADIUS + height, 0), RADIUS, MASS);
    state.ball.centre.velocity.x = speed;
    state.height = height;
    state.speed = speed;
    state.trail_count = 0;
}

static const Action ACTIONS[] = {
    {.key = 't', .help = "throw the ball again", .run = throw_ball},
    {0},
};

static void start(void)
{
    memset(&state, 0, sizeof state);
    laws_start(&state.laws);
    throw_ball(0);
    pattern = image_checker(128, 4, COLOUR_ORANGE, COLOUR_TEXT);
}

static void stop(void)
{
    image_free(pattern);
}

static void changed(void)
{
    if (height != state.height || speed != state.speed)
        throw_ball(0);
}

static void touch(Touch touch)
{
    if (touch.id != BALL_HANDLE || touch.kind > TOUCH_DROP)
        return;
    state.hand = guard_within_reach(touch.point, 3);
    state.hand.y = fmaxf(state.hand.y, RADIUS);
    particle_pin(&state.ball.centre, touch.kind != TOUCH_DROP);
}

static void step(float dt_s)
{
    Obstacle obstacles[1 + TABLE_PARTS] = {FLOOR};
    obstacles[0].surface = surface;
    for (int part = 0; part < TABLE_PARTS; part++)
        obstacles[1 + part] = table_part(part);

    state.trail[state.trail_count++ % TRAIL] = state.ball.centre.position;
    if (particle_is_pinned(&state.ball.centre))
        particle_head_for(&state.ball.centre, state.hand, MAX_THROW_SPEED, 3 * dt_s);
    rolling_step(&state.ball, obstacles, COUNT_OF(obstacles), resistance, dt_s);
    laws_step(&state.laws, dt_s);
}

static bool is_sound(Problems *problems)
{
    return guard_check(&state.ball.centre, 1, "nothing slows the ball, or the bounce adds energy.",
                       problems);
}

static void update(double time_s)
{
    (void)time_s;
    ball_speed = glms_vec3_norm(state.ball.centre.velocity);
    energy = rolling_energy(&state.ball);
}

static void draw_solids(void)
{
    for (int part = 0; part < TABLE_PARTS; part++) {
        Obstacle box = table_part(part);
        draw_box(glms_translate_make(box.centre), glms_vec3_scale(box.half_size, 2),
                 part == 0 ? COLOUR_BLUE : COLOUR_MUTED);
    }
    const Ball *ball = &state.ball;
    mat4s matrix = {.col = {glms_vec4(ball->x_axis, 0), glms_vec4(ball->y_axis, 0),
                            glms_vec4(glms_vec3_cross(ball->x_axis, ball->y_axis), 0),
                            glms_vec4(ball->centre.position, 1)}};
    draw_mesh_with(draw_stock(STOCK_BALL), glms_scale_uni(matrix, RADIUS),
                   &(Material){.texture = pattern});
}

static void draw_ball_trail(void)
{
    vec3s points[TRAIL + 1];
    int count = state.trail_count < TRAIL ? state.trail_count : TRAIL;
    for (int i = 0; i < count; i++)
        points[i] = state.trail[(state.trail_count - count + i) % TRAIL];
    points[count] = state.ball.centre.position;
    draw_path(points, count + 1, 2, colour_with_alpha(COLOUR_ORANGE, 0.7f));
}

static void draw(const Frame *frame)
{
    Rect area = frame->stage;
    laws_draw(&state.laws, rect_inset(rect_cut_top(&area, 116), 4));

    // The view grows upward with a higher throw.
    Camera camera = frame->camera;
    float rise_m = fmaxf(state.height - FRAMED_HEIGHT, 0) / 2;
    camera.target.y += rise_m;
    camera.radius *= 1 + 1.3f * rise_m;
    View view = diagram_wide_view(camera, area, 1.9f);

    // The ball's shadow on the table shows how high it is.
    draw_sunlight_begin(&view, (Lighting){.towards_key = v3(-0.25f, 1, 0.45f)});
    draw_solids();
    draw_shadows_end();
    draw_ground((Ground){.radius = 4});
    draw_solids();
    draw_sunlight_end();
    const Particle *centre = &state.ball.centre;
    diagram_arrow(&view, centre->position, glms_vec3_scale(centre->velocity, 0.15f), 0.012f,
                  COLOUR_SKY, "v");
    draw_ball_trail();
    controls_handle(BALL_HANDLE, &view, centre->position, v3(0, 0, 1), (Colour){0});
}

static const Simulation SIMULATION = {
    .state = &state,
    .size = sizeof state,
    .checkpoint_steps = 256,
    .step = step,
    .is_sound = is_sound,
    .afresh_key = 't',
};

const Scene BALL_SCENE = {
    .name = "ball",
    .title = "Newton's laws, and a bouncing ball",
    .caption = "Each bounce rises to e² of the height before. Drag the ball to throw it.",
    .exercises = "7.1 7.2 7.4",
    .params = PARAMS,
    .actions = ACTIONS,
    .watches = WATCHES,
    .camera = {.target = {{0.2f, 0.68f, 0}}, .radius = 0.88f, .yaw_deg = 12, .pitch_deg = 14},
    .start = start,
    .stop = stop,
    .changed = changed,
    .touch = touch,
    .update = update,
    .simulation = &SIMULATION,
    .draw = draw,
};
