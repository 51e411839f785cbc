#include "check.h"

#include "base/limits.h"
#include "traverse.h"

enum { MOST_VISITS = LIMIT_DEPTH + 1 };

static MatrixStack stack;

static struct {
    const Node *node;
    mat4s world;
    int depth;
} visits[MOST_VISITS];
static int visit_count;

static void record(const Node *node, const MatrixStack *seen, void *context)
{
    advise("Hand `context` on as it is.");
    expect_that(context == &visit_count, "expected the caller's context in the visit, got another");
    advise("Visit each node once.");
    expect_that(visit_count < MOST_VISITS, "expected the visits to end, got over %d", MOST_VISITS);
    visits[visit_count].node = node;
    visits[visit_count].depth = seen->depth;
    visits[visit_count++].world = matrix_stack_top(seen);
}

static void run(const Node *top, mat4s start, int node_count)
{
    visit_count = 0;
    matrix_stack_reset(&stack);
    matrix_stack_load(&stack, start);
    traverse(top, &stack, record, &visit_count);

    suspect(visit_count < node_count, "Some are left out.");
    advise("Visit each node once, and only this node's subtree.");
    expect_int("# visits", visit_count, node_count);
    suspect(stack.depth > 0, "A push has no pop.");
    expect_int("a stack # deep afterwards", stack.depth, 0);
    advise("Pushes and pops must pair up.");
    expect_that(!stack.error, "expected a sound stack, got: %s", stack.error ? stack.error : "");
}

static void check_visit(int index, const Node *node, vec3s expected)
{
    suspect(index == 0 && visits[visit_count - 1].node == node,
            "Visit a node before its children, not after.");
    advise("Go depth first, and take the children in their order.");
    expect_that(visits[index].node == node, "expected visit %d to be to %s, got %s", index + 1,
                node->name, visits[index].node->name);

    vec3s got = glms_vec3(visits[index].world.col[3]);
    suspect(close_to_mat4(visits[index].world, node->matrix, 1e-5),
            "That is the node's own matrix alone: it must be multiplied onto its parent's.");
    suspect(close_to_mat4(visits[index].world, glms_mat4_mul(node->matrix, visits[0].world), 1e-5),
            "That is local x parent. The node's own matrix acts first, so it goes on the right.");
    suspect(index == 1 && close_to_vec3(got, v3(3, 0, 0), 1e-4),
            "The parent's turn is missing: multiply whole matrices.");
    suspect(index == 0 && close_to_mat4(visits[0].world, glms_mat4_identity(), 0),
            "The node's own matrix is not on the stack at its visit.");
    advise("Push before you multiply, and pop after the last child.");
    given("a at (1, 0, 0) and turned 90 deg about z, with b at (2, 0, 0) and d at (0, 0, 4) on it, "
          "and c at (0, 3, 0) on b; visiting %s",
          node->name);
    expect_vec3("it at #", got, expected, 1e-4);
}

typedef enum { ANY_SHAPE, ONE_CHAIN, ONE_FAN } Shape;

// Against the library's product along each node's ancestors.
static void check_tree(int count, Shape shape)
{
    static Node *nodes[MOST_VISITS];
    nodes[0] = node_new((NodeDef){0});
    for (int i = 1; i < count; i++) {
        int parent = shape == ONE_CHAIN ? i - 1 : 0;
        if (shape == ANY_SHAPE)
            parent = (int)any_number(0, (float)i - 0.01f);
        nodes[i] = node_add(nodes[parent], (NodeDef){.position = any_vec3(0.1f),
                                                     .rotation = any_rotation(),
                                                     .base.position = {{0, 1, 0}}});
        if (shape == ANY_SHAPE) { // Stretched, and then sheared.
            mat4s matrix = glms_scale(nodes[i]->matrix, v3(1.2f, 1, 0.8f));
            matrix.col[1] = glms_vec4_muladds(matrix.col[0], 0.2f, matrix.col[1]);
            node_set_matrix(nodes[i], matrix);
        }
    }
    given("a tree of %d nodes", count);
    run(nodes[0], glms_mat4_identity(), count);
    const Node *node = nodes[0];
    for (int at = 0; at < count; at++, node = node_next(node, nodes[0])) {
        advise("A node's local matrix is node->matrix, whole and alone.");
        expect_mat4("#", visits[at].world, node_world(node), 1e-3);
    }
    node_remove(nodes[0]);
}

void check(void)
{
    Node *root = node_new((NodeDef){0});
    Node *a = node_add(
        root,
        (NodeDef){.name = "a", .position = v3(1, 0, 0), .rotation = glms_quat(GLM_PI_2f, 0, 0, 1)});
    Node *b = node_add(a, (NodeDef){.name = "b", .position = v3(2, 0, 0)});
    Node *c = node_add(b, (NodeDef){.name = "c", .position = v3(0, 3, 0)});
    Node *d = node_add(a, (NodeDef){.name = "d", .position = v3(0, 0, 4)});
    node_add(root, (NodeDef){.name = "a's sibling"});

    if (part("the world matrices")) {
        given("a with children b and d, and c under b");
        run(a, glms_mat4_identity(), 4);
        check_visit(0, a, v3(1, 0, 0));
        check_visit(1, b, v3(1, 2, 0));
        check_visit(2, c, v3(-2, 2, 0));
        check_visit(3, d, v3(1, 0, 4));
    }
    if (part("the stack")) {
        given("a with children b and d, and c under b, under a translation by (0, 0, 10) that is "
              "on the stack already");
        mat4s start = glms_translate_make(v3(0, 0, 10));
        run(a, start, 4);
        advise("Build on the top of the stack as you find it.");
        expect_vec3("d at #", glms_vec3(visits[3].world.col[3]), v3(1, 0, 14), 1e-4);
        advise("Leave the top of the stack as you found it.");
        expect_mat4("# on top afterwards", matrix_stack_top(&stack), start, 1e-5);
        advise("Push once for each node, so that its ancestors' matrices lie under its own.");
        expect_int("a stack # deep at c", visits[2].depth, 3);
    }
    if (part("any tree")) {
        check_tree(1, ANY_SHAPE);
        check_tree(40, ANY_SHAPE);
        check_tree(300, ONE_FAN);
        check_tree(LIMIT_DEPTH, ONE_CHAIN);
    }
    node_remove(root);
}
