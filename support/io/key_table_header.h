// key_table_header.h: finding the header of a key table, and what each of its columns is for.
#pragma once

#include "anim/key.h"
#include "base/problems.h"
#include "io/sheet.h"

typedef enum {
    COLUMN_TIME,
    COLUMN_EASE,
    COLUMN_CHANNEL,
    COLUMN_SLOPE,
    COLUMN_NOTES,
    COLUMN_UNNAMED,
} ColumnRole;

typedef struct {
    ColumnRole role;
    int slope; // For a channel: the column of its slopes, or -1.
} Column;

typedef struct {
    Sheet row; // Its cells are the names of the columns, in lower case.
    Column *columns;
    int time, ease; // Where those columns are; -1 for none.
    double units_per_s;
    const char *stem; // What the column of times is called, without its unit.
} TableHeader;

// Looks past any title rows for the header, whose column of times is called `stem`. With
// `by_blanks`, tabs count as spaces. Free it whether this succeeds or not.
bool table_header_find(const char *stem, const char *text, bool by_blanks, const char *path,
                       TableHeader *header, Problems *problems);
void table_header_free(TableHeader *header);

// Whether a column's name is `stem`, alone or with a unit in brackets.
bool table_name_is(const char *name, const char *stem);

// How many of this unit of time ("s", "(ms)") make a second; 0 if it is not one.
double table_time_unit(const char *unit);

// The names in the ease column. Letter case, punctuation and "ease" in front make no difference.
bool table_ease_parse(const char *text, Key *key);
const char *table_ease_name(Key key);
