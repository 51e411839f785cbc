#include "import/gltf/gltf_sampler.h"

#include "base/limits.h"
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

static bool read_channel(const ModelSource *source, const json_t *target, const json_t *sampler,
                         Clip *clip)
{
    int kind = text_find_name(PATHS, gltf_text(target, "path"));
    if (kind < 0 || !gltf_follow(target, "node", source->gltf, "nodes"))
        return true; // It belongs to an extension.

    const char *name = gltf_text(sampler, "interpolation");
    Interpolation interpolation = INTERPOLATE_EASED;
    if (strcmp(name, "STEP") == 0)
        interpolation = INTERPOLATE_STEP;
    else if (strcmp(name, "CUBICSPLINE") == 0)
        interpolation = INTERPOLATE_HERMITE;
    Accessor input = gltf_follow_accessor(source, sampler, "input");
    Accessor output = gltf_follow_accessor(source, sampler, "output");
    size_t value_count = input.count * (interpolation == INTERPOLATE_HERMITE ? 3 : 1);
    size_t number_count = output.count * output.width;
    if (!input.data || !output.data || value_count == 0 || input.count > LIMIT_KEYS)
        return false;
    size_t width = kind == CHANNEL_ROTATION ? 4 : 3;
    if (kind == CHANNEL_WEIGHTS)
        width = number_count / value_count;
    if (width == 0 || number_count != value_count * width)
        return false;
    Channel channel = channel_new((ChannelKind)kind, (int)gltf_size(target, "node"), interpolation,
                                  (int)input.count, (int)width);
    copy_keys(&channel, input, output);
    clip_add(clip, channel);
    return true;
}

bool gltf_read_samplers(const ModelSource *source, int index, Clip *clip, Problems *problems)
{
    const json_t *animation =
        json_array_get(json_object_get(source->gltf, "animations"), (size_t)index);
    const json_t *channels = json_object_get(animation, "channels");
    for (size_t i = 0; i < json_array_size(channels); i++) {
        const json_t *channel = json_array_get(channels, i);
        const json_t *sampler = gltf_follow(channel, "sampler", animation, "samplers");
        if (!read_channel(source, json_object_get(channel, "target"), sampler, clip))
            return problems_fail(
                problems,
                "%s: the keys of channel %d of animation %d are missing or too many,"
                " or do not match their times",
                source->path, (int)i, index);
    }
    return true;
}
