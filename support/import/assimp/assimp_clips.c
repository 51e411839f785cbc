// Animation, with its times in seconds.

#include "import/assimp/assimp.h"

#ifdef HAVE_ASSIMP

#include "base/memory.h"

#include <assimp/scene.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TICKS_PER_SECOND = 25, KINDS = CHANNEL_WEIGHTS + 1 };

typedef struct {
    Import *import;
    double ticks_per_second;
    int *filled_by; // For each node and kind of channel, the last clip to have one, from 1.
    bool good;
} Filler;

// Whether the clip still lacks this channel. From now on it does not.
static bool claim(Filler *filler, int node, ChannelKind kind)
{
    if (node < 0)
        return false;
    int *filled_by = &filler->filled_by[node * KINDS + (int)kind];
    bool lacking = *filled_by != filler->import->model->clip_count;
    *filled_by = filler->import->model->clip_count;
    return lacking;
}

static void add_vectors(Filler *filler, int node, ChannelKind kind, const struct aiVectorKey *keys,
                        unsigned count)
{
    if (count == 0 || !claim(filler, node, kind))
        return;
    Channel channel = channel_new(kind, node, INTERPOLATE_EASED, (int)count, 3);
    for (size_t k = 0; k < count; k++) {
        channel.times_s[k] = keys[k].mTime / filler->ticks_per_second;
        memcpy(&channel.values[3 * k], &keys[k].mValue, 3 * sizeof(float));
    }
    filler->good &= import_add_channel(filler->import, channel);
}

static void add_rotations(Filler *filler, int node, const struct aiQuatKey *keys, unsigned count)
{
    if (count == 0 || !claim(filler, node, CHANNEL_ROTATION))
        return;
    Channel channel = channel_new(CHANNEL_ROTATION, node, INTERPOLATE_EASED, (int)count, 4);
    for (size_t k = 0; k < count; k++) {
        struct aiQuaternion q = keys[k].mValue;
        channel.times_s[k] = keys[k].mTime / filler->ticks_per_second;
        memcpy(&channel.values[4 * k], (float[]){q.x, q.y, q.z, q.w}, 4 * sizeof(float));
    }
    filler->good &= import_add_channel(filler->import, channel);
}

// COLLADA puts "*" and the mesh's number after the node's name.
static int find_morphed_node(const Import *import, struct aiString name)
{
    int node = assimp_find_node(import, name.data);
    char *star = strrchr(name.data, '*');
    if (node >= 0 || !star)
        return node;
    *star = '\0';
    return assimp_find_node(import, name.data);
}

// A key lists only the targets that are keyed at its time. Each of the others lies on the line
// between its own keys, or is held before the first of them and after the last.
static void set_weight(Channel *channel, int target, int last_key, int key, float weight)
{
    float *column = &channel->values[target];
    size_t width = (size_t)channel->width;
    double span_s = last_key < 0 ? 0 : channel->times_s[key] - channel->times_s[last_key];
    for (int k = last_key + 1; k <= key; k++) {
        column[(size_t)k * width] = weight;
        if (span_s > 0 && k < key) {
            float u = (float)((channel->times_s[k] - channel->times_s[last_key]) / span_s);
            column[(size_t)k * width] = glm_lerp(column[(size_t)last_key * width], weight, u);
        }
    }
}

static void add_weights(Filler *filler, const struct aiMeshMorphAnim *from)
{
    int node = find_morphed_node(filler->import, from->mName);
    if (from->mNumKeys == 0 || !claim(filler, node, CHANNEL_WEIGHTS))
        return;
    const ModelNode *owner = &filler->import->model->nodes[node];
    if (owner->weight_count == 0)
        return;
    Channel channel = channel_new(CHANNEL_WEIGHTS, owner->first_weight, INTERPOLATE_EASED,
                                  (int)from->mNumKeys, owner->weight_count);
    int *keys_done = memory_new((size_t)channel.width, sizeof *keys_done);
    for (int k = 0; k < channel.key_count; k++) {
        const struct aiMeshMorphKey *key = &from->mKeys[k];
        channel.times_s[k] = key->mTime / filler->ticks_per_second;
        for (int t = 0; k > 0 && t < channel.width; t++)
            channel.values[k * channel.width + t] = channel.values[(k - 1) * channel.width + t];
        for (unsigned i = 0; i < key->mNumValuesAndWeights; i++) {
            unsigned t = key->mValues[i];
            if (t < (unsigned)channel.width) {
                set_weight(&channel, (int)t, keys_done[t] - 1, k, (float)key->mWeights[i]);
                keys_done[t] = k + 1;
            }
        }
    }
    free(keys_done);
    filler->good &= import_add_channel(filler->import, channel);
}

static void add_clip(Filler *filler, const struct aiAnimation *from)
{
    Import *import = filler->import;
    import_add_clip(import, from->mName.data);
    filler->ticks_per_second =
        from->mTicksPerSecond > 0 ? from->mTicksPerSecond : DEFAULT_TICKS_PER_SECOND;
    for (unsigned i = 0; filler->good && i < from->mNumChannels; i++) {
        const struct aiNodeAnim *keys = from->mChannels[i];
        int node = assimp_find_node(import, keys->mNodeName.data);
        add_vectors(filler, node, CHANNEL_POSITION, keys->mPositionKeys, keys->mNumPositionKeys);
        add_rotations(filler, node, keys->mRotationKeys, keys->mNumRotationKeys);
        add_vectors(filler, node, CHANNEL_SCALE, keys->mScalingKeys, keys->mNumScalingKeys);
    }
    for (unsigned i = 0; i < from->mNumMorphMeshChannels; i++)
        add_weights(filler, from->mMorphMeshChannels[i]);
}

bool assimp_clips(Import *import)
{
    size_t node_count = (size_t)import->model->node_count;
    Filler filler = {
        .import = import, .filled_by = memory_new(node_count, KINDS * sizeof(int)), .good = true};
    for (unsigned i = 0; filler.good && i < import->scene->mNumAnimations; i++)
        add_clip(&filler, import->scene->mAnimations[i]);
    free(filler.filled_by);
    return filler.good;
}

#endif
