// Damages the project's own glTF, FBX and BVH files at random. Each result must play or be refused,
// and the sanitized build sees the rest. FUZZ_ROUNDS=100000 makes a long run.
#include "testing.h"

#include "base/memory.h"
#include "graph/graph.h"
#include "import/model_file.h"
#include "io/file.h"
#include "model/puppet.h"

#include <ctype.h>
#include <stdlib.h>

// What Pip lacks: sparse, strided and quantised accessors, a strip, cubic keys and no scene.
static const char GLTF[] =
    "{\"nodes\":[{\"mesh\":0,\"skin\":0,\"children\":[1],\"weights\":[1]},{\"extras\":[\"a\",1e400]"
    "}],"
    "\"skins\":[{\"joints\":[1,0]}],\"meshes\":[{\"primitives\":[{\"mode\":5,\"indices\":3,"
    "\"attributes\":{\"POSITION\":0,\"COLOR_0\":2,\"JOINTS_0\":2,\"WEIGHTS_0\":2},"
    "\"targets\":[{\"POSITION\":1}]}]}],\"animations\":[{\"channels\":[{\"sampler\":0,\"target\":"
    "{\"node\":1,\"path\":\"scale\"}}],\"samplers\":[{\"input\":4,\"output\":1,"
    "\"interpolation\":\"CUBICSPLINE\"}]}],\"accessors\":["
    "{\"bufferView\":1,\"componentType\":5120,\"count\":3,\"type\":\"VEC3\",\"byteOffset\":1},"
    "{\"componentType\":5122,\"count\":3,\"type\":\"VEC3\",\"sparse\":{\"count\":1,\"indices\":"
    "{\"bufferView\":0,\"componentType\":5121},\"values\":{\"bufferView\":0,\"byteOffset\":2}}},"
    "{\"bufferView\":0,\"componentType\":5121,\"count\":3,\"type\":\"VEC4\",\"normalized\":true},"
    "{\"bufferView\":0,\"componentType\":5121,\"count\":4,\"type\":\"SCALAR\"},"
    "{\"componentType\":5126,\"count\":1,\"type\":\"SCALAR\"}],\"bufferViews\":["
    "{\"buffer\":0,\"byteLength\":12},{\"buffer\":0,\"byteLength\":12,\"byteStride\":4}],"
    "\"buffers\":[{\"uri\":\"data:;base64,AAEBAAEAAQEAAQAB\"}]}";

static bool plays(const char *name, const char *bytes, size_t size)
{
    Problems problems = {0};
    Model *model = model_read(scratch_file(name, bytes, size), &problems);
    assert_true(!model == (problems.error[0] != '\0'));
    if (!model)
        return false;
    Graph *graph = graph_new();
    Puppet *puppet = puppet_new(model, graph->root);
    for (int i = 0; i <= model->clip_count; i++) {
        puppet_play(puppet, (Playing){.clip = i ? &model->clips[i - 1] : NULL}, 0.3);
        graph_update(graph, 0);
    }
    puppet_deform(puppet);
    graph_free(graph);
    puppet_free(puppet);
    model_free(model);
    return true;
}

// Most changes are to digits, which leave the syntax whole and so get further in.
static void damage(char *bytes, size_t *size, int reach, uint64_t *seed)
{
    int at = random_below(seed, reach), kind = random_below(seed, 16);
    while (kind > 3 && at + 1 < reach && !isdigit((unsigned char)bytes[at]))
        at++;
    if (kind == 0)
        *size = (size_t)at;
    else if (kind == 1)
        bytes[random_below(seed, (int)*size + 1)] = (char)random_below(seed, 256);
    else if (kind == 2)
        bytes[at] = "{}[]\n -e.\""[random_below(seed, 10)];
    else
        bytes[at] = kind == 3 ? (char)(bytes[at] ^ 1) : (char)('0' + random_below(seed, 10));
}

// Most of the damage is to the first `reach` bytes.
static void fuzz(const char *name, const char *bytes, size_t size, int reach, int share)
{
    assert_true(plays(name, bytes, size));
    const char *asked = getenv("FUZZ_ROUNDS");
    int rounds = (asked ? (int)strtol(asked, NULL, 10) : 2000) / share, played = 0;
    uint64_t seed = 1;
    for (int round = 0; round < rounds; round++) {
        char *copy = memory_copy(bytes, size + 1, 1);
        size_t left = size;
        for (int i = 0; i <= round % 3; i++)
            damage(copy, &left, reach, &seed);
        played += plays(name, copy, left);
        free(copy);
    }
    assert_in_range(played, rounds / 50, rounds - rounds / 50);
}

TEST(damaged_gltf)
{
    fuzz("a.gltf", GLTF, sizeof GLTF - 1, sizeof GLTF - 1, 1);
    uint32_t json_size = 0;
    memcpy(&json_size, (const char *)asset_pip_glb.bytes + 12, sizeof json_size);
    fuzz("a.glb", asset_pip_glb.bytes, asset_pip_glb.size, (int)json_size, 20);
}

TEST(damaged_bvh)
{
    char *text = file_read_text("tests/data/pip_hop.bvh", &(Problems){0});
    fuzz("a.bvh", text, strlen(text), (int)(strstr(text, "MOTION") - text) + 500, 2);
    free(text);
}

// The binary file's arrays are mostly deflated, so the text is what gets damage into their numbers.
TEST(damaged_fbx)
{
    const char *const paths[] = {"tests/data/pip_hop.fbx", "tests/data/everything.fbx"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        size_t size = 0;
        char *bytes = file_read(paths[i], &size, &(Problems){0});
        fuzz("a.fbx", bytes, size, (int)size, i == 0 ? 20 : 1);
        free(bytes);
    }
}

TEST(a_captures_channels_share_their_times)
{
    Model *model = model_read("tests/data/pip_hop.bvh", &(Problems){0});
    assert_int_equal(model->clips->channel_count, 16);
    for (int i = 1; i < model->clips->channel_count; i++)
        assert_ptr_equal(model->clips->channels[i].times_s, model->clips->channels[0].times_s);
    model_free(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_gltf),
        cmocka_unit_test(damaged_bvh),
        cmocka_unit_test(damaged_fbx),
        cmocka_unit_test(a_captures_channels_share_their_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
