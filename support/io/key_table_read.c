// key_table_read.c: turning the rows of a key table into tracks.
#include "base/limits.h"
#include "base/memory.h"
#include "base/ticks.h"
#include "io/file.h"
#include "io/key_order.h"
#include "io/key_table.h"
#include "io/key_table_header.h"
#include "io/key_table_notes.h"
#include "io/sheet.h"
#include "io/sheet_number.h"
#include "io/text.h"

#include <ctype.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    KeyStamp stamp;
    float value, slope;
    Interpolation interpolation;
    Easing easing;
} Entry;

// What one column has held so far.
typedef struct {
    Entry *entries;
    int count, capacity;
    char *word; // Its first cell that is a word, not a number.
    int word_line;
} Gathered;

typedef struct {
    const char *path;
    Problems *problems;
    TableHeader header;
    Sheet row;
    Marks marks;
    Gathered *gathered; // One for each column.
    int key_count;
    bool warned_of_unnamed;

    KeyTable table;           // It gets its notes first, and its channels last.
    const char *above, *here; // In the text: just after the last row of keys, and this row.
} Reader;

// "-" is how a table that is typed with spaces shows an empty cell.
static bool is_empty(const char *cell)
{
    return cell[0] == '\0' || strcmp(cell, "-") == 0;
}

static bool is_number(const char *cell)
{
    double number = 0;
    return sheet_number(cell, 0, &(Marks){0}, &number);
}

static bool is_word(const char *cell)
{
    static const char *const NOT_FINITE[] = {"nan", "inf", "infinity", NULL};
    unsigned char first = (unsigned char)cell[0];
    return (isalpha(first) || first > 127) && text_find_name(NOT_FINITE, cell) < 0;
}

// An empty row, a comment (but not a spreadsheet's #DIV/0!), or the fence around pasted text.
static bool is_filler(const Sheet *row)
{
    const char *first = sheet_cell(row, 0);
    if (first[0] == '#')
        return !isupper((unsigned char)first[1]) || !strpbrk(first, "/!?") || strchr(first, ' ');
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].text[strspn(row->cells[i].text, "-=`")] != '\0')
            return false;
    return true;
}

// A row such as "s, m, deg" between the header and the keys.
static bool take_units(Reader *reader)
{
    const char *time = sheet_cell(&reader->row, reader->header.time);
    double units_per_s = is_empty(time) ? reader->header.units_per_s : table_time_unit(time);
    for (int i = 0; i < reader->row.count; i++)
        if (is_number(reader->row.cells[i].text))
            return false;
    if (units_per_s > 0)
        reader->header.units_per_s = units_per_s;
    return units_per_s > 0;
}

static bool fail_number(const Reader *reader, int line, int column, const char *cell)
{
    return problems_fail(reader->problems,
                         "%s:%d: \"%.60s\" in column \"%.60s\" is not a finite number",
                         reader->path, line, cell, sheet_cell(&reader->header.row, column));
}

static bool read_number(Reader *reader, int column, double limit, double *number)
{
    const char *cell = sheet_cell(&reader->row, column);
    if (!sheet_number(cell, reader->row.line, &reader->marks, number))
        return fail_number(reader, reader->row.line, column, cell);
    return fabs(*number) <= limit ||
           problems_fail(reader->problems, "%s:%d: %s in column \"%.60s\" is over the limit of %g",
                         reader->path, reader->row.line, cell,
                         sheet_cell(&reader->header.row, column), limit);
}

static bool fail_too_many(const Reader *reader, int line)
{
    return problems_fail(reader->problems, "%s:%d: over the limit of %d million keys", reader->path,
                         line, LIMIT_KEYS / 1000000);
}

// Counts the cells of channels that hold a digit, which is far quicker than reading them.
static bool fits_limit(const Reader *reader)
{
    const Sheet *names = &reader->header.row;
    int keys = 0, column = 0, line = names->line + 1;
    bool quoted = false, in_cell = false, counted = false, comment = false;
    for (const char *at = names->rest; *at && keys <= LIMIT_KEYS; at++) {
        bool parts =
            names->separator == ' ' ? isblank((unsigned char)*at) : *at == names->separator;
        if (*at == '\n' || *at == '\r') {
            line += text_count_endings(at, at + 1);
            column = 0;
            quoted = in_cell = counted = comment = false;
        } else if (parts && !quoted) {
            if (in_cell || names->separator != ' ')
                column++;
            in_cell = counted = false;
        } else {
            if (*at == '"')
                quoted = !quoted;
            if (*at == '#')
                comment = true;
            in_cell = true;
            if (!counted && !comment && *at >= '0' && *at <= '9' && column < names->count) {
                if (reader->header.columns[column].role == COLUMN_CHANNEL)
                    keys++;
                counted = true;
            }
        }
    }
    return keys <= LIMIT_KEYS || fail_too_many(reader, line);
}

static bool read_key(Reader *reader, int column, Key key)
{
    Gathered *gathered = &reader->gathered[column];
    const char *cell = sheet_cell(&reader->row, column);
    if (is_word(cell) && !is_number(cell)) { // Wrong only if the column also holds numbers.
        if (!gathered->word) {
            gathered->word = memory_copy_text(cell);
            gathered->word_line = reader->row.line;
        }
        return true;
    }
    double value = 0, slope = 0;
    int slope_column = reader->header.columns[column].slope;
    if (!read_number(reader, column, FLT_MAX, &value))
        return false;
    if (!is_empty(sheet_cell(&reader->row, slope_column)) &&
        !read_number(reader, slope_column, FLT_MAX, &slope))
        return false;
    if (++reader->key_count > LIMIT_KEYS)
        return fail_too_many(reader, reader->row.line);

    gathered->entries =
        memory_grow(gathered->entries, &gathered->capacity, gathered->count + 1, sizeof(Entry));
    gathered->entries[gathered->count++] = (Entry){
        {key.time_s, reader->row.line}, (float)value, (float)slope, key.interpolation, key.easing};
    return true;
}

// Row numbers on the left and remarks do no harm. A number anywhere else would be lost.
static bool pass_unnamed(Reader *reader, int column)
{
    const char *cell = sheet_cell(&reader->row, column);
    if (column > reader->header.time && is_number(cell))
        return problems_fail(reader->problems, "%s:%d: %s is in column %d, which has no name%s",
                             reader->path, reader->row.line, cell, column + 1,
                             reader->row.separator == ','
                                 ? ". With decimal commas, part the columns with semicolons"
                                 : "");
    if (!reader->warned_of_unnamed)
        problems_warn(reader->problems, "%s:%d: column %d has no name and is left out",
                      reader->path, reader->row.line, column + 1);
    reader->warned_of_unnamed = true;
    return true;
}

static bool read_time_and_ease(Reader *reader, Key *key)
{
    const TableHeader *header = &reader->header;
    if (is_empty(sheet_cell(&reader->row, header->time)))
        return problems_fail(reader->problems, "%s:%d: this row has no time", reader->path,
                             reader->row.line);
    if (!read_number(reader, header->time, TICKS_MAX_SECONDS * header->units_per_s, &key->time_s))
        return false;
    key->time_s /= header->units_per_s;

    const char *ease = sheet_cell(&reader->row, header->ease);
    return is_empty(ease) || table_ease_parse(ease, key) ||
           problems_fail(
               reader->problems,
               "%s:%d: unknown ease \"%.60s\". Use linear, step, hermite, catmull_rom, or "
               "in_, out_ or in_out_ with quad, cubic, quart, sine, circ, expo, back, "
               "elastic or bounce",
               reader->path, reader->row.line, ease);
}

// Spaces cannot show which cell of a short row is the empty one, unless the columns are lined up.
static bool place_words(Reader *reader)
{
    const TableHeader *header = &reader->header;
    bool ends_in_word = is_word(sheet_cell(&reader->row, reader->row.count - 1));
    int wanted = header->row.count;
    while (header->columns[wanted - 1].role == COLUMN_NOTES ||
           (header->columns[wanted - 1].role == COLUMN_EASE && !ends_in_word))
        wanted--;
    if (sheet_line_up(&reader->row, &header->row) || reader->row.count >= wanted)
        return true;
    return problems_fail(reader->problems,
                         "%s:%d: %d cells for %d columns: it is ambiguous which is empty. Write - "
                         "for an empty cell, or part the columns with commas",
                         reader->path, reader->row.line, reader->row.count, header->row.count);
}

static bool read_row(Reader *reader)
{
    const TableHeader *header = &reader->header;
    if (is_filler(&reader->row) || (reader->key_count == 0 && take_units(reader)))
        return true;
    Key key = {0};
    if ((reader->row.separator == ' ' && !place_words(reader)) || !read_time_and_ease(reader, &key))
        return false;
    for (int i = 0; i < reader->row.count; i++) {
        ColumnRole role = i < header->row.count ? header->columns[i].role : COLUMN_UNNAMED;
        if (is_empty(reader->row.cells[i].text))
            continue;
        if (role == COLUMN_CHANNEL && !read_key(reader, i, key))
            return false;
        if (role == COLUMN_UNNAMED && !pass_unnamed(reader, i))
            return false;
    }
    table_notes_take_row(&reader->table, header, &reader->row, reader->above, reader->here,
                         key.time_s);
    reader->above = reader->row.rest;
    return true;
}

static bool check_columns(const Reader *reader)
{
    const Sheet *names = &reader->header.row;
    for (int i = 0; i < names->count; i++) {
        const Gathered *gathered = &reader->gathered[i];
        if (gathered->word && (gathered->count > 0 || reader->key_count == 0))
            return fail_number(reader, gathered->word_line, i, gathered->word);
        if (reader->header.columns[i].role == COLUMN_CHANNEL && gathered->count == 0 &&
            reader->key_count > 0)
            problems_warn(reader->problems,
                          "%s:%d: column \"%.60s\" has no numbers and is left out", reader->path,
                          names->line, names->cells[i].text);
    }
    return reader->key_count > 0 ||
           problems_fail(reader->problems, "%s:%d: there are no keys below this header",
                         reader->path, names->line);
}

static KeyTable build_table(const Reader *reader)
{
    const Sheet *names = &reader->header.row;
    KeyTable table = reader->table;
    table_notes_take_ending(&table, reader->above, reader->row.rest);
    table_notes_sort(&table);
    table.channels = memory_new((size_t)names->count, sizeof(TableChannel));
    table.first_s = INFINITY;
    table.last_s = -INFINITY;
    for (int i = 0; i < names->count; i++) {
        Entry *entries = reader->gathered[i].entries;
        int count = key_order_sort(entries, reader->gathered[i].count, sizeof(Entry), reader->path,
                                   reader->problems);
        if (count == 0)
            continue;
        Key *keys = memory_new((size_t)count, sizeof(Key));
        for (int k = 0; k < count; k++)
            keys[k] = (Key){entries[k].stamp.time_s, entries[k].value, entries[k].slope,
                            entries[k].interpolation, entries[k].easing};
        char *name = memory_copy_text(sheet_unguarded(names->cells[i].text));
        table.channels[table.count++] = (TableChannel){name, keys, count};
        table.first_s = fmin(table.first_s, keys[0].time_s);
        table.last_s = fmax(table.last_s, keys[count - 1].time_s);
    }
    return table;
}

static bool read_table(Reader *reader, const char *text, KeyTable *table)
{
    const Sheet *names = &reader->header.row;
    reader->row = (Sheet){
        .rest = names->rest, .lines_passed = names->lines_passed, .separator = names->separator};
    reader->gathered = memory_new((size_t)names->count, sizeof(Gathered));
    table_notes_take_heading(&reader->table, text, names);
    reader->above = reader->here = names->rest;
    bool good = true;
    for (; good && sheet_next_row(&reader->row); reader->here = reader->row.rest)
        good = read_row(reader);
    good = good && check_columns(reader) &&
           sheet_marks_settled(&reader->marks, names->separator, reader->path, reader->problems);
    if (good)
        *table = build_table(reader);
    else
        key_table_free(&reader->table);

    for (int i = 0; i < names->count; i++) {
        free(reader->gathered[i].entries);
        free(reader->gathered[i].word);
    }
    free(reader->gathered);
    sheet_free(&reader->row);
    return good;
}

// One way of reading a text. Only that which succeeds, or is the first to find a header, is heard.
typedef struct {
    const char *text, *path;
    Problems *problems;
    Problems before;
    bool header_found, header_certain, has_tabs;
} Attempts;

static bool attempt(Attempts *attempts, const char *stem, bool by_blanks, KeyTable *table)
{
    Problems problems = attempts->before;
    Reader reader = {.path = attempts->path, .problems = &problems};
    bool good = table_header_find(stem, attempts->text, by_blanks, reader.path, &reader.header,
                                  &problems) &&
                fits_limit(&reader) && read_table(&reader, attempts->text, table);
    if (good || !attempts->header_found)
        *attempts->problems = problems;
    if (reader.header.row.count > 0) {
        attempts->header_found = true;
        if (reader.header.row.separator != ' ')
            attempts->header_certain = true;
    }
    attempts->has_tabs = reader.header.row.separator == '\t';
    table_header_free(&reader.header);
    return good;
}

static Wrap read_wrap(const char *text)
{
    const char *line = strstr(text, "# loop:");
    char name[8] = "";
    if (line)
        sscanf(line, "# loop: %7[a-zA-Z]", name);
    int wrap = text_find_name(WRAP_NAMES, name);
    return wrap < 0 ? WRAP_ONCE : (Wrap)wrap;
}

static void explain_frames(const char *text, const char *path, Problems *problems)
{
    TableHeader header;
    if (table_header_find("frame", text, false, path, &header, &(Problems){0}))
        problems_fail(problems,
                      "%s:%d: these times are frames, and the kit needs seconds. Add a column "
                      "\"time\" that holds frame / frames a second, such as =A2/24",
                      path, header.row.line);
    table_header_free(&header);
}

bool key_table_parse(const char *text, const char *path, KeyTable *table, Problems *problems)
{
    // Beside a column "time", one called "t" is a channel.
    Attempts attempts = {.text = text, .path = path, .problems = problems, .before = *problems};
    for (const char *const *stem = (const char *const[]){"time", "t", NULL}; *stem; stem++) {
        // A spreadsheet puts one tab between cells. A typist puts as many, or as few, as look
        // right.
        if (attempt(&attempts, *stem, false, table) ||
            (attempts.has_tabs && attempt(&attempts, *stem, true, table))) {
            table->wrap = read_wrap(text);
            return true;
        }
        if (attempts.header_certain) // One parted by spaces may have been a title.
            break;
    }
    if (!attempts.header_found)
        explain_frames(text, path, problems);
    return false;
}

bool key_table_read(const char *path, KeyTable *table, Problems *problems)
{
    char *text = file_read_text(path, problems);
    bool good = text && key_table_parse(text, path, table, problems);
    free(text);
    return good;
}
