// The scene `retarget`: one motion on two bodies, copied naively and carried over truly.

#include "model/retarget.h"
#include "anim/wrap.h"
#include "app/open_model.h"
#include "base/memory.h"
#include "dancer.h"
#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "import/borrow.h"
#include "import/model_file.h"
#include "io/reload.h"
#include "model/figure_model.h"
#include "scenes.h"

#include <stdlib.h>

enum { ORIGINAL, COPIED, RETARGETED, COLUMNS };
enum { BODY_PIP, BODY_FIGURE };
static const char *const BODY_NAMES[] = {"pip", "figure", NULL};

static const double WALK_S = 4;

// In leg lengths a second. A foot that is slower than this in the original is meant to be planted.
static const float PLANTED_SPEED = 0.3f;

static struct {
    Performer motion;
    Performer bodies[2]; // A body from a file takes Pip's place.
    Model *models[3];    // Of those three.
    bool motion_is_figure;
} cast;

static int body;
static Clip copied, retargeted;
static Dancer dancers[COLUMNS];
static float slides[COLUMNS];

static const Param PARAMS[] = {
    {.name = "body",
     .help = "who is given the motion",
     .choice = &body,
     .choices = BODY_NAMES,
     .key = 'm'},
    {0},
};

#define SLIDE_PLOT "slide of the planted foot (legs/s)"
static const Watch WATCHES[] = {
    {.name = "original", .unit = "legs/s", .value = &slides[ORIGINAL], .plot = SLIDE_PLOT},
    {.name = "copied", .unit = "legs/s", .value = &slides[COPIED], .plot = SLIDE_PLOT},
    {.name = "retargeted", .unit = "legs/s", .value = &slides[RETARGETED], .plot = SLIDE_PLOT},
    {0},
};

static void close_files(void)
{
    for (int i = 0; i < COUNT_OF(cast.models); i++) {
        model_free(cast.models[i]);
        cast.models[i] = NULL;
    }
}

static Model *read_motion(const char *path, Problems *problems)
{
    Model *model = path ? model_read(path, problems) : figure_model_new();
    if (!path)
        figure_model_add_walk(model, WALK_S);
    if (!model || model->clip_count > 0)
        return model;
    problems_fail(problems, "%s: it has no animation. Name the body first, then the motion", path);
    model_free(model);
    return NULL;
}

// One file is a motion. Of two, the first is the body.
static bool open_files(Files files, Problems *problems)
{
    if (files.count > 2)
        return problems_fail(problems, "%s: give a motion, or a body and a motion", files.paths[2]);
    const char *paths[] = {files.count > 0 ? files.paths[files.count - 1] : NULL,
                           files.count > 1 ? files.paths[0] : NULL, NULL};
    Model *models[] = {
        read_motion(paths[0], problems),
        paths[1] ? model_read(paths[1], problems) : model_read_asset(&asset_pip_glb, problems),
        figure_model_new(),
    };
    Performer found[COUNT_OF(models)];
    bool good = models[0] && models[1];
    for (int i = 0; i < COUNT_OF(models) && good; i++)
        good = borrow_find_body(models[i], paths[i], &found[i], problems);
    if (!good) {
        for (int i = 0; i < COUNT_OF(models); i++)
            model_free(models[i]);
        return false;
    }
    close_files();
    for (int i = 0; i < COUNT_OF(models); i++) {
        cast.models[i] = models[i];
        for (int k = 0; k < models[i]->side_file_count; k++)
            reload_follow(models[i]->side_files[k]);
    }
    cast.motion = found[0];
    cast.bodies[BODY_PIP] = found[1];
    cast.bodies[BODY_FIGURE] = found[2];
    cast.motion_is_figure = files.count == 0;
    if (paths[0])
        borrow_list_unmatched(cast.motion, paths[0], cast.bodies[BODY_PIP], problems);
    return true;
}

static const Clip *original(void)
{
    return cast.models[0] ? &cast.models[0]->clips[0] : NULL;
}

static void start(void)
{
    Performer to = cast.bodies[body];
    copied = retarget_clip(cast.motion, original(), to, RETARGET_NAIVELY);
    retargeted = retarget_clip(cast.motion, original(), to, RETARGET_TRULY);
    dancers[ORIGINAL] = dancer_new(cast.motion, original(), cast.motion_is_figure);
    dancers[COPIED] = dancer_new(to, &copied, body == BODY_FIGURE);
    dancers[RETARGETED] = dancer_new(to, &retargeted, body == BODY_FIGURE);
}

static void stop(void)
{
    for (int column = 0; column < COLUMNS; column++)
        dancer_free(&dancers[column]);
    clip_free(&copied);
    clip_free(&retargeted);
}

static void changed(void)
{
    stop();
    start();
}

static double clip_time(double time_s)
{
    return wrap_time(WRAP_LOOP, time_s, original()->first_s, original()->last_s);
}

// The foot that is planted in the original, or -1.
static int planted_foot(double time_s)
{
    float left = dancer_foot_speed(&dancers[ORIGINAL], BODY_LEFT_FOOT, time_s);
    float right = dancer_foot_speed(&dancers[ORIGINAL], BODY_RIGHT_FOOT, time_s);
    if (fminf(left, right) > PLANTED_SPEED)
        return -1;
    return left <= right ? BODY_LEFT_FOOT : BODY_RIGHT_FOOT;
}

static void update(double time_s)
{
    time_s = clip_time(time_s);
    int foot = planted_foot(time_s);
    for (int column = 0; column < COLUMNS; column++)
        slides[column] = foot < 0 ? 0 : dancer_foot_speed(&dancers[column], foot, time_s);
}

// Each column shows where the planted foot has been: as a spot, or as a smear if it slid.
static void draw(const Frame *frame)
{
    enum { MARKS = 90 };
    static const char *const LABELS[COLUMNS] = {"the original", "turns copied", "retargeted"};
    double time_s = clip_time(frame->time_s);
    vec3s marks[COLUMNS][MARKS];
    int mark_count = 0;
    for (int i = 0; i < MARKS; i++) {
        double then_s = (floor(time_s * 60) - i) / 60;
        int foot = then_s >= original()->first_s ? planted_foot(then_s) : -1;
        if (foot < 0)
            continue;
        for (int column = 0; column < COLUMNS; column++)
            marks[column][mark_count] = dancer_footprint(&dancers[column], foot, then_s);
        mark_count++;
    }
    for (int column = 0; column < COLUMNS; column++) {
        Rect area = rect_cell(frame->stage, COLUMNS, 1, column);
        TextStyle style = {
            .colour = colour_series(column), .align = ALIGN_CENTRE, .max_width = area.width};
        canvas_text(rect_point(rect_cut_top(&area, 24), 0.5f, 0.7f), style, "%s", LABELS[column]);
        dancer_draw(&dancers[column], time_s, frame->camera, area, style.colour);
        dancer_draw_footprints(marks[column], mark_count, style.colour);
    }
}

static Timing timing(void)
{
    return open_model_timing(original(), WRAP_LOOP);
}

static const Opener OPENER = {
    .extensions = ANIMATED_MODEL_EXTENSIONS,
    .open = open_files,
    .close = close_files,
};

const Scene RETARGET_SCENE = {
    .name = "retarget",
    .title = "One motion on another body",
    .caption = "Copied turns suit only the body that they were made for: watch the footprints "
               "smear. Retargeting scales each foot's path, and bends the knee to follow it.",
    .params = PARAMS,
    .watches = WATCHES,
    .current_timing = timing,
    .camera = {.target = {{0, 0.8f, 0}}, .radius = 1.25f, .yaw_deg = 55, .pitch_deg = 16},
    .opener = &OPENER,
    .start = start,
    .stop = stop,
    .changed = changed,
    .update = update,
    .draw = draw,
};
