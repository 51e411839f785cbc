// options.h: the command line that every lab has.
// Not for scenes.
#pragma once

#include "app/scene.h"
#include "ui/param.h"

// The exit status after a bad option. A bad file, or any other failure, is EXIT_FAILURE.
enum { EXIT_BAD_OPTION = 2 };

// A number that was not given is negative; a text is NULL.
typedef struct {
    const char *scene, *keys, *screenshot, *record, *replay, *save_replay, *resume, *ghost;
    Settings settings;
    Files files;
    double time_s, step_s, until_s, fps;
    int width, height;
    bool help, describe, list_scenes, gl_info, dump, no_overlay;
    const char *theme;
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

// Begins the session that the options ask for, at its first time. Returns 0, or the exit status
// that goes with the error. In launch.c.
int launch_session(const Lab *lab, Options *options, Problems *problems);

// Goes to the scene for these files, which must last. If they do not open it only says why.
void launch_files(Files files);

// A lab describing itself, from the same tables that run it. In usage.c.

// For people: --help. Only `scene` has its parameters listed; NULL lists those of all.
void usage_print(const Lab *lab, const Scene *scene);

// For tools: --describe.
void usage_print_json(const Lab *lab);
