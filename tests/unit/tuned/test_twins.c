#include "base/memory.h"
#include "graph/graph.h"
#include "math/transform.h"
#include "testing.h"
#include "tuned/joints.h"
#include "tuned/skin_tuned.h"
#include "tuned/skinning.h"

enum { JOINTS = 20, MOST_INFLUENCES = 6 };

// Vertices have from none to six influences, and most have four.
static SkinWeights random_weights(uint64_t *seed, int vertex_count)
{
    SkinWeights weights = {memory_new((size_t)vertex_count, MOST_INFLUENCES * sizeof(Influence)),
                           memory_new((size_t)vertex_count + 1, sizeof(int))};
    for (int v = 0; v < vertex_count; v++) {
        int count = random_below(seed, 2) ? 4 : random_below(seed, MOST_INFLUENCES + 1);
        float left = 1;
        for (int i = 0; i < count; i++) {
            float weight = i == count - 1 ? left : random_between(seed, 0, left);
            weights.influences[weights.firsts[v] + i] =
                (Influence){random_below(seed, JOINTS), weight};
            left -= weight;
        }
        weights.firsts[v + 1] = weights.firsts[v] + count;
    }
    return weights;
}

static void compare_with_skin_vertex(int vertex_count, bool in_place)
{
    uint64_t seed = (uint64_t)vertex_count;
    mat4s palette[JOINTS];
    for (int j = 0; j < JOINTS; j++)
        palette[j] = transform_matrix((Transform){
            random_vec3(&seed, 2), glms_quatv(0.8f, random_vec3(&seed, 1)), v3(2, 2, 2)});
    Mesh *bind = mesh_new(vertex_count, 0, MESH_NORMALS);
    for (int v = 0; v < vertex_count; v++) {
        bind->positions[v] = random_vec3(&seed, 1);
        bind->normals[v] = v % 100 ? glms_vec3_normalize(random_vec3(&seed, 1)) : v3(0, 0, 0);
    }
    SkinWeights weights = random_weights(&seed, vertex_count);
    Mesh *posed = mesh_copy(bind);
    skinning_apply(skin_vertex, in_place ? posed : bind, weights, palette, posed);

    for (int v = 0; v < vertex_count; v++) {
        SkinVertex expected = {bind->positions[v], bind->normals[v]};
        int first = weights.firsts[v], count = weights.firsts[v + 1] - first;
        if (count > 0)
            expected = skin_vertex(expected, &weights.influences[first], count, palette);
        assert_vec3_near(posed->positions[v], expected.position, 3e-6);
        assert_vec3_near(posed->normals[v], expected.normal, 1e-6);
    }
    free(weights.influences);
    free(weights.firsts);
    mesh_free(bind);
    mesh_free(posed);
}

TEST(a_large_mesh_is_skinned_as_its_vertices_are_one_by_one)
{
    for (int extra = -1; extra < 2; extra++) {
        compare_with_skin_vertex(SKIN_LARGE_MESH + extra, false);
        compare_with_skin_vertex(SKIN_LARGE_MESH + extra, true);
    }
}

// A chain of joints in a graph.
static Graph *new_chain(Node *nodes[JOINTS])
{
    Graph *graph = graph_new();
    for (int i = 0; i < JOINTS; i++)
        nodes[i] = node_add(i > 0 ? nodes[i - 1] : graph->root, (NodeDef){0});
    graph_update(graph, 0);
    return graph;
}

TEST(joints_move_together_as_they_do_one_by_one)
{
    uint64_t seed = 3;
    Node *plain[JOINTS], *tuned[JOINTS];
    Graph *plain_graph = new_chain(plain), *tuned_graph = new_chain(tuned);
    for (int round = 0; round < 200; round++) {
        Transform transforms[JOINTS];
        bool moves[JOINTS];
        int count = random_below(&seed, JOINTS + 1);
        for (int i = 0; i < count; i++) {
            transforms[i].position = random_vec3(&seed, 2);
            transforms[i].rotation = random_below(&seed, 9) ? random_rotation(&seed) : (versors){0};
            transforms[i].scale = random_vec3(&seed, 2);
            moves[i] = random_below(&seed, 4) > 0;
            if (moves[i])
                node_set_transform(plain[i], transforms[i]);
        }
        joints_set_transforms(tuned, transforms, moves, count);
        graph_update(plain_graph, 0);
        graph_update(tuned_graph, 0);
        assert_memory_equal(tuned_graph->worlds, plain_graph->worlds, (JOINTS + 1) * sizeof(mat4s));
        for (int i = 0; i < JOINTS; i++) {
            assert_memory_equal(&tuned[i]->matrix, &plain[i]->matrix, sizeof(mat4s));
            assert_vec3_near(tuned[i]->transform.scale, plain[i]->transform.scale, 0);
        }
    }
    graph_free(plain_graph);
    graph_free(tuned_graph);
}

TEST(joints_move_in_a_tree_that_is_in_no_graph)
{
    uint64_t seed = 4;
    Node *root = node_new((NodeDef){0});
    Node *nodes[4];
    Transform transforms[4];
    for (int i = 0; i < 4; i++) {
        nodes[i] = node_add(root, (NodeDef){0});
        transforms[i] = transform_completed((Transform){.rotation = random_rotation(&seed)});
    }
    joints_set_transforms(nodes, transforms, (bool[]){true, true, true, true}, 4);
    for (int i = 0; i < 4; i++) {
        mat4s expected = transform_matrix(transforms[i]);
        assert_memory_equal(&nodes[i]->matrix, &expected, sizeof expected);
    }
    node_remove(root);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_mesh_is_skinned_as_its_vertices_are_one_by_one),
        cmocka_unit_test(joints_move_together_as_they_do_one_by_one),
        cmocka_unit_test(joints_move_in_a_tree_that_is_in_no_graph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
