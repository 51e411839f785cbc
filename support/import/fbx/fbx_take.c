#include "import/fbx/fbx_take.h"

#include "base/ticks.h"
#include "import/fbx/fbx_bake.h"
#include "import/fbx/fbx_shape.h"

#include <stdio.h>
#include <string.h>

// A property that has drivers in this take.
typedef struct Driven {
    FbxProperty *property;
    struct Driven *next;
} Driven;

typedef struct {
    FbxFile *file;
    Driven *driven;
    bool moves_a_node_or_shape;
    double first_s, last_s;
} Take;

// The property that a curve node drives, if it is one that the kit plays.
static FbxProperty *target_of(const FbxObject *curve_node)
{
    const FbxObject *object = curve_node->driven;
    const char *name = curve_node->driven_property;
    if (!object || !object->made)
        return NULL;
    if (fbx_is(object, "Deformer", "BlendShapeChannel") && strcmp(name, "DeformPercent") == 0)
        return &((FbxShapeChannel *)object->made)->percent;
    if (!fbx_is(object, "Model", NULL))
        return NULL;
    FbxNode *node = object->made;
    if (strcmp(name, "Lcl Translation") == 0)
        return &node->translation;
    if (strcmp(name, "Lcl Rotation") == 0)
        return &node->rotation;
    return strcmp(name, "Lcl Scaling") == 0 ? &node->scaling : NULL;
}

// Exporters key much that never changes, which is not worth a warning.
static void say_if_it_changes(FbxFile *file, const FbxObject *curve_node)
{
    const FbxObject *object = curve_node->driven;
    if (!object || !(fbx_is(object, "Model", NULL) || fbx_is(object, "Material", NULL)))
        return;
    for (const FbxLink *link = curve_node->links; link; link = link->next) {
        FbxArray values = fbx_array(file, link->object->record, "KeyValueFloat");
        for (int i = 1; i < values.count; i++) {
            if (values.items[i] != values.items[0]) {
                char what[100];
                snprintf(what, sizeof what, "the keys of \"%.60s\"", curve_node->driven_property);
                import_leave_out(file->import, what);
                return;
            }
        }
    }
}

// A curve node calls its numbers "d|X", "d|Y" and "d|Z", or "d|" and the name of a lone one.
static int number_named(const char *name)
{
    if (strcmp(name, "d|Y") == 0)
        return 1;
    return strcmp(name, "d|Z") == 0 ? 2 : 0;
}

static void add_curve(Take *take, FbxDriver *driver, const FbxLink *link)
{
    FbxCurve *curve = fbx_curve_read(take->file, link->object);
    driver->curves[number_named(link->property)] = curve;
    if (!curve || curve->count == 1) // A lone key is a constant, and may stand at any time.
        return;
    take->first_s = fmin(take->first_s, curve->times_s[0]);
    take->last_s = fmax(take->last_s, curve->times_s[curve->count - 1]);
    if (fbx_curve_goes_on(link->object))
        import_leave_out(take->file->import, "what its curves do before and after their keys");
}

static void add_driver(Take *take, const FbxLayer *layer, const FbxObject *curve_node,
                       FbxProperty *property)
{
    FbxDriver *driver = fbx_new_scratch(take->file, 1, sizeof *driver);
    Driven *driven = fbx_new_scratch(take->file, 1, sizeof *driven);
    if (take->file->failed)
        return;
    *driver = (FbxDriver){.layer = layer, .unkeyed = property->rest};
    for (const FbxRecord *own = fbx_properties(curve_node->record); own; own = own->next) {
        float *number = &driver->unkeyed.raw[number_named(fbx_text(own, 0))];
        if (strncmp(fbx_text(own, 0), "d|", 2) == 0)
            *number = (float)fbx_number(own, FBX_PROPERTY_VALUE, *number);
    }
    for (const FbxLink *link = curve_node->links; link; link = link->next)
        if (fbx_is(link->object, "AnimationCurve", NULL))
            add_curve(take, driver, link);

    FbxDriver **place = &property->drivers;
    while (*place)
        place = &(*place)->next;
    *place = driver;
    *driven = (Driven){.property = property, .next = take->driven};
    take->driven = driven;
}

// The lowest layer has none below it to blend with.
static void add_layer(Take *take, const FbxObject *object, bool is_lowest)
{
    FbxLayer *layer = fbx_new_scratch(take->file, 1, sizeof *layer);
    if (!layer || fbx_property_number(object, "Mute", 0) != 0)
        return;
    *layer = (FbxLayer){
        .blend = LAYER_REPLACES,
        .percent.rest.x = (float)fbx_property_number(object, "Weight", 100),
        .composes_rotations = fbx_property_number(object, "RotationAccumulationMode", 0) == 0,
        .multiplies_scales = fbx_property_number(object, "ScaleAccumulationMode", 0) == 0,
    };
    double blend = fbx_property_number(object, "BlendMode", LAYER_ADDS);
    if (!is_lowest && (blend == LAYER_ADDS || blend == LAYER_MIXES))
        layer->blend = (FbxBlend)blend;

    for (const FbxLink *link = object->links; link; link = link->next) {
        if (!fbx_is(link->object, "AnimationCurveNode", NULL))
            continue;
        FbxProperty *property = target_of(link->object);
        if (strcmp(link->property, "Weight") == 0) {
            add_driver(take, layer, link->object, &layer->percent);
        } else if (property) {
            add_driver(take, layer, link->object, property);
            take->moves_a_node_or_shape = true;
        } else {
            say_if_it_changes(take->file, link->object);
        }
    }
}

// A clip runs from the take's first key to its last, but not outside the take.
static void settle_times(Take *take, const FbxObject *object)
{
    double units = fbx_curve_units(take->file);
    double start_s = fbx_property_number(object, "LocalStart", 0) / units;
    double stop_s = fbx_property_number(object, "LocalStop", 0) / units;
    if (take->first_s > take->last_s)
        take->first_s = take->last_s = 0;
    if (start_s < stop_s && start_s < take->last_s && take->first_s < stop_s) {
        take->first_s = fmax(take->first_s, start_s);
        take->last_s = fmin(take->last_s, stop_s);
    }
}

// Where each part of a placement is among a sample's numbers.
enum { POSITION = 0, ROTATION = 3, SCALE = 7, HELPER_SCALE = 10, PLACEMENT_WIDTH = 13 };

static void sample_placement(const void *subject, double time_s, float *numbers)
{
    const FbxNode *node = subject;
    FbxPlacement placement = fbx_node_at(node, time_s);
    vec3s position = node->helper >= 0 ? placement.helper.position : placement.own.position;
    memcpy(numbers + POSITION, position.raw, sizeof position.raw);
    memcpy(numbers + ROTATION, placement.own.rotation.raw, sizeof placement.own.rotation.raw);
    memcpy(numbers + SCALE, placement.own.scale.raw, sizeof placement.own.scale.raw);
    memcpy(numbers + HELPER_SCALE, placement.helper.scale.raw, sizeof placement.helper.scale.raw);
}

static void sample_weights(const void *subject, double time_s, float *numbers)
{
    fbx_shape_weights_at(subject, time_s, numbers);
}

static FbxBake bake_for(const Take *take)
{
    return (FbxBake){.file = take->file, .first_s = take->first_s, .last_s = take->last_s};
}

static void bake_placement(const Take *take, const FbxNode *node)
{
    FbxBake bake = bake_for(take);
    bake.sample = sample_placement;
    bake.subject = node;
    bake.width = PLACEMENT_WIDTH;
    fbx_bake_follow(&bake, &node->translation);
    fbx_bake_follow(&bake, &node->rotation);
    fbx_bake_follow(&bake, &node->scaling);
    for (const FbxNode *heir = node; fbx_node_undoes_scale(heir); heir = heir->parent)
        fbx_bake_follow(&bake, &heir->parent->scaling);
    fbx_bake_run(&bake);

    int mover = node->helper >= 0 ? node->helper : node->index;
    fbx_bake_add_channel(&bake, CHANNEL_POSITION, mover, POSITION, 3);
    fbx_bake_add_channel(&bake, CHANNEL_ROTATION, node->index, ROTATION, 4);
    fbx_bake_add_channel(&bake, CHANNEL_SCALE, node->index, SCALE, 3);
    if (node->helper >= 0)
        fbx_bake_add_channel(&bake, CHANNEL_SCALE, node->helper, HELPER_SCALE, 3);
    fbx_bake_free(&bake);
}

static void bake_weights(const Take *take, const FbxNode *node)
{
    const ModelNode *owner = &take->file->import->model->nodes[node->index];
    if (owner->weight_count == 0)
        return;
    const FbxShapeChannel *first =
        fbx_shape_channels(take->file, fbx_first_below(node->object, "Geometry", "Mesh"));
    FbxBake bake = bake_for(take);
    bake.sample = sample_weights;
    bake.subject = first;
    bake.width = owner->weight_count;
    for (const FbxShapeChannel *channel = first; channel; channel = channel->next)
        fbx_bake_follow(&bake, &channel->percent);
    fbx_bake_run(&bake);
    fbx_bake_add_channel(&bake, CHANNEL_WEIGHTS, owner->first_weight, 0, owner->weight_count);
    fbx_bake_free(&bake);
}

void fbx_take_read(FbxFile *file, const FbxObject *object, FbxNode *nodes)
{
    Take take = {.file = file, .first_s = INFINITY, .last_s = -INFINITY};
    const FbxLink *lowest = fbx_link_to(object->links, "AnimationLayer", NULL);
    for (const FbxLink *link = lowest; link; link = fbx_link_to(link->next, "AnimationLayer", NULL))
        add_layer(&take, link->object, link == lowest);
    settle_times(&take, object);

    if (take.moves_a_node_or_shape && !file->failed) {
        import_add_clip(file->import, object->name);
        for (const FbxNode *node = nodes; node && !file->failed; node = node->next) {
            bake_placement(&take, node);
            bake_weights(&take, node);
        }
        Model *model = file->import->model;
        model->clips[model->clip_count - 1].first_s = take.first_s;
        model->clips[model->clip_count - 1].last_s = take.last_s;
        if (!(take.first_s > -TICKS_MAX_SECONDS && take.last_s < TICKS_MAX_SECONDS))
            fbx_fail(file, "the keys of the take \"%s\" are many years from 0", object->name);
    }
    for (const Driven *driven = take.driven; driven; driven = driven->next)
        driven->property->drivers = NULL;
    fbx_clear_scratch(file);
}
