#include "about.h"

#include <stdio.h>
#include <string.h>

// Where that key's value goes, or NULL if only the instructor's tools use it.
static char *field_for(const char *key, About *about)
{
    if (!strcmp(key, "title"))
        return about->title;
    if (!strcmp(key, "file"))
        return about->file;
    if (!strcmp(key, "needs"))
        return about->needs;
    if (!strcmp(key, "forbids"))
        return about->forbids;
    if (!strcmp(key, "hint") && about->hint_count < ABOUT_HINTS)
        return about->hints[about->hint_count++];
    return NULL;
}

static void take_entry(const char *key, const char *value, About *about)
{
    if (!strcmp(key, "optional") && !strcmp(value, "yes"))
        about->optional = true;
    char *field = field_for(key, about);
    if (!field)
        return;
    size_t used = strlen(field);
    snprintf(field + used, ABOUT_LENGTH - used, "%s%s", used ? " " : "", value);
}

bool about_find(const char *table, const char *id, About *about)
{
    *about = (About){.id = id};
    for (const char *row = table; row; row = strchr(row + 1, '\n')) {
        char row_id[16], key[16], value[ABOUT_LENGTH];
        int count = sscanf(row, "%15s %15s%*[\t]%1023[^\r\n]", row_id, key, value);
        if (count == 3 && !strcmp(row_id, id))
            take_entry(key, value, about);
    }
    return about->title[0] && about->file[0];
}
