#include "app/run/props.h"

#include "base/memory.h"
#include "import/borrow.h"
#include "import/model_file.h"
#include "io/image.h"
#include "io/platform.h"
#include "model/figure_model.h"
#include "ui/notice.h"

#include <string.h>

// Whether the folder `place` is there, in the folder of the file `beside`.
static bool try_folder(Props *props, const char *beside, const char *place)
{
    int length = (int)(file_name(beside) - beside);
    snprintf(props->folder, sizeof props->folder, "%.*s%s", length, beside, place);
    return platform_file_stamp(props->folder) != 0;
}

void props_find_folder(Props *props, const char *program_path)
{
    if (!try_folder(props, program_path, "data") &&
        !try_folder(props, program_path, "../project/data") &&
        !try_folder(props, "", "project/data"))
        try_folder(props, "", "data");
}

static void read_model(Prop *prop, const char *path, const char *motion_path, Problems *problems)
{
    prop->model = model_read(path, problems);
    if (!prop->model)
        return;
    if (*prop->motion)
        borrow_clips(prop->model, path, motion_path, problems);
    prop->graph = graph_new();
    prop->puppet = puppet_new(prop->model, prop->graph->root);
}

static void read_prop(const Props *props, Prop *prop, Problems *problems)
{
    char path[FILE_PATH_LENGTH], motion_path[FILE_PATH_LENGTH];
    snprintf(path, sizeof path, "%s/%s", props->folder, prop->name);
    snprintf(motion_path, sizeof motion_path, "%s/%s", props->folder, prop->motion);
    switch (prop->kind) {
    case PROP_PICTURE:
        prop->image = image_read(path, problems);
        break;
    case PROP_MODEL:
        read_model(prop, path, motion_path, problems);
        break;
    case PROP_FIGURE:
        prop->model = figure_model_new();
        borrow_clips(prop->model, NULL, path, problems);
        break;
    }
}

static const Prop *get(Props *props, const char *name, const char *motion, PropKind kind)
{
    for (const Prop *prop = props->first; prop; prop = prop->next)
        if (prop->kind == kind && strcmp(prop->name, name) == 0 &&
            strcmp(prop->motion, motion) == 0)
            return prop;

    Prop *prop = memory_new(1, sizeof *prop);
    *prop = (Prop){
        .name = memory_copy_text(name),
        .motion = memory_copy_text(motion),
        .kind = kind,
        .next = props->first,
    };
    props->first = prop;

    Problems problems = {0};
    read_prop(props, prop, &problems);
    notice_problems(&problems);
    return prop;
}

const Prop *props_get(Props *props, const char *name, PropKind kind)
{
    return get(props, name, "", kind);
}

const Prop *props_get_moved(Props *props, const char *name, const char *motion)
{
    return get(props, name, motion, PROP_MODEL);
}
