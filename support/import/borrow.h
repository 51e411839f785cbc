// borrow.h: giving a model the clips of another file. docs/formats/models.md has the rules.
#pragma once

#include "base/problems.h"
#include "model/retarget.h"

// Puts the clips of the file at `motion_path` before the model's own. If the two have one skeleton,
// the keys are copied to the joints of the same names. If they are two different bodies, the motion
// is retargeted. `path` is the model's own file, or NULL if it has none. The model's nodes may be
// renumbered, so it must not be in use.
bool borrow_clips(Model *model, const char *path, const char *motion_path, Problems *problems);

// Reads a body and its motions. The body is the first file that has a mesh, or else the first.
Model *borrow_read_all(const char *const *paths, int count, Problems *problems);

// Finds a model's parts, by the table beside its file if there is one, and then by their names.
// Fails, saying what to put in the table, if it cannot be retargeted to or from.
bool borrow_find_body(Model *model, const char *path, Performer *found, Problems *problems);

// Warns of the parts that only one of the two has, and of the moving joints that are no part.
void borrow_list_unmatched(Performer from, const char *path, Performer to, Problems *problems);
