#include "app/window/frame.h"

#include "app/ghost.h"
#include "app/overlay/overlay.h"
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/window/mouse.h"
#include "gfx/draw.h"
#include "gfx/rect.h"
#include "gfx/screen.h"

enum { FRAMING_PROBES = 12 };

static bool overlay_shown = true;

void frame_show_overlay(bool shown)
{
    overlay_shown = shown;
}

Rect frame_stage(void)
{
    return overlay_shown ? overlay_layout().stage : screen_area();
}

static Frame frame_on(Rect stage, vec2s mouse)
{
    // Scenes are composed for a wide stage. An upright one must stand further back.
    Camera camera = session.camera;
    if (screen_is_small() && stage.height > stage.width)
        camera.radius *= 1.2f;
    return (Frame){
        .time_s = timeline_shown_s(),
        .stage = stage,
        .camera = camera,
        .view = view_from_camera(camera, stage),
        .mouse = mouse,
        .overlay = overlay_shown,
    };
}

static void draw_on_stage(void (*draw)(const Frame *frame), const Frame *frame)
{
    screen_viewport(frame->stage);
    canvas_clip_begin(frame->stage);
    draw(frame);
    canvas_clip_end();
}

// Draws the scene at several times, from too far off to cull any of it, to learn how much room it
// takes. A simulation is taken as it stands.
static void frame_what_is_drawn(Rect stage)
{
    const Scene *scene = session.scene;
    Frame frame = frame_on(stage, mouse_position());
    frame.camera.radius = MEASURE_FROM_M;
    frame.view = view_from_camera(frame.camera, stage);
    Measure measure = {0};
    draw_measure(&measure);
    draw_on_stage(scene->draw, &frame);
    for (int i = 0; measure.used && !scene->simulation && i <= FRAMING_PROBES; i++) {
        double probe_s = timeline_timing().length_s * i / (FRAMING_PROBES - 1);
        frame.time_s = i < FRAMING_PROBES ? probe_s : timeline_shown_s();
        if (scene->update)
            scene->update(frame.time_s);
        draw_on_stage(scene->draw, &frame);
    }
    draw_measure(NULL);
    canvas_flush();
    if (bounds_radius(measure.bounds) > 0)
        session.camera = (Camera){.target = bounds_centre(measure.bounds),
                                  .radius = bounds_radius(measure.bounds),
                                  .yaw_deg = 25,
                                  .pitch_deg = 18,
                                  .z_up = scene->camera.z_up};
}

static void aim_camera(Rect stage)
{
    static double aimed_s;
    static int aimed_version;
    const Scene *scene = session.scene;
    Camera now = session.camera;
    bool is_new = aimed_version != session.version;
    bool is_unset = !(scene->camera.radius > 0 || now.flat || scene->first_camera) &&
                    now.radius == 1 && now.yaw_deg == 0 && now.pitch_deg == 0 &&
                    glms_vec3_eq(now.target, 0);
    if (scene->camera_at && (is_new || aimed_s != timeline_shown_s()))
        session.camera = scene->camera_at(timeline_shown_s());
    else if (!scene->camera_at && is_new && is_unset)
        frame_what_is_drawn(stage);
    aimed_s = timeline_shown_s();
    aimed_version = session.version;
}

// To copy into a key.
static void draw_camera_numbers(const Frame *frame)
{
    Camera it = session.camera;
    canvas_text(rect_point(rect_inset(frame->stage, 16), 0, 0), (TextStyle){.backed = true},
                "target %.2f, %.2f, %.2f  radius %.2f  yaw %.0f  pitch %.0f", it.target.x,
                it.target.y, it.target.z, it.radius, it.yaw_deg, it.pitch_deg);
}

void frame_draw(void)
{
    Rect stage = frame_stage();
    aim_camera(stage);
    Pointer pointer = mouse_over(stage);
    Frame frame = frame_on(stage, pointer.at);
    control_list_begin(pointer.at, pointer.held);
    canvas_note_text(true);
    controls_view(TOUCH_STAGE, &frame.view);
    screen_clear(screen_area(), COLOUR_BACKGROUND);

    draw_on_stage(session.scene->draw, &frame);
    if (ghost_shown())
        draw_on_stage(ghost_draw, &frame);
    if (overlay_shown && session.scene->camera_at && !timeline_playing())
        draw_on_stage(draw_camera_numbers, &frame);
    control_list_highlight();
    if (overlay_shown)
        overlay_draw();
    canvas_note_text(false);
    canvas_flush();
}

bool frame_single_buffered(void)
{
    return session.scene->single_buffered && *session.scene->single_buffered;
}

void frame_draw_ahead(void)
{
    if (!session.scene->draw_ahead)
        return;
    Frame frame = frame_on(frame_stage(), mouse_position());
    draw_on_stage(session.scene->draw_ahead, &frame);
    canvas_flush();
}
