// rotations.c: Euler angles, normalised lerp and slerp make the same turn side by side.
#include "aircraft.h"
#include "anim/wrap.h"
#include "geom/mesh.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/ground.h"
#include "gfx/lines.h"
#include "gfx/rect.h"
#include "math/rotation.h"
#include "math/view.h"
#include "scenes.h"
#include "turn.h"
#include "ui/ghost.h"
#include "ui/plot.h"
#include "ui/report.h"

enum { TURN_S = 3, POINTS = 65 };
static const char *const NAMES[TURN_METHODS] = {"slerp", "nlerp", "euler"};
static const char *const LABELS[TURN_METHODS] = {"slerp", "normalised lerp", "Euler angles"};

static struct {
    vec3s to_deg;
    vec3s last_deg; // As it was before the latest change.
    bool gimbal_lock, long_way;

    Turn turn;
    Mesh *meshes[TURN_METHODS];
    float u, speed_deg_s[TURN_METHODS];
    versors rotations[TURN_METHODS];
} show;

static const Param PARAMS[] = {
    {.name = "yaw",
     .unit = "deg",
     .help = "the last key's turn about z",
     .value = &show.to_deg.z,
     .min = -180,
     .max = 180,
     .initial = 150,
     .step = 10},
    {.name = "pitch",
     .unit = "deg",
     .help = "about y; below 0 the nose rises",
     .value = &show.to_deg.y,
     .min = -90,
     .max = 90,
     .initial = -40,
     .step = 10},
    {.name = "roll",
     .unit = "deg",
     .help = "about x",
     .value = &show.to_deg.x,
     .min = -180,
     .max = 180,
     .initial = 110,
     .step = 10},
    {.name = "gimbal_lock",
     .help = "in place of the sliders: from nose up, tip over to one side",
     .on = &show.gimbal_lock,
     .key = 'l'},
    {.name = "long_way",
     .help = "mistake: no test for the shorter way",
     .on = &show.long_way,
     .key = 'w'},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "u", .value = &show.u},
    {.name = "euler.speed", .unit = "deg/s", .value = &show.speed_deg_s[TURN_EULER]},
    {.name = "nlerp.speed", .unit = "deg/s", .value = &show.speed_deg_s[TURN_NLERP]},
    {.name = "slerp.speed", .unit = "deg/s", .value = &show.speed_deg_s[TURN_SLERP]},
    {0},
};

static void changed(void)
{
    // Moving a slider goes back to the sliders' keys, or the move would not show.
    show.gimbal_lock &= glms_vec3_eqv(show.to_deg, show.last_deg);
    show.last_deg = show.to_deg;

    // With the nose straight up, the roll ring and the yaw ring turn about one axis, and no ring
    // can tip the aircraft sideways. Two must swing a quarter turn before the third can do it.
    vec3s from_deg = show.gimbal_lock ? v3(0, -90, 0) : v3(0, 0, 0);
    vec3s to_deg = show.gimbal_lock ? v3(90, 0, -90) : show.to_deg;
    show.turn = (Turn){glms_vec3_scale(from_deg, glm_rad(1)), glms_vec3_scale(to_deg, glm_rad(1)),
                       show.long_way};
}

static void start(void)
{
    for (int method = 0; method < TURN_METHODS; method++)
        show.meshes[method] = aircraft_mesh(colour_series(method));
    show.last_deg = show.to_deg;
    changed();
}

static void stop(void)
{
    for (int method = 0; method < TURN_METHODS; method++)
        mesh_free(show.meshes[method]);
}

static float speed_deg_s(TurnMethod method, float u)
{
    return glm_deg(turn_rate_rad(show.turn, method, u)) / TURN_S;
}

static void update(double time_s)
{
    show.u = (float)(wrap_time(WRAP_SWING, time_s, 0, TURN_S) / TURN_S);
    for (TurnMethod method = 0; method < TURN_METHODS; method++) {
        show.rotations[method] = turn_rotation(show.turn, method, show.u);
        show.speed_deg_s[method] = speed_deg_s(method, show.u);
    }
}

static void report(Report *report)
{
    for (int method = 0; method < TURN_METHODS; method++)
        report_rotation(report, NAMES[method], show.rotations[method]);
}

// From left to right they get better: Euler angles come first.
static View view_of(TurnMethod method, const Frame *frame)
{
    Rect row = frame->stage;
    row.height *= 0.56f;
    rect_cut_top(&row, 30);
    return view_from_camera(frame->camera, rect_cell(row, 3, 1, TURN_METHODS - 1 - (int)method));
}

// Each ring lies across the axis that its angle turns about, and is carried by those outside it.
static void draw_gimbals(const View *view)
{
    vec3s angles_rad = turn_angles_rad(show.turn, show.u);
    vec3s yaw_axis = v3(0, 0, 1);
    vec3s pitch_axis = glms_vec3_rotate(v3(0, 1, 0), angles_rad.z, yaw_axis);
    vec3s roll_axis = glms_quat_rotatev(rotation_from_euler(angles_rad), v3(1, 0, 0));
    draw_circle(v3(0, 0, 0), yaw_axis, 1.4f, 2, COLOUR_BLUE);
    draw_circle(v3(0, 0, 0), pitch_axis, 1.3f, 2, COLOUR_YELLOW);
    draw_circle(v3(0, 0, 0), roll_axis, 1.2f, 2, COLOUR_RED);

    vec2s foot = rect_point(view->area, 0.5f, 0.96f);
    TextStyle style = {.size = TEXT_SMALL, .align = ALIGN_CENTRE};
    if (fabsf(glms_vec3_dot(roll_axis, yaw_axis)) > cosf(glm_rad(5))) {
        canvas_text(foot, style, "locked: roll is yaw");
        return;
    }
    const Colour colours[] = {COLOUR_BLUE, COLOUR_YELLOW, COLOUR_RED};
    for (int i = 0; i < 3; i++) {
        style.colour = colours[i];
        canvas_text(v2(foot.x + 44 * (float)(i - 1), foot.y), style, "%s", PARAMS[i].name);
    }
}

static void draw_method(TurnMethod method, const Frame *frame)
{
    View view = view_of(method, frame);
    draw_begin(&view);
    draw_ground((Ground){.centre = {{0, 0, -1.2f}}, .radius = 1.7f, .spacing = 0.4f, .z_up = true});
    draw_mesh(show.meshes[method], glms_quat_mat4(show.rotations[method]), (Colour){1, 1, 1, 1});

    // The way that the nose goes, from key to key.
    vec3s trace[POINTS];
    for (int i = 0; i < POINTS; i++)
        trace[i] = glms_quat_rotatev(turn_rotation(show.turn, method, (float)i / (POINTS - 1)),
                                     v3(1.1f, 0, 0));
    for (int i = 0; i < POINTS; i += 8)
        draw_mesh(draw_stock(STOCK_BEAD), glms_scale_uni(glms_translate_make(trace[i]), 0.035f),
                  COLOUR_TEXT);
    draw_path(trace, POINTS, 1.5f, COLOUR_TEXT);

    if (method == TURN_EULER)
        draw_gimbals(&view);
    canvas_text(v2(rect_point(view.area, 0.5f, 0).x, view.area.y - 10),
                (TextStyle){.align = ALIGN_CENTRE, .colour = colour_series(method)}, "%s",
                LABELS[method]);
}

static void draw_speeds(Rect area, const Dump *ghost)
{
    vec2s curves[TURN_METHODS][POINTS];
    float fastest_deg_s = 10;
    for (TurnMethod method = 0; method < TURN_METHODS; method++) {
        for (int i = 0; i < POINTS; i++) {
            float u = (float)i / (POINTS - 1);
            curves[method][i] = v2(u, speed_deg_s(method, u));
            if (method !=
                TURN_SLERP) // A right slerp is never the fastest; a snapping one is far off.
                fastest_deg_s = fmaxf(fastest_deg_s, curves[method][i].y);
        }
    }
    Plot plot = plot_begin(area, (Axis){"progress u", 0, 1},
                           (Axis){"angular speed (deg/s)", 0, 1.15f * fastest_deg_s});
    for (int method = 0; method < TURN_METHODS; method++) {
        plot_curve(&plot, curves[method], POINTS, colour_series(method));
        ghost_plot(ghost, &plot, WATCHES[TURN_METHODS - method].name, TURN_S);
        plot_dot(&plot, v2(show.u, show.speed_deg_s[method]), colour_series(method));
    }
}

static void draw(const Frame *frame)
{
    for (TurnMethod method = 0; method < TURN_METHODS; method++)
        draw_method(method, frame);
    Rect stage = frame->stage;
    draw_speeds(rect_inset(rect_cut_bottom(&stage, 0.43f * stage.height), 8), frame->ghost);
}

static void draw_ghost(const Frame *frame)
{
    for (TurnMethod method = 0; method < TURN_METHODS; method++) {
        View view = view_of(method, frame);
        draw_begin(&view);
        versors ghost;
        if (ghost_rotation(frame->ghost, NAMES[method], frame->time_s, &ghost))
            draw_mesh(show.meshes[method], glms_quat_mat4(ghost), (Colour){1, 1, 1, GHOST_ALPHA});
    }
}

const Scene ROTATIONS_SCENE = {
    .name = "rotations",
    .title = "Three ways to turn between two keys",
    .caption = "The beaded line is the way of the nose, marked at equal times. Only slerp is both "
               "direct and even. Try l and w.",
    .exercises = "3.2",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = 2 * TURN_S},
    .camera =
        {.target = {{0, 0, -0.1f}}, .radius = 1.5f, .yaw_deg = 140, .pitch_deg = 24, .z_up = true},
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .report = report,
    .draw = draw,
    .draw_ghost = draw_ghost,
};
