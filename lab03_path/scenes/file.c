// file.c: a .path file, flown by the aircraft or by a model that is given beside it.
#include "io/file.h"

#include "aircraft.h"
#include "anim/path.h"
#include "anim/wrap.h"
#include "flight.h"
#include "geom/bounds.h"
#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "graph/graph.h"
#include "import/model_file.h"
#include "io/path_file.h"
#include "io/reload.h"
#include "math/location.h"
#include "math/rotation.h"
#include "math/view.h"
#include "model/model.h"
#include "recorder.h"
#include "scene/node.h"
#include "scene/path_callback.h"
#include "scenes.h"
#include "ui/notice.h"
#include "ui/report.h"

extern const Asset asset_eight_path;

static Flight flight;

static struct {
    bool ride;
    bool built_in; // Then the path is an aircraft's, with its nose along +x and z up.
    Model *model;
    char name[FILE_PATH_LENGTH];
    float radius; // Of the ball around the path.
} file;

// Not const: the offset must be able to reach the file's times, whatever they are.
static Param params[] = {
    FLIGHT_PARAMS(flight),
    {.name = "ride",
     .help = "look along the path's -z, as a camera; or follow the built-in one's aircraft",
     .on = &file.ride,
     .key = 'v'},
    {0},
};

// The path is drawn around its own centre, so that floats are enough however far away it lies.
static void centre_on_path(void)
{
    Location first = flight.path.points[0].position;
    Bounds bounds = {0};
    for (int i = 0; i < flight.path.count; i++)
        bounds = bounds_union(
            bounds, bounds_around(location_offset(flight.path.points[i].position, first), 0));

    flight.origin = location_add(first, bounds_centre(bounds));
    file.radius = 0;
    for (int i = 0; i < flight.path.count; i++)
        file.radius =
            fmaxf(file.radius,
                  glms_vec3_norm(location_offset(flight.path.points[i].position, flight.origin)));
    if (file.radius < 1e-9f)
        file.radius = 1; // It stays in one place.
    flight.size = file.radius / 6;
    float floor_z = (bounds.low.z - bounds.high.z) / 2 - 1.3f * flight.size;
    flight.ground =
        (Ground){.centre = {{0, 0, floor_z}}, .radius = 1.9f * file.radius, .z_up = true};
}

static void fit_offset_to_path(Problems *problems)
{
    double first_s = flight.path.times_s[0], duration_s = path_duration_s(&flight.path);
    params[0].max = fmax(60, ceil(fabs(first_s) + duration_s));
    params[0].min = -params[0].max;
    if (first_s > fmax(60, duration_s))
        problems_warn(problems,
                      "%s: the first key is at %.15g s; to start there, " IN_BROWSER_OR(
                          "set ", "--set ") "offset=%.15g",
                      file.name, first_s, -first_s);
}

static void close_files(void)
{
    path_free(&flight.path);
    model_free(file.model);
    file.model = NULL;
}

// With no name, the built-in one.
static bool read_path(const char *name, Path *path, Problems *problems)
{
    if (name)
        return path_file_read(name, path, problems);
    return path_file_parse(asset_eight_path.name, asset_eight_path.bytes, path, problems);
}

static bool open_files(Files files, Problems *problems)
{
    const char *path_name = NULL, *model_name = NULL;
    for (int i = 0; i < files.count; i++) {
        const char **name = file_has_extension(files.paths[i], ".path") ? &path_name : &model_name;
        if (*name)
            return problems_fail(problems,
                                 "%s: give one .path and one model at most; there is %s already",
                                 files.paths[i], *name);
        *name = files.paths[i];
    }

    Path path = {0};
    if (!read_path(path_name, &path, problems))
        return false;
    Model *model = model_name ? model_read(model_name, problems) : NULL;
    if (model_name && !model) {
        path_free(&path);
        return false;
    }

    close_files();
    flight.path = path;
    file.model = model;
    file.built_in = !path_name;
    for (int i = 0; model && i < model->side_file_count; i++)
        reload_follow(model->side_files[i]);
    snprintf(file.name, sizeof file.name, "%s",
             path_name ? file_name(path_name) : asset_eight_path.name);
    centre_on_path();
    fit_offset_to_path(problems);
    return true;
}

// Models are made with y up and their front at +z, in any unit. This one is turned to face +x with
// z up, centred, and brought to the aircraft's size.
static bool add_model(void)
{
    Node *fitting = node_add(flight.body, (NodeDef){0});
    model_add_to(file.model, fitting, NULL);
    Problems problems = {0};
    if (!graph_lay_out(flight.graph, &problems))
        notice_problems(&problems);
    graph_update_worlds(flight.graph);

    Bounds bounds = graph_bounds(flight.graph, 0);
    if (!bounds.known || bounds_radius(bounds) == 0) {
        notice_warn("the model has no mesh to show, so the aircraft flies");
        node_remove(fitting);
        return false;
    }
    mat4s matrix = glms_quat_mat4(rotation_from_euler(v3(GLM_PI_2f, 0, GLM_PI_2f)));
    matrix = glms_scale_uni(matrix, 1.5f / bounds_radius(bounds));
    node_set_matrix(fitting, glms_translate(matrix, glms_vec3_negate(bounds_centre(bounds))));
    return true;
}

static void changed(void)
{
    flight_changed(&flight);
}

static void start(void)
{
    flight_start(&flight);
    if (!file.model || !add_model())
        node_set_mesh(flight.body, graph_keep_mesh(flight.graph, aircraft_mesh(COLOUR_ORANGE)));
    changed();
}

static void stop(void)
{
    recorder_finish();
    flight_stop(&flight);
}

static void update(double time_s)
{
    flight_update(&flight, time_s);
}

static Timing current_timing(void)
{
    return flight_timing(&flight);
}

static Camera first_camera(void)
{
    return (Camera){
        .radius = file.radius + 1.5f * flight.size, .yaw_deg = 25, .pitch_deg = 32, .z_up = true};
}

static View view_at(double time_s, Camera camera, Rect area)
{
    if (!file.ride)
        return view_from_camera(camera, area);
    ControlPoint point = path_callback_sample(&flight.callback, time_s);
    mat3s axes = glms_quat_mat3(point.rotation);
    vec3s eye = location_offset(point.position, flight.origin);
    vec3s forward = glms_vec3_negate(axes.col[2]), up = axes.col[1];
    if (file.built_in) { // Behind the aircraft and a little above it.
        up = v3(0, 0, 1);
        forward = glms_vec3_muladds(up, -0.35f, axes.col[0]);
        eye = glms_vec3_muladds(forward, -4 * flight.size, eye);
    }
    return view_look_at(eye, glms_vec3_muladds(forward, file.radius, eye), up, 50,
                        file.radius / 100, file.radius * 20, area);
}

static void observe(double time_s, Camera camera)
{
    View view = view_at(time_s, camera, RECORDER_STAGE);
    recorder_observe(time_s, &view, flight.origin);
}

static void report(Report *report)
{
    report_value(report, "path", "x", flight.now.position.x);
    report_value(report, "path", "y", flight.now.position.y);
    report_value(report, "path", "z", flight.now.position.z);
    report_rotation(report, "path", flight.now.rotation);
}

static void draw(const Frame *frame)
{
    View view = view_at(frame->time_s, frame->camera, frame->stage);
    flight_draw(&flight, &view, !file.ride || file.built_in);
    recorder_draw(frame);
    if (!frame->overlay)
        return;

    Rect inside = rect_inset(frame->stage, 18);
    vec2s corner = rect_point(inside, 0, 1);
    Location at = flight.now.position;
    canvas_text(v2(corner.x, corner.y - 20),
                (TextStyle){.colour = COLOUR_MUTED, .max_width = inside.width},
                "%s: %d key%s, %.6g s", file.name, flight.path.count,
                flight.path.count == 1 ? "" : "s", path_duration_s(&flight.path));
    canvas_text(corner, (TextStyle){.max_width = inside.width}, "x %.3f  y %.3f  z %.3f", at.x,
                at.y, at.z);
}

static void draw_ghost(const Frame *frame)
{
    if (!file.ride)
        flight_draw_ghost(&flight, frame);
}

static const Opener OPENER = {
    .extensions = ".path " MODEL_EXTENSIONS,
    .open = open_files,
    .close = close_files,
};

const Scene FILE_SCENE = {
    .name = "file",
    .title = "A path from a file",
    .caption = IN_BROWSER_OR(
        "Open a .path, and a model to fly it, or drop them on the page.",
        "Name a .path on the command line, and a model to fly it. Save the file again, and "
        "it reloads."),
    .exercises = "3.1 3.2",
    .params = params,
    .actions = RECORDER_ACTIONS,
    .current_timing = current_timing,
    .first_camera = first_camera,
    .opener = &OPENER,
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .observe = observe,
    .report = report,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
