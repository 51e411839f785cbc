#include "io/path_file.h"

#include "base/limits.h"
#include "base/memory.h"
#include "io/file.h"
#include "io/key_order.h"
#include "io/sheet_number.h"
#include "io/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TIME, X, Y, Z, QX, QY, QZ, QW, COLUMNS };
static const char *const COLUMN_NAMES[] = {"time", "x", "y", "z", "qx", "qy", "qz", "qw", NULL};
static const char USUAL_ORDER[] = "time x y z qx qy qz qw";

// Squares of anything larger would overflow a float when the path is drawn.
static const double LARGEST_NUMBER = 1e15;

typedef struct {
    KeyStamp stamp;
    Location position;
    versors rotation;
} Row;

// The fields of a line. Those beyond COLUMNS are only counted.
typedef struct {
    char *text[COLUMNS];
    int count;
} Fields;

typedef struct {
    const char *name;
    int line;
    Problems *problems;
    int meaning[COLUMNS]; // Of each column of the file.
    Row *rows;
    int count, capacity;
    Marks marks;
    char separator; // A semicolon, once a line has had one.
    bool warned_of_length;
} Reader;

// Finds the fields, and if `cut` is set ends each with a zero byte.
static Fields split(char *line, const char *separators, bool cut)
{
    Fields fields = {0};
    for (char *at = line + strspn(line, " \t;\","); *at; at += strspn(at, " \t;\",")) {
        char *start = at;
        at += strcspn(at, separators);
        char *end = at[-1] == ',' ? at - 1 : at;
        if (*at)
            at++;
        if (cut)
            *end = '\0';
        if (fields.count < COLUMNS)
            fields.text[fields.count] = start;
        fields.count++;
    }
    return fields;
}

// A comment runs from # or // to the end of the line. But what a spreadsheet writes for a formula
// that failed is a bad number, and must not hide its key.
static void cut_comment(char *line)
{
    static const char *const FAILURES[] = {"#N/A",  "#DIV/0!", "#VALUE!",
                                           "#REF!", "#NAME?",  "#NUM!"};
    char *hash = strchr(line, '#');
    for (int i = 0; hash && i < COUNT_OF(FAILURES); i++)
        if (strncmp(hash, FAILURES[i], strlen(FAILURES[i])) == 0)
            hash = NULL;
    if (hash)
        *hash = '\0';
    char *slashes = strstr(line, "//");
    if (slashes)
        *slashes = '\0';
}

// Commas part the fields, unless the line falls apart without them: then they are decimal commas.
static Fields split_line(Reader *reader, char *line)
{
    cut_comment(line);
    if (strchr(line, ';'))
        reader->separator = ';';
    bool commas_part = strchr(line, ',') && split(line, " \t;\"", false).count < COLUMNS / 2;
    return split(line, commas_part ? " \t;\"," : " \t;\"", true);
}

static bool starts_like_number(const char *text)
{
    return isdigit((unsigned char)text[strspn(text, "+-.")]) ||
           sheet_number(text, 0, &(Marks){0}, &(double){0});
}

// A line of words, not a key with a slip of the finger in it.
static bool is_heading(Fields fields)
{
    int numbers = 0;
    for (int i = 0; i < fields.count && i < COLUMNS; i++)
        numbers += starts_like_number(fields.text[i]);
    return !starts_like_number(fields.text[0]) && numbers < COLUMNS / 2;
}

// A heading that names the eight columns gives their order. Any other is taken for a title.
static void read_heading(Reader *reader, Fields fields)
{
    int meaning[COLUMNS];
    unsigned named = 0;
    for (int i = 0; i < COLUMNS && fields.count == COLUMNS; i++) {
        meaning[i] = text_find_name(COLUMN_NAMES, fields.text[i]);
        if (meaning[i] < 0)
            meaning[i] = strchr("tT", fields.text[i][0]) ? TIME : COLUMNS;
        named |= 1U << meaning[i];
    }
    if (named == (1U << COLUMNS) - 1)
        memcpy(reader->meaning, meaning, sizeof meaning);
    else
        problems_warn(reader->problems, "%s:%d: skipped this line, which is neither a key nor '%s'",
                      reader->name, reader->line, USUAL_ORDER);
}

static bool read_number(Reader *reader, const char *text, int column, double *number)
{
    if (!sheet_number(text, reader->line, &reader->marks, number))
        return problems_fail(reader->problems, "%s:%d: %s is '%.40s', not a number such as -1234.5",
                             reader->name, reader->line, COLUMN_NAMES[column], text);
    if (fabs(*number) > LARGEST_NUMBER)
        return problems_fail(reader->problems, "%s:%d: %s is %g, beyond the limit of %g",
                             reader->name, reader->line, COLUMN_NAMES[column], *number,
                             LARGEST_NUMBER);
    return true;
}

static bool read_rotation(Reader *reader, const double *q, versors *rotation)
{
    double length = sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    if (length == 0)
        return problems_fail(reader->problems,
                             "%s:%d: 0 0 0 0 is not a rotation; for no turn, write 0 0 0 1",
                             reader->name, reader->line);
    if (fabs(length - 1) > 0.02 && !reader->warned_of_length) {
        problems_warn(reader->problems,
                      "%s:%d: qx qy qz qw has length %g, not 1; all rotations are scaled to 1",
                      reader->name, reader->line, length);
        reader->warned_of_length = true;
    }
    for (int i = 0; i < 4; i++)
        rotation->raw[i] = (float)(q[i] / length);
    return true;
}

static bool read_key(Reader *reader, Fields fields)
{
    if (fields.count != COLUMNS)
        return problems_fail(reader->problems, "%s:%d: a key is %d numbers (%s), but this has %d",
                             reader->name, reader->line, COLUMNS, USUAL_ORDER, fields.count);
    if (reader->count == LIMIT_KEYS)
        return problems_fail(reader->problems, "%s:%d: more than the limit of %d keys",
                             reader->name, reader->line, LIMIT_KEYS);

    double values[COLUMNS] = {0};
    for (int i = 0; i < COLUMNS; i++)
        if (!read_number(reader, fields.text[i], reader->meaning[i], &values[reader->meaning[i]]))
            return false;
    Row row = {.stamp = {values[TIME], reader->line},
               .position = {values[X], values[Y], values[Z]}};
    if (!read_rotation(reader, &values[QX], &row.rotation))
        return false;

    reader->rows = memory_grow(reader->rows, &reader->capacity, reader->count + 1, sizeof row);
    reader->rows[reader->count++] = row;
    return true;
}

static bool read_rows(Reader *reader, Lines lines)
{
    while (text_next_line(&lines)) {
        reader->line = lines.number;
        Fields fields = split_line(reader, lines.line);
        if (fields.count == 0)
            continue;
        if (reader->count == 0 && is_heading(fields))
            read_heading(reader, fields);
        else if (!read_key(reader, fields))
            return false;
    }
    if (reader->count == 0)
        return problems_fail(reader->problems, "%s:1: no keys; each is a line of '%s'",
                             reader->name, USUAL_ORDER);
    return sheet_marks_settled(&reader->marks, reader->separator, reader->name, reader->problems);
}

// Cuts `text` up, and frees it.
static bool read_text(const char *name, char *text, Path *path, Problems *problems)
{
    Reader reader = {
        .name = name, .problems = problems, .meaning = {TIME, X, Y, Z, QX, QY, QZ, QW}};
    bool good = read_rows(&reader, (Lines){.rest = text});
    free(text);
    if (good) {
        int count = key_order_sort(reader.rows, reader.count, sizeof(Row), name, problems);
        path_free(path);
        for (const Row *row = reader.rows; row < reader.rows + count; row++)
            path_add(path, row->stamp.time_s,
                     (ControlPoint){row->position, row->rotation, v3(1, 1, 1)});
    }
    free(reader.rows);
    return good;
}

bool path_file_read(const char *file, Path *path, Problems *problems)
{
    char *text = file_read_text(file, problems);
    return text && read_text(file, text, path, problems);
}

bool path_file_parse(const char *name, const char *text, Path *path, Problems *problems)
{
    return read_text(name, memory_copy_text(text), path, problems);
}

// OpenSceneGraph's reader takes nothing but numbers, and needs the last line's ending.
bool path_file_write(const char *file, const Path *path, Problems *problems)
{
    Saving saving;
    if (!file_save_begin(&saving, file, problems))
        return false;
    for (int i = 0; i < path->count; i++) {
        Location p = path->points[i].position;
        versors q = path->points[i].rotation;
        fprintf(saving.stream, "%.17g %.17g %.17g %.17g %.9g %.9g %.9g %.9g\n", path->times_s[i],
                p.x, p.y, p.z, q.x, q.y, q.z, q.w);
    }
    return file_save_end(&saving, problems);
}
