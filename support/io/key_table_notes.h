// key_table_notes.h: gathering all that a key table says besides its keys.
#pragma once

#include "io/key_table.h"
#include "io/key_table_header.h"

// Takes the lines of a text that are above its header, or all if that is NULL. Titles become
// comments.
void table_notes_take_heading(KeyTable *table, const char *text, const Sheet *header);

// Takes the lines from `from` up to `to`, which are below the last row of keys.
void table_notes_take_ending(KeyTable *table, const char *from, const char *to);

// Takes the lines from `above` up to a row of keys, which starts at `start`; and the row's words.
void table_notes_take_row(KeyTable *table, const TableHeader *header, const Sheet *row,
                          const char *above, const char *start, double time_s);

// Puts the notes in order of time, and joins those that have the same.
void table_notes_sort(KeyTable *table);
