// key_table_text.c: writing a whole key table, with its comments, in the plainest form.
//
// Keys of one time and one ease share a row. So a time has several rows if its keys' eases differ.
#include "base/memory.h"
#include "io/key_table.h"
#include "io/key_table_header.h"
#include "io/sheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Columns are lined up if no line then grows longer than this.
enum { WIDEST_LINED_UP = 1000, NUMBER_LENGTH = 32 };

typedef struct {
    const KeyTable *table;
    bool *has_slopes; // For each channel.
    int *next;        // For each channel: its first key that is not yet written.
    int next_note;
    bool has_notes;

    char *text;
    int length, capacity;
    int *widths; // For each column: the longest of its cells so far.
    int column, gap;
    bool lined_up;
} Writer;

static void add(Writer *writer, const char *text)
{
    int length = (int)strlen(text);
    writer->text = memory_grow(writer->text, &writer->capacity, writer->length + length + 1, 1);
    memcpy(writer->text + writer->length, text, (size_t)length + 1);
    writer->length += length;
}

static void add_cell(Writer *writer, const char *cell)
{
    if (writer->column > 0)
        add(writer, ",");
    for (; writer->gap > 0; writer->gap--)
        add(writer, " ");
    add(writer, cell);

    int *width = &writer->widths[writer->column++], length = (int)strlen(cell);
    if (length > *width)
        *width = length;
    if (writer->lined_up)
        writer->gap = *width - length + 1;
}

static void add_words(Writer *writer, const char *words)
{
    char *field = sheet_field(words);
    add_cell(writer, field);
    free(field);
}

// With the fewest digits, from six up, that read back as the same number.
static void add_number(Writer *writer, double number, bool is_float)
{
    char text[NUMBER_LENGTH];
    for (int digits = 6; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        double back = strtod(text, NULL);
        if ((is_float ? (float)back : back) == number)
            break;
    }
    add_cell(writer, text);
}

static void end_row(Writer *writer)
{
    while (strchr(" ,", writer->text[writer->length - 1]))
        writer->text[--writer->length] = '\0';
    add(writer, "\n");
    writer->column = writer->gap = 0;
}

static void add_header(Writer *writer)
{
    add_cell(writer, "time");
    add_cell(writer, "ease");
    if (writer->has_notes)
        add_cell(writer, "note");
    for (int i = 0; i < writer->table->count; i++) {
        const TableChannel *channel = &writer->table->channels[i];
        if (channel->count > 0)
            add_words(writer, channel->name);
        if (writer->has_slopes[i]) {
            char name[PROBLEM_LENGTH];
            snprintf(name, sizeof name, "%s_slope", channel->name);
            add_words(writer, name);
        }
    }
    end_row(writer);
}

static const Key *next_key(const Writer *writer, int index)
{
    const TableChannel *channel = &writer->table->channels[index];
    return writer->next[index] < channel->count ? &channel->keys[writer->next[index]] : NULL;
}

static const Key *earliest_key(const Writer *writer)
{
    const Key *earliest = NULL;
    for (int i = 0; i < writer->table->count; i++) {
        const Key *key = next_key(writer, i);
        if (key && (!earliest || key->time_s < earliest->time_s))
            earliest = key;
    }
    return earliest;
}

// The next key of each channel, if it has the time and the ease of `first`.
static void add_keys(Writer *writer, const Key *first)
{
    for (int i = 0; i < writer->table->count; i++) {
        if (writer->table->channels[i].count == 0)
            continue;
        const Key *key = next_key(writer, i);
        bool belongs = key && key->time_s == first->time_s &&
                       strcmp(table_ease_name(*key), table_ease_name(*first)) == 0;
        for (int cell = 0; cell < (writer->has_slopes[i] ? 2 : 1); cell++) {
            if (belongs)
                add_number(writer, cell == 0 ? key->value : key->slope, true);
            else
                add_cell(writer, "");
        }
        if (belongs)
            writer->next[i]++;
    }
}

// False when there is nothing left.
static bool add_row(Writer *writer)
{
    const KeyTable *table = writer->table;
    const Key *key = earliest_key(writer);
    const TableNote *note = NULL;
    if (writer->next_note < table->note_count &&
        (!key || table->notes[writer->next_note].time_s <= key->time_s))
        note = &table->notes[writer->next_note++];
    if (!note && !key)
        return false;
    if (note && key && note->time_s < key->time_s)
        key = NULL;

    if (note)
        add(writer, note->comments);
    if (!key && !*note->words)
        return true;
    add_number(writer, key ? key->time_s : note->time_s, false);
    add_cell(writer, key ? table_ease_name(*key) : "");
    if (writer->has_notes)
        add_words(writer, note ? note->words : "");
    if (key)
        add_keys(writer, key);
    end_row(writer);
    return true;
}

// A table with no keys has no header, so its notes become comments.
static void add_notes_alone(Writer *writer)
{
    for (int i = 0; i < writer->table->note_count; i++) {
        const TableNote *note = &writer->table->notes[i];
        add(writer, note->comments);
        if (*note->words) {
            add(writer, "# ");
            add(writer, note->words);
            add(writer, "\n");
        }
    }
}

static void write_table(Writer *writer)
{
    const KeyTable *table = writer->table;
    memset(writer->next, 0, (size_t)table->count * sizeof(int));
    writer->length = writer->next_note = 0;
    add(writer, table->heading ? table->heading : "");
    if (table->stepped)
        add(writer, KEY_TABLE_STEPPED "\n");
    if (earliest_key(writer)) {
        add_header(writer);
        while (add_row(writer))
            continue;
    } else {
        add_notes_alone(writer);
    }
    add(writer, table->ending ? table->ending : "");
}

// It is written twice: first to learn how wide each column is.
char *key_table_text(const KeyTable *table)
{
    size_t most_columns = 2 * (size_t)table->count + 3;
    Writer writer = {
        .table = table,
        .has_slopes = memory_new((size_t)table->count, sizeof(bool)),
        .next = memory_new((size_t)table->count, sizeof(int)),
        .widths = memory_new(most_columns, sizeof(int)),
    };
    for (int i = 0; i < table->count; i++)
        for (int k = 0; k < table->channels[i].count; k++)
            if (table->channels[i].keys[k].interpolation == INTERPOLATE_HERMITE)
                writer.has_slopes[i] = true;
    for (int i = 0; i < table->note_count; i++)
        if (*table->notes[i].words)
            writer.has_notes = true;

    write_table(&writer);
    int line_length = 0;
    for (size_t i = 0; i < most_columns && writer.widths[i] > 0; i++)
        line_length += writer.widths[i] + 2;
    writer.lined_up = line_length <= WIDEST_LINED_UP;
    if (writer.lined_up)
        write_table(&writer);

    free(writer.has_slopes);
    free(writer.next);
    free(writer.widths);
    return writer.text;
}
