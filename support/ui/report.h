// report.h: handing over values that no fixed table can list, such as those named in a file.
#pragma once

#include "math/vectors.h"

// A longer name is cut short.
enum { REPORT_NAME_LENGTH = 2048 };

// Whoever wants the values: a dump, or the comparison with a ghost.
typedef struct {
    void (*take)(void *context, const char *name, double value);
    void *context;
} Report;

// Each name is `owner.part`, or just `part` if `owner` is NULL.
void report_value(Report *report, const char *owner, const char *part, double value);

// OWNER.x .y .z; OWNER.qx .qy .qz .qw; OWNER.sx .sy .sz.
void report_position(Report *report, const char *owner, vec3s position);
void report_rotation(Report *report, const char *owner, versors rotation);
void report_scale(Report *report, const char *owner, vec3s scale);
