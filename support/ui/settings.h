// settings.h: the settings of parameters as text.
#pragma once

#include "ui/param.h"

// A setting as text is NAME=VALUE, which is how --set and replays give it.
enum { SETTING_LENGTH = 512 };

// Starts from {0}.
typedef struct {
    char **items;
    int count, capacity;
} Settings;

void settings_add(Settings *settings, const char *setting);
void settings_free(Settings *settings);

// Writes one setting, as one line that reads back the same; and reads one. An error lists the valid
// names or values.
void settings_format(const Param *param, double number, char setting[SETTING_LENGTH]);
bool settings_parse(const Param *table, const char *setting, int *index, double *number,
                    Problems *problems);

// Adds each parameter of the table that is not at its default; or only those of the view, or the
// rest.
void settings_capture(Settings *settings, const Param *table);
void settings_capture_some(Settings *settings, const Param *table, bool of_view);

// Gives each parameter its default, then applies the settings. One that does not fit is passed
// over.
void settings_apply(const Settings *settings, const Param *table);
