// circle.c: an aircraft flies a circle that is given by control points.
#include "aircraft.h"
#include "anim/path.h"
#include "anim/wrap.h"
#include "flight.h"
#include "gfx/ground.h"
#include "graph/graph.h"
#include "math/view.h"
#include "recorder.h"
#include "scene/node.h"
#include "scenes.h"
#include "ui/report.h"

static const double RADIUS_M = 50;
static const double LAP_S = 6;

static Flight flight = {
    .size = 12,
    .ground = {.centre = {{0, 0, -14}}, .radius = 110, .spacing = 10, .z_up = true},
};

static struct {
    int samples;
    float far_scale;
    bool sideways, miscounted;
    Node *aircraft;
    Transform shown;
    float lap_s;
} circle;

static const Param PARAMS[] = {
    {.name = "samples",
     .help = "control points; the last lies on the first",
     .count = &circle.samples,
     .min = 2,
     .max = 256,
     .initial = 32},
    FLIGHT_PARAMS(flight),
    {.name = "far_scale",
     .help = "the scale keyed half way round",
     .value = &circle.far_scale,
     .min = 0.25,
     .max = 3,
     .initial = 1,
     .step = 0.25},
    {.name = "sideways",
     .help = "a model that was built facing +y",
     .on = &circle.sideways,
     .key = 's'},
    {.name = "miscounted",
     .help = "mistake: time is divided among points, not gaps",
     .on = &circle.miscounted,
     .key = 'm'},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "path.x", .unit = "m", .value = &circle.shown.position.x},
    {.name = "path.y", .unit = "m", .value = &circle.shown.position.y},
    {.name = "path.z", .unit = "m", .value = &circle.shown.position.z, .quiet = true},
    {.name = "lap", .unit = "s", .value = &circle.lap_s},
    {0},
};

static void key_the_circle(void)
{
    int gaps = circle.samples - 1;
    for (int i = 0; i < circle.samples; i++) {
        double a = 2 * GLM_PI * i / gaps;
        double time_s = LAP_S * i / (circle.miscounted ? circle.samples : gaps);
        float farness = (float)(1 - cos(a)) / 2;
        ControlPoint point = {
            .position = {RADIUS_M * sin(a), RADIUS_M * cos(a), 0},
            .rotation = glms_quatv((float)-a, v3(0, 0, 1)),
            .scale = glms_vec3_broadcast(glm_lerp(1, circle.far_scale, farness)),
        };
        path_add(&flight.path, time_s, point); // The first, at 0 s, drops all the old ones.
    }
}

static void changed(void)
{
    key_the_circle();
    flight_changed(&flight);
    circle.aircraft->base = glms_rotate_make(circle.sideways ? GLM_PI_2f : 0, v3(0, 0, 1));
    circle.lap_s = (float)path_duration_s(&flight.path);
}

static void start(void)
{
    flight_start(&flight);
    Mesh *mesh = graph_keep_mesh(flight.graph, aircraft_mesh(COLOUR_ORANGE));
    circle.aircraft = node_add(flight.body, (NodeDef){.mesh = mesh});
    changed();
}

static void stop(void)
{
    recorder_finish();
    flight_stop(&flight);
    path_free(&flight.path);
}

static void update(double time_s)
{
    flight_update(&flight, time_s);
    circle.shown = flight.mover->transform;
}

static Timing current_timing(void)
{
    return flight_timing(&flight);
}

static void observe(double time_s, Camera camera)
{
    View view = view_from_camera(camera, RECORDER_STAGE);
    recorder_observe(time_s, &view, flight.origin);
}

static void report(Report *report)
{
    report_rotation(report, "path", circle.shown.rotation);
    report_scale(report, "path", circle.shown.scale);
}

static void draw(const Frame *frame)
{
    flight_draw(&flight, &frame->view, true);
    draw_axes(glms_mat4_identity(), 20, "m");
    recorder_draw(frame);
}

static void draw_ghost(const Frame *frame)
{
    flight_draw_ghost(&flight, frame);
}

const Scene CIRCLE_SCENE = {
    .name = "circle",
    .title = "A path is control points, interpolated",
    .caption = "Position goes by lerp and rotation by slerp from one yellow point to the next. "
               "Lower the samples to see it.",
    .exercises = "3.1 3.2",
    .params = PARAMS,
    .actions = RECORDER_ACTIONS,
    .watches = WATCHES,
    .current_timing = current_timing,
    .camera = {.target = {{0, 0, -5}}, .radius = 72, .yaw_deg = 25, .pitch_deg = 36, .z_up = true},
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .observe = observe,
    .report = report,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
