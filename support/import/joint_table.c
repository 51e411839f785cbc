#include "import/joint_table.h"

#include "io/sheet.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

void joint_table_path(const char *model_path, char path[FILE_PATH_LENGTH])
{
    const char *dot = strrchr(file_name(model_path), '.');
    int length = (int)(dot ? (size_t)(dot - model_path) : strlen(model_path));
    snprintf(path, FILE_PATH_LENGTH, "%.*s.joints.csv", length, model_path);
}

static int find_part(char *name)
{
    for (char *at = strchr(name, '_'); at; at = strchr(at, '_'))
        *at = ' ';
    return text_find_name(BODY_PART_NAMES, name);
}

static int find_joint(const Model *model, const char *name)
{
    for (int i = 0; i < model->node_count; i++) {
        const char *own = model->nodes[i].name;
        if (own && (strcasecmp(own, name) == 0 || strcasecmp(model_bare_name(own), name) == 0))
            return i;
    }
    return -1;
}

static bool read_row(const Model *model, const Sheet *sheet, const char *path, Humanoid *body,
                     Problems *problems)
{
    const char *part_name = sheet_cell(sheet, 0), *joint_name = sheet_cell(sheet, 1);
    bool is_heading = strcasecmp(part_name, "part") == 0;
    if (is_heading || *part_name == '#' || (!*part_name && !*joint_name))
        return true;

    int part = find_part(sheet->cells[0].text);
    if (part < 0) {
        char parts[PROBLEM_LENGTH / 2] = "";
        for (int i = 0; i < BODY_PARTS; i++)
            text_list_add(parts, sizeof parts, BODY_PART_NAMES[i]);
        return problems_fail(problems,
                             "%s:%d: expected a part, a comma and a joint, but \"%s\" is "
                             "no part. The parts are %s",
                             path, sheet->line, part_name, parts);
    }
    if (body->nodes[part] >= 0)
        return problems_fail(problems, "%s:%d: the %s is named twice", path, sheet->line,
                             part_name);
    body->nodes[part] = find_joint(model, joint_name);
    if (body->nodes[part] < 0)
        return problems_fail(problems, "%s:%d: the model has no joint \"%s\"", path, sheet->line,
                             joint_name);
    return true;
}

// No part has a comma, a semicolon or a tab in its name, so the first of those in a row is the
// separator.
static char find_separator(const char *text)
{
    char separator = ',';
    for (const char *line = text; *line; line += strspn(line, "\r\n")) {
        line += strspn(line, " ");
        char first = line[strcspn(line, ",;\t\r\n")];
        if (*line != '#' && first && strchr(",;\t", first))
            separator = first;
        line += strcspn(line, "\r\n");
    }
    return separator;
}

bool joint_table_read(Model *model, const char *model_path, Humanoid *body, Problems *problems)
{
    char path[FILE_PATH_LENGTH];
    joint_table_path(model_path, path);
    model_note_file(model, path);
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    char *text = file_read_text(path, problems);
    if (!text)
        return false;

    Sheet sheet = {.rest = text, .separator = find_separator(text)};
    bool good = true;
    while (good && sheet_next_row(&sheet))
        good = read_row(model, &sheet, path, body, problems);
    sheet_free(&sheet);
    free(text);
    return good;
}
