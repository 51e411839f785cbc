// ghost.h: another run's dump, laid over this one.
#pragma once

#include "app/scene.h"
#include "ui/plot.h"

// The alpha that a ghost is drawn with.
#define GHOST_ALPHA 0.4f

// The ghost's value of that name at that time. False if it has none.
bool ghost_value(const char *name, double time_s, float *value);

// The same for OWNER.x .y .z, and for OWNER.qx .qy .qz .qw.
bool ghost_position(const char *owner, double time_s, vec3s *position);
bool ghost_rotation(const char *owner, double time_s, versors *rotation);

// The ghost's value of this name, dashed, if a ghost is shown. One unit of x lasts `unit_s`.
void ghost_plot(const Plot *plot, const char *name, double unit_s);

// The rest is for the app itself.

// Reads the ghost of the session's scene, and shows it.
bool ghost_load(const char *path, Problems *problems);

// A student kit keeps its ghosts in ghosts/LAB/SCENE.csv, beside the folder that the program is in.
void ghost_look_beside(const char *program_path);

// Shows or hides the ghost. If the scene has none yet, looks for the kit's.
void ghost_toggle(void);
bool ghost_shown(void);

// Under --resume: notes in RESUME.ghost that the ghost is on, and shows it again if it was.
void ghost_resume(const char *resume_path);

// The value in which the scene is furthest from the ghost, at the ghost's next time from now.
typedef struct {
    int compared; // 0 if the ghost has none of the scene's values at this time.
    double time_s;
    const char *name;
    float own, ghost, error;
    bool disagrees; // Some value is further out than rounding explains. This is such a one.
} GhostError;
GhostError ghost_error(void);

// Why nothing is compared from now on, in a scene that magnifies rounding; or NULL.
const char *ghost_why_ended(void);

// A dump does not say what its inputs were, so all that can be told is this.
#define GHOST_INPUTS_DIFFER "Your inputs differ from the defaults, which a kit's ghosts use"

// Draws the ghost into the view, and the error in figures.
void ghost_draw(const Frame *frame);
void ghost_draw_error(Rect area);
