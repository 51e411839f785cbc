#include "app/run/comparison.h"

#include "app/run/stepper.h"
#include "app/run/timeline.h"
#include "app/scene.h"
#include "app/simulation.h"
#include "base/ticks.h"
#include "io/dump_file.h"
#include "io/file.h"
#include "io/platform.h"
#include "ui/notice.h"

#include <string.h>

// Errors below this share of the value, or of 1, are rounding. In the time for which cloth is
// compared, right answers drift about 0.01 apart.
static const float ROUNDING = 1e-3f, MAGNIFIED_ROUNDING = 0.03f;

// Times that are no further apart are the same.
static const double SAME_S = 1e-6;

bool comparison_load(App *app, const char *path, Problems *problems)
{
    Dump ghost;
    if (!dump_read(path, &ghost, problems))
        return false;
    dump_free(&app->comparison.ghost);
    app->comparison = (Comparison){.ghost = ghost, .scene = app->scene, .shown = true};
    return true;
}

const Dump *comparison_ghost(const App *app)
{
    const Comparison *comparison = &app->comparison;
    return comparison->shown && comparison->scene == app->scene ? &comparison->ghost : NULL;
}

static void load_the_kits(App *app)
{
    char path[FILE_PATH_LENGTH];
    int folder_length = (int)(file_name(app->program_path) - app->program_path);
    snprintf(path, sizeof path, "%.*s../ghosts/%s/%s.csv", folder_length, app->program_path,
             app->lab->name, app->scene->name);
    Problems problems = {0};
    if (IN_BROWSER && !app->options.resume)
        notice_say("Only the desktop lab and the workbench have ghosts.");
    else if (platform_file_stamp(path) == 0)
        notice_say("This scene has no ghost. Make one with --dump --until S, and start the lab "
                   "with --ghost FILE.");
    else if (!comparison_load(app, path, &problems))
        notice_problems(&problems);
}

static void name_note(const App *app, char path[FILE_PATH_LENGTH])
{
    snprintf(path, FILE_PATH_LENGTH, "%s.ghost", app->options.resume);
}

static void update_note(const App *app)
{
    char path[FILE_PATH_LENGTH];
    name_note(app, path);
    remove(path);
    if (!comparison_ghost(app))
        return;
    FILE *note = fopen(path, "w");
    if (note)
        fclose(note);
}

void comparison_toggle(App *app)
{
    if (app->comparison.scene == app->scene)
        app->comparison.shown = !app->comparison.shown;
    else
        load_the_kits(app);
    if (app->options.resume)
        update_note(app);
}

void comparison_resume(App *app)
{
    char path[FILE_PATH_LENGTH];
    name_note(app, path);
    if (platform_file_stamp(path) != 0 && !comparison_ghost(app))
        comparison_toggle(app);
}

static double predictable_s(const Scene *scene)
{
    const Simulation *simulation = scene->simulation;
    return simulation && simulation->predictable_s > 0 ? simulation->predictable_s : INFINITY;
}

bool comparison_ended(const App *app, char why[COMPARISON_WHY_LENGTH])
{
    double until_s = predictable_s(app->scene);
    snprintf(why, COMPARISON_WHY_LENGTH,
             "compared only up to %g s. This scene magnifies rounding, so right answers differ",
             until_s);
    return timeline_shown_s(&app->timeline) > until_s + SAME_S;
}

bool comparison_is_worse(GhostError error, GhostError than)
{
    if (error.disagrees != than.disagrees)
        return error.disagrees;
    return error.error > than.error;
}

// q and -q are the same rotation.
static bool is_quaternion_part(const char *name)
{
    const char *part = strrchr(name, '.');
    return part && strlen(part) == 3 && part[1] == 'q' && strchr("xyzw", part[2]);
}

typedef struct {
    const Dump *ghost;
    float rounding;
    GhostError worst;
} Search;

static void compare_value(void *context, const char *name, double value)
{
    Search *search = context;
    GhostError *worst = &search->worst;
    const DumpRow *row = dump_find(search->ghost, name, worst->time_s);
    if (!row || row->time_s > worst->time_s + SAME_S)
        return;
    worst->compared++;

    GhostError found = *worst;
    found.name = row->name;
    found.own = (float)value;
    found.ghost = row->value;
    found.error = isfinite(found.own) ? fabsf(found.own - found.ghost) : INFINITY;
    if (is_quaternion_part(name))
        found.error = fminf(found.error, fabsf(found.own + found.ghost));
    found.disagrees = found.error > search->rounding * fmaxf(1, fabsf(found.ghost));
    if (found.compared == 1 || comparison_is_worse(found, *worst))
        *worst = found;
}

// Between its rows a ghost is only a guess, and a right answer would seem to be in error. So the
// two are compared at the time of a row.
GhostError comparison_error(const App *app)
{
    const Scene *scene = app->scene;
    const Dump *ghost = &app->comparison.ghost;
    double now_s = timeline_shown_s(&app->timeline);
    const DumpRow *next = dump_find(ghost, ghost->rows[0].name, now_s);
    if (!next || now_s > predictable_s(scene) + SAME_S)
        return (GhostError){0};

    Search search = {
        .ghost = ghost,
        .rounding = isfinite(predictable_s(scene)) ? MAGNIFIED_ROUNDING : ROUNDING,
        .worst.time_s = next->time_s,
    };
    Report report = {.take = compare_value, .context = &search};
    if (scene->simulation) {
        double next_step_s = ticks_to_seconds(stepper_time_after(&app->timeline.stepper, 1));
        if (next->time_s < next_step_s - SAME_S)
            scene_report(scene, report);
        return search.worst;
    }
    if (scene->update)
        scene->update(ticks_to_seconds(ticks_from_seconds(next->time_s)));
    scene_report(scene, report);
    if (scene->update)
        scene->update(now_s);
    return search.worst;
}
