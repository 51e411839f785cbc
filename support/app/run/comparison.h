// comparison.h: this run against its ghost, which is another run's dump.
#pragma once

#include "app/run/state.h"

// Reads a ghost of the present scene, and shows it.
bool comparison_load(App *app, const char *path, Problems *problems);

// Shows or hides the ghost. If the scene has none yet, looks for the kit's: a student kit keeps
// them in ghosts/LAB/SCENE.csv, beside the folder that the program is in.
void comparison_toggle(App *app);

// Under --resume, the file RESUME.ghost notes that the ghost is on. This shows it again if it was.
void comparison_resume(App *app);

// The ghost that is shown, or NULL.
const Dump *comparison_ghost(const App *app);

// The value in which the scene is furthest from the ghost, at the ghost's next time from now.
typedef struct {
    int compared; // 0 if the ghost has none of the scene's values at this time.
    double time_s;
    const char *name;
    float own, ghost, error;
    bool disagrees; // Some value is further out than rounding explains. This is such a one.
} GhostError;
GhostError comparison_error(const App *app);

// An error that disagrees is worse than any that does not.
bool comparison_is_worse(GhostError error, GhostError than);

// A scene that magnifies rounding is compared only so far. After that, this is true and says why.
enum { COMPARISON_WHY_LENGTH = 200 };
bool comparison_ended(const App *app, char why[COMPARISON_WHY_LENGTH]);

// A dump does not say what its inputs were, so all that can be told is this.
#define COMPARISON_INPUTS_DIFFER "Your inputs differ from the defaults, which a kit's ghosts use"
