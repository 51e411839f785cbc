#include "editor/keying.h"

#include "base/memory.h"
#include "editor/playing.h"
#include "io/keys.h"

#include <stdlib.h>

static const double FRAME_S = 1.0 / KEYS_FRAME_RATE;

double keying_moment(const Performer *performer, double time_s)
{
    double key_s = keys_time_after(&performer->file.table, time_s - FRAME_S / 2);
    return key_s < time_s + FRAME_S / 2 ? key_s : keys_frame_time(time_s);
}

// A key keeps its ease. A new one takes that of the pose that it joins, or else a gentle one.
static Key key_for(const KeyTable *table, int column, double time_s)
{
    const Key *own = keys_at(&table->channels[column], time_s);
    if (own)
        return *own;
    for (int other = 0; other < table->count; other++) {
        const Key *key = keys_at(&table->channels[other], time_s);
        if (key)
            return (Key){
                .time_s = time_s, .interpolation = key->interpolation, .easing = key->easing};
    }
    return (Key){.time_s = time_s, .easing = EASING_IN_OUT_SINE};
}

static void put(KeyTable *table, int column, double time_s, float value)
{
    Key key = key_for(table, column, time_s);
    key.value = value;
    keys_put(&table->channels[column], key);
}

static float rounded(const Slot *slot, float value)
{
    double steps_a_unit = round(1.0 / slot->grain);
    return (float)(round(value * steps_a_unit) / steps_a_unit) + 0.0f; // Never -0.
}

// It goes after that of the slot before, so that a joint's columns stand together.
static void add_column(Performer *performer, int index)
{
    int column = 0;
    for (int before = index - 1; before >= 0 && column == 0; before--)
        column = performer->slots[before].column + 1;
    key_table_insert_channel(&performer->file.table, column, performer->slots[index].name);
    performer_find_columns(performer);
}

static void put_slot(Performer *performer, int index, double time_s, float value)
{
    Slot *slot = &performer->slots[index];
    if (slot->column < 0)
        add_column(performer, index);
    put(&performer->file.table, slot->column, time_s, rounded(slot, value));
}

static bool has_key(const Performer *performer, int slot, double time_s)
{
    int column = performer->slots[slot].column;
    return column >= 0 && keys_at(&performer->file.table.channels[column], time_s);
}

// A joint's three angles are keyed together, or they could not be slerped. So are the three values
// of a position or a scale, which then move along a straight line.
static bool *slots_to_key(const Performer *performer, const float *now, const float *wanted)
{
    bool *keyed = memory_new((size_t)performer->slot_count, sizeof(bool));
    for (int i = 0; i < performer->slot_count; i++) {
        const Slot *slot = &performer->slots[i];
        keyed[i] = *slot->name && rounded(slot, wanted[i]) != rounded(slot, now[i]);
    }
    for (int first = 0; first < performer_first_other(performer); first += 3) {
        bool changed = keyed[first] || keyed[first + 1] || keyed[first + 2];
        for (int i = first; i < first + 3 && changed; i++)
            keyed[i] = keyed[i] || performer->slots[i].column >= 0;
    }
    return keyed;
}

void keying_set(Performer *performer, const float *values, double time_s)
{
    // Before its first key, a character stands as the film has it. A camera is nowhere yet.
    const KeyTable *table = &performer->file.table;
    double around_s[] = {keys_time_before(table, time_s), keys_time_after(table, time_s)};
    if (isinf(around_s[0]) && time_s > 0 && performer->kind != PERFORMER_CAMERA)
        around_s[0] = 0;
    float *now = playing_values(performer, time_s);
    float *around[] = {playing_values(performer, isinf(around_s[0]) ? time_s : around_s[0]),
                       playing_values(performer, isinf(around_s[1]) ? time_s : around_s[1])};
    bool *keyed = slots_to_key(performer, now, values);

    for (int slot = 0; slot < performer->slot_count; slot++) {
        if (!keyed[slot])
            continue;
        put_slot(performer, slot, time_s, values[slot]);
        for (int i = 0; i < COUNT_OF(around); i++)
            if (!isinf(around_s[i]) && !has_key(performer, slot, around_s[i]))
                put_slot(performer, slot, around_s[i], around[i][slot]);
    }
    free(keyed);
    free(around[0]);
    free(around[1]);
    free(now);
}

void keying_hold(Performer *performer, double time_s)
{
    KeyTable *table = &performer->file.table;
    float *values = playing_values(performer, time_s);

    // A pose in which nothing has changed yet still needs a key to mark its time: its height's.
    int marker = table->count == 0 ? performer_first_joint(performer) * JOINT_VALUES + 1 : -1;
    for (int slot = 0; slot < performer->slot_count; slot++) {
        bool is_wanted = performer->slots[slot].column >= 0 || slot == marker ||
                         performer->kind == PERFORMER_CAMERA;
        if (is_wanted && !has_key(performer, slot, time_s))
            put_slot(performer, slot, time_s, values[slot]);
    }
    free(values);
    for (int column = 0; column < table->count; column++) // Those that are no slot's.
        if (!keys_at(&table->channels[column], time_s))
            put(table, column, time_s, keys_sample(table, column, time_s));
}

void keying_cut(Performer *performer, const float *values, double time_s)
{
    KeyTable *table = &performer->file.table;
    double last_frame_s = keying_moment(performer, time_s - FRAME_S);
    if (last_frame_s >= 0) {
        keying_hold(performer, last_frame_s);
        for (int column = 0; column < table->count; column++)
            keys_at(&table->channels[column], last_frame_s)->interpolation = INTERPOLATE_STEP;
    }
    keying_hold(performer, time_s);
    keying_set(performer, values, time_s);
}
