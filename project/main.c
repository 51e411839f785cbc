// Your film. This example is here to be changed: handouts/project.html shows how.
#include "app/app.h"
#include "inbetween.h"

#define WALK_M 5

// A camera shows `radius` metres round its `target`. An easing shapes the way to the next key.
static const CameraKey CAMERA[] = {
    {.time_s = 0,
     .camera = {.target = {{0, 1.4f, 1}}, .radius = 2.3f, .yaw_deg = -60, .pitch_deg = 8},
     .easing = EASING_IN_OUT_SINE},
    {.time_s = 5,
     .camera = {.target = {{0, 1, 4.8f}}, .radius = 1.6f, .yaw_deg = -80, .pitch_deg = 7},
     .easing = EASING_LINEAR},
    // A second key at the same time is a cut.
    {.time_s = 5,
     .camera = {.target = {{0, 1, 4.8f}}, .radius = 1.35f, .yaw_deg = -24, .pitch_deg = 8},
     .easing = EASING_IN_OUT_SINE},
    {.time_s = 10,
     .camera = {.target = {{0, 1.35f, 5}}, .radius = 0.85f, .yaw_deg = -6, .pitch_deg = 3},
     .easing = EASING_LINEAR},
};

static Figure hero;
static mat4s hero_place;
static vec3s toe;

static const Watch WATCHES[] = {
    {.name = "toe.z", .unit = "m", .value = &toe.z, .plot = "left toe, along the way (m)"},
    {.name = "toe.y", .unit = "m", .value = &toe.y, .quiet = true},
    {0},
};

// Poses everything from the time alone, so that you can step back.
static void update(double time_s)
{
    // One distance both moves the figure and drives its legs. That is why its feet do not slide.
    float walked_m = film_value("acting.csv", "walked", time_s);
    hero_place = glms_translate_make(v3(0, 0, walked_m));
    hero = figure_walk_to(WALK_M, walked_m);

    float look_rad = glm_rad(film_value("acting.csv", "look", time_s));
    versors *head = &hero.joints[FIGURE_HEAD].rotation;
    *head = glms_quat_mul(*head, glms_quatv(look_rad, v3(0, 1, 0)));
    hero = figure_wave(hero, time_s, film_value("acting.csv", "wave", time_s));

    mat4s joints[FIGURE_JOINTS];
    figure_worlds(&hero, hero_place, joints);
    toe = glms_vec3(joints[FIGURE_LEFT_TOE].col[3]);
}

static Camera camera_at(double time_s)
{
    return film_camera(CAMERA, COUNT_OF(CAMERA), time_s);
}

static void draw_tree(vec3s foot, float height)
{
    draw_rod(foot, v3(foot.x, 0.3f * height, foot.z), 0.035f * height,
             (Colour){0.45f, 0.3f, 0.2f, 1});
    for (int tier = 0; tier < 3; tier++) {
        vec3s base = v3(foot.x, (0.2f + 0.21f * tier) * height, foot.z);
        vec3s tip = v3(foot.x, base.y + 0.38f * height, foot.z);
        mat4s place = transform_between(base, tip, (0.26f - 0.055f * tier) * height);
        draw_mesh(draw_stock(STOCK_CONE), place, (Colour){0.1f, 0.42f + 0.06f * tier, 0.36f, 1});
    }
}

// All that casts a shadow.
static void draw_cast(void)
{
    draw_figure(&hero, hero_place, COLOUR_ORANGE);
    for (int i = 0; i < 33; i++) {
        float angle = 0.8f - 0.085f * i, out = 9 + 2.4f * (i % 3);
        draw_tree(v3(out * cosf(angle) - 6, 0, out * sinf(angle) + 4),
                  2.6f + 0.7f * sinf(5.0f * i));
    }
}

static void draw(const Frame *frame)
{
    // The sky is one flat triangle, far wider than the picture.
    const Colour night = {0.1f, 0.13f, 0.3f, 1}, glow = {0.86f, 0.5f, 0.42f, 1};
    Rect stage = frame->stage;
    screen_clear(stage, glow);
    canvas_triangle((vec2s[]){rect_point(stage, 0.5f, -0.05f), rect_point(stage, -9, 0.45f),
                              rect_point(stage, 10, 0.45f)},
                    (Colour[]){night, glow, glow});
    canvas_flush();

    draw_begin(&frame->view);
    draw_ground((Ground){.radius = 32, .spacing = 1});
    draw_ground_shadows_begin();
    draw_cast();
    draw_shadows_end();
    draw_set_lighting((Lighting){.fog_start_m = 8, .fog_end_m = 45, .fog = glow});
    draw_cast();
}

static const Scene FILM = {
    .name = "film",
    .title = "Hello from the woods",
    .timing = {.length_s = 10, .ends = true},
    .watches = WATCHES,
    .update = update,
    .camera_at = camera_at,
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
