// cast.h: all the performers of a film, and every change that has been made to their tables.
#pragma once

#include "editor/performer.h"

// One file's part of a change. Undoing or redoing it swaps this text with the file's.
typedef struct {
    Performer *performer;
    char *other_text;
    bool with_last; // It is part of the same change as the one before.
} Revision;

// Start from {0}.
typedef struct {
    Performer **performers; // In the order in which the film first asked for them.
    int count, capacity;

    Revision *revisions;
    int done_count, revision_count, revision_capacity;

    KeyTable *before; // Each table as it was when the present edit began; or NULL.
    int before_count;
} Cast;

// The performer of the table `name` in a folder. It is read when it is first asked for, and what is
// wrong with it is told to the user then.
Performer *cast_get(Cast *cast, const char *folder, const char *name, PerformerKind kind,
                    const Model *model);

void cast_free(Cast *cast);

// Reads any table that has been changed by hand, as a change that can be undone. Says if one was.
bool cast_refresh(Cast *cast);

// An edit changes the performers' tables between the first call and the last, which saves those
// that differ, and returns whether any did. A drag starts over at each move of the mouse.
void cast_begin_edit(Cast *cast);
void cast_restart_edit(Cast *cast);
bool cast_end_edit(Cast *cast);

// Each returns whether there was anything to do.
bool cast_undo(Cast *cast);
bool cast_redo(Cast *cast);
