#include "ui/report.h"

#include <stdio.h>

void report_value(Report *report, const char *owner, const char *part, double value)
{
    char name[REPORT_NAME_LENGTH];
    if (owner)
        snprintf(name, sizeof name, "%s.%s", owner, part);
    report->take(report->context, owner ? name : part, value);
}

static void report_parts(Report *report, const char *owner, const char *const *parts,
                         const float *values)
{
    for (int i = 0; parts[i]; i++)
        report_value(report, owner, parts[i], values[i]);
}

void report_position(Report *report, const char *owner, vec3s position)
{
    report_parts(report, owner, (const char *[]){"x", "y", "z", NULL}, position.raw);
}

void report_rotation(Report *report, const char *owner, versors rotation)
{
    report_parts(report, owner, (const char *[]){"qx", "qy", "qz", "qw", NULL}, rotation.raw);
}

void report_scale(Report *report, const char *owner, vec3s scale)
{
    report_parts(report, owner, (const char *[]){"sx", "sy", "sz", NULL}, scale.raw);
}
