#include "base/limits.h"
#include "graph/role.h"
#include "io/meta_file.h"
#include "meta/dof.h"
#include "meta/wind_features.h"
#include "testing.h"

#include <stdio.h>

static const FeatureCreator REGISTRY[] = {
    {"Switch", NODE_SWITCH, wind_switch_tick, {"WindSpeed", "WindState"}, wind_switch_check},
    {"Multi", NODE_MULTI_SWITCH, wind_switch_tick, {"WindSpeed", "WindState"}, wind_switch_check},
    {"Vane", NODE_DOF, wind_direction_tick, {"HeadingOffset"}, NULL},
    {0},
};

#define LISTS "\"WindSpeed\": [5, 10, 15], \"WindState\": [0, 1, 2]"
static const char SWITCH[] = "\"Switch\", " LISTS, VANE[] = "\"Vane\"";
static const DofLimits FREE = {.min_rad = {{-2, -GLM_PIf, 0}}, .max_rad = {{2, GLM_PIf, 0}}};

static Graph *graph;
static Meta meta;
static Features features;
static Problems problems;

static int set_up(void **state)
{
    (void)state;
    graph = graph_new();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    features_detach(&features);
    meta_free(&meta);
    graph_free(graph);
    return 0;
}

static void attach(const char *name, const char *annotation, const char *feature)
{
    char text[512];
    snprintf(text, sizeof text,
             "{\"NodeFeatures\": [{\"Linkage\": {\"NodeName\": \"%s\", \"AnnotationName\": \"%s\"},"
             "\n\"FeatureData\": [{\"FeatureName\": %s}]}]}",
             name, annotation, feature);
    problems = (Problems){0};
    features_detach(&features);
    assert_true(meta_file_parse(text, "m", &meta, &problems));
    features_attach(&features, graph, &meta, REGISTRY, &problems);
}

static void blow(float speed_kmh, float from_deg)
{
    graph_update(graph, 0);
    features_tick(&features, (Conditions){.wind = {speed_kmh, from_deg}});
}

static Node *add_switch(const char *name, const char *annotation)
{
    Node *node = role_make_switch(node_add(graph->root, (NodeDef){.name = name}));
    if (annotation)
        role_annotate(node, annotation);
    for (int i = 0; i < 3; i++)
        node_add(node, (NodeDef){0});
    return node;
}

static int state_of(const Node *node)
{
    return graph->occurrences[graph_record(node)->first_occurrence].state;
}

static void assert_points(int at, vec3s expected)
{
    assert_vec3_near(glms_vec3_normalize(glms_vec3(graph->worlds[at].col[2])), expected, 1e-3);
}

TEST(the_state_is_that_of_the_first_speed_above_the_wind)
{
    const Node *node = add_switch("sw1", NULL);
    attach("SW1", "", SWITCH);
    assert_int_equal(problems.warning_count, 0);
    const float speeds[] = {0, 4.99f, 5, 9.99f, 10, 15, 100};
    const int states[] = {0, 0, 1, 1, 2, 2, 2};
    for (int i = 0; i < 7; i++) {
        blow(speeds[i], 0);
        assert_int_equal(state_of(node), states[i]);
    }
    features_detach(&features);
    assert_int_equal(state_of(node), 0);
}

TEST(a_linkage_matches_by_name_or_annotation_and_each_node_once)
{
    add_switch("a", NULL);
    add_switch("a", "@dis switch 7234");
    role_annotate(add_switch("b", "@dis switch 7234"), "@DIS switch 7234");
    add_switch(NULL, "@dis switch 72345");
    add_switch("", "");
    attach("a", "", SWITCH);
    assert_int_equal(features.count, 2);
    attach("", "@dis switch 7234", SWITCH);
    assert_int_equal(features.count, 2);
    attach("a", "@dis switch 7234", SWITCH);
    assert_int_equal(features.count, 3);
    attach("", "", SWITCH);
    assert_int_equal(features.count, 0);
    assert_contains(problems.warnings[0], "m:1: the linkage matches nothing");
}

TEST(a_multi_switch_shows_the_children_of_its_mask)
{
    Node *node = node_add(graph->root, (NodeDef){.name = "m"});
    role_make_multi_switch(node, (uint64_t[]){0, 1, 5}, 3);
    for (int i = 0; i < 3; i++)
        node_add(node, (NodeDef){0});
    attach("m", "", "\"Multi\", " LISTS);
    blow(12, 0);
    assert_true(graph_shows(graph, 2) && !graph_shows(graph, 3) && graph_shows(graph, 4));
}

TEST(each_mistake_is_one_warning)
{
    static const struct {
        const char *feature, *says;
        int attached;
    } CASES[] = {
        {"\"Swatch\"", "m:2: unknown feature \"Swatch\"; the known ones are Switch, Multi, Vane",
         0},
        {VANE, "wrong node kind", 0},
        {"\"Switch\"", "arrays do not fit", 0},
        {"\"Switch\", \"WindSpeed\": [1, 2], \"WindState\": [0]", "arrays do not fit", 0},
        {"\"Switch\", \"WindSpeed\": [\"n/a\"], \"WindState\": [0]", "must be a number", 0},
        {"\"Switch\", \"WindSpeed\": [1], \"WindState\": [0.5]", "0.5 is not", 0},
        {"\"Switch\", \"WindSpeed\": [1], \"WindState\": [1e30]", "1e+30 is not", 0},
        {"\"Switch\", \"WindSpeed\": [1], \"WindState\": [3]", "has 3 states", 2},
        {"\"Switch\", \"WindSpeed\": [2, 1], \"WindState\": [0, 1]", "should increase", 2},
        {"\"Switch\", \"Gust\": 1, " LISTS, "\"Gust\" is ignored", 2},
    };
    add_switch("sw1", NULL);
    add_switch("sw1", NULL);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        attach("sw1", "", CASES[i].feature);
        assert_int_equal(problems.warning_count, 1);
        assert_contains(problems.warnings[0], CASES[i].says);
        assert_int_equal(features.count, CASES[i].attached);
        blow(50, 0);
    }
}

TEST(every_instance_points_downwind_however_it_is_turned_and_stretched)
{
    uint64_t seed = 1;
    Node *shared = node_add(graph->library, (NodeDef){0});
    role_make_dof(node_add(shared, (NodeDef){.name = "vane",

                                             .rotation = random_rotation(&seed)}),
                  FREE);
    for (int i = 0; i < 50; i++)
        role_make_instance(node_add(graph->root, (NodeDef){.rotation = random_rotation(&seed),
                                                           .scale = v3(1, 2, 0.5f)}),
                           shared);
    const vec3s downwind[] = {v3(0, 0, 1), v3(-1, 0, 0), v3(0, 0, -1), v3(1, 0, 0)};
    for (int offset = 0; offset < 2; offset++) {
        attach("vane", "", offset ? "\"Vane\", \"HeadingOffset\": 90" : VANE);
        assert_int_equal(features.count, 50);
        for (int quarter = 0; quarter < 4; quarter++) {
            blow(10, 90.0f * (float)quarter);
            for (int i = 0; i < features.count; i++)
                assert_points(features.items[i].at, downwind[(quarter + offset) % 4]);
        }
    }
}

TEST(a_dof_stops_at_the_nearer_limit)
{
    DofLimits limits = {
        .min_rad = v3(0, glm_rad(90), 0), .max_rad = v3(0, glm_rad(270), 0), .max_m = v3(2, 0, 0)};
    role_make_dof(node_add(graph->root, (NodeDef){.position = v3(0, 1, 0)}), limits);
    graph_update(graph, 0);
    const float asked_deg[] = {10, -10, -180};
    const vec3s expected[] = {v3(1, 0, 0), v3(-1, 0, 0), v3(0, 0, -1)};
    for (int i = 0; i < 3; i++) {
        dof_set(graph, 1, v3(1, glm_rad(asked_deg[i]), 1), v3(5, 5, -5));
        graph_update_worlds(graph);
        assert_points(1, expected[i]);
        assert_vec3_near(glms_vec3(graph->worlds[1].col[3]), v3(2, 1, 0), 1e-6);
    }
}

TEST(the_widest_and_deepest_trees_take_features)
{
    Node *last = graph->root;
    for (int depth = 1; depth <= LIMIT_DEPTH; depth++)
        last = role_make_dof(node_add(last, (NodeDef){.name = "vane",

                                                      .rotation = glms_quat(1, 0, 1, 0)}),
                             FREE);
    for (int i = 0; i < 100000; i++)
        role_make_dof(node_add(graph->root,
                               (NodeDef){
                                   .name = "vane",
                               }),
                      FREE);
    attach("vane", "", VANE);
    assert_int_equal(features.count, LIMIT_DEPTH + 100000);
    blow(10, 90);
    assert_points(graph_record(last)->first_occurrence, v3(-1, 0, 0));
    assert_points(graph->count - 1, v3(-1, 0, 0));
}

#define WITH_GRAPH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_GRAPH(the_state_is_that_of_the_first_speed_above_the_wind),
        WITH_GRAPH(a_linkage_matches_by_name_or_annotation_and_each_node_once),
        WITH_GRAPH(a_multi_switch_shows_the_children_of_its_mask),
        WITH_GRAPH(each_mistake_is_one_warning),
        WITH_GRAPH(every_instance_points_downwind_however_it_is_turned_and_stretched),
        WITH_GRAPH(a_dof_stops_at_the_nearer_limit),
        WITH_GRAPH(the_widest_and_deepest_trees_take_features),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
