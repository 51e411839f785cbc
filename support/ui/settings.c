#include "ui/settings.h"

#include "base/memory.h"
#include "io/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void settings_add(Settings *settings, const char *setting)
{
    settings->items =
        memory_grow(settings->items, &settings->capacity, settings->count + 1, sizeof(char *));
    settings->items[settings->count++] = memory_copy_text(setting);
}

void settings_free(Settings *settings)
{
    for (int i = 0; i < settings->count; i++)
        free(settings->items[i]);
    free(settings->items);
    *settings = (Settings){0};
}

static bool reads_back(const Param *param, const char *text, double number)
{
    size_t length = strlen(text);
    int named = text_find_name(param->choices, text);
    if (named < 0)
        return strspn(text, "0123456789") == length && strtod(text, NULL) == number;
    return named == number && length > 0 && !strchr(" \t", text[length - 1]) &&
           !strpbrk(text, "\r\n");
}

void settings_format(const Param *param, double number, char setting[SETTING_LENGTH])
{
    char value[SETTING_LENGTH / 2];
    param_format(param, number, value, sizeof value);

    // A file may give a choice any name, even another's, or a number. Then its index stands for it.
    for (int digits = 1; param->choices && !reads_back(param, value, number); digits++)
        snprintf(value, sizeof value, "%0*d", digits, (int)number);
    snprintf(setting, SETTING_LENGTH, "%s=%s", param->name, value);
}

static bool fail_unknown(const Param *table, const char *name, Problems *problems)
{
    char names[PROBLEM_LENGTH / 2] = "";
    for (int i = 0; table && table[i].name; i++)
        text_list_add(names, sizeof names, table[i].name);
    return problems_fail(problems, "this scene has no parameter '%s'; it has %s", name,
                         names[0] ? names : "none");
}

bool settings_parse(const Param *table, const char *setting, int *index, double *number,
                    Problems *problems)
{
    char name[SETTING_LENGTH];
    size_t length = strcspn(setting, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, setting);
    const Param *param = param_find(table, name);
    if (!param)
        return fail_unknown(table, name, problems);
    if (!setting[length])
        return problems_fail(problems, "'%s' needs a value: %s=VALUE", name, name);
    *index = (int)(param - table);
    return param_parse(param, setting + length + 1, number, problems);
}

void settings_capture(Settings *settings, const Param *table)
{
    settings_capture_some(settings, table, false);
    settings_capture_some(settings, table, true);
}

void settings_capture_some(Settings *settings, const Param *table, bool of_view)
{
    for (const Param *param = table; param && param->name; param++) {
        double initial = param->value ? (float)param->initial : param->initial;
        char setting[SETTING_LENGTH];
        settings_format(param, param_get(param), setting);
        if (param->view == of_view && param_get(param) != initial)
            settings_add(settings, setting);
    }
}

void settings_apply(const Settings *settings, const Param *table)
{
    for (const Param *param = table; param && param->name; param++)
        param_set(param, param->initial);

    Problems ignored = {0};
    for (int i = 0; table && i < settings->count; i++) {
        int index = 0;
        double number = 0;
        if (settings_parse(table, settings->items[i], &index, &number, &ignored))
            param_set(&table[index], number);
    }
}
