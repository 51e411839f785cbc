#include "io/sheet.h"

#include "base/memory.h"
#include "io/text.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static bool ends_line(char c)
{
    return c == '\0' || c == '\r' || c == '\n';
}

static bool ends_cell(char c, char separator)
{
    return ends_line(c) || c == separator || (separator == ' ' && c == '\t');
}

static bool starts_comment(const char *at, const char *row)
{
    return at[0] == '#' && (at == row || at[-1] == ' ') && (at[1] == ' ' || ends_line(at[1]));
}

// Just after the quote that closes the one at `at`, or NULL. Inside, "" stands for a quote.
static const char *after_quotes(const char *at)
{
    do
        at = strchr(at + 1, '"');
    while (at && *++at == '"');
    return at;
}

// Finds where the cells of the row are, and returns where its line ends.
static const char *find_cells(Sheet *sheet, const char *row)
{
    char separator = sheet->separator;
    const char *at = row;
    for (sheet->count = 0;; at++) {
        while (is_blank(*at) && !(separator == '\t' && *at == '\t'))
            at++;
        const char *start = at;
        const char *unquoted = *at == '"' ? after_quotes(at) : NULL;
        for (at = unquoted ? unquoted : at; !ends_cell(*at, separator) && !starts_comment(at, row);)
            at++;
        if (at > start || separator != ' ') {
            sheet->cells =
                memory_grow(sheet->cells, &sheet->cell_capacity, sheet->count + 1, sizeof(Cell));
            sheet->cells[sheet->count++] = (Cell){NULL, (int)(start - row), (int)(at - row)};
        }
        if (ends_line(*at) || *at == '#')
            return at + strcspn(at, "\r\n");
    }
}

// Text that is pasted from a web page may be padded with no-break spaces too.
static char *trim(char *text)
{
    static const char NO_BREAK[] = "\xC2\xA0";
    for (text = text_trim(text); strncmp(text, NO_BREAK, 2) == 0;)
        text += 2 + strspn(text + 2, " ");
    char *end = text + strlen(text);
    while (end > text &&
           (end[-1] == ' ' || (end - text >= 2 && strncmp(end - 2, NO_BREAK, 2) == 0)))
        end -= end[-1] == ' ' ? 1 : 2;
    *end = '\0';
    return text;
}

static char *unquote(char *text)
{
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return text;
    char *to = text;
    for (const char *from = text + 1; from < text + length - 1; from++) {
        *to++ = (char)(ends_line(*from) ? ' ' : *from);
        if (*from == '"') // It is doubled.
            from++;
    }
    *to = '\0';
    return trim(text);
}

bool sheet_next_row(Sheet *sheet)
{
    const char *row = sheet->rest;
    if (*row == '\0')
        return false;
    const char *end = find_cells(sheet, row);
    sheet->rest = end + text_ending_length(end);
    sheet->line = ++sheet->lines_passed;
    sheet->lines_passed += text_count_endings(row, end);

    sheet->has_tabs = memchr(row, '\t', (size_t)(end - row));
    sheet->buffer = memory_grow(sheet->buffer, &sheet->buffer_capacity, (int)(end - row) + 1, 1);
    memcpy(sheet->buffer, row, (size_t)(end - row));
    for (int i = 0; i < sheet->count; i++) {
        Cell *cell = &sheet->cells[i];
        sheet->buffer[cell->end] = '\0';
        cell->text = unquote(trim(sheet->buffer + cell->start));
    }
    return true;
}

const char *sheet_cell(const Sheet *sheet, int column)
{
    return column >= 0 && column < sheet->count ? sheet->cells[column].text : "";
}

// The one column from `first` on whose name the cell stands under, or -1.
static int column_above(Cell cell, const Sheet *header, int first)
{
    const Cell *names = header->cells;
    int column = first;
    while (column < header->count && names[column].end <= cell.start)
        column++;
    bool under = column < header->count && names[column].start < cell.end;
    bool under_next = column + 1 < header->count && names[column + 1].start < cell.end;
    return under && !under_next ? column : -1;
}

bool sheet_line_up(Sheet *sheet, const Sheet *header)
{
    if (sheet->count >= header->count || sheet->has_tabs || header->has_tabs)
        return false;
    bool fits = false;
    for (int i = 1; i < header->count && !fits; i++)
        fits = header->cells[i].start - header->cells[i - 1].end > 1;
    int last = -1;
    for (int i = 0; i < sheet->count && fits; i++) {
        last = column_above(sheet->cells[i], header, last + 1);
        fits = last >= 0;
    }
    if (!fits)
        return false;

    // Each cell moves to the right, so the last goes first.
    sheet->cells = memory_grow(sheet->cells, &sheet->cell_capacity, last + 1, sizeof(Cell));
    int from = sheet->count - 1;
    Cell empty = {.text = sheet->buffer + sheet->cells[from].end};
    for (int column = last; column >= 0; column--) {
        bool here = from >= 0 && sheet->cells[from].start < header->cells[column].end &&
                    sheet->cells[from].end > header->cells[column].start;
        sheet->cells[column] = here ? sheet->cells[from--] : empty;
    }
    sheet->count = last + 1;
    return true;
}

void sheet_free(Sheet *sheet)
{
    free(sheet->cells);
    free(sheet->buffer);
}

static bool starts_formula(const char *text)
{
    return text[0] != '\0' && strchr("=+-@\t\r", text[0]);
}

char *sheet_field(const char *text)
{
    bool quoted = strpbrk(text, ",;\"\t\r\n") || strstr(text, "# ") || strstr(text, " #");
    char *field = memory_new(2 * strlen(text) + 4, 1), *to = field;
    if (quoted)
        *to++ = '"';
    if (starts_formula(text))
        *to++ = '\'';
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            *to++ = '"';
        *to++ = *at;
    }
    if (quoted)
        *to = '"';
    return field;
}

void sheet_write_field(FILE *stream, const char *text)
{
    char *field = sheet_field(text);
    fputs(field, stream);
    free(field);
}

const char *sheet_unguarded(const char *field)
{
    return field[0] == '\'' && starts_formula(field + 1) ? field + 1 : field;
}
