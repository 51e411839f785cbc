// Your film. This example is here to be changed: press e in its window, and read
// handouts/project.html.
#include "app/app.h"
#include "inbetween.h"
#include "orchard.h"
#include "scarf.h"

#define WALK_M 2.5f

static const vec3s TWIG = {{-0.04f, 2.72f, 0.3f}};
static const vec3s BREEZE = {{0.3f, 0, -1.1f}};
static const Colour GRASS = {0.45f, 0.62f, 0.3f, 1};
static const double STEP_S = 1.0 / 240;

// What is keyed. It depends on the time alone, so you can step back.
static Figure hero;
static mat4s hero_place, hero_joints[FIGURE_JOINTS];
static mat4s apple_place;
static vec3s toe;

// What is simulated. The kit keeps copies of it, so you can step that back too.
typedef struct {
    double time_s;
    Scarf scarf;
} World;
static World world;

static const Watch WATCHES[] = {
    {.name = "toe.z", .unit = "m", .value = &toe.z, .plot = "left toe, along the way (m)"},
    {.name = "toe.y", .unit = "m", .value = &toe.y, .quiet = true},
    {0},
};

static const Cue SOUNDS[] = {
    {.file = "thud.wav", .time_s = 5.4},
    {.file = "bonk.wav", .time_s = 7.23},
    {.file = "thud.wav", .time_s = 8, .volume = 0.4f},
    {0},
};

static void update(double time_s)
{
    // One distance both moves the figure and drives its legs. That is why its feet do not slide.
    float walked_m = film_value("walk.csv", "walked", time_s);
    hero_place = glms_translate_make(v3(0, 0, walked_m - WALK_M));
    hero = film_pose("hero.csv", figure_walk_to(WALK_M, walked_m), hero_place, time_s);
    apple_place = film_place("apple.csv", glms_translate_make(TWIG), time_s);

    figure_worlds(&hero, hero_place, hero_joints);
    toe = glms_vec3(hero_joints[FIGURE_LEFT_TOE].col[3]);
}

static Camera camera_at(double time_s)
{
    return film_view("camera.csv", time_s);
}

static Sky sky_at(double time_s)
{
    return film_sky("sky.csv", time_s);
}

static void start(void)
{
    update(0);
    world.time_s = 0;
    world.scarf = scarf_new(hero_joints[FIGURE_CHEST]);
}

// The keys move the hero, and the hero moves the scarf.
static void step(float dt_s)
{
    world.time_s += dt_s;
    update(world.time_s);
    scarf_step(&world.scarf, hero_joints[FIGURE_CHEST], BREEZE, dt_s);
}

static void draw(const Frame *frame)
{
    draw_begin(&frame->view);
    draw_land(GRASS);
    draw_orchard(TWIG);
    draw_apple(apple_place);
    draw_figure(&hero, hero_place, COLOUR_ORANGE);
    scarf_draw(&world.scarf, hero_joints[FIGURE_CHEST]);
}

static const Simulation PHYSICS = {
    .state = &world, .size = sizeof world, .step_s = &STEP_S, .step = step};

static const Scene FILM = {
    .name = "film",
    .title = "Windfall",
    .timing = {.length_s = 10, .ends = true, .step_s = 1.0 / 30},
    .watches = WATCHES,
    .start = start,
    .update = update,
    .simulation = &PHYSICS,
    .camera_at = camera_at,
    .sky_at = sky_at,
    .sounds = SOUNDS,
    .draw = draw,
};
static const Lab LAB = {
    .name = "project", .title = "My film", .scenes = (const Scene *const[]){&FILM, NULL}};

static void keyboard(unsigned char key, int x, int y)
{
    (void)x, (void)y;
    app_key(key);
}

int main(int argc, char **argv)
{
    film_find_data(argv[0]);
    app_start(&LAB, argc, argv);
    app_open_window();
    glutDisplayFunc(app_draw);
    glutReshapeFunc(app_resize);
    glutKeyboardFunc(keyboard);
    glutMainLoop();
}
