#include "app/scene.h"

const char *scene_extensions(const Scene *scene)
{
    return scene->opener ? scene->opener->extensions : NULL;
}

bool scene_takes_meta(const Scene *scene)
{
    return scene->opener && scene->opener->takes_meta;
}

void scene_report(const Scene *scene, Report report)
{
    for (const Watch *watch = scene->watches; watch && watch->name; watch++)
        report_value(&report, NULL, watch->name, *watch->value);
    if (scene->report)
        scene->report(&report);
}

const Action *scene_pending_save(const Scene *scene)
{
    for (const Action *action = scene->actions; action && action->key; action++)
        if (action->unsaved && *action->unsaved)
            return action;
    return NULL;
}

bool lab_opens_files(const Lab *lab)
{
    const Scene *const *scene = lab->scenes;
    while (*scene && !scene_extensions(*scene))
        scene++;
    return *scene != NULL;
}
