#include "base/limits.h"
#include "graph/pick.h"
#include "house.h"
#include "inspector/inspector.h"
#include "inspector/walk.h"
#include "testing.h"
#include "town.h"

static Town town;

// A chain from the root that is as deep as any tree may be, and then 100,000 more children.
static Graph *huge_graph(Node **deepest)
{
    Graph *graph = graph_new();
    *deepest = graph->root;
    for (int depth = 1; depth <= LIMIT_DEPTH; depth++)
        *deepest = node_add(*deepest, (NodeDef){.name = "deep", .position = v3(0, 1, 0)});
    for (int i = 1; i <= 100000; i++)
        node_add(graph->root, (NodeDef){.name = "wide", .position = v3((float)i, 0, 0)});
    graph_update(graph, 0);
    return graph;
}

TEST(the_traversal_takes_the_widest_and_deepest_trees)
{
    Node *deepest = NULL;
    Graph *graph = huge_graph(&deepest);
    Walk walk = {.stop = LIMIT_DEPTH + 2};
    walk_run(&walk, graph);
    assert_vec3_near(graph_world_position(deepest), v3(0, LIMIT_DEPTH, 0), 0);
    assert_vec3_near(graph_world_position(graph->root->last_child), v3(100000, 0, 0), 0);
    assert_int_equal(walk.pops, LIMIT_DEPTH);
    assert_int_equal(walk.depth, 2);
    graph_free(graph);
}

TEST(the_selection_follows_its_node_through_changes)
{
    Node *deepest = NULL;
    Graph *graph = huge_graph(&deepest);
    inspector_start(graph);
    inspector_previous(0);
    assert_int_equal(inspector_selected(), LIMIT_DEPTH + 100000);
    node_remove(graph->root->first_child);
    graph_update(graph, 0);
    assert_int_equal(inspector_selected(), 100000);
    node_remove(graph->root->last_child);
    graph_update(graph, 0);
    assert_int_equal(inspector_selected(), -1);
    graph_free(graph);
}

// By the divergence theorem, which gives the volume only if every facet faces outwards.
static float volume_of(const Polyhedron *polyhedron)
{
    Mesh *mesh = polyhedron_mesh(polyhedron);
    mesh_transform(mesh, glms_translate_make(v3(3, 4, 5))); // No facet's plane holds the origin.
    float volume = 0;
    for (const uint32_t *at = mesh->indices; at < mesh->indices + mesh->index_count; at += 3) {
        vec3s across = glms_vec3_cross(mesh->positions[at[1]], mesh->positions[at[2]]);
        volume += glms_vec3_dot(mesh->positions[at[0]], across) / 6;
    }
    mesh_free(mesh);
    return volume;
}

TEST(the_house_is_ten_vertices_and_seven_outward_facets)
{
    int facets = 1;
    for (int i = 0; i < HOUSE.facets_length; i++)
        facets += HOUSE.facets[i] == -1;
    assert_int_equal(HOUSE.vertex_count, 10);
    assert_int_equal(facets, 7);
    assert_near(volume_of(&HOUSE), (2 * 1.4 + 2 * 1.0 / 2) * 2.8, 1e-3);
    assert_near(volume_of(&CHIMNEY), 0.4 * 0.4 * 1.2, 1e-3);
}

TEST(picking_names_the_instance_and_a_removed_house_leaves_a_lot_free)
{
    for (int instanced = 0; instanced < 2; instanced++) {
        town_start(&town, instanced);
        town_resize(&town, 6);
        assert_int_equal(town_stored_vertices(&town), instanced ? 18 : 6 * 18);

        Ray down = {v3(-3.6f + 0.6f, 10, -TOWN_LOT_M - 0.55f), v3(0, -1, 0)};
        int at = pick_ray(town.graph, down).at;
        char path[64];
        pick_path(town.graph, at, path, sizeof path);
        assert_string_equal(path, "street/house#3/chimney");

        assert_true(town_remove(&town, at));
        assert_false(town_remove(&town, graph_record(town.street)->first_occurrence));
        assert_int_equal(pick_ray(town.graph, down).at, -1);
        town_resize(&town, 6);
        assert_true(pick_ray(town.graph, down).at > 0);
        town_stop(&town);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_traversal_takes_the_widest_and_deepest_trees),
        cmocka_unit_test(the_selection_follows_its_node_through_changes),
        cmocka_unit_test(the_house_is_ten_vertices_and_seven_outward_facets),
        cmocka_unit_test(picking_names_the_instance_and_a_removed_house_leaves_a_lot_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
