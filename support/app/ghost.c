#include "app/ghost.h"

#include "app/report.h"
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/simulation.h"
#include "io/dump_file.h"
#include "io/file.h"
#include "io/platform.h"
#include "ui/notice.h"

#include <string.h>

static struct {
    Dump dump;
    const Scene *scene; // The one that it is a ghost of.
    bool shown;
    const char *program_path;
    char note_path[FILE_PATH_LENGTH]; // A file that exists while the ghost is on, or "".
} ghost = {.program_path = ""};

// Errors below this share of the value, or of 1, are rounding. In the time for which cloth is
// compared, right answers drift about 0.01 apart.
static const float ROUNDING = 1e-3f, MAGNIFIED_ROUNDING = 0.03f;

static double predictable_s(void)
{
    const Simulation *simulation = timeline_scene()->simulation;
    return simulation && simulation->predictable_s > 0 ? simulation->predictable_s : INFINITY;
}

const char *ghost_why_ended(void)
{
    static char why[200];
    snprintf(why, sizeof why,
             "compared only up to %g s. This scene magnifies rounding, so right answers differ",
             predictable_s());
    return timeline_shown_s() > predictable_s() + 1e-6 ? why : NULL;
}

bool ghost_load(const char *path, Problems *problems)
{
    Dump dump;
    if (!dump_read(path, &dump, problems))
        return false;
    dump_free(&ghost.dump);
    ghost.dump = dump;
    ghost.scene = timeline_scene();
    ghost.shown = true;
    return true;
}

void ghost_look_beside(const char *program_path)
{
    ghost.program_path = program_path;
}

static void load_the_kits(void)
{
    char path[FILE_PATH_LENGTH];
    int folder_length = (int)(file_name(ghost.program_path) - ghost.program_path);
    snprintf(path, sizeof path, "%.*s../ghosts/%s/%s.csv", folder_length, ghost.program_path,
             session.launch.lab->name, timeline_scene()->name);
    Problems problems = {0};
    if (IN_BROWSER)
        notice_say("Only the desktop lab has ghosts.");
    else if (platform_file_stamp(path) == 0)
        notice_say("This scene has no ghost. Make one with --dump --until S, and start the lab "
                   "with --ghost FILE.");
    else if (!ghost_load(path, &problems))
        notice_problems(&problems);
}

void ghost_toggle(void)
{
    if (ghost.scene == timeline_scene())
        ghost.shown = !ghost.shown;
    else
        load_the_kits();
    if (!ghost.note_path[0])
        return;
    remove(ghost.note_path);
    FILE *note = ghost_shown() ? fopen(ghost.note_path, "w") : NULL;
    if (note)
        fclose(note);
}

void ghost_resume(const char *resume_path)
{
    snprintf(ghost.note_path, sizeof ghost.note_path, "%s.ghost", resume_path);
    if (platform_file_stamp(ghost.note_path) != 0 && !ghost_shown())
        ghost_toggle();
}

bool ghost_shown(void)
{
    return ghost.shown && ghost.scene == timeline_scene();
}

bool ghost_value(const char *name, double time_s, float *value)
{
    return dump_sample(&ghost.dump, name, time_s, value);
}

static const DumpRow *find_part(const char *owner, const char *part, double time_s)
{
    char name[FILE_PATH_LENGTH];
    snprintf(name, sizeof name, "%s.%s", owner, part);
    return dump_find(&ghost.dump, name, time_s);
}

bool ghost_position(const char *owner, double time_s, vec3s *position)
{
    static const char *const PARTS[] = {"x", "y", "z"};
    for (int i = 0; i < 3; i++) {
        const DumpRow *row = find_part(owner, PARTS[i], time_s);
        if (!row || !ghost_value(row->name, time_s, &position->raw[i]))
            return false;
    }
    return true;
}

// Takes the next row as it is: blending quaternions is an exercise that a ghost must not rely on.
bool ghost_rotation(const char *owner, double time_s, versors *rotation)
{
    static const char *const PARTS[] = {"qx", "qy", "qz", "qw"};
    for (int i = 0; i < 4; i++) {
        const DumpRow *row = find_part(owner, PARTS[i], time_s);
        if (!row)
            return false;
        rotation->raw[i] = row->value;
    }
    return true;
}

// q and -q are the same rotation.
static bool is_quaternion_part(const char *name)
{
    const char *part = strrchr(name, '.');
    return part && strlen(part) == 3 && part[1] == 'q' && strchr("xyzw", part[2]);
}

static void compare_value(void *context, const char *name, double value)
{
    GhostError *worst = context;
    const DumpRow *row = dump_find(&ghost.dump, name, worst->time_s);
    if (!row || row->time_s > worst->time_s + 1e-6)
        return;
    float own = (float)value;
    float error = isfinite(own) ? fabsf(own - row->value) : INFINITY;
    if (is_quaternion_part(name))
        error = fminf(error, fabsf(own + row->value));
    float share = isfinite(predictable_s()) ? MAGNIFIED_ROUNDING : ROUNDING;
    bool disagrees = error > share * fmaxf(1, fabsf(row->value));
    bool is_worst = disagrees == worst->disagrees ? error > worst->error : disagrees;
    if (worst->compared++ == 0 || is_worst)
        *worst = (GhostError){worst->compared, worst->time_s, row->name, own,
                              row->value,      error,         disagrees};
}

// Between its rows a ghost is only a guess, and a right answer would seem to be in error. So the
// two are compared at the time of a row.
GhostError ghost_error(void)
{
    const Scene *scene = timeline_scene();
    double now_s = timeline_shown_s();
    const DumpRow *next = dump_find(&ghost.dump, ghost.dump.rows[0].name, now_s);
    if (!next || ghost_why_ended())
        return (GhostError){0};

    GhostError worst = {.time_s = next->time_s};
    if (scene->simulation) {
        if (next->time_s < ticks_to_seconds(simulation_time_after(1)) - 1e-6)
            report_scene((Report){compare_value, &worst});
        return worst;
    }
    if (scene->update)
        scene->update(ticks_to_seconds(ticks_from_seconds(next->time_s)));
    report_scene((Report){compare_value, &worst});
    if (scene->update)
        scene->update(now_s);
    return worst;
}

void ghost_plot(const Plot *plot, const char *name, double unit_s)
{
    enum { POINTS = 300 };
    if (!ghost_shown())
        return;
    vec2s points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        points[i].x = glm_lerp(plot->x.min, plot->x.max, (float)i / (POINTS - 1));
        if (!ghost_value(name, points[i].x * unit_s, &points[i].y))
            points[i].y = NAN;
    }
    plot_dashed_curve(plot, points, POINTS, COLOUR_TEXT);
}

enum { MAX_MARKERS = 200, TRAIL_POINTS = 16 };
static const double TRAIL_S = 0.5;

typedef struct {
    const Frame *frame;
    int count;
} Markers;

static void mark_position(void *context, const char *name, double value)
{
    (void)value;
    Markers *markers = context;
    const char *part = strrchr(name, '.');
    if (!part || strcmp(part, ".x") != 0 || markers->count++ >= MAX_MARKERS)
        return;
    char owner[SETTING_LENGTH];
    snprintf(owner, sizeof owner, "%.*s", (int)(part - name), name);

    vec2s trail[TRAIL_POINTS];
    int count = 0;
    for (vec3s position; count < TRAIL_POINTS; count++) {
        double time_s = markers->frame->time_s - TRAIL_S * count / TRAIL_POINTS;
        if (!ghost_position(owner, time_s, &position))
            break;
        trail[count] = view_project(&markers->frame->view, position);
    }
    Colour colour = colour_with_alpha(COLOUR_TEXT, GHOST_ALPHA);
    canvas_dashed_path(trail, count, 2, colour);
    if (count > 0)
        canvas_disc(trail[0], 7, colour);
}

void ghost_draw(const Frame *frame)
{
    if (timeline_scene()->draw_ghost)
        timeline_scene()->draw_ghost(frame);
    else
        report_scene((Report){mark_position, &(Markers){frame, 0}});
}

void ghost_draw_error(Rect area)
{
    GhostError worst = ghost_error();
    vec2s at = v2(area.x + 14, area.y + area.height * (session_has_inputs() ? 0.28f : 0.5f));
    TextStyle style = {.size = 12, .colour = COLOUR_MUTED, .max_width = area.width - 28};
    canvas_box(area, 0, COLOUR_PANEL);

    if (ghost_why_ended()) {
        canvas_text(at, style, "Ghost: %s", ghost_why_ended());
    } else if (worst.compared == 0) {
        canvas_text(at, style, "Ghost: nothing to compare at this time");
    } else if (!worst.disagrees) {
        style.colour = COLOUR_GREEN;
        canvas_text(at, style, "Ghost: agrees (largest error %.2g)", worst.error);
    } else {
        style.colour = COLOUR_ORANGE;
        canvas_text(at, style, "Ghost: error %.4g. %s is %.4g, not %.4g", worst.error, worst.name,
                    worst.own, worst.ghost);
    }

    if (session_has_inputs()) {
        style.colour = COLOUR_YELLOW;
        canvas_text(v2(at.x, at.y + 17), style, "%s", GHOST_INPUTS_DIFFER);
    }
}
