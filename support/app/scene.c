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
