// transition.c: three ways to change from one clip to another, side by side.
#include "anim/wrap.h"
#include "app/actor.h"
#include "inertia.h"
#include "model/figure.h"
#include "scenes.h"

enum { CUT, CROSSFADE, INERTIALIZED, WAYS };
static const float STEP_S = 0.002f;

static Actor actor;
static double every_s;
static float blend_s, speeds[WAYS];
static Stance stances[WAYS];

static const Param PARAMS[] = {
    {.name = "blend",
     .unit = "s",
     .help = "how long a change takes",
     .value = &blend_s,
     .min = 0.05,
     .max = 1,
     .initial = 0.5},
    {.name = "every",
     .unit = "s",
     .help = "the time between changes",
     .seconds = &every_s,
     .min = 1,
     .max = 3,
     .initial = 1.4},
    {0},
};

static const Watch WATCHES[] = {
    {.name = "cut", .unit = "m/s", .value = &speeds[CUT], .plot = "joint speed (m/s)"},
    {.name = "crossfade", .unit = "m/s", .value = &speeds[CROSSFADE], .plot = "joint speed (m/s)"},
    {.name = "inertialized",
     .unit = "m/s",
     .value = &speeds[INERTIALIZED],
     .plot = "joint speed (m/s)"},
    {0},
};

static Figure wave(double time_s)
{
    return figure_wave(figure_stand(), time_s, 1);
}

static Figure jump(double time_s)
{
    return figure_jump(time_s / 1.2);
}

static const Role ROLE = {.motions = {jump, wave}, .length_s = {6, 6}};

static void close_files(void)
{
    actor_close(&actor);
}

static bool open_files(Files files, Problems *problems)
{
    return actor_open(&actor, &ROLE, files, problems);
}

// The clips take turns. Each plays on the spot, from its start, and swings if it is too short.
static Stance playing(double turn, double since_s)
{
    int clip = (int)fmod(turn, 2);
    Stance stance =
        actor_pose(&actor, clip, wrap_time(WRAP_SWING, since_s + STEP_S, 0, actor.length_s[clip]));
    stance.joints[0].position.x = stance.joints[0].position.z = 0;
    return stance;
}

static Stance pose(int way, double time_s)
{
    double turn = floor(time_s / every_s);
    float since_s = (float)(time_s - turn * every_s);
    Stance stance = playing(turn, since_s);
    if (turn > 0 && way == CROSSFADE)
        actor_blend(&actor, &stance, playing(turn - 1, every_s + since_s),
                    1 - glm_smoothstep(0, blend_s, since_s));
    if (turn > 0 && way == INERTIALIZED) {
        // A game would record these once, at the cut, and never sample the old clip again.
        Stance from[2] = {playing(turn - 1, every_s - STEP_S), playing(turn - 1, every_s)};
        Stance to[2] = {playing(turn, -STEP_S), playing(turn, 0)};
        for (int j = 0; j < actor.joint_count; j++) {
            Cut cut = {from[0].joints[j], from[1].joints[j], to[0].joints[j], to[1].joints[j],
                       STEP_S};
            stance.joints[j] = inertia_apply(&cut, stance.joints[j], since_s, blend_s);
        }
    }
    return actor_place(&actor, stance);
}

// The speed is the joints' mean, over one frame of a film: a cut has none at a single moment.
static void update(double time_s)
{
    const float FRAME_S = 1 / 24.0f;
    for (int way = 0; way < WAYS; way++) {
        Stance later = pose(way, time_s + FRAME_S);
        stances[way] = pose(way, time_s);
        float moved_m = 0;
        for (int j = 0; j < actor.joint_count; j++)
            moved_m += glms_vec3_distance(stances[way].points[j], later.points[j]);
        speeds[way] = moved_m / FRAME_S / (float)actor.joint_count;
    }
}

static void draw(const Frame *frame)
{
    bool open = inertia_fade(v3(1, 0, 0), v3(0, 0, 0), 0, 1).x == 0;
    const char *labels[WAYS] = {"cut", "cross-fade", open ? "5.7 is open" : "inertialized"};
    for (int way = 0; way < WAYS; way++)
        actor_draw(&actor, &stances[way], frame, way, WAYS, labels[way]);
}

static const Opener OPENER = {
    .extensions = ".bvh",
    .open = open_files,
    .close = close_files,
};

const Scene TRANSITION_SCENE = {
    .name = "transition",
    .title = "Three ways to change from clip to clip",
    .caption = "A cut jolts. A cross-fade plays both clips. Inertialization plays only the new "
               "one, and fades the jolt.",
    .exercises = "5.7",
    .params = PARAMS,
    .watches = WATCHES,
    .timing = {.length_s = 4},
    .camera = {.target = {{0, 0.98f, 0}}, .radius = 1.25f, .yaw_deg = 15, .pitch_deg = 10},
    .opener = &OPENER,
    .update = update,
    .draw = draw,
};
