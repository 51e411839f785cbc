#include "app/run/props.h"

#include "base/memory.h"
#include "import/model_file.h"
#include "io/image.h"
#include "io/platform.h"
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

static void read_prop(Prop *prop, const char *path, Problems *problems)
{
    if (prop->kind == PROP_TABLE) {
        key_table_read(path, &prop->table, problems);
    } else if (prop->kind == PROP_PICTURE) {
        prop->image = image_read(path, problems);
    } else {
        Model *model = model_read(path, problems);
        if (!model)
            return;
        prop->graph = graph_new();
        prop->puppet = puppet_new(model, prop->graph->root);
    }
}

const Prop *props_get(Props *props, const char *name, PropKind kind)
{
    for (const Prop *prop = props->first; prop; prop = prop->next)
        if (prop->kind == kind && strcmp(prop->name, name) == 0)
            return prop;

    Prop *prop = memory_new(1, sizeof *prop);
    *prop = (Prop){.name = memory_copy_text(name), .kind = kind, .next = props->first};
    props->first = prop;

    char path[FILE_PATH_LENGTH];
    snprintf(path, sizeof path, "%s/%s", props->folder, name);
    Problems problems = {0};
    read_prop(prop, path, &problems);
    notice_problems(&problems);
    return prop;
}
