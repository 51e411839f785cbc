// key_table.h: tracks as a table, with a column of times and a column for each channel.
// docs/formats/key-tables.md describes the format.
#pragma once

#include "anim/track.h"
#include "base/problems.h"

typedef struct {
    char *name; // Its header, in lower case.
    Key *keys;  // One or more, in order of time.
    int count;
} TableChannel;

// What a person has written at one time. It is kept so that it can be written back.
typedef struct {
    double time_s;
    int line;
    char *comments; // The whole lines above its row, or "".
    char *words;    // From the row itself, or "".
} TableNote;

#define KEY_TABLE_STEPPED "# blocking: stepped"

typedef struct {
    TableChannel *channels; // One or more, in the file's order.
    int count;
    double first_s, last_s; // Of all the keys.
    Wrap wrap;              // From a line "# loop: swing".
    bool stepped;           // From a line KEY_TABLE_STEPPED: every key is held, whatever its ease.

    TableNote *notes; // In order of time, one for each at most.
    int note_count, note_capacity;
    char *heading, *ending; // The comments above the header, and below the last row. May be NULL.
} KeyTable;

// Both leave `*table` alone if they fail. `path` names the text in messages.
bool key_table_read(const char *path, KeyTable *table, Problems *problems);
bool key_table_parse(const char *text, const char *path, KeyTable *table, Problems *problems);

KeyTable key_table_copy(const KeyTable *table);
void key_table_free(KeyTable *table);

// The index of the channel with this name, or with this name and a unit, as in "x (m)"; or -1.
int key_table_find(const KeyTable *table, const char *name);

// Puts in a channel that has no keys yet, at an index from 0 to the count.
void key_table_insert_channel(KeyTable *table, int index, const char *name);

// One channel, for sampling at a time that has been wrapped for the table as a whole. If it spans a
// table that loops, it loops too, so that its slopes carry on from one lap to the next.
Track key_table_track(const KeyTable *table, int channel);

// The text of a file that reads back as the same table. The caller frees it.
char *key_table_text(const KeyTable *table);

// Saves a table that was made in a program, and so has no comments to say how it loops.
bool key_table_write(const char *path, const KeyTable *table, Problems *problems);

// Saves a track as a table with one channel. It reads back as exactly the same curve.
bool key_table_save(const char *path, const char *name, const Track *track, Problems *problems);
