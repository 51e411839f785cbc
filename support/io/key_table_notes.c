#include "io/key_table_notes.h"

#include "base/memory.h"
#include "io/sheet_number.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

// Adds `length` bytes to a text that may be NULL, after `between` unless it is empty so far.
static void append(char **text, const char *between, const char *more, size_t length)
{
    if (length == 0)
        return;
    size_t size = (*text ? strlen(*text) : 0) + strlen(between) + length + 1;
    char *longer = memory_new(size, 1);
    bool has_start = *text && **text;
    snprintf(longer, size, "%s%s%.*s", has_start ? *text : "", has_start ? between : "",
             (int)length, more);
    free(*text);
    *text = longer;
}

// Empty lines are kept. Rules and rows of empty cells are not.
static char *as_comments(KeyTable *table, const char *from, const char *to)
{
    size_t length = (size_t)(to - from);
    char *raw = memcpy(memory_new(length + 1, 1), from, length);
    char *comments = memory_new(3 * length + 4, 1), *end = comments;
    for (Lines lines = {.rest = raw}; text_next_line(&lines);) {
        const char *line = text_trim(lines.line);
        if (strncmp(line, KEY_TABLE_STEPPED, strlen(KEY_TABLE_STEPPED)) == 0)
            table->stepped = true;
        else if (*line == '#' || *line == '\0')
            end += snprintf(end, strlen(line) + 2, "%s\n", line);
        else if (line[strspn(line, ",;\t -=`\"")] != '\0')
            end += snprintf(end, strlen(line) + 4, "# %s\n", line);
    }
    free(raw);
    return comments;
}

void table_notes_take_heading(KeyTable *table, const char *text, const Sheet *header)
{
    const char *end = text;
    for (int line = 1; *end && (!header || line < header->line); line++) {
        end += strcspn(end, "\r\n");
        end += text_ending_length(end);
    }
    table->heading = as_comments(table, text, end);

    // The header's own comment, unless it is all one.
    const char *comment = header && *end != '#' ? strstr(end, " # ") : NULL;
    if (comment && comment < header->rest) {
        append(&table->heading, "", comment + 1, strcspn(comment + 1, "\r\n"));
        append(&table->heading, "", "\n", 1);
    }
}

void table_notes_take_ending(KeyTable *table, const char *from, const char *to)
{
    table->ending = as_comments(table, from, to);
}

static bool holds_words(const TableHeader *header, const Sheet *row, int column)
{
    const char *cell = row->cells[column].text;
    if (column == header->time || column == header->ease || strcmp(cell, "-") == 0)
        return false;
    if (column < header->row.count && header->columns[column].role == COLUMN_NOTES)
        return true;
    if ((*cell >= '0' && *cell <= '9') || *cell == '\0')
        return false;
    return !sheet_number(cell, 0, &(Marks){0}, &(double){0});
}

void table_notes_take_row(KeyTable *table, const TableHeader *header, const Sheet *row,
                          const char *above, const char *start, double time_s)
{
    char *words = NULL;
    int cells_end = 0;
    for (int column = 0; column < row->count; column++) {
        const char *cell = sheet_unguarded(row->cells[column].text);
        if (holds_words(header, row, column))
            append(&words, row->separator == ' ' ? " " : "; ", cell, strlen(cell));
        if (row->cells[column].end > cells_end)
            cells_end = row->cells[column].end;
    }
    const char *comment = start + cells_end + strspn(start + cells_end, "# \t");
    append(&words, "; ", comment, strcspn(comment, "\r\n"));
    if (!words && above == start)
        return;

    table->notes =
        memory_grow(table->notes, &table->note_capacity, table->note_count + 1, sizeof(TableNote));
    table->notes[table->note_count++] = (TableNote){
        .time_s = time_s,
        .line = row->line,
        .comments = as_comments(table, above, start),
        .words = words ? words : memory_copy_text(""),
    };
}

static int by_time(const void *first, const void *second)
{
    const TableNote *a = first, *b = second;
    if (a->time_s != b->time_s)
        return a->time_s < b->time_s ? -1 : 1;
    return a->line - b->line;
}

// Joins `count` notes into the first of them.
static void join(TableNote *notes, int count)
{
    size_t comments_size = 1, words_size = 1;
    for (int i = 0; i < count; i++) {
        comments_size += strlen(notes[i].comments);
        words_size += strlen(notes[i].words) + 2;
    }
    char *comments = memory_new(comments_size, 1), *words = memory_new(words_size, 1);
    size_t comments_used = 0, words_used = 0;
    for (int i = 0; i < count; i++) {
        const char *between = words_used > 0 && *notes[i].words ? "; " : "";
        comments_used += (size_t)snprintf(comments + comments_used, comments_size - comments_used,
                                          "%s", notes[i].comments);
        words_used += (size_t)snprintf(words + words_used, words_size - words_used, "%s%s", between,
                                       notes[i].words);
        free(notes[i].comments);
        free(notes[i].words);
    }
    notes->comments = comments;
    notes->words = words;
}

void table_notes_sort(KeyTable *table)
{
    if (table->note_count < 2)
        return;
    TableNote *notes = table->notes;
    qsort(notes, (size_t)table->note_count, sizeof(TableNote), by_time);
    int kept = 0;
    for (int first = 0, end = 0; first < table->note_count; first = end) {
        while (end < table->note_count && notes[end].time_s == notes[first].time_s)
            end++;
        if (end - first > 1)
            join(&notes[first], end - first);
        notes[kept++] = notes[first];
    }
    table->note_count = kept;
}
