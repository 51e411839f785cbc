#include "app/command/options.h"

#include "base/limits.h"
#include "base/memory.h"
#include "base/ticks.h"
#include "gfx/theme.h"
#include "io/file.h"
#include "io/text.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

typedef enum { FLAG, TEXT, TIME, POSITIVE, SETTING, SIZE } OptionKind;

#define FIELD(name) offsetof(Options, name)
static const struct {
    OptionKind kind;
    size_t field;
    OptionHelp help;
} OPTIONS[] = {
    {TEXT, FIELD(scene), {"scene", "NAME", "start in this scene"}},
    {FLAG, FIELD(list_scenes), {"list-scenes", NULL, "print the scenes' names, one a line"}},
    {SETTING, 0, {"set", "NAME=VALUE", "set a parameter, from time 0"}},
    {TIME, FIELD(time_s), {"time", "S", "start at this time, in seconds"}},
    {POSITIVE, FIELD(step_s), {"step", "S", "the size of one step of f or b"}},
    {TEXT, FIELD(keys), {"keys", "TEXT", "type these keys, after --set and --time (\\t is Tab)"}},
    {TEXT, FIELD(inputs), {"inputs", "LINES", "first do these lines of a replay, as a link does"}},
    {FLAG, FIELD(dump), {"dump", NULL, "print the watched values as CSV: time,name,value"}},
    {TEXT, FIELD(screenshot), {"screenshot", "F.png", "save a picture, with no window"}},
    {TEXT, FIELD(record), {"record", "F.mp4", "save a film, a clip as F.gif, or PNGs in DIR/"}},
    {TIME, FIELD(until_s), {"until", "S", "make --dump or --record a series up to this time"}},
    {POSITIVE, FIELD(fps), {"fps", "N", "frames of that series in a second (30)"}},
    {POSITIVE, FIELD(blur), {"blur", "N", "motion blur: each picture is the mean of N moments"}},
    {POSITIVE,
     FIELD(shutter_deg),
     {"shutter", "DEG", "how much of a frame they span, of 360 (180)"}},
    {SIZE, 0, {"size", "WxH", "of the window or the picture (960x600)"}},
    {FLAG, FIELD(no_overlay), {"no-overlay", NULL, "show the scene alone"}},
    {TEXT, FIELD(theme), {"theme", "NAME", "dark, or light for a bright room and for print"}},
    {POSITIVE, FIELD(text_scale), {"text-scale", "N", "larger text and controls, from 0.5 to 2"}},
    {FLAG, FIELD(full_screen), {"full-screen", NULL, "fill the whole screen"}},
    {FLAG, FIELD(touch), {"touch", NULL, "lay it out for fingers, as on a phone"}},
    {FLAG, FIELD(layout), {"layout", NULL, "print where each text and control is, as CSV"}},
    {TEXT, FIELD(layouts), {"layouts", "F", "the same for each scene and screen that F lists"}},
    {TEXT, FIELD(save_replay), {"save-replay", "F", "on quitting, save the run"}},
    {TEXT, FIELD(replay), {"replay", "F", "play a saved run again, exactly"}},
    {TEXT, FIELD(resume), {"resume", "F", "keep the run in F, and go on from it next time"}},
    {TEXT, FIELD(ghost), {"ghost", "F.csv", "lay another run's --dump over this one"}},
    {TEXT, FIELD(files.meta), {"meta", "FILE", "attach features to nodes (lab 6)"}},
    {FLAG, FIELD(gl_info), {"gl-info", NULL, "print the OpenGL version and renderer"}},
    {FLAG, FIELD(describe), {"describe", NULL, "print the scenes, keys and options as JSON"}},
    {FLAG, FIELD(help), {"help", NULL, "print this, with the chosen scene's parameters"}},
};

// Steps and rates are kept above this, so that neither rounds to no ticks at all.
static const double SMALLEST = 1e-6;
static const double MAX_FPS = 1e6;
static const double MAX_BLUR = 256;

// getopt_long returns this plus the option's index, clear of every character.
enum { FIRST_CODE = 256 };

bool options_help(int index, OptionHelp *help)
{
    if (index >= COUNT_OF(OPTIONS))
        return false;
    *help = OPTIONS[index].help;
    return true;
}

static bool parse_number(const char *name, const char *text, double least, double *number,
                         Problems *problems)
{
    if (text_to_double(text, number) && *number >= least && *number <= TICKS_MAX_SECONDS)
        return true;
    return problems_fail(problems, "--%s cannot be '%s': it takes a number from %g to %g", name,
                         text, least, TICKS_MAX_SECONDS);
}

static bool parse_size(const char *text, Options *options, Problems *problems)
{
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > LIMIT_PIXELS || height > LIMIT_PIXELS)
        return problems_fail(problems,
                             "--size cannot be '%s': it takes WxH, such as 960x600, up to the "
                             "limit of %d pixels a side",
                             text, LIMIT_PIXELS);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool take(int index, const char *text, Options *options, Problems *problems)
{
    void *field = (char *)options + OPTIONS[index].field;
    switch (OPTIONS[index].kind) {
    case FLAG:
        *(bool *)field = true;
        break;
    case TEXT:
        *(const char **)field = text;
        break;
    case TIME:
        return parse_number(OPTIONS[index].help.name, text, 0, field, problems);
    case POSITIVE:
        return parse_number(OPTIONS[index].help.name, text, SMALLEST, field, problems);
    case SETTING:
        settings_add(&options->settings, text);
        break;
    case SIZE:
        return parse_size(text, options, problems);
    }
    return true;
}

static bool fail_unknown(const char *text, Problems *problems)
{
    char names[PROBLEM_LENGTH / 2] = "";
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, " --%s", OPTIONS[i].help.name);
    }
    return problems_fail(problems, "there is no option '%s'; the options are%s", text, names);
}

static bool names_folder(const char *path)
{
    return *path && !*file_name(path);
}

static bool go_together(const Options *options, Problems *problems)
{
    if ((options->until_s >= 0 || options->fps > 0) && !options->dump && !options->record)
        return problems_fail(problems, "--until and --fps need --dump or --record");
    if (options->fps > MAX_FPS)
        return problems_fail(problems, "--fps takes a number up to %g", MAX_FPS);
    if (options->blur > 0 && !options->record && !options->screenshot)
        return problems_fail(problems, "--blur needs --record or --screenshot");
    if (options->blur > MAX_BLUR || options->blur != floor(options->blur))
        return problems_fail(problems, "--blur takes a whole number from 1 to %g, such as 8",
                             MAX_BLUR);
    if (options->shutter_deg > 0 && options->blur < 0)
        return problems_fail(problems, "--shutter needs --blur");
    if (options->shutter_deg > 360)
        return problems_fail(problems, "--shutter takes an angle of up to 360");
    if (text_find_name(THEME_NAMES, options->theme) < 0)
        return problems_fail(problems, "--theme cannot be '%s': it takes dark or light",
                             options->theme);
    if (options->text_scale < 0.5 || options->text_scale > 2)
        return problems_fail(problems, "--text-scale takes a number from 0.5 to 2");
    if (options->screenshot && !file_has_extension(options->screenshot, ".png"))
        return problems_fail(problems, "--screenshot takes a name that ends in .png");
    if (options->record && !file_has_extension(options->record, ".gif .mp4") &&
        !names_folder(options->record))
        return problems_fail(problems, "--record takes a name that ends in .mp4 or .gif, or a "
                                       "folder's name that ends in /");
    if (options->replay && (options->scene || options->settings.count > 0 || options->inputs))
        return problems_fail(problems, "a replay has its own scene and parameters: leave out "
                                       "--scene, --set and --inputs");
    return true;
}

bool options_parse(int argc, char **argv, Options *options, Problems *problems)
{
    struct option table[COUNT_OF(OPTIONS) + 1] = {0};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        table[i] = (struct option){
            .name = OPTIONS[i].help.name,
            .has_arg = OPTIONS[i].help.value ? required_argument : no_argument,
            .val = FIRST_CODE + i,
        };
    *options = (Options){.time_s = -1,
                         .step_s = -1,
                         .until_s = -1,
                         .fps = -1,
                         .blur = -1,
                         .shutter_deg = -1,
                         .text_scale = 1,
                         .theme = "dark",
                         .width = 960,
                         .height = 600};

    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == ':')
            return problems_fail(problems, "%s needs a value: %s", argv[optind - 1],
                                 OPTIONS[optopt - FIRST_CODE].help.value);
        if (code == '?') {
            const char letter[] = {'-', (char)optopt, '\0'};
            bool is_letter = optopt > 0 && optopt < FIRST_CODE;
            return fail_unknown(is_letter ? letter : argv[optind - 1], problems);
        }
        if (code == 'h')
            options->help = true;
        else if (!take(code - FIRST_CODE, optarg, options, problems))
            return false;
    }
    options->files.paths = (const char *const *)argv + optind;
    options->files.count = argc - optind;
    return go_together(options, problems);
}
