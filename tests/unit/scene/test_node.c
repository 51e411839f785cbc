#include "scene/node.h"
#include "testing.h"

static Node *add_at(Node *parent, const char *name, float x)
{
    return node_add(parent, (NodeDef){.name = name, .position = v3(x, 0, 0)});
}

typedef struct {
    char names[8];
    vec3s places[8];
    int count;
} Visits;

static void record(const Node *node, mat4s world, void *context)
{
    Visits *visits = context;
    visits->names[visits->count] = node->name[0];
    visits->places[visits->count++] = glms_vec3(world.col[3]);
}

static Visits visits_at(Node *root, double time_s)
{
    Visits visits = {0};
    node_traverse(root, glms_mat4_identity(), time_s, record, &visits);
    return visits;
}

static void quarter_turn_a_second(Node *node, double time_s, void *context)
{
    (void)context;
    node_set_rotation(node, glms_quatv((float)time_s * GLM_PI_2f, v3(0, 0, 1)));
}

TEST(children_inherit_the_dynamic_transform_and_not_the_base)
{
    Node *root = node_new((NodeDef){.name = "r"});
    Node *arm = node_add(root, (NodeDef){.name = "a",
                                         .position = v3(1, 0, 0),
                                         .base.scale = v3(4, 4, 4),
                                         .update = quarter_turn_a_second});
    Node *hand = add_at(arm, "h", 2);
    add_at(root, "b", 5);

    Visits visits = visits_at(root, 1);
    assert_string_equal(visits.names, "rahb");
    assert_vec3_near(visits.places[2], v3(1, 2, 0), 1e-6);
    assert_vec3_near(visits.places[3], v3(5, 0, 0), 0);
    assert_vec3_near(node_world_position(hand), v3(1, 2, 0), 1e-6);

    arm->hidden = true;
    assert_string_equal(visits_at(root, 1).names, "rb");
    node_remove(root);
}

TEST(siblings_keep_their_order_and_a_node_cannot_go_below_itself)
{
    Node *root = node_new((NodeDef){.name = "r"});
    Node *a = add_at(root, "a", 0), *b = add_at(root, "b", 0), *c = add_at(root, "c", 0);
    Node *d = add_at(a, "d", 0);
    assert_false(node_reparent(a, d));
    node_remove(b);
    assert_ptr_equal(node_next(d, root), c);
    assert_null(node_next(d, a));

    assert_true(node_reparent(c, a));
    add_at(root, "e", 0);
    assert_true(node_reparent(d, root));
    assert_string_equal(visits_at(root, 0).names, "raced");
    node_remove(root);
}

TEST(a_tree_too_deep_for_recursion_can_be_freed)
{
    Node *root = node_new((NodeDef){0});
    Node *deepest = root;
    for (int i = 0; i < 200000; i++)
        deepest = node_add(deepest, (NodeDef){0});
    node_remove(root->first_child);
    assert_null(root->first_child);
    assert_null(root->last_child);
    node_remove(root);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(children_inherit_the_dynamic_transform_and_not_the_base),
        cmocka_unit_test(siblings_keep_their_order_and_a_node_cannot_go_below_itself),
        cmocka_unit_test(a_tree_too_deep_for_recursion_can_be_freed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
