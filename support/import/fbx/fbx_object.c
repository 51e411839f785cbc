#include "import/fbx/fbx_object.h"

#include <stdlib.h>
#include <string.h>

// A text has "Model::arm". A binary file has "arm", a zero byte, and then the class.
static const char *name_of(const FbxFile *file, const FbxRecord *record)
{
    const char *name = fbx_text(record, 1);
    const char *after_class = file->is_text ? strstr(name, "::") : NULL;
    return after_class ? after_class + 2 : name;
}

static const FbxRecord *defaults_of(const FbxRecord *definitions, const char *class)
{
    enum { MOST_CLASSES = 100 };
    const FbxRecord *type = fbx_child(definitions, "ObjectType");
    for (int i = 0; type && i < MOST_CLASSES; i++, type = fbx_next_alike(type))
        if (strcmp(fbx_text(type, 0), class) == 0)
            return fbx_child(type, "PropertyTemplate");
    return NULL;
}

typedef struct {
    int64_t id;
    FbxObject *object;
} Entry;

static int compare_ids(const void *left, const void *right)
{
    int64_t a = ((const Entry *)left)->id, b = ((const Entry *)right)->id;
    if (a == b)
        return 0;
    return a < b ? -1 : 1;
}

static FbxObject *find(FbxObjects *objects, const Entry *by_id, int64_t id)
{
    if (id == 0)
        return &objects->scene;
    const Entry *found =
        bsearch(&(Entry){.id = id}, by_id, objects->count, sizeof *by_id, compare_ids);
    return found ? found->object : NULL;
}

static bool connect(FbxFile *file, FbxObject *below, FbxObject *above, const char *property)
{
    FbxLink *link = fbx_new(file, 1, sizeof *link);
    if (!link)
        return false;
    *link = (FbxLink){.object = below, .property = property};
    if (above->last_link)
        above->last_link->next = link;
    else
        above->links = link;
    above->last_link = link;
    if (*property) {
        below->driven = above;
        below->driven_property = property;
    }
    return true;
}

// Each is `C: "OO", below, above`, or `C: "OP", below, above, property`.
static bool connect_all(FbxFile *file, FbxObjects *objects)
{
    Entry *by_id = fbx_new_scratch(file, objects->count, sizeof *by_id);
    if (!by_id)
        return false;
    for (int i = 0; i < objects->count; i++)
        by_id[i] = (Entry){.id = objects->items[i].id, .object = &objects->items[i]};
    qsort(by_id, objects->count, sizeof *by_id, compare_ids);

    const FbxRecord *connection = fbx_child(fbx_child(&file->top, "Connections"), "C");
    for (; connection; connection = fbx_next_alike(connection)) {
        FbxObject *below = find(objects, by_id, fbx_whole(connection, 1));
        FbxObject *above = find(objects, by_id, fbx_whole(connection, 2));
        bool is_usable = below && below->record && above && *fbx_text(connection, 0) == 'O';
        if (is_usable && !connect(file, below, above, fbx_text(connection, 3)))
            return false;
    }
    fbx_clear_scratch(file);
    return true;
}

bool fbx_objects_find(FbxFile *file, FbxObjects *objects)
{
    const FbxRecord *list = fbx_child(&file->top, "Objects");
    if (!list || !fbx_child(&file->top, "Connections"))
        return fbx_fail(file, "it has no objects, or no connections. Is it cut off?");
    for (const FbxRecord *record = list->first_child; record; record = record->next)
        objects->count++;
    objects->items = fbx_new(file, objects->count, sizeof(FbxObject));
    if (!objects->items)
        return false;

    const FbxRecord *definitions = fbx_child(&file->top, "Definitions");
    FbxObject *object = objects->items;
    for (const FbxRecord *record = list->first_child; record; record = record->next) {
        *object++ = (FbxObject){
            .record = record,
            .defaults = defaults_of(definitions, record->name),
            .id = fbx_whole(record, 0),
            .name = name_of(file, record),
            .subclass = fbx_text(record, 2),
        };
    }
    return connect_all(file, objects);
}

bool fbx_is(const FbxObject *object, const char *class, const char *subclass)
{
    if (!object->record || strcmp(object->record->name, class) != 0)
        return false;
    return !subclass || strcmp(object->subclass, subclass) == 0;
}

const FbxLink *fbx_link_to(const FbxLink *link, const char *class, const char *subclass)
{
    while (link && !fbx_is(link->object, class, subclass))
        link = link->next;
    return link;
}

FbxObject *fbx_first_below(const FbxObject *object, const char *class, const char *subclass)
{
    const FbxLink *link = object ? fbx_link_to(object->links, class, subclass) : NULL;
    return link ? link->object : NULL;
}

int fbx_count_below(const FbxObject *object, const char *class, const char *subclass)
{
    int count = 0;
    for (const FbxLink *link = object ? object->links : NULL; link; link = link->next)
        if (fbx_is(link->object, class, subclass))
            count++;
    return count;
}

const FbxRecord *fbx_properties(const FbxRecord *record)
{
    return fbx_child(fbx_child(record, "Properties70"), "P");
}

static const FbxRecord *property_in(const FbxRecord *record, const char *name)
{
    const FbxRecord *property = fbx_properties(record);
    while (property && strcmp(fbx_text(property, 0), name) != 0)
        property = property->next;
    return property;
}

const FbxRecord *fbx_property(const FbxObject *object, const char *name)
{
    const FbxRecord *own = property_in(object->record, name);
    return own ? own : property_in(object->defaults, name);
}

double fbx_property_number(const FbxObject *object, const char *name, double otherwise)
{
    return fbx_number(fbx_property(object, name), FBX_PROPERTY_VALUE, otherwise);
}

vec3s fbx_property_vector(const FbxObject *object, const char *name, float otherwise)
{
    const FbxRecord *property = fbx_property(object, name);
    vec3s vector;
    for (int i = 0; i < 3; i++)
        vector.raw[i] = (float)fbx_number(property, FBX_PROPERTY_VALUE + i, otherwise);
    return vector;
}
