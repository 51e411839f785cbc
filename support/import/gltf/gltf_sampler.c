#include "import/gltf/gltf_sampler.h"

#include "import/gltf/gltf_accessor.h"
#include "io/text.h"

#include <string.h>

static const char *const PATHS[] = {[CHANNEL_POSITION] = "translation",
                                    [CHANNEL_ROTATION] = "rotation",
                                    [CHANNEL_SCALE] = "scale",
                                    [CHANNEL_WEIGHTS] = "weights",
                                    NULL};

// A CUBICSPLINE key is three values in a row: the slope in, the value itself, the slope out.
static void copy_keys(Channel *channel, Accessor input, Accessor output)
{
    size_t next = 0, width = (size_t)channel->width;
    float *const parts[] = {channel->slopes_in, channel->values, channel->slopes_out};
    for (size_t key = 0; key < input.count; key++) {
        channel->times_s[key] = gltf_number(input, key);
        for (int part = 0; part < 3; part++)
            for (size_t i = 0; parts[part] && i < width; i++)
                parts[part][key * width + i] = gltf_number(output, next++);
    }
}

static Interpolation interpolation_of(const json_t *sampler)
{
    const char *name = gltf_text(sampler, "interpolation");
    if (strcmp(name, "STEP") == 0)
        return INTERPOLATE_STEP;
    return strcmp(name, "CUBICSPLINE") == 0 ? INTERPOLATE_HERMITE : INTERPOLATE_EASED;
}

// `wanted` has all but its arrays. It borrows those if an earlier channel had the same keys.
static bool add_channel(GltfReader *reader, Channel wanted, Accessor input, Accessor output)
{
    Import *import = reader->import;
    GltfMade *made = &reader->made[output.number];
    Channel channel = made->channel;
    bool borrows = channel.values && made->input == input.number && channel.kind == wanted.kind &&
                   channel.interpolation == wanted.interpolation;
    double key_size = sizeof(double) +
                      (double)(output.count * output.width) / (double)input.count * sizeof(float);
    if (!import_afford_keys(import, wanted.kind, (double)input.count, borrows ? 0 : key_size))
        return false;
    if (borrows) {
        channel.target = wanted.target;
        channel.borrows_times = channel.borrows_values = true;
    } else {
        channel = channel_new(wanted.kind, wanted.target, wanted.interpolation, (int)input.count,
                              wanted.width);
        copy_keys(&channel, input, output);
    }
    if (!import_add_channel(import, channel))
        return false;
    const Clip *clip = &import->model->clips[import->model->clip_count - 1];
    made->channel = clip->channels[clip->channel_count - 1];
    made->input = input.number;
    return true;
}

// How many numbers each key has, or 0 if the two accessors do not fit.
static size_t width_of(Channel channel, Accessor input, Accessor output)
{
    size_t value_count = input.count * (channel.interpolation == INTERPOLATE_HERMITE ? 3 : 1);
    size_t number_count = output.count * output.width;
    if (!input.data || !output.data)
        return 0;
    size_t width = channel.kind == CHANNEL_ROTATION ? 4 : 3;
    if (channel.kind == CHANNEL_WEIGHTS)
        width = number_count / value_count;
    return number_count == value_count * width ? width : 0;
}

static bool read_channel(GltfReader *reader, int animation_index, int index)
{
    const ModelSource *source = reader->source;
    const json_t *animation = gltf_item(source->gltf, "animations", animation_index);
    const json_t *json = gltf_item(animation, "channels", index);
    const json_t *target = json_object_get(json, "target");
    int kind = text_find_name(PATHS, gltf_text(target, "path"));
    if (kind < 0 || !gltf_follow(target, "node", source->gltf, "nodes"))
        return true; // It belongs to an extension.

    const json_t *sampler = gltf_follow(json, "sampler", animation, "samplers");
    Accessor input = gltf_follow_accessor(source, sampler, "input");
    Accessor output = gltf_follow_accessor(source, sampler, "output");
    Channel wanted = {
        .kind = (ChannelKind)kind,
        .target = reader->placed[gltf_size(target, "node")],
        .interpolation = interpolation_of(sampler),
    };
    wanted.width = (int)width_of(wanted, input, output);
    if (wanted.width == 0)
        return import_fail(
            reader->import,
            "the keys of channel %d of animation %d are missing, or do not match their times",
            index, animation_index);
    if (wanted.target < 0) // It is not in the scene.
        return true;
    if (kind == CHANNEL_WEIGHTS) {
        const ModelNode *node = &reader->import->model->nodes[wanted.target];
        if (node->weight_count == 0)
            return true;
        if (wanted.width != node->weight_count)
            return import_fail(reader->import,
                               "the keyed weights of \"%s\" do not match its targets", node->name);
        wanted.target = node->first_weight;
    }
    return add_channel(reader, wanted, input, output);
}

bool gltf_read_animation(GltfReader *reader, int index)
{
    const json_t *animation = gltf_item(reader->source->gltf, "animations", index);
    import_add_clip(reader->import, gltf_text(animation, "name"));
    for (int i = 0; gltf_item(animation, "channels", i); i++)
        if (!read_channel(reader, index, i))
            return false;
    return true;
}
