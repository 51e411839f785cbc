// The scene `model`: a file from a 3D editor or a capture studio, played by the kit's own code.

#include "model/model.h"
#include "anim/skin.h"
#include "anim/wrap.h"
#include "app/open_model.h"
#include "extent.h"
#include "geom/bounds.h"
#include "gfx/canvas.h"
#include "gfx/draw.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "gfx/rect.h"
#include "graph/graph.h"
#include "import/model_file.h"
#include "inspector/inspector.h"
#include "meta/feature.h"
#include "meta/meta.h"
#include "model/puppet.h"
#include "model_meta.h"
#include "registry.h"
#include "scene/draw_order.h"
#include "scenes.h"
#include "skeleton.h"
#include "skin_choice.h"
#include "ui/notice.h"

enum { UP_AUTO, UP_Y, UP_Z };
static const char *const UP_NAMES[] = {"auto", "y", "z", NULL};
static const char *const NO_CLIPS[] = {"none", NULL};

static struct {
    OpenModel file;
    Meta meta;

    int clip, wrap, up, method;
    double fade_s;
    bool bones, follow;
    Wind wind;

    Graph *graph;
    Puppet *puppet;
    Skeleton *skeleton;
    Features features;
    Extent extent;

    int fading_from, fading_to; // The clips of the last cross-fade, or -1.
    double change_s;
} play;

static Playing playing(void)
{
    Playing now = {.clip = open_model_clip(&play.file, play.clip), .wrap = (Wrap)play.wrap};
    if (play.fading_to == play.clip) {
        now.before = open_model_clip(&play.file, play.fading_from);
        now.change_s = play.change_s;
        now.fade_s = play.fade_s;
    }
    return now;
}

static void cross_fade(double time_s)
{
    if (play.file.model->clip_count < 2) {
        notice_say("this model has no other clip");
        return;
    }
    play.fading_from = play.clip;
    play.fading_to = play.clip = (play.clip + 1) % play.file.model->clip_count;
    play.change_s = time_s;
}

static Param params[] = {
    {.name = "clip", .help = "by name or by number", .choice = &play.clip, .choices = NO_CLIPS},
    {.name = "loop",
     .help = "at the clip's end",
     .choice = &play.wrap,
     .choices = WRAP_NAMES,
     .initial = WRAP_LOOP,
     .key = 'l'},
    {.name = "fade",
     .unit = "s",
     .help = "how long a cross-fade takes",
     .seconds = &play.fade_s,
     .min = 0,
     .max = 3,
     .initial = 0.5},
    {.name = "bones", .help = "show the joints through the skin", .on = &play.bones, .key = 'x'},
    {.name = "follow",
     .help = "the camera goes with a model that travels",
     .on = &play.follow,
     .initial = true},
    {.name = "up", .help = "the file's up axis", .choice = &play.up, .choices = UP_NAMES},
    WIND_PARAMS(play.wind),
    SKINNING_PARAM(play.method),
    {0},
};

static const Action ACTIONS[] = {
    {.key = 'c', .help = "cross-fade to the next clip", .run = cross_fade},
    INSPECTOR_ACTIONS,
    {0},
};

static bool open_files(Files files, Problems *problems)
{
    Model *model = open_model_read(files, problems);
    if (!model || !model_meta_read(files, &play.meta, problems)) {
        model_free(model);
        return false;
    }
    open_model_set(&play.file, model);
    params[0].choices = play.file.clip_names;
    if (play.clip >= model->clip_count)
        play.clip = 0;
    return true;
}

static void close_files(void)
{
    params[0].choices = NO_CLIPS;
    open_model_close(&play.file);
    meta_free(&play.meta);
}

static void start(void)
{
    Problems problems = {0};
    play.fading_from = play.fading_to = -1;
    play.graph = graph_new();
    play.puppet = puppet_new(play.file.model, play.graph->root);
    graph_update(play.graph, 0);
    play.extent = extent_of_puppet(play.puppet, playing().clip);
    play.skeleton = skeleton_new(play.puppet, 0.022f * play.extent.pose_radius);
    graph_update(play.graph, 0);
    model_meta_attach(&play.features, play.graph, &play.meta, &problems);
    inspector_start(play.graph);
    notice_problems(&problems);
}

static void stop(void)
{
    features_detach(&play.features);
    skeleton_free(play.skeleton);
    graph_free(play.graph);
    puppet_free(play.puppet);
}

// Choosing a clip outright ends the cross-fade.
static void changed(void)
{
    if (play.clip != play.fading_to)
        play.fading_to = -1;
}

static void update(double time_s)
{
    skeleton_trace(play.skeleton, playing(), time_s);
    puppet_play(play.puppet, playing(), time_s);
    graph_update(play.graph, time_s);
    features_tick(&play.features, (Conditions){time_s, play.wind});
    play.puppet->skin = skin_choice_method(play.method);
    puppet_deform(play.puppet);
}

static void report(Report *report)
{
    inspector_report(report);
    open_model_report_weights(report, play.file.model, play.puppet->nodes,
                              play.puppet->pose.weights);
    open_model_report_bounds(report, play.puppet);
}

static Timing timing(void)
{
    return open_model_timing(playing().clip, (Wrap)play.wrap);
}

static Camera first_camera(void)
{
    Bounds whole = play.extent.whole;
    return (Camera){.target = bounds_centre(whole),
                    .radius = bounds_radius(whole),
                    .yaw_deg = 30,
                    .pitch_deg = 14};
}

// The user's camera, turned to the file's up axis and moved to where the model now is.
static Camera aimed(Camera camera)
{
    camera.z_up = play.up == UP_AUTO ? play.extent.z_up : play.up == UP_Z;
    if (play.follow && play.extent.leader) {
        int up = camera.z_up ? 2 : 1;
        vec3s target = graph_world_position(play.extent.leader);
        float height = play.extent.whole.high.raw[up] - play.extent.whole.low.raw[up];
        if (height < 3 * play.extent.pose_radius) // Or it would bob with each step.
            target.raw[up] = camera.target.raw[up];
        camera.target = target;
        camera.radius *= 1.15f * play.extent.pose_radius / bounds_radius(play.extent.whole);
    }
    return camera;
}

static void draw_floor(bool z_up)
{
    Bounds whole = play.extent.whole;
    Ground ground = {.centre = bounds_centre(whole), .z_up = z_up};
    ground.centre.raw[z_up ? 2 : 1] = whole.low.raw[z_up ? 2 : 1];
    ground.radius = bounds_radius(whole) + 1.5f * play.extent.pose_radius;
    draw_ground(ground);
}

static void draw_clip_names(Rect picture, double time_s)
{
    Playing now = playing();
    open_model_draw_absence(&play.file, picture);
    if (!now.clip)
        return;
    float share = playing_share(now, time_s);
    vec2s anchor = rect_point(rect_inset(picture, 20), 0.5f, 1);
    TextStyle style = {.align = ALIGN_CENTRE, .max_width = picture.width - 40, .backed = true};
    if (!now.before || share == 1)
        canvas_text(anchor, style, "%s", now.clip->name);
    else
        canvas_text(anchor, style, "%.0f%% %s + %.0f%% %s", 100 * (1 - share), now.before->name,
                    100 * share, now.clip->name);
}

static void draw(const Frame *user_frame)
{
    Frame frame = *user_frame;
    frame.camera = aimed(frame.camera);
    View view = inspector_begin(&frame);

    draw_floor(frame.camera.z_up);
    draw_ground_shadows_begin();
    skeleton_draw_bones(play.skeleton);
    draw_shadows_end();
    draw_graph(
        play.graph,
        (GraphStyle){.sort = draw_order_sort, .shadows = true, .highlight = inspector_selected()});
    skeleton_draw_bones(play.skeleton);
    skeleton_draw_trails(play.skeleton);
    if (play.bones)
        skeleton_draw_x_ray(play.skeleton, &view);
    if (frame.overlay)
        draw_clip_names(view.area, frame.time_s);
    inspector_end(&frame);
}

static const Opener OPENER = {
    .extensions = MODEL_EXTENSIONS,
    .takes_meta = true,
    .open = open_files,
    .close = close_files,
};

const Scene MODEL_SCENE = {
    .name = "model",
    .title = "Animation from an editor",
    .caption = "The file holds the keys; the kit samples them and skins the mesh. Press x to see "
               "the joints, and c to cross-fade to the next clip.",
    .exercises = "6.7 6.11",
    .params = params,
    .actions = ACTIONS,
    .current_timing = timing,
    .first_camera = first_camera,
    .opener = &OPENER,
    .start = start,
    .stop = stop,
    .changed = changed,
    .touch = inspector_touch,
    .update = update,
    .report = report,
    .draw = draw,
    .draw_ghost = inspector_draw_ghost,
};
