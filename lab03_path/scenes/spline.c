// spline.c: two aircraft lap one spline, the first by arc length and the second by its parameter.
#include "anim/spline.h"
#include "aircraft.h"
#include "anim/arc_length.h"
#include "circuit.h"
#include "geom/mesh.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "math/rotation.h"
#include "math/transform.h"
#include "math/view.h"
#include "recorder.h"
#include "scenes.h"
#include "ui/controls.h"
#include "ui/ghost.h"
#include "ui/notice.h"
#include "ui/report.h"

static const char *const KIND_NAMES[] = {"catmull_rom", "bezier", NULL};
static const char *const PACE_NAMES[] = {"arc_length", "parameter", NULL};
static const char *const FRAME_NAMES[] = {"level", "minimal", NULL};
static const float AIRCRAFT_SIZE_M = 8;

static struct {
    int kind, follow, minimal;
    double lap_s;
    bool banked, chase, smooth, lift, loop;

    Circuit circuits[CIRCUIT_SHAPES]; // One of each, so that all keep their edits.
    Mesh *meshes[PACES];
    Transform poses[PACES];
    float speed_m_s[PACES], length_m, heading_deg, bank_deg;
} race;

static const Param PARAMS[] = {
    {.name = "curve",
     .help = "the kind of spline",
     .choice = &race.kind,
     .choices = KIND_NAMES,
     .key = 'k'},
    {.name = "lap",
     .unit = "s",
     .help = "a faster lap needs more bank",
     .seconds = &race.lap_s,
     .min = 5,
     .max = 60,
     .initial = 20,
     .step = 1},
    {.name = "follow",
     .help = "the aircraft with the beads and the chase camera",
     .choice = &race.follow,
     .choices = PACE_NAMES,
     .key = 'a'},
    {.name = "bank",
     .help = "lean into the turns",
     .on = &race.banked,
     .initial = true,
     .key = 'n'},
    {.name = "chase", .help = "the camera flies behind", .on = &race.chase, .key = 'v'},
    {.name = "smooth",
     .help = "a Bezier handle mirrors its partner",
     .on = &race.smooth,
     .initial = true,
     .key = 's'},
    {.name = "lift", .help = "dragging changes height too", .on = &race.lift, .key = 'z'},
    {.name = "loop",
     .help = "fly a vertical loop, in place of the curve",
     .on = &race.loop,
     .key = 'l'},
    {.name = "frames",
     .help = "wings kept level, or rolled the least",
     .choice = &race.minimal,
     .choices = FRAME_NAMES,
     .key = 'm'},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "arc_length.speed",
     .unit = "m/s",
     .value = &race.speed_m_s[BY_ARC_LENGTH],
     .plot = "speed (m/s)"},
    {.name = "parameter.speed",
     .unit = "m/s",
     .value = &race.speed_m_s[BY_PARAMETER],
     .plot = "speed (m/s)"},
    {.name = "length", .unit = "m", .value = &race.length_m},
    {.name = "heading", .unit = "deg", .value = &race.heading_deg},
    {.name = "bank_angle", .unit = "deg", .value = &race.bank_deg},
    {0},
};

static Circuit *circuit(void)
{
    return &race.circuits[race.loop ? CIRCUIT_LOOP : race.kind];
}

static void changed(void)
{
    circuit_carry_frames(circuit(), race.minimal);
    if (race.minimal && !circuit()->carried)
        notice_warn("Exercise 3.7 is open, so the frames stay level.");
}

static void start(void)
{
    for (int shape = 0; shape < CIRCUIT_SHAPES; shape++)
        circuit_reset(&race.circuits[shape], shape);
    changed();
    for (int pace = 0; pace < PACES; pace++)
        race.meshes[pace] = mesh_transform(aircraft_mesh(colour_series(pace)),
                                           glms_scale_make(glms_vec3_broadcast(AIRCRAFT_SIZE_M)));
}

static void stop(void)
{
    recorder_finish();
    for (int pace = 0; pace < PACES; pace++)
        mesh_free(race.meshes[pace]);
}

static void touch(Touch touch)
{
    const float REACH_M = 200; // A drag towards the horizon would otherwise go on for ever.
    if (touch.kind == TOUCH_DRAG && touch.id >= 0 && touch.id < circuit()->spline.count)
        circuit_move_point(circuit(), touch.id, glms_vec3_clamp(touch.point, -REACH_M, REACH_M),
                           race.smooth);
    changed();
}

static void update(double time_s)
{
    for (Pace pace = 0; pace < PACES; pace++) {
        race.poses[pace] = circuit_pose(circuit(), pace, time_s, race.lap_s, race.banked);
        race.speed_m_s[pace] = circuit_speed_m_s(circuit(), pace, time_s, race.lap_s);
    }
    vec3s angles_rad = rotation_to_euler(race.poses[race.follow].rotation);
    race.heading_deg = glm_deg(angles_rad.z);
    race.bank_deg = glm_deg(angles_rad.x);
    race.length_m = (float)arc_table_length_m(&circuit()->table);
}

static Timing current_timing(void)
{
    return (Timing){.length_s = race.lap_s};
}

static void report(Report *report)
{
    for (int pace = 0; pace < PACES; pace++) {
        report_position(report, PACE_NAMES[pace], race.poses[pace].position);
        report_rotation(report, PACE_NAMES[pace], race.poses[pace].rotation);
    }
}

// The chase camera flies the same curve a little behind. That makes it lag as a real one would,
// with no state of its own to spoil a rewind.
static View view_at(double time_s, Camera camera, Rect area)
{
    if (!race.chase) {
        camera.radius *=
            glm_clamp(area.height / area.width, 0.7f, 1); // The circuit is low and wide.
        return view_from_camera(camera, area);
    }
    const double BEHIND_LAPS = 0.09;
    double laps = time_s / race.lap_s;
    vec3s eye =
        glms_vec3_add(circuit_point(circuit(), race.follow, laps - BEHIND_LAPS), v3(0, 0, 12));
    return view_look_at(eye, circuit_point(circuit(), race.follow, laps), v3(0, 0, 1), 55, 1, 1000,
                        area);
}

static void observe(double time_s, Camera camera)
{
    View view = view_at(time_s, camera, RECORDER_STAGE);
    recorder_observe(time_s, &view, (Location){0});
}

static void draw_aircraft(void)
{
    for (int pace = 0; pace < PACES; pace++)
        if (!race.chase || pace == race.follow)
            draw_mesh(race.meshes[pace], transform_matrix(race.poses[pace]), (Colour){1, 1, 1, 1});
}

// Beads at equal steps of time: where they crowd, the aircraft is slow.
static void draw_curve(void)
{
    enum { BEADS = 48, POINTS = 193 };
    Instance beads[BEADS];
    for (int i = 0; i < BEADS; i++) {
        mat4s place = glms_translate_make(circuit_point(circuit(), race.follow, (double)i / BEADS));
        beads[i] =
            (Instance){glms_scale_uni(place, race.chase ? 0.3f : 0.9f), colour_series(race.follow)};
    }
    draw_instances(draw_stock(STOCK_BEAD), NULL, beads, BEADS);

    vec3s line[POINTS], below[POINTS];
    for (int i = 0; i < POINTS; i++) {
        line[i] = spline_point(&circuit()->spline, (float)i / (POINTS - 1));
        below[i] = v3(line[i].x, line[i].y, 0);
    }
    draw_path(below, POINTS, 1, COLOUR_FAINT);
    draw_path(line, POINTS, 1.5f, COLOUR_MUTED);
}

// Where the top of the aircraft will point, all round the lap.
static void draw_tops(void)
{
    enum { TOPS = 144 };
    for (int i = 0; i < TOPS; i++) {
        Transform pose =
            circuit_pose(circuit(), race.follow, race.lap_s * i / TOPS, race.lap_s, race.banked);
        vec3s top = glms_quat_rotatev(pose.rotation, v3(0, 0, 5));
        draw_line(pose.position, glms_vec3_add(pose.position, top), 1.5f, COLOUR_GREEN);
    }
}

static void draw_points(const View *view)
{
    const vec3s *points = circuit()->points;
    int count = circuit()->spline.count;
    for (int i = 0; i < count; i++) {
        bool on_curve = circuit_passes_through(circuit(), i);
        if (on_curve)
            draw_dashed_line(points[i], v3(points[i].x, points[i].y, 0), 1, COLOUR_FAINT);
        else
            draw_line(points[i], points[(i + 1) / 3 * 3 % count], 1, COLOUR_PINK);
        if (!race.chase)
            controls_handle(i, view, points[i], v3(0, 0, race.lift ? 0 : 1),
                            on_curve ? COLOUR_YELLOW : COLOUR_PINK);
    }
}

static void draw(const Frame *frame)
{
    View view = view_at(frame->time_s, frame->camera, frame->stage);
    draw_begin(&view);
    draw_ground((Ground){.radius = 120, .spacing = 10, .z_up = true});
    draw_ground_shadows_begin();
    draw_aircraft();
    draw_shadows_end();
    draw_aircraft();
    draw_curve();
    if (race.loop || race.minimal)
        draw_tops();
    draw_points(&view);

    recorder_draw(frame);
    if (frame->overlay)
        return; // The graph's legend names the colours.

    vec2s corner = rect_point(rect_inset(frame->stage, 18), 0, 1);
    canvas_text(v2(corner.x, corner.y - 20), (TextStyle){.colour = colour_series(BY_ARC_LENGTH)},
                "by arc length");
    canvas_text(corner, (TextStyle){.colour = colour_series(BY_PARAMETER)}, "by parameter");
}

static void draw_ghost(const Frame *frame)
{
    View view = view_at(frame->time_s, frame->camera, frame->stage);
    draw_begin(&view);
    Transform ghost = transform_identity();
    for (int pace = 0; pace < PACES; pace++)
        if (ghost_position(frame->ghost, PACE_NAMES[pace], frame->time_s, &ghost.position) &&
            ghost_rotation(frame->ghost, PACE_NAMES[pace], frame->time_s, &ghost.rotation))
            draw_mesh(race.meshes[pace], transform_matrix(ghost), (Colour){1, 1, 1, GHOST_ALPHA});
}

const Scene SPLINE_SCENE = {
    .name = "spline",
    .title = "Equal steps of u are not equal distances",
    .caption = "Drag the points. Both aircraft take the same time for a lap, but only the blue one "
               "keeps its speed. Press l for a loop, and m to fly it with no flip.",
    .exercises = "3.3 3.4 3.5 3.7",
    .params = PARAMS,
    .actions = RECORDER_ACTIONS,
    .watches = WATCHES,
    .current_timing = current_timing,
    .camera = {.target = {{0, -8, 12}}, .radius = 76, .yaw_deg = 0, .pitch_deg = 38, .z_up = true},
    .start = start,
    .stop = stop,
    .changed = changed,
    .touch = touch,
    .update = update,
    .observe = observe,
    .report = report,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
