#include "app/window/frame.h"

#include "app/overlay/overlay.h"
#include "app/run/comparison.h"
#include "app/run/soundtrack.h"
#include "app/run/timeline.h"
#include "app/run/viewpoint.h"
#include "app/scene.h"
#include "app/window/mouse.h"
#include "geom/bounds.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/rect.h"
#include "gfx/screen.h"
#include "gfx/sky.h"
#include "math/view.h"
#include "ui/control_list.h"
#include "ui/controls.h"
#include "ui/ghost.h"

#include <string.h>

enum { FRAMING_PROBES = 12, MAX_MARKERS = 200 };

Rect frame_stage(const App *app)
{
    if (app->options.no_overlay)
        return screen_area();
    return overlay_layout(app).stage;
}

static Frame frame_on(const App *app, Rect stage)
{
    // Scenes are composed for a wide stage. An upright one must stand further back.
    Camera camera = app->camera;
    if (screen_is_small() && stage.height > stage.width)
        camera.radius *= 1.2f;
    return (Frame){
        .time_s = timeline_shown_s(&app->timeline),
        .stage = stage,
        .camera = camera,
        .view = view_from_camera(camera, stage),
        .mouse = app->mouse.at,
        .overlay = !app->options.no_overlay,
        .ghost = comparison_ghost(app),
    };
}

static void stage_begin(Rect stage)
{
    screen_viewport(stage);
    canvas_clip_begin(stage);
}

static void draw_on_stage(void (*draw)(const Frame *frame), const Frame *frame)
{
    stage_begin(frame->stage);
    draw(frame);
    canvas_clip_end();
}

// The scene is drawn once as the sun sees it. Nothing of that shows, not even its text.
static void cast_shadows(const Scene *scene, const Frame *frame, Sky sky)
{
    draw_sunlight_begin(&frame->view, sky_lighting(sky));
    draw_on_stage(scene->draw, frame);
    canvas_flush();
    draw_shadows_end();
}

// Draws the scene at several times, from too far off to cull any of it, to learn how much room it
// takes. A simulation is taken as it stands.
static void frame_what_is_drawn(App *app, Rect stage)
{
    const Scene *scene = app->scene;
    Frame frame = frame_on(app, stage);
    frame.camera.radius = MEASURE_FROM_M;
    frame.view = view_from_camera(frame.camera, stage);
    Measure measure = {0};
    draw_measure(&measure);
    draw_on_stage(scene->draw, &frame);
    for (int i = 0; measure.used && !scene->simulation && i <= FRAMING_PROBES; i++) {
        double probe_s = timeline_timing(&app->timeline).length_s * i / (FRAMING_PROBES - 1);
        frame.time_s = i < FRAMING_PROBES ? probe_s : timeline_shown_s(&app->timeline);
        if (scene->update)
            scene->update(frame.time_s);
        draw_on_stage(scene->draw, &frame);
    }
    draw_measure(NULL);
    canvas_flush();
    if (bounds_radius(measure.bounds) > 0)
        app->camera = (Camera){.target = bounds_centre(measure.bounds),
                               .radius = bounds_radius(measure.bounds),
                               .yaw_deg = 25,
                               .pitch_deg = 18,
                               .z_up = scene->camera.z_up};
}

// To copy into a key.
static void draw_camera_numbers(Camera camera, Rect stage)
{
    stage_begin(stage);
    canvas_text(rect_point(rect_inset(stage, 16), 0, 0), (TextStyle){.backed = true},
                "target %.2f, %.2f, %.2f  radius %.2f  yaw %.0f  pitch %.0f", camera.target.x,
                camera.target.y, camera.target.z, camera.radius, camera.yaw_deg, camera.pitch_deg);
    canvas_clip_end();
}

typedef struct {
    const Frame *frame;
    int count;
} Markers;

static void mark_position(void *context, const char *name, double value)
{
    (void)value;
    Markers *markers = context;
    const char *part = strrchr(name, '.');
    if (!part || strcmp(part, ".x") != 0 || markers->count++ >= MAX_MARKERS)
        return;
    char owner[REPORT_NAME_LENGTH];
    snprintf(owner, sizeof owner, "%.*s", (int)(part - name), name);
    const Frame *frame = markers->frame;
    ghost_mark(frame->ghost, &frame->view, owner, frame->time_s);
}

static void draw_ghost(const Scene *scene, const Frame *frame)
{
    stage_begin(frame->stage);
    Markers markers = {.frame = frame};
    if (scene->draw_ghost)
        scene->draw_ghost(frame);
    else
        scene_report(scene, (Report){.take = mark_position, .context = &markers});
    canvas_clip_end();
}

static void draw_editor_handles(const App *app, const Frame *frame)
{
    stage_begin(frame->stage);
    app->editing.calls->draw_on_stage(app, &frame->view);
    canvas_clip_end();
}

void frame_draw(App *app)
{
    Rect stage = frame_stage(app);
    if (viewpoint_aim(app))
        frame_what_is_drawn(app, stage);
    app->mouse.stage = stage;
    Frame frame = frame_on(app, stage);
    if (frame.overlay)
        soundtrack_outline(app);
    if (frame.overlay || !app->scene->sky_at) // Otherwise the sky covers it all.
        screen_clear(screen_area(), COLOUR_BACKGROUND);
    if (app->scene->sky_at) {
        Sky sky = app->scene->sky_at(frame.time_s);
        // In this order, the driver paints the sky while the shadows are being sent to it.
        sky_paint(sky, &frame.view);
        cast_shadows(app->scene, &frame, sky);
    }
    control_list_begin(frame.mouse, mouse_held(app));
    canvas_note_text(true);
    controls_view(TOUCH_STAGE, &frame.view);

    draw_on_stage(app->scene->draw, &frame);
    draw_sunlight_end();
    if (frame.ghost)
        draw_ghost(app->scene, &frame);
    if (frame.overlay && app->scene->camera_at && !app->timeline.playing && !app->editing.open)
        draw_camera_numbers(app->camera, stage);
    if (frame.overlay && app->editing.calls && !(app->editing.open && app->timeline.playing))
        draw_editor_handles(app, &frame);
    control_list_highlight();
    if (frame.overlay)
        overlay_draw(app);
    canvas_note_text(false);
    canvas_flush();
}

bool frame_single_buffered(const App *app)
{
    return app->scene->buffering && *app->scene->buffering->single;
}

void frame_draw_ahead(const App *app)
{
    if (!app->scene->buffering)
        return;
    Frame frame = frame_on(app, frame_stage(app));
    draw_on_stage(app->scene->buffering->draw_ahead, &frame);
    canvas_flush();
}
