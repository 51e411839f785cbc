// dump_file.h: values over time as --dump prints them, in rows of time,name,value.
#pragma once

#include "base/problems.h"

#include <stdio.h>

void dump_write_header(FILE *stream);
void dump_write_row(FILE *stream, double time_s, const char *name, double value);

typedef struct {
    char *name;
    double time_s;
    float value;
} DumpRow;

// Sorted by name, then by time.
typedef struct Dump {
    DumpRow *rows;
    int count, capacity;
} Dump;

// Leaves `*dump` empty if it fails.
bool dump_read(const char *path, Dump *dump, Problems *problems);
void dump_free(Dump *dump);

// The first row of that name, in any letter case, whose time is `time_s` or later; or NULL.
const DumpRow *dump_find(const Dump *dump, const char *name, double time_s);

// The value at any time from a name's first row to its last, on the line between two rows.
bool dump_sample(const Dump *dump, const char *name, double time_s, float *value);
