// train.c: two trains share one path and one timetable, but not one way of keeping to it.
//
// The path says where to be at constant speed. The second train reads it through a track that
// warps time: slowly at first, faster in the middle, slowly at the end.
#include "anim/path.h"
#include "anim/track.h"
#include "base/memory.h"
#include "geom/mesh.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/rect.h"
#include "math/view.h"
#include "railway.h"
#include "scenes.h"
#include "ui/ghost.h"
#include "ui/plot.h"

enum { LINEAR, EASED, TRAINS };
enum { JOURNEY_S = 15 * 60 };
static const char *const NAMES[TRAINS] = {"linear", "accelerate, cruise, brake"};

static struct {
    double ramp_s;
    Path line; // In kilometres from station A.
    Key keys[4];
    Track warp;
    float distance_km[TRAINS], speed_km_h[TRAINS];
    Mesh *railway, *meshes[TRAINS];
} train;

static const Param PARAMS[] = {
    {.name = "ramp",
     .unit = "s",
     .help = "time spent accelerating, and again braking",
     .seconds = &train.ramp_s,
     .min = 10,
     .max = 440,
     .initial = 180,
     .step = 10},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "linear.distance", .unit = "km", .value = &train.distance_km[LINEAR]},
    {.name = "eased.distance", .unit = "km", .value = &train.distance_km[EASED]},
    {.name = "linear.speed", .unit = "km/h", .value = &train.speed_km_h[LINEAR]},
    {.name = "eased.speed", .unit = "km/h", .value = &train.speed_km_h[EASED]},
    {0},
};

// Steady acceleration is a quadratic. A ramp covers half as much as cruising would in its time, so
// the two together lose one ramp's time, and the cruise must be that much faster.
static void changed(void)
{
    double cruise = JOURNEY_S / (JOURNEY_S - train.ramp_s);
    float ramp_covers_s = (float)(cruise * train.ramp_s / 2);
    train.keys[0] = (Key){.time_s = 0, .value = 0, .easing = EASING_IN_QUAD};
    train.keys[1] = (Key){.time_s = train.ramp_s, .value = ramp_covers_s};
    train.keys[2] = (Key){.time_s = JOURNEY_S - train.ramp_s,
                          .value = JOURNEY_S - ramp_covers_s,
                          .easing = EASING_OUT_QUAD};
    train.keys[3] = (Key){.time_s = JOURNEY_S, .value = JOURNEY_S};
    train.warp = (Track){train.keys, COUNT_OF(train.keys), WRAP_ONCE};
}

static void start(void)
{
    ControlPoint station = {.rotation = glms_quat_identity(), .scale = v3(1, 1, 1)};
    train.line.wrap = WRAP_ONCE;
    path_add(&train.line, 0, station);
    station.position.x = RAILWAY_KM;
    path_add(&train.line, JOURNEY_S, station);
    changed();

    train.railway = railway_mesh();
    for (int i = 0; i < TRAINS; i++)
        train.meshes[i] = railway_train_mesh(colour_series(i));
}

static void stop(void)
{
    path_free(&train.line);
    mesh_free(train.railway);
    for (int i = 0; i < TRAINS; i++)
        mesh_free(train.meshes[i]);
}

static float distance_km(int which, double time_s)
{
    double path_time_s = which == EASED ? track_sample(&train.warp, time_s) : time_s;
    return (float)path_sample(&train.line, path_time_s).position.x;
}

static float speed_km_h(int which, double time_s)
{
    float mean_km_h = RAILWAY_KM * 3600.0f / JOURNEY_S;
    if (which == EASED)
        return mean_km_h * track_speed(&train.warp, time_s);
    return time_s >= 0 && time_s < JOURNEY_S ? mean_km_h : 0;
}

static void update(double time_s)
{
    for (int i = 0; i < TRAINS; i++) {
        train.distance_km[i] = distance_km(i, time_s);
        train.speed_km_h[i] = speed_km_h(i, time_s);
    }
}

// The railway is long and low, so it is fitted to the width of its area.
static View railway_view(const Frame *frame)
{
    Rect area = frame->stage;
    area.height *= 0.48f;
    Camera camera = frame->camera;
    camera.radius *= fminf(area.height / area.width, 1);
    camera.flat = true;
    return view_from_camera(camera, area);
}

static void draw_train(int which, float along_km, float alpha)
{
    vec3s place = v3(along_km, which == LINEAR ? RAILWAY_APART : -RAILWAY_APART, 0);
    draw_mesh(train.meshes[which], glms_translate_make(place), (Colour){1, 1, 1, alpha});
}

static void draw_graph_of(float quantity(int which, double time_s), const Watch *watches, Axis axis,
                          Rect area, double now_s, const Dump *ghost)
{
    enum { POINTS = 341 }; // One each three seconds, and a minute to spare at both ends.
    Plot plot = plot_begin(area, (Axis){"time (min)", -1, 16}, axis);
    for (int which = 0; which < TRAINS; which++) {
        vec2s curve[POINTS];
        for (int i = 0; i < POINTS; i++) {
            double time_s = 3 * i - 60;
            curve[i] = v2((float)time_s / 60, quantity(which, time_s));
        }
        plot_curve(&plot, curve, POINTS, colour_series(which));
        ghost_plot(ghost, &plot, watches[which].name, 60);
        plot_dot(&plot, v2((float)now_s / 60, quantity(which, now_s)), colour_series(which));
    }
}

static void draw(const Frame *frame)
{
    View view = railway_view(frame);
    draw_begin(&view);
    draw_ground(
        (Ground){.centre = {{RAILWAY_KM / 2.0f, 0, 0}}, .radius = 17, .spacing = 1, .z_up = true});
    draw_mesh(train.railway, glms_mat4_identity(), (Colour){1, 1, 1, 1});
    for (int i = 0; i < TRAINS; i++)
        draw_train(i, train.distance_km[i], 1);

    canvas_clip_begin(view.area);
    TextStyle label = {.align = ALIGN_CENTRE, .backed = true};
    for (int end = 0; end < 2; end++) {
        vec2s at = view_project(&view, v3((float)(end * RAILWAY_KM), 3, 2.4f));
        at.y = fmaxf(at.y, view.area.y + 12); // On a low stage the roofs reach the top.
        canvas_text(at, label, "%c: %d km", 'A' + end, end * RAILWAY_KM);
    }
    canvas_clip_end();

    Rect below = frame->stage;
    rect_cut_top(&below, view.area.height);
    Rect legend = rect_cut_top(&below, 24);
    for (int i = 0; i < TRAINS; i++)
        canvas_text(rect_point(legend, i == LINEAR ? 0.25f : 0.65f, 0.5f),
                    (TextStyle){.align = ALIGN_CENTRE, .colour = colour_series(i)}, "%s", NAMES[i]);
    below = rect_inset(below, 6);
    draw_graph_of(distance_km, &WATCHES[0], (Axis){"distance (km)", -1, RAILWAY_KM + 1},
                  rect_cell(below, 2, 1, 0), frame->time_s, frame->ghost);
    draw_graph_of(speed_km_h, &WATCHES[TRAINS], (Axis){"speed (km/h)", -8, 165},
                  rect_cell(below, 2, 1, 1), frame->time_s, frame->ghost);
}

static void draw_ghost(const Frame *frame)
{
    View view = railway_view(frame);
    draw_begin(&view);
    float along_km = 0;
    for (int i = 0; i < TRAINS; i++)
        if (ghost_value(frame->ghost, WATCHES[i].name, frame->time_s, &along_km))
            draw_train(i, along_km, GHOST_ALPHA);
}

const Scene TRAIN_SCENE = {
    .name = "train",
    .title = "One timetable, two ways to keep it",
    .caption = "Both take 15 minutes, shown 60 times as fast. The linear train goes from rest to "
               "80 km/h in no time at all.",
    .exercises = "3.1",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = JOURNEY_S, .ends = true, .step_s = 5, .speed = 60},
    .camera = {.target = {{RAILWAY_KM / 2.0f, 0.6f, 0.5f}},
               .radius = 13,
               .yaw_deg = 8,
               .pitch_deg = 32,
               .z_up = true},
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
