#include "ui/ghost.h"

#include "gfx/canvas.h"
#include "io/file.h"

bool ghost_value(const Dump *ghost, const char *name, double time_s, float *value)
{
    return ghost && dump_sample(ghost, name, time_s, value);
}

static const DumpRow *find_part(const Dump *ghost, const char *owner, const char *part,
                                double time_s)
{
    char name[FILE_PATH_LENGTH];
    snprintf(name, sizeof name, "%s.%s", owner, part);
    return ghost ? dump_find(ghost, name, time_s) : NULL;
}

bool ghost_position(const Dump *ghost, const char *owner, double time_s, vec3s *position)
{
    static const char *const PARTS[] = {"x", "y", "z"};
    for (int i = 0; i < 3; i++) {
        const DumpRow *row = find_part(ghost, owner, PARTS[i], time_s);
        if (!row || !ghost_value(ghost, row->name, time_s, &position->raw[i]))
            return false;
    }
    return true;
}

// Takes the next row as it is: blending quaternions is an exercise that a ghost must not rely on.
bool ghost_rotation(const Dump *ghost, const char *owner, double time_s, versors *rotation)
{
    static const char *const PARTS[] = {"qx", "qy", "qz", "qw"};
    for (int i = 0; i < 4; i++) {
        const DumpRow *row = find_part(ghost, owner, PARTS[i], time_s);
        if (!row)
            return false;
        rotation->raw[i] = row->value;
    }
    return true;
}

void ghost_plot(const Dump *ghost, const Plot *plot, const char *name, double unit_s)
{
    enum { POINTS = 300 };
    if (!ghost)
        return;
    vec2s points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        points[i].x = glm_lerp(plot->x.min, plot->x.max, (float)i / (POINTS - 1));
        if (!ghost_value(ghost, name, points[i].x * unit_s, &points[i].y))
            points[i].y = NAN;
    }
    plot_dashed_curve(plot, points, POINTS, COLOUR_TEXT);
}

void ghost_mark(const Dump *ghost, const View *view, const char *owner, double time_s)
{
    enum { TRAIL_POINTS = 16 };
    const double trail_s = 0.5;
    vec2s trail[TRAIL_POINTS];
    int count = 0;
    for (vec3s position; count < TRAIL_POINTS; count++) {
        if (!ghost_position(ghost, owner, time_s - trail_s * count / TRAIL_POINTS, &position))
            break;
        trail[count] = view_project(view, position);
    }
    Colour colour = colour_with_alpha(COLOUR_TEXT, GHOST_ALPHA);
    canvas_dashed_path(trail, count, 2, colour);
    if (count > 0)
        canvas_disc(trail[0], 7, colour);
}
