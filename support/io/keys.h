// keys.h: reading a key table at a time, and changing its keys. Only looping uses an exercise.
#pragma once

#include "io/key_table.h"

// A film has this many frames a second, and new keys fall on them.
enum { KEYS_FRAME_RATE = 30 };

// The time of the nearest frame, in whole milliseconds. It is never later than the frame itself.
double keys_frame_time(double time_s);

// The two keys that a time lies between, and the eased share of the way from one to the other.
// Outside the keys, and wherever the value is held, they are the same key.
typedef struct {
    const Key *from, *to;
    float share;
} KeySpan;
KeySpan keys_span(const KeyTable *table, int channel, double time_s);

float keys_sample(const KeyTable *table, int channel, double time_s);

bool keys_is_cubic(const Key *key);

// How many of a channel's keys are earlier than a time. That is the index of the next one.
int keys_count_before(const TableChannel *channel, double time_s);

// The key at just that time, or NULL.
Key *keys_at(const TableChannel *channel, double time_s);

// The nearest time before, or after, at which any channel has a key. Infinite if there is none.
double keys_time_before(const KeyTable *table, double time_s);
double keys_time_after(const KeyTable *table, double time_s);

// Adds a key, in place of any at its time.
void keys_put(TableChannel *channel, Key key);

// Both ends are included.
typedef struct {
    double from_s, to_s;
} TimeRange;

bool time_range_holds(TimeRange range, double time_s);

// The frame that a time goes to, if `before` is moved and stretched to be `after`.
double time_range_map(TimeRange before, TimeRange after, double time_s);

void keys_remove(TableChannel *channel, TimeRange range);

// Moves the keys that are within `before`. One that lands on another takes its place.
void keys_retime(TableChannel *channel, TimeRange before, TimeRange after);
