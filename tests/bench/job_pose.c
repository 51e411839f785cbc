// From a time to world matrices: 64 joints, each with keys of position, rotation and scale.
#include "bench.h"
#include "graph/graph.h"
#include "model/pose.h"
#include "peers.h"
#include "tuned/joints.h"

enum { JOINTS = 64, KEYS = 121, KEYS_A_SECOND = 30, FRAMES = 240, ROUNDS = 201 };

static Graph *graph;
static Node *nodes[JOINTS];
static bool moves[JOINTS];
static Clip clip;
static Pose pose;

// Each joint swings by up to a radian, once a second or so.
static void key_joint(int joint, Channel channels[3], unsigned *seed)
{
    vec3s axis = v3(bench_random(seed), bench_random(seed), 1);
    float rate = 6 + 2 * bench_random(seed);
    for (int k = 0; k < KEYS; k++) {
        float swing = sinf(rate * (float)k / KEYS_A_SECOND + (float)joint);
        for (int i = 0; i < 3; i++) {
            channels[i].times_s[k] = (double)k / KEYS_A_SECOND;
            channels[CHANNEL_POSITION].values[3 * k + i] = 0.1f * axis.raw[i] + 0.01f * swing;
            channels[CHANNEL_SCALE].values[3 * k + i] = 1 + 0.01f * swing;
        }
        for (int i = 0; i < 4; i++)
            channels[CHANNEL_ROTATION].values[4 * k + i] = glms_quatv(swing, axis).raw[i];
    }
}

// Eight limbs of eight joints.
static void build(void)
{
    unsigned seed = 1;
    graph = graph_new();
    pose = pose_new(JOINTS, 0);
    for (int joint = 0; joint < JOINTS; joint++) {
        int parent = joint == 0 ? -1 : joint % 8 == 0 ? 0 : joint - 1;
        nodes[joint] = node_add(parent < 0 ? graph->root : nodes[parent], (NodeDef){0});
        moves[joint] = true;
        Channel channels[3];
        for (ChannelKind kind = CHANNEL_POSITION; kind <= CHANNEL_SCALE; kind++)
            channels[kind] =
                channel_new(kind, joint, INTERPOLATE_EASED, KEYS, 3 + (kind == CHANNEL_ROTATION));
        key_joint(joint, channels, &seed);
        peer_pose_add(parent, KEYS, channels[0].times_s, channels[CHANNEL_POSITION].values,
                      channels[CHANNEL_ROTATION].values, channels[CHANNEL_SCALE].values);
        for (int i = 0; i < 3; i++) { // As the readers of files add them.
            clip_add(&clip, channels[i]);
            clip_share_times(&clip);
        }
    }
}

static double time_of(int frame)
{
    return (frame + 0.4) / 60.5;
}

static void ours(void *unused)
{
    (void)unused;
    for (int frame = 0; frame < FRAMES; frame++) {
        pose_sample(&pose, &clip, time_of(frame));
        joints_set_transforms(nodes, pose.transforms, moves, JOINTS);
        graph_update(graph, time_of(frame));
    }
}

static void peer(void *unused)
{
    (void)unused;
    for (int frame = 0; frame < FRAMES; frame++)
        peer_pose_update(time_of(frame));
}

int main(void)
{
    build();
    bench_race((Race){"pose", ours, peer, NULL, ROUNDS, "ns a joint",
                      .per_second = 1e9 / (FRAMES * JOINTS)});
    for (int joint = 0; joint < JOINTS; joint++) {
        vec3s theirs;
        peer_pose_position(joint, theirs.raw);
        float error = glms_vec3_distance(theirs, graph_world_position(nodes[joint]));
        bench_agree(error < 1e-5f, "pose: joint %d is %g apart", joint, error);
    }
    return 0;
}
