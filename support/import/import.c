// What the readers of all formats share: adding checked parts to a model.

#include "import/import.h"

#include "base/limits.h"
#include "base/memory.h"
#include "base/ticks.h"
#include "io/image.h"
#include "io/text.h"

#include <stdarg.h>
#include <string.h>

bool import_fail(const Import *import, const char *format, ...)
{
    char cause[PROBLEM_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    for (char *at = cause; *at; at++)
        *at = (unsigned char)*at < ' ' ? ' ' : *at;
    return problems_fail(import->problems, "%s: %s", import->source->path, cause);
}

void import_leave_out(Import *import, const char *what)
{
    if (json_object_get(import->left_out, what))
        return;
    json_object_set_new_nocheck(import->left_out, what, json_true());
    problems_warn(import->problems, "%s: played without %s", import->source->path, what);
}

bool import_afford(Import *import, double bytes)
{
    if (import->bytes_taken + bytes > LIMIT_MODEL_BYTES)
        return import_fail(import, "over the limit of %d MB for a model in memory",
                           LIMIT_MODEL_BYTES >> 20);
    import->bytes_taken += bytes;
    return true;
}

bool import_afford_keys(Import *import, ChannelKind kind, double count, double bytes_each)
{
    if (import->key_counts[kind] + count > LIMIT_KEYS)
        return import_fail(import, "over the limit of %d keys", LIMIT_KEYS);
    return import_afford(import, count * bytes_each);
}

bool import_make_room_for_meshes(Import *import, double most)
{
    if (most >= LIMIT_NODES)
        return import_fail(import, "over the limit of %d nodes", LIMIT_NODES);
    import->model->meshes = memory_new((size_t)most, sizeof(ModelMesh));
    return true;
}

ModelMesh *import_add_mesh(Import *import, double vertex_count, double index_count, int attributes)
{
    double vertex_size = sizeof(vec3s);
    if (attributes & MESH_NORMALS)
        vertex_size += sizeof(vec3s);
    if (attributes & MESH_UVS)
        vertex_size += sizeof(vec2s);
    if (attributes & MESH_COLOURS)
        vertex_size += sizeof(Colour);
    if (!import_afford(import,
                       sizeof(Mesh) + vertex_count * vertex_size + index_count * sizeof(uint32_t)))
        return NULL;
    ModelMesh *mesh = &import->model->meshes[import->model->mesh_count++];
    mesh->mesh = mesh_new((int)vertex_count, (int)index_count, attributes);
    return mesh;
}

vec3s *import_add_offsets(Import *import, size_t count)
{
    Model *model = import->model;
    if (!import_afford(import, ((double)count + 4) * sizeof(vec3s)))
        return NULL;
    model->offsets = memory_grow(model->offsets, &import->offsets_capacity,
                                 model->offsets_count + 1, sizeof(vec3s *));
    return model->offsets[model->offsets_count++] = memory_new(count, sizeof(vec3s));
}

bool import_make_room_for_targets(Import *import, ModelMesh *mesh, size_t count)
{
    if (!import_afford(import, 2.0 * (double)count * sizeof(vec3s *)))
        return false;
    mesh->position_offsets = memory_new(count, sizeof(vec3s *));
    mesh->normal_offsets = memory_new(count, sizeof(vec3s *));
    mesh->target_count = (int)count;
    return true;
}

ModelNode import_placed(int parent, Transform parts)
{
    ModelNode node = {.parent = parent};
    model_set_rest(&node, parts);
    return node;
}

static void add_text(char ***texts, int *count, int *capacity, const char *text)
{
    *texts = memory_grow(*texts, capacity, *count + 1, sizeof(char *));
    (*texts)[(*count)++] = memory_copy_text(text);
}

int import_add_node(Import *import, const char *name, ModelNode node)
{
    Model *model = import->model;
    int depth = 1;
    for (int above = node.parent; above >= 0; above = model->nodes[above].parent)
        depth++;
    if (depth > LIMIT_DEPTH || model->node_count == LIMIT_NODES) {
        import_fail(import, "over the limit of %d levels of nesting, or of %d nodes", LIMIT_DEPTH,
                    LIMIT_NODES);
        return -1;
    }
    if (!import_all_finite((const float *)&node.matrix, 16)) {
        import_fail(import, "the transform of the node \"%s\" is " NOT_FINITE, name);
        return -1;
    }
    node.name = *name ? memory_copy_text(name) : NULL;
    node.mesh = node.mesh && node.mesh->mesh->index_count > 0 ? node.mesh : NULL;
    model->nodes =
        memory_grow(model->nodes, &import->node_capacity, model->node_count + 1, sizeof node);
    model->nodes[model->node_count] = node;
    return model->node_count++;
}

bool import_add_further_parts(Import *import, int node, int first_mesh, int mesh_count)
{
    ModelNode part = import_placed(node, transform_identity());
    part.first_weight = import->model->nodes[node].first_weight;
    for (int i = 1; i < mesh_count; i++) {
        part.mesh = &import->model->meshes[first_mesh + i];
        if (import_add_node(import, "", part) < 0)
            return false;
    }
    return true;
}

void import_add_weight(Import *import, const char *name, float at_rest)
{
    Model *model = import->model;
    model->nodes[model->node_count - 1].weight_count++;
    model->weights = memory_grow(model->weights, &import->weight_capacity, model->weight_count + 1,
                                 sizeof(float));
    model->weights[model->weight_count] = at_rest;
    add_text(&model->weight_names, &model->weight_count, &import->name_capacity, name);
}

void import_annotate(Import *import, const char *text)
{
    ModelNode *node = &import->model->nodes[import->model->node_count - 1];
    char *copy = memory_copy_text(text);
    for (Lines lines = {.rest = copy}; text_next_line(&lines);)
        if (*text_trim(lines.line))
            add_text(&node->annotations, &node->annotation_count, &(int){0}, text_trim(lines.line));
    free(copy);
}

void import_add_clip(Import *import, const char *name)
{
    Model *model = import->model;
    char unnamed[32];
    snprintf(unnamed, sizeof unnamed, "animation_%d", model->clip_count);
    model_insert_clip(model, model->clip_count, (Clip){0}, *name ? name : unnamed);
}

bool import_add_channel(Import *import, Channel channel)
{
    Clip *clip = &import->model->clips[import->model->clip_count - 1];
    clip_add(clip, channel);
    size_t count = (size_t)channel.key_count * (size_t)channel.width;
    if ((import->key_counts[channel.kind] += channel.key_count) > LIMIT_KEYS)
        return import_fail(import, "over the limit of %d keys", LIMIT_KEYS);
    if (!import_all_finite(channel.values, count) ||
        (channel.slopes_in && !(import_all_finite(channel.slopes_in, count) &&
                                import_all_finite(channel.slopes_out, count))))
        return import_fail(import, "in the clip \"%s\", a key is " NOT_FINITE, clip->name);
    for (const double *at = channel.times_s; at < channel.times_s + channel.key_count; at++)
        if (!(fabs(*at) < TICKS_MAX_SECONDS) || (at > channel.times_s && *at < at[-1]))
            return import_fail(import, "in the clip \"%s\", the keys' times %s", clip->name,
                               fabs(*at) < TICKS_MAX_SECONDS ? "go backwards"
                                                             : "are NaN, or many years from 0");
    clip_share_times(clip);
    if (channel.kind == CHANNEL_ROTATION && channel.interpolation == INTERPOLATE_EASED &&
        !channel.borrows_values)
        channel_normalise(&channel);
    return true;
}

Image *import_texture(Import *import, const char *name, Bytes embedded, Image style)
{
    Model *model = import->model;
    char key[FILE_PATH_LENGTH];
    snprintf(key, sizeof key, "%d %d %d %s", style.wrap_u, style.wrap_v, style.blocky, name);
    const json_t *known = json_object_get(import->known, key);
    if (known)
        return model->images[json_integer_value(known)];
    Problems cause = {0};
    Image *image = embedded.data ? image_decode(name, embedded.data, embedded.size, &cause) : NULL;

    // Editors often write the path that a texture had on the artist's own disk.
    const char *const places[] = {name, file_name(name)};
    for (int i = 0; i < COUNT_OF(places) && !embedded.data && !image; i++) {
        char path[FILE_PATH_LENGTH];
        model_source_beside(import->source, places[i], path);
        model_note_file(model, path);
        image = image_read(path, i == 0 ? &cause : &(Problems){0});
    }
    if (image) {
        image->wrap_u = style.wrap_u;
        image->wrap_v = style.wrap_v;
        image->blocky = style.blocky;
    } else {
        problems_warn(import->problems, "%s: drawn without the texture %s", import->source->path,
                      cause.error);
    }
    json_object_set_new_nocheck(import->known, key, json_integer(model->image_count));
    model->images = memory_grow(model->images, &(int){0}, model->image_count + 1, sizeof(Image *));
    return model->images[model->image_count++] = image;
}

Colour import_colour(const Import *import, Colour colour)
{
    const float exponent = import->source->gltf ? 1 / 2.2f : 1;
    return (Colour){powf(fmaxf(colour.r, 0), exponent), powf(fmaxf(colour.g, 0), exponent),
                    powf(fmaxf(colour.b, 0), exponent), colour.a};
}

bool import_finish(Import *import)
{
    const Model *model = import->model;
    bool has_triangles = false, finite = import_all_finite(model->weights, model->weight_count);
    for (const ModelMesh *part = model->meshes; part < model->meshes + model->mesh_count; part++) {
        Mesh *mesh = part->mesh;
        if (mesh->index_count > 0)
            has_triangles = true;
        finite &= import_all_finite((float *)mesh->positions, 3 * (size_t)mesh->vertex_count);
        for (int j = 0; j < part->joint_count; j++) {
            finite &= import_all_finite((float *)&part->joints[j].inverse_bind, 16);
            if (part->joints[j].node < 0)
                return import_fail(import, "joint %d of a skin is not in the scene", j);
        }
        for (int v = 0; v < mesh->vertex_count; v++)
            mesh->bounds = bounds_union(mesh->bounds, bounds_around(mesh->positions[v], 0));
    }
    if (!finite)
        return import_fail(import, "a vertex, morph weight or bind pose is " NOT_FINITE);
    if (!has_triangles && model->clip_count == 0 && (import->has_lines || model->node_count < 2))
        return import_fail(import, "it has no triangles and no animation%s",
                           import->has_lines ? ", only points or lines" : "");
    if (import->has_lines)
        problems_warn(import->problems, "%s: its points and lines are not drawn",
                      import->source->path);
    return true;
}
