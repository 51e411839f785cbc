#include "io/key_table.h"

#include "io/file.h"
#include "io/key_table_header.h"
#include "io/sheet.h"

#include <stdlib.h>

void key_table_free(KeyTable *table)
{
    for (int i = 0; i < table->count; i++) {
        free(table->channels[i].name);
        free(table->channels[i].keys);
    }
    free(table->channels);
    *table = (KeyTable){0};
}

int key_table_find(const KeyTable *table, const char *name)
{
    for (int i = 0; i < table->count; i++)
        if (table_name_is(table->channels[i].name, name))
            return i;
    return -1;
}

// With the fewest digits, from six up, that read back as the same number.
static void write_number(FILE *stream, double number, bool is_float)
{
    char text[32];
    for (int digits = 6; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        double back = strtod(text, NULL);
        if ((is_float ? (float)back : back) == number)
            break;
    }
    fprintf(stream, "%s,", text);
}

bool key_table_save(const char *path, const char *name, const Track *track, Problems *problems)
{
    Saving saving;
    if (!file_save_begin(&saving, path, problems))
        return false;
    bool has_slopes = false;
    for (int i = 0; i < track->count; i++)
        has_slopes |= track->keys[i].interpolation == INTERPOLATE_HERMITE;

    if (track->wrap != WRAP_ONCE)
        fprintf(saving.stream, "# loop: %s\n", WRAP_NAMES[track->wrap]);
    fputs("time,", saving.stream);
    sheet_write_field(saving.stream, name);
    if (has_slopes) {
        char slope_name[PROBLEM_LENGTH];
        snprintf(slope_name, sizeof slope_name, "%s_slope", name);
        fputc(',', saving.stream);
        sheet_write_field(saving.stream, slope_name);
    }
    fputs(",ease\n", saving.stream);

    for (const Key *key = track->keys; key < track->keys + track->count; key++) {
        write_number(saving.stream, key->time_s, false);
        write_number(saving.stream, key->value, true);
        if (has_slopes)
            write_number(saving.stream, key->slope, true);
        fprintf(saving.stream, "%s\n", table_ease_name(*key));
    }
    return file_save_end(&saving, problems);
}
