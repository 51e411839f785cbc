#include "base/limits.h"
#include "geom/shapes.h"
#include "graph/draw_list.h"
#include "graph/pick.h"
#include "graph/role.h"
#include "testing.h"

#include <stdio.h>
#include <unistd.h>

static Node *add_at(Node *parent, const char *name, float x)
{
    return node_add(parent, (NodeDef){.name = name, .position = {{x, 0, 0}}});
}

static Node *add_instance(Node *parent, Node *shared)
{
    return role_make_instance(node_add(parent, (NodeDef){0}), shared);
}

static mat4s world_by_climbing(const Node *node)
{
    mat4s world = glms_mat4_identity();
    for (; node; node = node->parent)
        world = glms_mat4_mul(transform_matrix(node->transform), world);
    return world;
}

TEST(worlds_stay_right_while_a_random_tree_is_edited)
{
    enum { COUNT = 200 };
    uint64_t seed = 3;
    Graph *graph = graph_new();
    Node *nodes[COUNT] = {graph->root};
    for (int i = 1; i < COUNT; i++)
        nodes[i] =
            node_add(nodes[random_below(&seed, i)], (NodeDef){.position = random_vec3(&seed, 1)});
    for (int round = 0; round < 50; round++) {
        node_reparent(nodes[1 + random_below(&seed, COUNT - 1)], nodes[random_below(&seed, COUNT)]);
        node_set_rotation(nodes[random_below(&seed, COUNT)], random_rotation(&seed));
        node_remove(node_add(nodes[1], (NodeDef){0}));
        graph_update(graph, 0);
        node_set_scale(nodes[random_below(&seed, COUNT)], v3(1, 1.1f, 0.9f));
        graph_update(graph, 0);
        assert_int_equal(graph->count, COUNT);
        for (int i = 0; i < COUNT; i++)
            assert_mat4_near(graph_world(nodes[i]), world_by_climbing(nodes[i]), 1e-4);
    }
    graph_free(graph);
}

TEST(a_base_shapes_only_its_own_mesh)
{
    Graph *graph = graph_new();
    Mesh *box = graph_keep_mesh(graph, shape_box(v3(1, 1, 1)));
    Node *arm = node_add(graph->root, (NodeDef){.mesh = box, .base.scale = {{4, 1, 1}}});
    Node *hand = add_at(arm, "hand", 1);
    graph_update(graph, 0);
    assert_vec3_near(graph_world_position(hand), v3(1, 0, 0), 0);
    assert_vec3_near(graph_bounds(graph, 0).high, v3(2, 0.5f, 0.5f), 0);
    graph_free(graph);
}

TEST(holds_100000_siblings)
{
    Graph *graph = graph_new();
    for (int i = 0; i < 100000; i++)
        add_at(graph->root, "post", i);
    graph_update(graph, 0);
    char path[32];
    pick_path(graph, 100000, path, sizeof path);
    assert_string_equal(path, "post#100000");
    assert_near(graph->worlds[100000].m30, 99999, 0);
    graph_free(graph);
}

TEST(holds_the_deepest_tree_and_refuses_one_deeper)
{
    Graph *graph = graph_new();
    Problems problems = {0};
    Node *node = graph->root;
    for (int i = 0; i < LIMIT_DEPTH; i++)
        node = add_at(node, "link", 1);
    assert_true(graph_lay_out(graph, &problems));
    assert_near(graph_world_position(node).x, LIMIT_DEPTH, 0);
    char path[16];
    pick_path(graph, LIMIT_DEPTH, path, sizeof path);
    assert_string_equal(path, "...nk/link/link");

    add_at(node, "too deep", 1);
    assert_false(graph_lay_out(graph, &problems));
    assert_contains(problems.error, "1000 levels");
    assert_int_equal(graph->count, 1);
    graph_free(graph);
}

TEST(a_subtree_that_holds_itself_is_refused)
{
    Graph *graph = graph_new();
    Problems problems = {0};
    Node *shared = node_add(graph->library, (NodeDef){.name = "mirror"});
    add_instance(shared, shared);
    add_instance(graph->root, shared);
    assert_false(graph_lay_out(graph, &problems));
    assert_contains(problems.error, "'mirror' holds an instance of itself");

    // An update has no error value, so it tells stderr.
    node_add(graph->root, (NodeDef){0});
    FILE *heard = tmpfile();
    int terminal = dup(STDERR_FILENO);
    dup2(fileno(heard), STDERR_FILENO);
    graph_update(graph, 0);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    char said[PROBLEM_LENGTH] = "";
    rewind(heard);
    assert_non_null(fgets(said, sizeof said, heard));
    assert_contains(said, problems.error);
    fclose(heard);
    graph_free(graph);
}

// Houses at x = 0, 10, 20, each with a chimney 2 up that a switch shows.
static Graph *street_new(void)
{
    Graph *graph = graph_new();
    Mesh *box = graph_keep_mesh(graph, shape_box(v3(1, 1, 1)));
    Node *house = node_add(graph->library, (NodeDef){.name = "plan", .mesh = box});
    node_add(role_make_switch(node_add(house, (NodeDef){0})), (NodeDef){.name = "chimney",
                                                                        .position = {{0, 2, 0}},
                                                                        .mesh = box,
                                                                        .base.scale = {{1, 1, 4}}});
    Node *street = add_at(graph->root, "street", 0);
    for (int i = 0; i < 3; i++)
        role_make_instance(add_at(street, "house", 10 * i), house);
    graph_update(graph, 0);
    return graph;
}

static Pick pick_chimney(const Graph *graph, float x)
{
    return pick_ray(graph, (Ray){v3(x, 2, 10), v3(0, 0, -1)});
}

TEST(picking_names_the_occurrence)
{
    Graph *graph = street_new();
    char path[64];
    Pick pick = pick_chimney(graph, 20);
    pick_path(graph, pick.at, path, sizeof path);
    assert_string_equal(path, "street/house#3/chimney");
    assert_near(pick.distance, 8, 1e-5);
    assert_int_equal(graph->occurrences[pick.at].repeat, 3);

    pick_path(graph, pick_ray(graph, (Ray){v3(15, 0, 0), v3(-1, 0, 0)}).at, path, sizeof path);
    assert_string_equal(path, "street/house#2");
    assert_int_equal(pick_chimney(graph, 5).at, -1);
    graph_free(graph);
}

TEST(a_switch_state_belongs_to_the_occurrence_and_outlives_edits)
{
    Graph *graph = street_new();
    graph_set_state(graph, graph->parents[pick_chimney(graph, 10).at], -1);
    node_remove(graph->root->first_child->first_child);
    graph_update(graph, 0);
    assert_int_equal(pick_chimney(graph, 10).at, -1);
    assert_true(pick_chimney(graph, 20).at > 0);

    // Moving a shared node moves it in every instance.
    node_set_position(graph->library->first_child, v3(3, 0, 0));
    graph_update(graph, 0);
    assert_int_equal(pick_chimney(graph, 20).at, -1);
    assert_true(pick_chimney(graph, 23).at > 0);
    graph_free(graph);
}

TEST(a_multi_switch_shows_the_children_of_its_mask)
{
    Graph *graph = graph_new();
    Node *lights = role_make_multi_switch(add_at(graph->root, NULL, 0), (uint64_t[]){2, 5}, 2);
    for (int i = 0; i < 3; i++)
        add_at(lights, NULL, 0);
    graph_update(graph, 0);
    const int shown[] = {2, 5, 0};
    for (int mask = 0; mask < 3; mask++) {
        graph_set_state(graph, 1, mask);
        assert_int_equal(graph_shows(graph, 2) + 2 * graph_shows(graph, 3) +
                             4 * graph_shows(graph, 4),
                         shown[mask]);
    }
    graph_free(graph);
}

static char calls[16];

static void note(char letter)
{
    calls[strlen(calls)] = letter;
}

static void slide(Node *node, double time_s, void *context)
{
    note(*(const char *)context);
    node_set_position(node, v3(time_s, 0, 0));
}

static void bend(Mesh *mesh, double time_s)
{
    note('g');
    mesh->bounds.high.y = time_s;
}

static void fade(Material *material, double time_s)
{
    note('m');
    material->colour = (Colour){1, 1, 1, time_s};
}

TEST(each_callback_runs_once_and_a_fading_node_changes_bins)
{
    Graph *graph = graph_new();
    Mesh *box = graph_keep_mesh(graph, shape_box(v3(1, 1, 1)));
    box->update = bend;
    NodeDef def = {.mesh = box, .material = graph_keep_material(graph, (Material){.update = fade})};
    Node *shared = node_add(graph->library, def);
    node_add_callback(shared, slide, "b");
    Node *parent = node_add(graph->root, (NodeDef){.update = slide, .context = "a"});
    add_instance(parent, shared);
    add_instance(parent, shared);
    node_add(parent, def);

    graph_update(graph, 0.5);
    assert_string_equal(calls, "abgm");
    assert_near(graph_world_position(shared).x, 1, 0);
    assert_int_equal(draw_list_bin(shared), BIN_TRANSPARENT);
    graph_update(graph, 1);
    assert_int_equal(draw_list_bin(shared), BIN_OPAQUE);
    shared->hint = HINT_TRANSPARENT;
    assert_int_equal(draw_list_bin(shared), BIN_TRANSPARENT);
    graph_free(graph);
}

TEST(the_list_leaves_out_what_is_hidden_or_out_of_view)
{
    Graph *graph = street_new();
    DrawList list = {0};
    View view =
        view_look_at(v3(10, 0, 10), v3(10, 0, 0), v3(0, 1, 0), 60, 1, 50, (Rect){0, 0, 9, 9});
    assert_int_equal(draw_list_collect(&list, graph, 0, &view), 4);
    assert_int_equal(list.count, 2);
    assert_vec3_near(list.items[1].centre, v3(10, 2, 0), 0);

    graph->root->first_child->first_child->hidden = true;
    draw_list_collect(&list, graph, 0, NULL);
    assert_int_equal(list.count, 4);
    draw_list_free(&list);
    graph_free(graph);
}

TEST(sorting_is_opaque_first_then_back_to_front_and_stable)
{
    uint64_t seed = 5;
    Graph *graph = graph_new();
    Mesh *square = graph_keep_mesh(graph, shape_square(1));
    for (int i = 0; i < 500; i++)
        node_add(graph->root,
                 (NodeDef){.mesh = square,
                           .base.position = {{0, 0, random_below(&seed, 9)}},
                           .hint = random_below(&seed, 3) ? HINT_TRANSPARENT : HINT_OPAQUE});
    graph_update(graph, 0);
    DrawList list = {0};
    View view = view_look_at(v3(0, 0, -5), v3(0, 0, 0), v3(0, 1, 0), 60, 1, 50, (Rect){0, 0, 9, 9});
    draw_list_collect(&list, graph, 0, &view);
    draw_order_sort(&list, &view);
    assert_int_equal(list.count, 500);
    for (int i = 1; i < list.count; i++) {
        const DrawItem *a = &list.items[i - 1], *b = &list.items[i];
        assert_near(b->depth, b->centre.z + 5, 1e-5);
        assert_true(a->bin <= b->bin);
        if (a->bin == b->bin)
            assert_true(a->bin == BIN_OPAQUE || a->depth == b->depth ? a->at < b->at
                                                                     : a->depth > b->depth);
    }
    draw_list_free(&list);
    graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_stay_right_while_a_random_tree_is_edited),
        cmocka_unit_test(a_base_shapes_only_its_own_mesh),
        cmocka_unit_test(holds_100000_siblings),
        cmocka_unit_test(holds_the_deepest_tree_and_refuses_one_deeper),
        cmocka_unit_test(a_subtree_that_holds_itself_is_refused),
        cmocka_unit_test(picking_names_the_occurrence),
        cmocka_unit_test(a_switch_state_belongs_to_the_occurrence_and_outlives_edits),
        cmocka_unit_test(a_multi_switch_shows_the_children_of_its_mask),
        cmocka_unit_test(each_callback_runs_once_and_a_fading_node_changes_bins),
        cmocka_unit_test(the_list_leaves_out_what_is_hidden_or_out_of_view),
        cmocka_unit_test(sorting_is_opaque_first_then_back_to_front_and_stable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
