#include "io/keys.h"

#include "base/memory.h"
#include "math/vectors.h"

#include <stdlib.h>
#include <string.h>

// Times closer than this are the same. It is well above the rounding of a time to ticks.
static const double INSTANT_S = 1e-8;

double keys_frame_time(double time_s)
{
    double frame = round(time_s * KEYS_FRAME_RATE);
    return floor(1000 * frame / KEYS_FRAME_RATE) / 1000;
}

// For bsearch: whether a time is before the gap that follows a key, in it, or after it.
static int compare_with_gap(const void *time, const void *item)
{
    double time_s = *(const double *)time;
    const Key *key = item;
    if (time_s <= key[0].time_s)
        return -1;
    return time_s <= key[1].time_s ? 0 : 1;
}

int keys_count_before(const TableChannel *channel, double time_s)
{
    time_s -= INSTANT_S;
    if (channel->count == 0 || !(time_s > channel->keys[0].time_s))
        return 0;
    size_t gaps = (size_t)channel->count - 1;
    const Key *key = bsearch(&time_s, channel->keys, gaps, sizeof(Key), compare_with_gap);
    return key ? (int)(key - channel->keys) + 1 : channel->count;
}

static int count_until(const TableChannel *channel, double time_s)
{
    return keys_count_before(channel, time_s + 2 * INSTANT_S);
}

Key *keys_at(const TableChannel *channel, double time_s)
{
    int index = keys_count_before(channel, time_s);
    return index < count_until(channel, time_s) ? &channel->keys[index] : NULL;
}

bool keys_is_cubic(const Key *key)
{
    return key->interpolation == INTERPOLATE_HERMITE ||
           key->interpolation == INTERPOLATE_CATMULL_ROM;
}

KeySpan keys_span(const KeyTable *table, int channel, double time_s)
{
    if (table->wrap != WRAP_ONCE)
        time_s = wrap_time(table->wrap, time_s, table->first_s, table->last_s);
    const TableChannel *keys = &table->channels[channel];
    int passed = count_until(keys, time_s);
    const Key *from = &keys->keys[passed > 0 ? passed - 1 : 0];
    bool held = table->stepped || from->interpolation == INTERPOLATE_STEP;
    if (passed == 0 || passed == keys->count || held)
        return (KeySpan){.from = from, .to = from};

    const Key *to = from + 1;
    float u = (float)fmax((time_s - from->time_s) / (to->time_s - from->time_s), 0);
    float share = keys_is_cubic(from) ? u : easing_apply(from->easing, u);
    return (KeySpan){.from = from, .to = to, .share = share};
}

static float slope_at(const Track *track, const Key *key, Interpolation interpolation)
{
    if (interpolation == INTERPOLATE_HERMITE)
        return key->slope;
    return track_catmull_rom_slope(track, (int)(key - track->keys));
}

float keys_sample(const KeyTable *table, int channel, double time_s)
{
    KeySpan span = keys_span(table, channel, time_s);
    const Key *from = span.from, *to = span.to;
    if (from == to || !keys_is_cubic(from))
        return from->value + (to->value - from->value) * span.share;

    // Where two cubics meet, both take the slope that the key between them asks for.
    Track track = key_table_track(table, channel);
    float leaving = slope_at(&track, from, from->interpolation);
    float arriving = slope_at(&track, to, (keys_is_cubic(to) ? to : from)->interpolation);
    float length_s = (float)(to->time_s - from->time_s);
    return glm_hermite(span.share, from->value, leaving * length_s, arriving * length_s, to->value);
}

double keys_time_before(const KeyTable *table, double time_s)
{
    double latest_s = -INFINITY;
    for (int i = 0; i < table->count; i++) {
        int count = keys_count_before(&table->channels[i], time_s);
        if (count > 0)
            latest_s = fmax(latest_s, table->channels[i].keys[count - 1].time_s);
    }
    return latest_s;
}

double keys_time_after(const KeyTable *table, double time_s)
{
    double earliest_s = INFINITY;
    for (int i = 0; i < table->count; i++) {
        int next = count_until(&table->channels[i], time_s);
        if (next < table->channels[i].count)
            earliest_s = fmin(earliest_s, table->channels[i].keys[next].time_s);
    }
    return earliest_s;
}

// Puts `count` keys in place of those from index `first` up to `end`.
static void splice(TableChannel *channel, int first, int end, const Key *keys, int count)
{
    int after = channel->count - end;
    Key *all = memory_new((size_t)first + (size_t)count + (size_t)after, sizeof(Key));
    if (first > 0)
        memcpy(all, channel->keys, (size_t)first * sizeof(Key));
    if (count > 0)
        memcpy(all + first, keys, (size_t)count * sizeof(Key));
    if (after > 0)
        memcpy(all + first + count, channel->keys + end, (size_t)after * sizeof(Key));
    free(channel->keys);
    channel->keys = all;
    channel->count = first + count + after;
}

void keys_put(TableChannel *channel, Key key)
{
    splice(channel, keys_count_before(channel, key.time_s), count_until(channel, key.time_s), &key,
           1);
}

void keys_remove(TableChannel *channel, TimeRange range)
{
    splice(channel, keys_count_before(channel, range.from_s), count_until(channel, range.to_s),
           NULL, 0);
}

bool time_range_holds(TimeRange range, double time_s)
{
    return time_s >= range.from_s - INSTANT_S && time_s <= range.to_s + INSTANT_S;
}

double time_range_map(TimeRange before, TimeRange after, double time_s)
{
    double length_s = before.to_s - before.from_s;
    double share = length_s > 0 ? (time_s - before.from_s) / length_s : 0;
    return keys_frame_time(after.from_s + share * (after.to_s - after.from_s));
}

// Both lists are in order of time, so one pass merges them.
void keys_retime(TableChannel *channel, TimeRange before, TimeRange after)
{
    int first = keys_count_before(channel, before.from_s);
    int moved_count = count_until(channel, before.to_s) - first;
    if (moved_count <= 0)
        return;
    Key *moved = memory_copy(channel->keys + first, (size_t)moved_count, sizeof(Key));
    keys_remove(channel, before);

    Key *merged = memory_new((size_t)channel->count + (size_t)moved_count, sizeof(Key));
    int count = 0, taken = 0;
    for (Key *key = moved; key < moved + moved_count; key++) {
        key->time_s = time_range_map(before, after, key->time_s);
        while (taken < channel->count && channel->keys[taken].time_s <= key->time_s + INSTANT_S)
            merged[count++] = channel->keys[taken++];
        if (count > 0 && merged[count - 1].time_s >= key->time_s - INSTANT_S)
            count--;
        merged[count++] = *key;
    }
    splice(channel, 0, taken, merged, count);
    free(merged);
    free(moved);
}
