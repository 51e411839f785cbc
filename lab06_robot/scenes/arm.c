// arm.c: a robot as a tree of transforms. Turn a joint, and all that hangs on it follows.
#include "anim/track.h"
#include "base/memory.h"
#include "gfx/draw_graph.h"
#include "gfx/ground.h"
#include "graph/graph.h"
#include "inspector/inspector.h"
#include "inspector/walk.h"
#include "io/file.h"
#include "io/keys.h"
#include "robot_parts.h"
#include "scene/node.h"
#include "scenes.h"
#include "ui/notice.h"

#include <string.h>

static const float KEY_STEP_DEG = 5;
static const float EARTH_TILT_DEG = 23.4f;
static const double EARTH_DAY_S = 12;
static const double POSES_APART_S = 1.5;

// What plays until the user keys poses of their own.
static const float WAVE_DEG[][JOINT_COUNT] = {
    {0, 0, 40, -40}, {60, 30, 100, 10}, {-40, -25, 20, -110}, {-90, 15, 120, -120}};

static struct {
    float angles_deg[JOINT_COUNT];
    float last_deg[JOINT_COUNT]; // As they were before the latest change.
    bool playback, unsaved;
    KeyTable keyed, wave; // A channel for each joint. They outlast the scene, to be saved.
    Walk walk;
    Graph *graph;
    Robot robot;
} arm;

// The joints come first, in the order of `Joint`.
static const Param PARAMS[] = {
    {.name = "base",
     .unit = "deg",
     .help = "turn of the base, about y",
     .value = &arm.angles_deg[JOINT_BASE],
     .min = -360,
     .max = 360,
     .step = 5},
    {.name = "lower_arm",
     .unit = "deg",
     .help = "lean of the lower arm, about z",
     .value = &arm.angles_deg[JOINT_LOWER],
     .min = -90,
     .max = 90,
     .step = 5},
    {.name = "left_arm",
     .unit = "deg",
     .help = "lean of the left arm, about z",
     .value = &arm.angles_deg[JOINT_LEFT],
     .min = -180,
     .max = 180,
     .initial = 40,
     .step = 5},
    {.name = "right_arm",
     .unit = "deg",
     .help = "lean of the right arm, about z",
     .value = &arm.angles_deg[JOINT_RIGHT],
     .min = -180,
     .max = 180,
     .initial = -40,
     .step = 5},
    {.name = "playback", .help = "play the keyed poses", .on = &arm.playback, .key = 'o'},
    {0},
};

// The poses play in a loop, so after the last comes the first again.
static void add_pose(KeyTable *poses, const float angles_deg[JOINT_COUNT])
{
    for (Joint joint = 0; joint < JOINT_COUNT; joint++) {
        if (poses->count == (int)joint)
            key_table_insert_channel(poses, poses->count, PARAMS[joint].name);
        TableChannel *channel = &poses->channels[joint];
        Key key = {
            .time_s = poses->last_s, .value = angles_deg[joint], .easing = EASING_IN_OUT_SINE};
        keys_put(channel, key);
        keys_put(channel,
                 (Key){.time_s = key.time_s + POSES_APART_S, .value = channel->keys[0].value});
    }
    poses->last_s += POSES_APART_S;
    poses->wrap = WRAP_LOOP;
}

static float angle_deg(Joint joint, double time_s)
{
    if (!arm.playback)
        return arm.angles_deg[joint];
    Track track = key_table_track(arm.keyed.count > 0 ? &arm.keyed : &arm.wave, joint);
    return track_sample(&track, time_s);
}

// Moving a joint takes the robot out of playback, or the move would not show.
static void changed(void)
{
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        arm.playback &= arm.angles_deg[joint] == arm.last_deg[joint];
    memcpy(arm.last_deg, arm.angles_deg, sizeof arm.last_deg);
}

static void turn(Joint joint, float steps)
{
    float turned_deg = arm.angles_deg[joint] + steps * KEY_STEP_DEG;
    param_set(&PARAMS[joint], fmodf(turned_deg, 360)); // The base goes round and round.
    changed();
}

#define TURN(name, joint, steps)                                                                   \
    static void name(double time_s)                                                                \
    {                                                                                              \
        (void)time_s;                                                                              \
        turn(joint, steps);                                                                        \
    }

TURN(base_on, JOINT_BASE, 1)
TURN(base_back, JOINT_BASE, -1)
TURN(lower_on, JOINT_LOWER, 1)
TURN(lower_back, JOINT_LOWER, -1)
TURN(left_on, JOINT_LEFT, 1)
TURN(left_back, JOINT_LEFT, -1)
TURN(right_on, JOINT_RIGHT, 1)
TURN(right_back, JOINT_RIGHT, -1)

static void key_pose(double time_s)
{
    float shown_deg[JOINT_COUNT];
    for (Joint joint = 0; joint < JOINT_COUNT; joint++)
        shown_deg[joint] = angle_deg(joint, time_s);
    add_pose(&arm.keyed, shown_deg);
    arm.unsaved = true;
    notice_say("keyed pose %d; o plays the poses", arm.keyed.channels[0].count - 1);
}

static void forget_poses(double time_s)
{
    (void)time_s;
    key_table_free(&arm.keyed);
    arm.unsaved = false;
    notice_say("forgot the keyed poses; z brings them back");
}

static void save_poses(double time_s)
{
    (void)time_s;
    if (arm.keyed.count == 0) {
        notice_say("there is no pose to save; k keys one");
        return;
    }
    char path[FILE_PATH_LENGTH];
    Problems problems = {0};
    file_unused_name("poses", "csv", path);
    if (key_table_write(path, &arm.keyed, &problems)) {
        notice_say("saved %s", path);
        arm.unsaved = false;
    }
    notice_problems(&problems);
}

static void walk_on(double time_s)
{
    (void)time_s;
    arm.walk.stop = (arm.walk.stop + 1) % (arm.graph->count + 1);
    walk_run(&arm.walk, arm.graph);
    inspector_select(arm.walk.at);
}

static const Action ACTIONS[] = {
    {.key = 't', .help = "walk the tree one node on", .run = walk_on},
    {.key = 'k', .help = "key this pose", .run = key_pose},
    {.key = 'x', .help = "forget the keyed poses", .run = forget_poses},
    {.key = 'S',
     .help = "save them as a key table",
     .run = save_poses,
     .saves = true,
     .unsaved = &arm.unsaved},
    {.key = 'a', .help = "turn the base +5 deg", .run = base_on},
    {.key = 'd', .help = "turn the base -5 deg", .run = base_back},
    {.key = 'w', .help = "lower arm +5 deg", .run = lower_on},
    {.key = 's', .help = "lower arm -5 deg", .run = lower_back},
    {.key = 'n', .help = "left arm +5 deg", .run = left_on},
    {.key = 'm', .help = "left arm -5 deg", .run = left_back},
    {.key = ',', .help = "right arm +5 deg", .run = right_on},
    {.key = '.', .help = "right arm -5 deg", .run = right_back},
    {0},
};

static void start(void)
{
    arm.graph = graph_new();
    arm.robot = robot_parts_add(arm.graph);
    robot_link(&arm.robot);
    graph_update(arm.graph, 0);
    inspector_start(arm.graph);

    arm.walk = (Walk){0};
    arm.unsaved = false;
    key_table_free(&arm.keyed);
    key_table_free(&arm.wave);
    for (int i = 0; i < COUNT_OF(WAVE_DEG); i++)
        add_pose(&arm.wave, WAVE_DEG[i]);
    memcpy(arm.last_deg, arm.angles_deg, sizeof arm.last_deg);
}

static void stop(void)
{
    graph_free(arm.graph);
}

static void touch(Touch touch)
{
    if (touch.kind == TOUCH_CLICK)
        arm.walk.stop = 0;
    inspector_touch(touch);
}

static void update(double time_s)
{
    const Robot *robot = &arm.robot;
    Node *parts[JOINT_COUNT] = {robot->base, robot->lower_arm, robot->left_arm, robot->right_arm};
    for (Joint joint = 0; joint < JOINT_COUNT; joint++)
        node_set_matrix(parts[joint], robot_joint_matrix(joint, glm_rad(angle_deg(joint, time_s))));

    float spin_rad = (float)(2 * GLM_PI * fmod(time_s / EARTH_DAY_S, 1));
    versors tilt = glms_quat(glm_rad(-EARTH_TILT_DEG), 0, 0, 1);
    node_set_rotation(robot->earth, glms_quat_mul(tilt, glms_quat(spin_rad, 0, 1, 0)));

    // Where other scenes call graph_update, this one runs the traversal of exercise 6.3.
    walk_run(&arm.walk, arm.graph);
}

static void draw(const Frame *frame)
{
    inspector_begin(frame);
    draw_ground((Ground){0});
    if (arm.walk.at >= 0) {
        walk_draw(&arm.walk, arm.graph, frame);
        return;
    }
    draw_graph(arm.graph, (GraphStyle){.highlight = inspector_selected(), .shadows = true});
    inspector_end(frame);
}

const Scene ARM_SCENE = {
    .name = "arm",
    .title = "A robot is a tree of transforms",
    .caption =
        "Turn a joint, and all below it follows. The Earth is no child of the robot, so it stays.",
    .exercises = "6.1 6.2 6.3",
    .params = PARAMS,
    .actions = ACTIONS,
    .timing = {.length_s = 12},
    .camera = {.target = {{0.2f, 1.8f, 0}}, .radius = 3.3f, .yaw_deg = 15, .pitch_deg = 16},
    .start = start,
    .stop = stop,
    .changed = changed,
    .touch = touch,
    .update = update,
    .report = inspector_report,
    .draw = draw,
    .draw_ghost = inspector_draw_ghost,
};
