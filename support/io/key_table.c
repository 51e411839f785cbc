#include "io/key_table.h"

#include "base/memory.h"
#include "io/file.h"
#include "io/key_table_header.h"

#include <stdlib.h>
#include <string.h>

static char *copy_if_any(const char *text)
{
    return text ? memory_copy_text(text) : NULL;
}

KeyTable key_table_copy(const KeyTable *table)
{
    KeyTable copy = *table;
    copy.channels = memory_copy(table->channels, (size_t)table->count, sizeof(TableChannel));
    for (TableChannel *channel = copy.channels; channel < copy.channels + copy.count; channel++) {
        channel->name = memory_copy_text(channel->name);
        channel->keys = memory_copy(channel->keys, (size_t)channel->count, sizeof(Key));
    }
    copy.notes = memory_copy(table->notes, (size_t)table->note_count, sizeof(TableNote));
    copy.note_capacity = copy.note_count;
    for (TableNote *note = copy.notes; note < copy.notes + copy.note_count; note++) {
        note->comments = memory_copy_text(note->comments);
        note->words = memory_copy_text(note->words);
    }
    copy.heading = copy_if_any(table->heading);
    copy.ending = copy_if_any(table->ending);
    return copy;
}

void key_table_free(KeyTable *table)
{
    for (int i = 0; i < table->count; i++) {
        free(table->channels[i].name);
        free(table->channels[i].keys);
    }
    for (int i = 0; i < table->note_count; i++) {
        free(table->notes[i].comments);
        free(table->notes[i].words);
    }
    free(table->channels);
    free(table->notes);
    free(table->heading);
    free(table->ending);
    *table = (KeyTable){0};
}

int key_table_find(const KeyTable *table, const char *name)
{
    for (int i = 0; i < table->count; i++)
        if (table_name_is(table->channels[i].name, name))
            return i;
    return -1;
}

void key_table_insert_channel(KeyTable *table, int index, const char *name)
{
    int capacity = table->count;
    table->channels =
        memory_grow(table->channels, &capacity, table->count + 1, sizeof(TableChannel));
    TableChannel *channel = &table->channels[index];
    memmove(channel + 1, channel, (size_t)(table->count++ - index) * sizeof *channel);
    *channel = (TableChannel){.name = memory_copy_text(name)};
}

Track key_table_track(const KeyTable *table, int channel)
{
    const Key *keys = table->channels[channel].keys;
    int count = table->channels[channel].count;
    bool spans = keys[0].time_s == table->first_s && keys[count - 1].time_s == table->last_s;
    return (Track){.keys = keys, .count = count, .wrap = spans ? table->wrap : WRAP_ONCE};
}

bool key_table_write(const char *path, const KeyTable *table, Problems *problems)
{
    Saving saving;
    if (!file_save_begin(&saving, path, problems))
        return false;
    if (table->wrap != WRAP_ONCE)
        fprintf(saving.stream, "# loop: %s\n", WRAP_NAMES[table->wrap]);
    char *text = key_table_text(table);
    fputs(text, saving.stream);
    free(text);
    return file_save_end(&saving, problems);
}

bool key_table_save(const char *path, const char *name, const Track *track, Problems *problems)
{
    KeyTable table = {.wrap = track->wrap};
    key_table_insert_channel(&table, 0, name);
    table.channels->keys = memory_copy(track->keys, (size_t)track->count, sizeof(Key));
    table.channels->count = track->count;
    bool saved = key_table_write(path, &table, problems);
    key_table_free(&table);
    return saved;
}
