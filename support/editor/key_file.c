#include "editor/key_file.h"

#include "base/memory.h"
#include "io/file.h"
#include "io/key_table_notes.h"
#include "io/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool has_only_comments(const char *text)
{
    for (text += strspn(text, " \t\r\n"); *text == '#'; text += strspn(text, " \t\r\n"))
        text += strcspn(text, "\r\n");
    return *text == '\0';
}

static bool parse(const char *text, const char *path, KeyTable *table, Problems *problems)
{
    *table = (KeyTable){0};
    if (!text)
        return true;
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);

    // A header may be a comment, but keys may not.
    if (!has_only_comments(text))
        return key_table_parse(text, path, table, problems);
    table_notes_take_heading(table, text, NULL);
    return true;
}

static void take(KeyFile *file, const char *text, KeyTable table)
{
    char *copy = text ? memory_copy_text(text) : NULL;
    free(file->text);
    key_table_free(&file->table);
    file->text = copy;
    file->table = table;
    file->bad = false;
}

bool key_file_is_stale(const KeyFile *file)
{
    return platform_file_stamp(file->path) != file->stamp;
}

// With its byte-order mark, so that undoing an edit can put that back too.
static char *read_bytes(const char *path, Problems *problems)
{
    char *text = file_read_text(path, problems);
    if (!text)
        return NULL;
    free(text);
    return file_read(path, &(size_t){0}, problems);
}

bool key_file_read(KeyFile *file, Problems *problems)
{
    file->stamp = platform_file_stamp(file->path);
    char *text = file->stamp ? read_bytes(file->path, problems) : NULL;
    KeyTable table;
    file->bad = (file->stamp && !text) || !parse(text, file->path, &table, problems);
    if (!file->bad)
        take(file, text, table);
    free(text);
    return !file->bad;
}

static bool write_text(const char *path, const char *text, Problems *problems)
{
    if (!text)
        return remove(path) == 0 || problems_fail(problems, "%s: %s", path, strerror(errno));
    Saving saving;
    if (!file_save_begin(&saving, path, problems))
        return false;
    fputs(text, saving.stream);
    return file_save_end(&saving, problems);
}

bool key_file_save(KeyFile *file, const char *text, Problems *problems)
{
    if (file->bad || key_file_is_stale(file))
        return problems_fail(problems, "%s: not saved, since %s", file->path,
                             file->bad ? "it has a mistake to mend first" : "it has just changed");
    KeyTable table;
    if (!parse(text, file->path, &table, problems))
        return false;
    if (!write_text(file->path, text, problems)) {
        key_table_free(&table);
        return false;
    }
    take(file, text, table);
    file->stamp = platform_file_stamp(file->path);
    return true;
}
