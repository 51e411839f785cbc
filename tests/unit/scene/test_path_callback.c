#include "graph/graph.h"
#include "scene/path_callback.h"
#include "testing.h"

TEST(the_node_follows_the_path_in_the_paths_own_time)
{
    Path path = {.wrap = WRAP_LOOP};
    path_add(&path, 0, (ControlPoint){{1e7, 0, 0}, glms_quat_identity(), v3(1, 1, 1)});
    path_add(&path, 8, (ControlPoint){{1e7 + 1, 0, 0}, glms_quat_identity(), v3(9, 1, 1)});
    PathCallback callback = {.path = &path, .offset_s = 1, .multiplier = 2, .origin = {1e7, 0, 0}};
    Graph *graph = graph_new();
    Node *node = node_add(graph->root, (NodeDef){0});
    Node *child = node_add(node, (NodeDef){.position = {{1, 5, 0}}});
    path_callback_attach(&callback, node);

    graph_update(graph, 2); // Path time 2.
    assert_vec3_near(node_world_position(child), v3(3.25f, 5, 0), 1e-6);
    graph_update(graph, 0); // Path time -2, which is 6.
    assert_vec3_near(node_world_position(node), v3(0.75f, 0, 0), 1e-6);
    path.wrap = WRAP_ONCE;
    graph_update(graph, 0);
    assert_vec3_near(node_world_position(node), v3(0, 0, 0), 0);
    graph_free(graph);
    path_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_node_follows_the_path_in_the_paths_own_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
