#include "io/key_table_header.h"

#include "base/memory.h"
#include "io/sheet_number.h"
#include "io/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_TITLE_LINES = 100, WORD_LENGTH = 32 };

// Only the letters and digits of a text, in lower case.
static const char *bare(const char *text, char word[WORD_LENGTH])
{
    int length = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if ((isalnum(*at) || *at > 127) && length < WORD_LENGTH - 1)
            word[length++] = (char)tolower(*at);
    word[length] = '\0';
    return word;
}

bool table_name_is(const char *name, const char *stem)
{
    size_t length = strlen(stem);
    if (strncasecmp(name, stem, length) != 0)
        return false;
    const char *unit = name + length + strspn(name + length, " ");
    return *unit == '\0' || *unit == '(' || *unit == '[';
}

double table_time_unit(const char *unit)
{
    static const char *const SECONDS[] = {"s", "sec", "secs", "second", "seconds", NULL};
    static const char *const MILLISECONDS[] = {"ms", "msec", "milliseconds", NULL};
    char word[WORD_LENGTH];
    bare(unit, word);
    if (text_find_name(SECONDS, word) >= 0)
        return 1;
    return text_find_name(MILLISECONDS, word) >= 0 ? 1000 : 0;
}

static const char *const INTERPOLATION_NAMES[] = {
    [INTERPOLATE_STEP] = "step",
    [INTERPOLATE_HERMITE] = "hermite",
    [INTERPOLATE_CATMULL_ROM] = "catmull_rom",
};

const char *table_ease_name(Key key)
{
    return key.interpolation == INTERPOLATE_EASED ? EASING_NAMES[key.easing]
                                                  : INTERPOLATION_NAMES[key.interpolation];
}

bool table_ease_parse(const char *text, Key *key)
{
    char typed[WORD_LENGTH], known[WORD_LENGTH];
    const char *name = bare(text, typed);
    if (strncmp(name, "ease", 4) == 0)
        name += 4;
    for (int kind = 0; kind < COUNT_OF(INTERPOLATION_NAMES); kind++)
        for (int easing = 0; easing < (kind == INTERPOLATE_EASED ? EASING_COUNT : 1); easing++) {
            key->interpolation = (Interpolation)kind;
            key->easing = (Easing)easing;
            if (strcmp(name, bare(table_ease_name(*key), known)) == 0)
                return true;
        }
    return false;
}

static bool names_time(const char *name, const char *stem)
{
    size_t length = strlen(stem);
    return table_name_is(name, stem) ||
           (strncasecmp(name, stem, length) == 0 && !isalpha((unsigned char)name[length]) &&
            !strpbrk(name, ",;\t") && table_time_unit(name + length) > 0);
}

// Reads one line as a header, if it can be one: it names the time and something else.
static bool try_header(const char *line, int number, char separator, TableHeader *header)
{
    Sheet row = {.rest = line, .lines_passed = number - 1, .separator = separator};
    int time = -1, names = 0;
    sheet_next_row(&row);
    for (int i = 0; i < row.count; i++) {
        names += row.cells[i].text[0] != '\0';
        if (time < 0 && names_time(row.cells[i].text, header->stem))
            time = i;
    }
    if (time < 0 || names < 2) {
        sheet_free(&row);
        return false;
    }
    sheet_free(&header->row);
    header->row = row;
    header->time = time;
    return true;
}

static bool holds_a_key(const char *line, const TableHeader *header)
{
    Sheet row = {.rest = line, .separator = header->row.separator};
    double time = 0;
    sheet_next_row(&row);
    bool key = sheet_number(sheet_cell(&row, header->time), 0, &(Marks){0}, &time);
    sheet_free(&row);
    return key;
}

// A title may hold the word "time" too, so the header is the last line that fits before the keys.
// Plotting programs write it as a comment: `commented` looks there instead.
static bool find_row(const char *text, const char *separators, bool commented, TableHeader *header)
{
    const char *line = text;
    for (int number = 1; *line && number <= MAX_TITLE_LINES; number++) {
        if (header->row.count > 0 && holds_a_key(line, header))
            break;
        if ((*line == '#') == commented)
            for (const char *separator = separators; *separator; separator++)
                if (try_header(commented ? line + 1 : line, number, *separator, header))
                    break;
        line += strcspn(line, "\r\n");
        line += text_ending_length(line);
    }
    return header->row.count > 0;
}

// Where spaces part the columns, "time (s)" is still one name.
static void join_units(TableHeader *header)
{
    Sheet *row = &header->row;
    int kept = 0;
    for (int i = 0; i < row->count; i++) {
        Cell cell = row->cells[i];
        if (i == header->time)
            header->time = kept;
        if (kept > 0 && (cell.text[0] == '(' || cell.text[0] == '[')) {
            Cell *name = &row->cells[kept - 1];
            char *end = name->text + strlen(name->text);
            *end = ' ';
            memmove(end + 1, cell.text, strlen(cell.text) + 1);
            name->end = cell.end;
        } else {
            row->cells[kept++] = cell;
        }
    }
    row->count = kept;
}

static ColumnRole column_role(const char *name, const char *stem)
{
    static const char *const EASES[] = {"ease", "easing", "interpolation", NULL};
    static const char *const NOTES[] = {"note",   "notes",   "comment", "comments",
                                        "remark", "remarks", NULL};
    if (*name == '\0')
        return COLUMN_UNNAMED;
    if (names_time(name, stem))
        return COLUMN_TIME;
    if (text_find_name(EASES, name) >= 0)
        return COLUMN_EASE;
    return text_find_name(NOTES, name) >= 0 ? COLUMN_NOTES : COLUMN_CHANNEL;
}

typedef struct {
    const char *name;
    int column;
} Named;

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Named *)a)->name, ((const Named *)b)->name);
}

// Gives each channel NAME its column NAME_slope. Returns a column whose name is repeated, or -1.
static int link_channels(TableHeader *header)
{
    Named *sorted = memory_new((size_t)header->row.count, sizeof(Named));
    int count = 0, repeated = -1;
    for (int i = 0; i < header->row.count; i++)
        if (header->columns[i].role == COLUMN_CHANNEL)
            sorted[count++] = (Named){header->row.cells[i].text, i};
    qsort(sorted, (size_t)count, sizeof(Named), by_name);

    for (int i = 0; i < count; i++) {
        if (i > 0 && by_name(&sorted[i - 1], &sorted[i]) == 0)
            repeated = sorted[i].column;
        char name[PROBLEM_LENGTH];
        snprintf(name, sizeof name, "%s_slope", sorted[i].name);
        const Named *slope =
            bsearch(&(Named){name, 0}, sorted, (size_t)count, sizeof(Named), by_name);
        if (slope && slope != &sorted[i] &&
            header->columns[sorted[i].column].role == COLUMN_CHANNEL) {
            header->columns[sorted[i].column].slope = slope->column;
            header->columns[slope->column].role = COLUMN_SLOPE;
        }
    }
    free(sorted);
    return repeated;
}

// Returns a column that repeats another, or -1.
static int assign_roles(TableHeader *header)
{
    header->columns = memory_new((size_t)header->row.count, sizeof(Column));
    for (int i = 0; i < header->row.count; i++) {
        char *name = header->row.cells[i].text;
        for (char *at = name; *at; at++)
            *at = (char)tolower((unsigned char)*at);
        ColumnRole role = column_role(name, header->stem);
        header->columns[i] = (Column){role, -1};
        if ((role == COLUMN_TIME && i != header->time) ||
            (role == COLUMN_EASE && header->ease >= 0))
            return i;
        if (role == COLUMN_EASE)
            header->ease = i;
    }
    return link_channels(header);
}

bool table_header_find(const char *stem, const char *text, bool by_blanks, const char *path,
                       TableHeader *header, Problems *problems)
{
    *header = (TableHeader){.ease = -1, .stem = stem};
    const char *separators = by_blanks ? " " : "\t;, ";
    if (text[strspn(text, " \t\r\n")] == '\0')
        return problems_fail(problems, "%s:1: the file is empty", path);
    if (!find_row(text, separators, false, header) && !find_row(text, separators, true, header))
        return problems_fail(problems,
                             "%s:1: no header. Above the keys, a row must name the column \"time\" "
                             "and at least one channel, as in: time,x,y",
                             path);
    if (header->row.separator == ' ')
        join_units(header);

    int repeated = assign_roles(header);
    if (repeated >= 0)
        return problems_fail(problems, "%s:%d: there are two columns \"%s\"; rename or remove one",
                             path, header->row.line, sheet_cell(&header->row, repeated));

    const char *time = sheet_cell(&header->row, header->time);
    header->units_per_s = strcmp(time, stem) == 0 ? 1 : table_time_unit(time + strlen(stem));
    return header->units_per_s > 0 ||
           problems_fail(problems, "%s:%d: \"%s\": times must be in s or ms", path,
                         header->row.line, time);
}

void table_header_free(TableHeader *header)
{
    sheet_free(&header->row);
    free(header->columns);
}
