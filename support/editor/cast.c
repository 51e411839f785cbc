#include "editor/cast.h"

#include "base/memory.h"
#include "ui/notice.h"

#include <stdlib.h>
#include <string.h>

static char *copy_of_text(const Performer *performer)
{
    return performer->file.text ? memory_copy_text(performer->file.text) : NULL;
}

static Performer *add_performer(Cast *cast, const char *folder, const char *name)
{
    Performer *performer = performer_new(folder, name);
    cast->performers =
        memory_grow(cast->performers, &cast->capacity, cast->count + 1, sizeof(Performer *));
    cast->performers[cast->count++] = performer;
    return performer;
}

Performer *cast_get(Cast *cast, const char *folder, const char *name, PerformerKind kind,
                    const Model *model)
{
    Performer *performer = NULL;
    for (int i = 0; i < cast->count && !performer; i++)
        if (strcmp(cast->performers[i]->name, name) == 0)
            performer = cast->performers[i];
    if (performer && (performer->kind == kind || kind == PERFORMER_NUMBERS))
        return performer;

    Problems problems = {0};
    if (!performer) {
        performer = add_performer(cast, folder, name);
        // The editor can start any table but one whose columns only the film knows.
        if (key_file_read(&performer->file, &problems) && kind == PERFORMER_NUMBERS &&
            !performer->file.text)
            key_table_read(performer->file.path, &performer->file.table, &problems);
    } else if (performer->kind != PERFORMER_NUMBERS) {
        problems_warn(&problems,
                      "%s: two kinds of thing are played from it. Give each its own table",
                      performer->file.path);
    }
    performer_become(performer, kind, model);
    performer_check_columns(performer, &problems);
    notice_problems(&problems);
    return performer;
}

void cast_free(Cast *cast)
{
    cast_end_edit(cast);
    for (int i = 0; i < cast->count; i++)
        performer_free(cast->performers[i]);
    for (int i = 0; i < cast->revision_count; i++)
        free(cast->revisions[i].other_text);
    free(cast->performers);
    free(cast->revisions);
    *cast = (Cast){0};
}

// It takes over `old_text`. Whatever had been undone can no longer be redone.
static void remember(Cast *cast, Performer *performer, char *old_text, bool with_last)
{
    while (cast->revision_count > cast->done_count)
        free(cast->revisions[--cast->revision_count].other_text);
    cast->revisions = memory_grow(cast->revisions, &cast->revision_capacity,
                                  cast->revision_count + 1, sizeof(Revision));
    cast->revisions[cast->revision_count++] =
        (Revision){.performer = performer, .other_text = old_text, .with_last = with_last};
    cast->done_count = cast->revision_count;
}

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool cast_refresh(Cast *cast)
{
    bool any = false;
    for (int i = 0; i < cast->count && !cast->before; i++) {
        Performer *performer = cast->performers[i];
        if (!key_file_is_stale(&performer->file))
            continue;
        if (!any)
            notice_clear_warnings();
        any = true;

        Problems problems = {0};
        char *old_text = copy_of_text(performer);
        key_file_read(&performer->file, &problems);
        performer_find_columns(performer);
        performer_check_columns(performer, &problems);
        notice_problems(&problems);
        if (same_text(old_text, performer->file.text))
            free(old_text);
        else
            remember(cast, performer, old_text, false);
    }
    return any;
}

void cast_begin_edit(Cast *cast)
{
    cast_end_edit(cast);
    cast_refresh(cast);
    cast->before = memory_new((size_t)cast->count, sizeof(KeyTable));
    cast->before_count = cast->count;
    for (int i = 0; i < cast->count; i++)
        cast->before[i] = key_table_copy(&cast->performers[i]->file.table);
}

static void restore(Cast *cast, int index)
{
    Performer *performer = cast->performers[index];
    key_table_free(&performer->file.table);
    performer->file.table = key_table_copy(&cast->before[index]);
    performer_find_columns(performer);
}

void cast_restart_edit(Cast *cast)
{
    for (int i = 0; i < cast->before_count; i++)
        restore(cast, i);
}

// Returns the text that the file had, through `old_text`.
static bool save(Performer *performer, const char *text, char **old_text)
{
    Problems problems = {0};
    *old_text = copy_of_text(performer);
    if (key_file_save(&performer->file, text, &problems)) {
        performer_find_columns(performer);
        return true;
    }
    notice_warn("%s", problems.error);
    free(*old_text);
    return false;
}

bool cast_end_edit(Cast *cast)
{
    bool changed = false;
    for (int i = 0; i < cast->before_count; i++) {
        Performer *performer = cast->performers[i];
        char *was = key_table_text(&cast->before[i]);
        char *is = key_table_text(&performer->file.table);
        char *old_text = NULL;
        if (strcmp(was, is) != 0 && save(performer, is, &old_text)) {
            remember(cast, performer, old_text, changed);
            changed = true;
        } else {
            restore(cast, i);
        }
        free(was);
        free(is);
        key_table_free(&cast->before[i]);
    }
    free(cast->before);
    cast->before = NULL;
    cast->before_count = 0;
    return changed;
}

static bool swap(Revision *revision)
{
    char *old_text = NULL;
    if (!save(revision->performer, revision->other_text, &old_text))
        return false;
    free(revision->other_text);
    revision->other_text = old_text;
    return true;
}

bool cast_undo(Cast *cast)
{
    cast_end_edit(cast);
    cast_refresh(cast);
    int was_done = cast->done_count;
    while (cast->done_count > 0 && swap(&cast->revisions[cast->done_count - 1]))
        if (!cast->revisions[--cast->done_count].with_last)
            break;
    return cast->done_count != was_done;
}

bool cast_redo(Cast *cast)
{
    cast_end_edit(cast);
    cast_refresh(cast);
    int was_done = cast->done_count;
    while (cast->done_count < cast->revision_count && swap(&cast->revisions[cast->done_count])) {
        cast->done_count++;
        if (cast->done_count == cast->revision_count ||
            !cast->revisions[cast->done_count].with_last)
            break;
    }
    return cast->done_count != was_done;
}
