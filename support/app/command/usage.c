#include "app/command/usage.h"

#include "app/command/options.h"
#include "app/run/session.h"
#include "app/run/timeline.h"
#include "app/scene.h"
#include "app/window/keys.h"
#include "base/memory.h"
#include "io/platform.h"
#include "ui/param.h"
#include "ui/settings.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

static void print_param(const Param *param)
{
    char initial[SETTING_LENGTH];
    char range[SETTING_LENGTH];
    settings_format(param, param->initial, initial);
    param_format_range(param, range, sizeof range);
    printf(IN_BROWSER_OR("  %-28s", "  --set %-22s") " %s%s%s", initial,
           param->help ? param->help : "", param->help ? ": " : "", range);
    if (param->key)
        printf(" (key %c)", param->key);
    putchar('\n');
}

static void print_scene(const Scene *scene)
{
    printf("\nScene %s: %s\n", scene->name, scene->title);
    if (scene_extensions(scene))
        printf("  %-28s %s\n", "FILE", scene_extensions(scene));
    for (const Param *param = scene->params; param && param->name; param++)
        print_param(param);
    for (const Action *action = scene->actions; action && action->key; action++)
        printf("  key %-24c %s\n", action->key, action->help);
}

static void print_options(const Lab *lab)
{
    if (IN_BROWSER) {
        printf("Address: %s.html?scene=NAME&PARAMETER=VALUE&time=SECONDS\n"
               "Also keys=TEXT, theme=light, text-scale=N, touch, no-overlay,\n"
               "and dump with until=SECONDS and fps=N.\n",
               lab->name);
        return;
    }
    printf("Usage: %s [OPTION]... [FILE]...\n\nOptions:\n", lab->name);
    OptionHelp option;
    for (int i = 0; options_help(i, &option); i++) {
        char form[64];
        snprintf(form, sizeof form, "--%s %s", option.name, option.value ? option.value : "");
        printf("  %-20s %s\n", form, option.help);
    }
}

void usage_print(const App *app, const Scene *scene)
{
    const Lab *lab = app->lab;
    printf("%s\n\n", lab->title);
    print_options(lab);
    puts("\nKeys:");
    for (const CommonKey *key = COMMON_KEYS; key->keys; key++)
        if (!key->absent)
            printf("  %-20s %s\n", key->label, key->help);
    if (app->editing.calls)
        printf("  %-20s %s\n", "e", EDITOR_KEY_HELP);

    for (const Scene *const *each = lab->scenes; *each; each++)
        if (!scene || *each == scene)
            print_scene(*each);
}

// JSON is UTF-8. In a text that was saved as something else, each byte beyond ASCII becomes "?".
static json_t *text_json(const char *text)
{
    if (!text)
        return json_null();
    json_t *json = json_string(text);
    if (json)
        return json;
    char *ascii = memory_copy_text(text);
    for (char *at = ascii; *at; at++)
        if ((unsigned char)*at > 127)
            *at = '?';
    json = json_string(ascii);
    free(ascii);
    return json;
}

static json_t *key_json(char key)
{
    return key ? json_stringn(&key, 1) : json_null();
}

static json_t *params_json(const Scene *scene)
{
    json_t *list = json_array();
    for (const Param *param = scene->params; param && param->name; param++) {
        char initial[SETTING_LENGTH];
        char range[SETTING_LENGTH];
        param_format(param, param->initial, initial, sizeof initial);
        param_format_range(param, range, sizeof range);
        json_array_append_new(list,
                              json_pack("{so so so so so so}", "name", text_json(param->name),
                                        "unit", text_json(param->unit), "help",
                                        text_json(param->help), "default", text_json(initial),
                                        "range", text_json(range), "key", key_json(param->key)));
    }
    return list;
}

static json_t *scene_json(const App *app, const Scene *scene)
{
    json_t *actions = json_array();
    for (const Action *action = scene->actions; action && action->key; action++)
        json_array_append_new(actions, json_pack("{so so}", "key", key_json(action->key), "help",
                                                 text_json(action->help)));
    json_t *watches = json_array();
    for (const Watch *watch = scene->watches; watch && watch->name; watch++)
        json_array_append_new(watches, json_pack("{so so}", "name", text_json(watch->name), "unit",
                                                 text_json(watch->unit)));

    Timing timing = timeline_timing(&app->timeline);
    return json_pack("{so so so ss? ss? sf sb sf sf sb so so so}", "name", text_json(scene->name),
                     "title", text_json(scene->title), "caption", text_json(scene->caption),
                     "exercises", scene->exercises, "extensions", scene_extensions(scene),
                     "length_s", timing.length_s, "ends", timing.ends, "step_s", timing.step_s,
                     "speed", timing.speed, "simulation", scene->simulation != NULL, "params",
                     params_json(scene), "actions", actions, "watches", watches);
}

static void append_editors_keys(json_t *list, const EditorCalls *editor)
{
    for (int i = 0; editor->key(i).keys; i++) {
        CommonKey key = editor->key(i);
        json_array_append_new(list, json_pack("{ss so ss}", "keys", key.keys, "label",
                                              key_json(key.keys[0]), "help", key.help));
    }
}

void usage_print_json(App *app)
{
    const Lab *lab = app->lab;
    json_t *options = json_array();
    OptionHelp option;
    for (int i = 0; options_help(i, &option); i++)
        json_array_append_new(options, json_pack("{ss ss? ss}", "name", option.name, "value",
                                                 option.value, "help", option.help));
    json_t *keys = json_array();
    for (const CommonKey *key = COMMON_KEYS; key->keys; key++)
        json_array_append_new(keys, json_pack("{ss ss ss}", "keys", key->keys, "label", key->label,
                                              "help", key->help));
    if (app->editing.calls)
        append_editors_keys(keys, app->editing.calls);

    // A scene knows its length, and sometimes its parameters, only once it has started.
    json_t *scenes = json_array();
    for (const Scene *const *scene = lab->scenes; *scene; scene++) {
        session_enter(app, *scene);
        json_array_append_new(scenes, scene_json(app, *scene));
    }

    json_t *all =
        json_pack("{so so so so so}", "name", text_json(lab->name), "title", text_json(lab->title),
                  "options", options, "keys", keys, "scenes", scenes);
    json_dumpf(all, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(all);
}
