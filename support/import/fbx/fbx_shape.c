#include "import/fbx/fbx_shape.h"

#include "base/memory.h"

#include <stdlib.h>

static FbxShapeChannel *read_channel(FbxFile *file, FbxObject *object)
{
    int count = fbx_count_below(object, "Geometry", "Shape");
    FbxShapeChannel *channel = fbx_new(file, 1, sizeof *channel);
    float *full_percents = fbx_new(file, count, sizeof(float));
    FbxArray given = fbx_array(file, object->record, "FullWeights");
    if (file->failed)
        return NULL;
    for (int i = 0; i < count; i++)
        full_percents[i] =
            given.count == count ? (float)given.items[i] : 100 * (float)(i + 1) / (float)count;

    double at_rest = fbx_number(fbx_child(object->record, "DeformPercent"), 0, 0);
    const FbxRecord *own = fbx_property(&(FbxObject){.record = object->record}, "DeformPercent");
    *channel = (FbxShapeChannel){
        .object = object,
        .percent.rest.x = (float)fbx_number(own, FBX_PROPERTY_VALUE, at_rest),
        .full_percents = full_percents,
        .shape_count = count,
    };
    object->made = channel;
    return channel;
}

// The list is kept with the geometry's first blend deformer. A channel joins only one list.
FbxShapeChannel *fbx_shape_channels(FbxFile *file, const FbxObject *geometry)
{
    FbxObject *first_deformer = fbx_first_below(geometry, "Deformer", "BlendShape");
    if (!first_deformer || first_deformer->made)
        return first_deformer ? first_deformer->made : NULL;

    FbxShapeChannel *first = NULL, **place = &first;
    for (const FbxLink *deformer = geometry->links; deformer; deformer = deformer->next) {
        if (!fbx_is(deformer->object, "Deformer", "BlendShape"))
            continue;
        for (const FbxLink *link = deformer->object->links; link; link = link->next) {
            if (!fbx_is(link->object, "Deformer", "BlendShapeChannel") || link->object->made)
                continue;
            *place = read_channel(file, link->object);
            if (!*place)
                return NULL;
            place = &(*place)->next;
        }
    }
    first_deformer->made = first;
    return first;
}

// The base shape is reached at 0 percent, and has the number -1.
static float full_percent(const FbxShapeChannel *channel, int shape)
{
    return shape < 0 ? 0 : channel->full_percents[shape];
}

// Of the shapes on one side of `percent`, the nearest; or -2 if there is none.
static int nearest_beyond(const FbxShapeChannel *channel, float percent, float side, bool or_at)
{
    int nearest = -2;
    float least = INFINITY;
    for (int shape = -1; shape < channel->shape_count; shape++) {
        float distance = side * (full_percent(channel, shape) - percent);
        if ((distance > 0 || (or_at && distance == 0)) && distance < least) {
            nearest = shape;
            least = distance;
        }
    }
    return nearest;
}

// It mixes the two shapes either side of the percentage. Past the last, it carries straight on.
static void share_out(const FbxShapeChannel *channel, float percent, float *weights)
{
    for (int shape = 0; shape < channel->shape_count; shape++)
        weights[shape] = 0;
    int below = nearest_beyond(channel, percent, -1, true);
    int above = nearest_beyond(channel, percent, 1, false);
    if (above < -1 && below >= -1)
        above = nearest_beyond(channel, full_percent(channel, below), -1, false);
    else if (below < -1 && above >= -1)
        below = nearest_beyond(channel, full_percent(channel, above), 1, false);
    if (below < -1 || above < -1)
        return;

    float from = full_percent(channel, below), to = full_percent(channel, above);
    float u = (percent - from) / (to - from);
    if (below >= 0)
        weights[below] = 1 - u;
    if (above >= 0)
        weights[above] = u;
}

void fbx_shape_weights_at(const FbxShapeChannel *channel, double time_s, float *weights)
{
    for (; channel; channel = channel->next) {
        share_out(channel, fbx_property_at(&channel->percent, time_s).x, weights);
        weights += channel->shape_count;
    }
}

// A shape lists only the control points that it moves.
static vec3s *read_offsets(FbxFile *file, const FbxRecord *shape, const char *name,
                           const int *points, int point_count, int vertex_count)
{
    vec3s *offsets = file->failed ? NULL : import_add_offsets(file->import, vertex_count);
    if (!offsets) {
        file->failed = true;
        return NULL;
    }
    FbxArray moved = fbx_array(file, shape, "Indexes");
    FbxArray numbers = fbx_array(file, shape, name);
    vec3s *by_point = memory_new(point_count, sizeof *by_point);
    for (int i = 0; i < numbers.count / 3; i++) {
        int point = fbx_index(moved, i, point_count);
        const double *xyz = &numbers.items[3 * (size_t)i];
        if (point >= 0)
            by_point[point] = v3((float)xyz[0], (float)xyz[1], (float)xyz[2]);
    }
    for (int v = 0; v < vertex_count; v++)
        offsets[v] = by_point[points[v]];
    free(by_point);
    if (!import_all_finite((const float *)offsets, 3 * (size_t)vertex_count))
        fbx_fail(file, "an offset of a blend shape is " NOT_FINITE);
    return offsets;
}

void fbx_shapes_apply(FbxFile *file, const FbxObject *geometry, const int *points, int point_count,
                      ModelMesh *mesh)
{
    const FbxShapeChannel *first = fbx_shape_channels(file, geometry);
    int count = 0;
    for (const FbxShapeChannel *channel = first; channel; channel = channel->next)
        count += channel->shape_count;
    if (file->failed || !import_make_room_for_targets(file->import, mesh, count)) {
        file->failed = true;
        return;
    }
    int target = 0, vertex_count = mesh->mesh->vertex_count;
    for (const FbxShapeChannel *channel = first; channel; channel = channel->next) {
        for (const FbxLink *link = channel->object->links; link; link = link->next) {
            if (!fbx_is(link->object, "Geometry", "Shape"))
                continue;
            const FbxRecord *shape = link->object->record;
            mesh->position_offsets[target] =
                read_offsets(file, shape, "Vertices", points, point_count, vertex_count);
            mesh->normal_offsets[target] =
                read_offsets(file, shape, "Normals", points, point_count, vertex_count);
            target++;
        }
    }
}
