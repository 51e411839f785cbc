#include "model/clip.h"

#include "anim/segment.h"
#include "base/memory.h"
#include "math/vectors.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

Channel channel_new(ChannelKind kind, int target, Interpolation interpolation, int key_count,
                    int width)
{
    size_t keys = (size_t)key_count, key_size = (size_t)width * sizeof(float);
    bool has_slopes = interpolation == INTERPOLATE_HERMITE;
    return (Channel){
        .kind = kind,
        .target = target,
        .interpolation = interpolation,
        .key_count = key_count,
        .width = width,
        .times_s = memory_new(keys, sizeof(double)),
        .values = memory_new(keys, key_size),
        .slopes_in = has_slopes ? memory_new(keys, key_size) : NULL,
        .slopes_out = has_slopes ? memory_new(keys, key_size) : NULL,
    };
}

Channel channel_copy(const Channel *channel)
{
    Channel copy = channel_new(channel->kind, channel->target, channel->interpolation,
                               channel->key_count, channel->width);
    size_t size = (size_t)channel->key_count * channel->width * sizeof(float);
    memcpy(copy.times_s, channel->times_s, channel->key_count * sizeof(double));
    memcpy(copy.values, channel->values, size);
    if (copy.slopes_in) {
        memcpy(copy.slopes_in, channel->slopes_in, size);
        memcpy(copy.slopes_out, channel->slopes_out, size);
    }
    return copy;
}

void channel_free(Channel *channel)
{
    if (!channel->borrows_times)
        free(channel->times_s);
    if (channel->borrows_values)
        return;
    free(channel->values);
    free(channel->slopes_in);
    free(channel->slopes_out);
}

void channel_sample(const Channel *channel, double time_s, float *value)
{
    Segment segment = segment_at(PLAIN_TIMES(channel->times_s, channel->key_count), time_s);
    size_t width = (size_t)channel->width;
    size_t from = (size_t)segment.from * width, to = (size_t)segment.to * width;

    if (segment.u == 0 || segment.u == 1 || channel->interpolation == INTERPOLATE_STEP) {
        memcpy(value, &channel->values[segment.u == 1 ? to : from], width * sizeof *value);
        return;
    }
    for (size_t i = 0; i < width; i++) {
        Key a = {.time_s = channel->times_s[segment.from], .value = channel->values[from + i]};
        Key b = {.time_s = channel->times_s[segment.to], .value = channel->values[to + i]};
        if (channel->interpolation == INTERPOLATE_HERMITE) {
            a.slope = channel->slopes_out[from + i];
            b.slope = channel->slopes_in[to + i];
            value[i] = key_hermite(a, b, time_s);
        } else {
            value[i] = key_linear(a, b, time_s);
        }
    }
}

void channel_normalise(Channel *channel)
{
    for (int key = 0; key < channel->key_count; key++) {
        float *q = &channel->values[4 * (size_t)key];
        versors unit = glms_quat_normalize((versors){{q[0], q[1], q[2], q[3]}});
        memcpy(q, unit.raw, sizeof unit.raw);
    }
}

void clip_add(Clip *clip, Channel channel)
{
    clip->channels = memory_grow(clip->channels, &clip->channel_capacity, clip->channel_count + 1,
                                 sizeof channel);
    clip->channels[clip->channel_count++] = channel;

    // A lone key is a constant, which exporters put at any time they please.
    double first_s = channel.times_s[0], last_s = channel.times_s[channel.key_count - 1];
    if (first_s == last_s)
        return;
    bool has_range = clip->first_s < clip->last_s;
    clip->first_s = has_range ? fmin(clip->first_s, first_s) : first_s;
    clip->last_s = has_range ? fmax(clip->last_s, last_s) : last_s;
}

void clip_share_times(Clip *clip)
{
    enum { RECENT = 64 };
    Channel *last = &clip->channels[clip->channel_count - 1];
    for (int back = 1; back < clip->channel_count && back <= RECENT && !last->borrows_times;
         back++) {
        const Channel *other = last - back;
        if (other->key_count == last->key_count &&
            memcmp(other->times_s, last->times_s, (size_t)last->key_count * sizeof(double)) == 0) {
            free(last->times_s);
            last->times_s = other->times_s;
            last->borrows_times = true;
        }
    }
}

void clip_free(Clip *clip)
{
    for (int i = 0; i < clip->channel_count; i++)
        channel_free(&clip->channels[i]);
    free(clip->channels);
    free(clip->name);
}

void clip_sample_weights(const Clip *clip, double time_s, float *weights)
{
    for (int i = 0; i < clip->channel_count; i++) {
        const Channel *channel = &clip->channels[i];
        if (channel->kind == CHANNEL_WEIGHTS)
            channel_sample(channel, time_s, &weights[channel->target]);
    }
}
