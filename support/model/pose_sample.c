// pose_sample.c: a clip's pose at a time. Every character on the screen comes through here in every
// frame, so it looks for the keys once, and takes the rotations four at a time.
#include "anim/segment.h"
#include "math/rotation.h"
#include "model/pose.h"
#include "tuned/slerp_four.h"

// Where the time lies among the keys of one channel. The next most likely has keys at the same
// times.
typedef struct {
    const double *times_s;
    int key_count;
    Segment segment;
} Place;

static bool has_same_segment(const Place *place, const Channel *channel, double time_s)
{
    int from = place->segment.from, to = place->segment.to;
    return place->key_count > 0 && to < channel->key_count &&
           channel->times_s[from] == place->times_s[from] &&
           channel->times_s[to] == place->times_s[to] && place->times_s[from] <= time_s &&
           time_s < place->times_s[to];
}

static void find_place(Place *place, const Channel *channel, double time_s)
{
    if (!has_same_segment(place, channel, time_s))
        place->segment = segment_at(PLAIN_TIMES(channel->times_s, channel->key_count), time_s);
    place->times_s = channel->times_s;
    place->key_count = channel->key_count;
}

static versors unit_rotation(const float xyzw[4])
{
    return glms_quat_normalize((versors){{xyzw[0], xyzw[1], xyzw[2], xyzw[3]}});
}

// Rotations that wait until there are four.
typedef struct {
    const float *from[4], *to[4];
    float u[4];
    versors *results[4];
    int count;
} Turns;

static void finish_turns(Turns *turns)
{
    for (int i = turns->count; i < 4; i++) { // Spare places repeat the first.
        turns->from[i] = turns->from[0];
        turns->to[i] = turns->to[0];
        turns->u[i] = turns->u[0];
    }
    const float **a = turns->from, **b = turns->to, *u = turns->u;
    Four from[] = {four_at(a[0]), four_at(a[1]), four_at(a[2]), four_at(a[3])};
    Four to[] = {four_at(b[0]), four_at(b[1]), four_at(b[2]), four_at(b[3])};
    Four between[4];
    FourBits was_short = slerp_four(from, to, (Four){u[0], u[1], u[2], u[3]}, between);
    for (int i = 0; i < turns->count; i++) {
        if (was_short[i])
            memcpy(turns->results[i]->raw, &between[i], sizeof(Four));
        else
            *turns->results[i] = rotation_slerp(unit_rotation(a[i]), unit_rotation(b[i]), u[i]);
    }
    turns->count = 0;
}

static void add_turn(Turns *turns, const Channel *channel, Segment segment, versors *result)
{
    int i = turns->count++;
    turns->from[i] = &channel->values[4 * (size_t)segment.from];
    turns->to[i] = &channel->values[4 * (size_t)segment.to];
    turns->u[i] = segment.u;
    turns->results[i] = result;
    if (turns->count == 4)
        finish_turns(turns);
}

static vec3s *vector_of(Transform *transform, const Channel *channel)
{
    return channel->kind == CHANNEL_SCALE ? &transform->scale : &transform->position;
}

static void lerp_vector(const Channel *channel, Segment segment, vec3s *result)
{
    const float *a = &channel->values[3 * (size_t)segment.from];
    const float *b = &channel->values[3 * (size_t)segment.to];
    float u = segment.u;
    *result = v3((1 - u) * a[0] + u * b[0], (1 - u) * a[1] + u * b[1], (1 - u) * a[2] + u * b[2]);
}

// Morph weights, steps and cubics.
static void sample_plainly(Pose *pose, const Channel *channel, double time_s)
{
    if (channel->kind == CHANNEL_WEIGHTS) {
        channel_sample(channel, time_s, &pose->weights[channel->target]);
        return;
    }
    Transform *transform = &pose->transforms[channel->target];
    if (channel->kind == CHANNEL_ROTATION) {
        channel_sample(channel, time_s, transform->rotation.raw);
        transform->rotation = unit_rotation(transform->rotation.raw);
    } else {
        channel_sample(channel, time_s, vector_of(transform, channel)->raw);
    }
}

static bool is_linear_transform(const Channel *channel)
{
    return channel->kind != CHANNEL_WEIGHTS && channel->interpolation == INTERPOLATE_EASED;
}

// Samples `first`, and those after it that share its times. Returns the next channel.
static const Channel *sample_alike(Transform *transforms, const Channel *first, const Channel *end,
                                   Segment segment, Turns *turns)
{
    const double *times_s = first->times_s;
    int key_count = first->key_count;
    const Channel *channel = first;
    do {
        Transform *transform = &transforms[channel->target];
        if (channel->kind == CHANNEL_ROTATION)
            add_turn(turns, channel, segment, &transform->rotation);
        else
            lerp_vector(channel, segment, vector_of(transform, channel));
        channel++;
    } while (channel < end && channel->times_s == times_s && channel->key_count == key_count &&
             is_linear_transform(channel));
    return channel;
}

void pose_sample(Pose *pose, const Clip *clip, double time_s)
{
    Place place = {0};
    Turns turns = {0};
    const Channel *channel = clip->channels, *end = clip->channels + clip->channel_count;
    while (channel < end) {
        if (is_linear_transform(channel)) {
            find_place(&place, channel, time_s);
            channel = sample_alike(pose->transforms, channel, end, place.segment, &turns);
        } else {
            sample_plainly(pose, channel++, time_s);
        }
    }
    if (turns.count > 0)
        finish_turns(&turns);
}
