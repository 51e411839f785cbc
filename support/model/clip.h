// clip.h: animation as an editor exports it: keyed channels, gathered into named clips.
#pragma once

#include "anim/key.h"

#include <stdbool.h>

typedef enum { CHANNEL_POSITION, CHANNEL_ROTATION, CHANNEL_SCALE, CHANNEL_WEIGHTS } ChannelKind;

// The keys of one property of one node. A key's value is `width` numbers: x y z, a quaternion's
// x y z w, or one weight for each morph target.
typedef struct {
    ChannelKind kind;
    int target;                  // The node's index; for weights, that of the first weight.
    Interpolation interpolation; // Step, Hermite, or (left at zero) linear.
    int key_count, width;
    double *times_s; // One or more, never decreasing.
    float *values;
    float *slopes_in, *slopes_out; // Per second, laid out as the values are. For Hermite only.
    bool borrows_values; // Its values and slopes are another channel's, of the same model.
    bool borrows_times;  // Likewise its times.
} Channel;

typedef struct {
    char *name;
    double first_s, last_s; // Of its keys.
    Channel *channels;
    int channel_count, channel_capacity;
} Clip;

// A channel whose keys are all zero.
Channel channel_new(ChannelKind kind, int target, Interpolation interpolation, int key_count,
                    int width);
Channel channel_copy(const Channel *channel); // It borrows nothing.
void channel_free(Channel *channel);

// Writes `width` numbers, each interpolated by itself. The first and last keys are held.
void channel_sample(const Channel *channel, double time_s, float *value);

// Files round their quaternions. They play faster once each is brought back to length 1.
void channel_normalise(Channel *channel);

// The clip takes the channel over, and its time range grows to hold the keys.
void clip_add(Clip *clip, Channel channel);
void clip_free(Clip *clip);

// If the channel added last has the same times as a recent one, it borrows those.
void clip_share_times(Clip *clip);

// Overwrites the morph weights that the clip has channels for.
void clip_sample_weights(const Clip *clip, double time_s, float *weights);
