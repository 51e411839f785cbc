// options.h: the command line that every lab has.
#pragma once

#include "app/scene.h"
#include "ui/settings.h"

// The exit status after a bad option. A bad file, or any other failure, is EXIT_FAILURE.
enum { EXIT_BAD_OPTION = 2 };

// A number that was not given is negative; a text is NULL.
typedef struct {
    const char *scene, *keys, *screenshot, *record, *replay, *save_replay, *resume, *ghost;
    Settings settings;
    Files files;
    double time_s, step_s, until_s, fps;
    double blur, shutter_deg;
    int width, height;
    bool help, describe, list_scenes, gl_info, dump, no_overlay;
    const char *theme, *layouts, *inputs;
    double text_scale;
    bool full_screen, touch, layout;
} Options;

bool options_parse(int argc, char **argv, Options *options, Problems *problems);

// For the help: the option at `index` from 0 up, or false past the last.
typedef struct {
    const char *name;
    const char *value; // What it takes, or NULL.
    const char *help;
} OptionHelp;
bool options_help(int index, OptionHelp *help);
