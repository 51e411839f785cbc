// Plays real files, and compares them with what other programs make of the same files: Blender for
// the example character, and three.js for the public samples.

#include "graph/graph.h"
#include "import/model_file.h"
#include "io/file.h"
#include "io/text.h"
#include "model/puppet.h"
#include "testing.h"

#include <stdlib.h>

enum { MOST_COLUMNS = 19 };

typedef struct {
    Model *model;
    Graph *graph;
    Puppet *puppet;
} Stage;

// A row of a table: clip, time, node, numbers.
typedef struct {
    const char *clip, *node;
    double time_s;
    float numbers[MOST_COLUMNS];
    int count;
} Row;

static Stage open_stage(const char *path)
{
    Problems problems = {0};
    Stage stage = {model_read(path, &problems), graph_new(), NULL};
    assert_string_equal(problems.error, "");
    for (int i = 0; i < problems.warning_count; i++)
        assert_non_null(strstr(problems.warnings[i], "assimp 5.3 and 5.4"));
    stage.puppet = puppet_new(stage.model, stage.graph->root);
    return stage;
}

static void close_stage(Stage stage)
{
    graph_free(stage.graph);
    puppet_free(stage.puppet);
    model_free(stage.model);
}

static void play(Stage stage, Playing playing, double time_s)
{
    puppet_play(stage.puppet, playing, time_s);
    graph_update(stage.graph, time_s);
    puppet_deform(stage.puppet);
}

static const Clip *find_clip(const Model *model, const char *name)
{
    for (int i = 0; i < model->clip_count; i++)
        if (strcmp(model->clips[i].name, name) == 0)
            return &model->clips[i];
    fail_msg("there is no clip %s", name);
    return NULL;
}

static int find_node(const Model *model, const char *name)
{
    for (int i = 0; i < model->node_count; i++)
        if (model->nodes[i].name && strcmp(model->nodes[i].name, name) == 0)
            return i;
    fail_msg("there is no node %s", name);
    return 0;
}

static Row parse_row(char *line)
{
    Row row = {.clip = strtok(line, ",")};
    row.time_s = strtod(strtok(NULL, ","), NULL);
    row.node = strtok(NULL, ",");
    for (const char *cell; row.count < MOST_COLUMNS && (cell = strtok(NULL, ","));)
        row.numbers[row.count++] = strtof(cell, NULL);
    return row;
}

// Returns how many rows it compared.
static int compare(const char *model_path, const char *table_path, bool (*check)(Stage, Row))
{
    Stage stage = open_stage(model_path);
    char *text = file_read_text(table_path, &(Problems){0});
    assert_non_null(text);
    int count = 0;
    for (Lines lines = {.rest = text}; text_next_line(&lines);)
        count += lines.number > 1 && check(stage, parse_row(lines.line));
    free(text);
    close_stage(stage);
    return count;
}

// Two numbers are a target and its weight, three a position, and sixteen a matrix.
static bool check_sample(Stage stage, Row row)
{
    play(stage, (Playing){.clip = find_clip(stage.model, row.clip)}, row.time_s);
    int node = find_node(stage.model, row.node);
    mat4s world = graph_world(stage.puppet->nodes[node]);
    const float *weights = &stage.puppet->pose.weights[stage.model->nodes[node].first_weight];
    if (row.count == 2)
        assert_near(weights[(int)row.numbers[0]], row.numbers[1], 1e-3);
    else
        testing_all_near(row.count == 3 ? world.raw[3] : (const float *)world.raw, row.numbers,
                         row.count, 1e-3, row.node, __FILE__, __LINE__);
    return true;
}

static int compare_sample(const char *model, const char *table)
{
    char model_path[FILE_PATH_LENGTH], name[FILE_PATH_LENGTH];
    snprintf(name, sizeof name, "samples/%s", model);
    snprintf(model_path, sizeof model_path, "%s", sample_path(name));
    snprintf(name, sizeof name, "expected/%s.csv", table);
    return compare(model_path, sample_path(name), check_sample);
}

TEST(the_bvh_samples_match_three_js)
{
    assert_int_equal(compare_sample("bvh/cmu_12_01_walk.bvh", "bvh/cmu_12_01_walk"), 155);
    assert_int_equal(compare_sample("bvh/makehuman_walk1.bvh", "bvh/makehuman_walk1"), 375);
    assert_int_equal(compare_sample("bvh/mixed_orders_zup.bvh", "bvh/mixed_orders_zup"), 120);
    assert_int_equal(compare_sample("bvh/rotation_first_root.bvh", "bvh/rotation_first_root"), 20);
    assert_int_equal(compare_sample("bvh/walk01_zxy_tabs.bvh", "bvh/walk01_zxy_tabs"), 95);
}

TEST(the_gltf_samples_match_three_js)
{
    static const struct {
        const char *model, *table;
        int rows;
    } SAMPLES[] = {
        {"gltf/AnimatedMorphCube.glb", "gltf/AnimatedMorphCube.matrix", 5},
        {"gltf/AnimatedMorphCube.glb", "gltf/AnimatedMorphCube.weights", 10},
        {"gltf/AnimatedTriangle.gltf", "gltf/AnimatedTriangle.matrix", 5},
        {"gltf/BoxAnimated.glb", "gltf/BoxAnimated.matrix", 20},
        {"gltf/Fox.glb", "gltf/Fox.matrix", 390},
        {"gltf/InterpolationTest/InterpolationTest.gltf", "gltf/InterpolationTest.matrix", 540},
        {"gltf/RiggedSimple.glb", "gltf/RiggedSimple.matrix", 25},
        {"gltf/SimpleMorph.gltf", "gltf/SimpleMorph.matrix", 5},
        {"gltf/SimpleMorph.gltf", "gltf/SimpleMorph.weights", 10},
        {"gltf/SimpleSkin.gltf", "gltf/SimpleSkin.matrix", 15},
    };
    for (size_t i = 0; i < sizeof SAMPLES / sizeof SAMPLES[0]; i++)
        assert_int_equal(compare_sample(SAMPLES[i].model, SAMPLES[i].table), SAMPLES[i].rows);
}

// Around the vertices of a node's skin, in the world.
static Bounds skin_bounds(Stage stage, const char *name)
{
    const Node *top = stage.puppet->nodes[find_node(stage.model, name)];
    Bounds bounds = {0};
    for (const Node *node = top; node; node = node_next(node, top))
        for (int v = 0; node->mesh && v < node->mesh->vertex_count; v++)
            bounds = bounds_union(
                bounds,
                bounds_around(glms_mat4_mulv3(graph_world(node), node->mesh->positions[v], 1), 0));
    return bounds;
}

// A row names a joint, or a corner of the box round a skin: "face low".
static vec3s place_of(Stage stage, Row row)
{
    char name[32], corner[8] = "";
    sscanf(row.node, "%31s %7s", name, corner);
    if (!corner[0])
        return graph_world_position(stage.puppet->nodes[find_node(stage.model, name)]);
    Bounds bounds = skin_bounds(stage, name);
    return strcmp(corner, "low") == 0 ? bounds.low : bounds.high;
}

static vec3s expected_of(Row row)
{
    return v3(row.numbers[0], row.numbers[1], row.numbers[2]);
}

static bool check_glb(Stage stage, Row row)
{
    play(stage, (Playing){.clip = find_clip(stage.model, row.clip)}, row.time_s);
    assert_vec3_near(place_of(stage, row), expected_of(row), 1e-4);
    return true;
}

// Blender writes FBX in centimetres.
static bool check_fbx(Stage stage, Row row)
{
    if (strcmp(row.clip, "Hop") != 0)
        return false;
    play(stage, (Playing){.clip = stage.model->clips}, row.time_s);
    assert_vec3_near(glms_vec3_scale(place_of(stage, row), 0.01f), expected_of(row), 1e-4);
    return true;
}

// It writes BVH with z up.
static bool check_bvh(Stage stage, Row row)
{
    if (strcmp(row.clip, "Hop") != 0 || strchr(row.node, ' '))
        return false;
    play(stage, (Playing){.clip = stage.model->clips}, row.time_s);
    vec3s got = place_of(stage, row);
    assert_vec3_near(v3(got.x, got.z, -got.y), expected_of(row), 1e-4);
    return true;
}

TEST(pips_joints_and_skin_go_where_blender_puts_them)
{
    const char *table = "tests/data/pip.csv";
    assert_int_equal(compare("support/io/data/pip.glb", table, check_glb), 12 * 19);
    assert_int_equal(compare("tests/data/pip_hop.fbx", table, check_fbx), 4 * 19);
    assert_int_equal(compare("tests/data/pip_hop.bvh", table, check_bvh), 4 * 15);
}

static float hips_height(Stage stage, Playing playing, double time_s)
{
    play(stage, playing, time_s);
    return graph_world_position(stage.puppet->nodes[find_node(stage.model, "hips")]).y;
}

// The hips are at 0.56 m all through Greet, and 0.4 m higher at the top of Hop, at 0.75 s.
TEST(a_cross_fade_is_the_old_clip_then_a_mix_then_the_new)
{
    Stage stage = open_stage("support/io/data/pip.glb");
    Playing playing = {.clip = find_clip(stage.model, "Hop"),
                       .wrap = WRAP_LOOP,
                       .before = find_clip(stage.model, "Greet"),
                       .change_s = 2,
                       .fade_s = 0.5};
    assert_near(hips_height(stage, playing, 3.75), 0.96, 1e-4);
    assert_near(hips_height(stage, playing, 2.25), 0.76, 1e-4);
    assert_near(hips_height(stage, playing, 0.75), 0.56, 1e-4);
    close_stage(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bvh_samples_match_three_js),
        cmocka_unit_test(the_gltf_samples_match_three_js),
        cmocka_unit_test(pips_joints_and_skin_go_where_blender_puts_them),
        cmocka_unit_test(a_cross_fade_is_the_old_clip_then_a_mix_then_the_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
