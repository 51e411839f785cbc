// windsock.c: a meta file attaches behaviour to named nodes, with no recompiling.
#include "base/asset.h"
#include "gfx/canvas.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "graph/graph.h"
#include "inspector/inspector.h"
#include "io/meta_file.h"
#include "meta/feature.h"
#include "meta/meta.h"
#include "meta/wind_features.h"
#include "registry.h"
#include "scenes.h"
#include "ui/notice.h"
#include "windsock_graph.h"

extern const Asset asset_harbour_meta;

static struct {
    Wind wind;
    Meta meta;
    Graph *graph;
    Features features;
} windsock;

static const Param PARAMS[] = {WIND_PARAMS(windsock.wind), {0}};
static const Action ACTIONS[] = {INSPECTOR_ACTIONS, {0}};

static bool open_meta(Files files, Problems *problems)
{
    const Asset *own = &asset_harbour_meta;
    return files.meta ? meta_file_read(files.meta, &windsock.meta, problems)
                      : meta_file_parse(own->bytes, own->name, &windsock.meta, problems);
}

static void close_meta(void)
{
    meta_free(&windsock.meta);
}

static void start(void)
{
    Problems problems = {0};
    windsock.graph = windsock_graph_new();
    features_attach(&windsock.features, windsock.graph, &windsock.meta, REGISTRY, &problems);
    notice_problems(&problems);
    inspector_start(windsock.graph);
}

static void stop(void)
{
    features_detach(&windsock.features);
    graph_free(windsock.graph);
}

static void update(double time_s)
{
    graph_update(windsock.graph, time_s);
    features_tick(&windsock.features, (Conditions){time_s, windsock.wind});
}

// A compass that turns with the camera, with the wind blowing across it.
static void draw_compass(const Frame *frame, Rect picture)
{
    enum { RADIUS = 30 };
    vec2s centre = v2(picture.x + picture.width - 2.2f * RADIUS, picture.y + 1.9f * RADIUS);
    float yaw_rad = glm_rad(frame->camera.yaw_deg);
    vec3s downwind = wind_downwind(windsock.wind);
    vec2s along =
        glms_vec2_rotate(v2(0.85f * RADIUS * downwind.x, 0.85f * RADIUS * downwind.z), yaw_rad);
    TextStyle style = {.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_CENTRE};
    canvas_ring(centre, RADIUS, 1.5f, COLOUR_FAINT);
    canvas_text(glms_vec2_add(centre, glms_vec2_rotate(v2(0, -RADIUS - 11), yaw_rad)), style, "-z");
    canvas_text(glms_vec2_add(centre, glms_vec2_rotate(v2(RADIUS + 11, 0), yaw_rad)), style, "+x");
    canvas_arrow(glms_vec2_sub(centre, along), glms_vec2_add(centre, along), 2.5f, COLOUR_SKY);
    style.colour = COLOUR_SKY;
    canvas_text(v2(centre.x, centre.y + RADIUS + 26), style, "wind %g km/h",
                windsock.wind.speed_kmh);
}

static void draw(const Frame *frame)
{
    View view = inspector_begin(frame);
    draw_ground((Ground){.radius = 10, .spacing = 1});
    draw_graph(windsock.graph, (GraphStyle){.highlight = inspector_selected(), .shadows = true});
    draw_compass(frame, view.area);
    inspector_end(frame);
}

static const Opener OPENER = {
    .takes_meta = true,
    .open = open_meta,
    .close = close_meta,
};

const Scene WINDSOCK_SCENE = {
    .name = "windsock",
    .title = "A meta file attaches code to nodes",
    .caption = "Speed picks a child of each switch. Every swivel points downwind, however the ship "
               "turns and rolls." IN_BROWSER_OR("", " --meta FILE gives rules of your own."),
    .exercises = "6.6",
    .params = PARAMS,
    .actions = ACTIONS,
    .timing = {.length_s = SHIP_LAP_S},
    .camera = {.target = {{0.4f, 1.2f, 0}}, .radius = 5.3f, .yaw_deg = 0, .pitch_deg = 24},
    .opener = &OPENER,
    .start = start,
    .stop = stop,
    .touch = inspector_touch,
    .update = update,
    .report = inspector_report,
    .draw = draw,
    .draw_ghost = inspector_draw_ghost,
};
