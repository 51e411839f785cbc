#include "io/dump_file.h"

#include "base/memory.h"
#include "io/file.h"
#include "io/sheet.h"
#include "io/sheet_number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Times that differ by less than this were the same before they were printed.
static const double SAME_TIME_S = 1e-7;

void dump_write_header(FILE *stream)
{
    fputs("time,name,value\n", stream);
}

void dump_write_row(FILE *stream, double time_s, const char *name, double value)
{
    fprintf(stream, "%.12g,", time_s);
    sheet_write_field(stream, name);
    fprintf(stream, ",%.9g\n", value + 0.0); // Adding 0 turns -0 into 0.
}

typedef struct {
    int time, name, value;
    int count;
} Columns;

static int column_named(const Sheet *sheet, const char *name)
{
    for (int i = 0; i < sheet->count; i++)
        if (strcasecmp(sheet_cell(sheet, i), name) == 0)
            return i;
    return -1;
}

// Moves past the header, under whichever separator a spreadsheet has saved it with.
static bool find_header(const char *text, Sheet *sheet, Columns *columns)
{
    for (const char *separator = ",;\t"; *separator; separator++) {
        *sheet = (Sheet){.rest = text, .separator = *separator};
        while (sheet_next_row(sheet)) {
            *columns = (Columns){column_named(sheet, "time"), column_named(sheet, "name"),
                                 column_named(sheet, "value"), sheet->count};
            if (columns->time >= 0 && columns->name >= 0 && columns->value >= 0)
                return true;
        }
        sheet_free(sheet);
    }
    return false;
}

static bool read_rows(const char *path, Sheet *sheet, Columns columns, Dump *dump,
                      Problems *problems)
{
    Marks marks = {0};
    while (sheet_next_row(sheet)) {
        const char *time = sheet_cell(sheet, columns.time);
        const char *name = sheet_cell(sheet, columns.name);
        const char *value = sheet_cell(sheet, columns.value);
        if (!*time && !*name && !*value)
            continue;
        double time_s = 0;
        double number = 0;
        if (*sheet_cell(sheet, columns.count))
            return problems_fail(problems, "%s:%d: this row has more cells than the header", path,
                                 sheet->line);
        if (!sheet_number(time, sheet->line, &marks, &time_s))
            return problems_fail(problems, "%s:%d: the time '%s' is not a finite number", path,
                                 sheet->line, time);
        if (!sheet_number(value, sheet->line, &marks, &number))
            return problems_fail(problems, "%s:%d: the value '%s' is not a finite number", path,
                                 sheet->line, value);
        dump->rows = memory_grow(dump->rows, &dump->capacity, dump->count + 1, sizeof(DumpRow));
        dump->rows[dump->count++] =
            (DumpRow){memory_copy_text(sheet_unguarded(name)), time_s, (float)number};
    }
    if (dump->count == 0)
        return problems_fail(problems, "%s:%d: there are no values", path, sheet->lines_passed);
    return sheet_marks_settled(&marks, sheet->separator, path, problems);
}

static int compare(const DumpRow *row, const char *name, double time_s)
{
    int by_name = strcasecmp(row->name, name);
    if (by_name != 0 || row->time_s == time_s)
        return by_name;
    return row->time_s < time_s ? -1 : 1;
}

static int compare_rows(const void *a, const void *b)
{
    const DumpRow *other = b;
    return compare(a, other->name, other->time_s);
}

bool dump_read(const char *path, Dump *dump, Problems *problems)
{
    *dump = (Dump){0};
    char *text = file_read_text(path, problems);
    if (!text)
        return false;

    Sheet sheet;
    Columns columns;
    bool good = find_header(text, &sheet, &columns);
    if (good) {
        good = read_rows(path, &sheet, columns, dump, problems);
        sheet_free(&sheet);
    } else {
        problems_fail(problems, "%s:1: no header time,name,value: this is not the output of --dump",
                      path);
    }
    free(text);
    if (good && dump->rows)
        qsort(dump->rows, (size_t)dump->count, sizeof(DumpRow), compare_rows);
    else
        dump_free(dump);
    return good;
}

void dump_free(Dump *dump)
{
    for (int i = 0; i < dump->count; i++)
        free(dump->rows[i].name);
    free(dump->rows);
    *dump = (Dump){0};
}

const DumpRow *dump_find(const Dump *dump, const char *name, double time_s)
{
    int low = 0;
    int high = dump->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (compare(&dump->rows[middle], name, time_s - SAME_TIME_S) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < dump->count && strcasecmp(dump->rows[low].name, name) == 0 ? &dump->rows[low]
                                                                            : NULL;
}

bool dump_sample(const Dump *dump, const char *name, double time_s, float *value)
{
    const DumpRow *after = dump_find(dump, name, time_s);
    if (after && fabs(after->time_s - time_s) <= SAME_TIME_S) {
        *value = after->value;
        return true;
    }
    if (!after || after == dump->rows || strcasecmp(after[-1].name, name) != 0)
        return false;
    const DumpRow *before = after - 1;
    double u = (time_s - before->time_s) / (after->time_s - before->time_s);
    *value = (float)(before->value * (1 - u) + after->value * u);
    return true;
}
