#include "check.h"

#include "robot.h"

static const char *name_of(const Node *node)
{
    return !node ? "none" : node->name ? node->name : "the root";
}

static bool is_listed(const Node *child, const Node *parent)
{
    const Node *each = parent->first_child;
    while (each && each != child)
        each = each->next_sibling;
    return each != NULL;
}

static const Node *root;

static void check_parent(const Node *child, const Node *parent)
{
    const Node *got = child->parent;

    suspect(parent->parent == child, "That link is upside down: the child comes first.");

    suspect(got == root, "It is not linked yet, so no joint will carry it.");
    suspect(parent == root, "Nothing carries it: no joint of the robot may move it.");
    suspect(got == parent->parent, "That skips a joint: the parent is the part that it sits on.");
    suspect(got && got->parent == parent, "Those two are siblings: neither one carries the other.");
    advise("Compare with the tree at the top of robot.h.");
    expect_that(got == parent, "expected the parent of %s to be %s, got %s", child->name,
                name_of(parent), name_of(got));

    suspect(is_listed(child, root),
            "Its `parent` was set, but the root still lists it, so the robot will not carry it: "
            "use node_reparent.");
    expect_that(is_listed(child, parent), "expected %s among the children of %s, but it is not",
                child->name, name_of(parent));
}

// The parts are made in an order that starts with number `first`.
static void check_robot(int first, bool tips)
{
    Robot robot;
    const struct {
        Node **node;
        const char *name;
    } parts[] = {{&robot.base, "base"},           {&robot.lower_arm, "lower_arm"},
                 {&robot.left_arm, "left_arm"},   {&robot.left_tip, "left_tip"},
                 {&robot.right_arm, "right_arm"}, {&robot.right_tip, "right_tip"},
                 {&robot.earth, "earth"}};
    Node *top = node_new((NodeDef){0});
    root = top;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        int part = (first + i) % COUNT_OF(parts);
        *parts[part].node = node_add(top, (NodeDef){.name = parts[part].name});
    }

    given("seven parts under the root");
    robot_link(&robot);
    if (tips) {
        check_parent(robot.left_tip, robot.left_arm);
        check_parent(robot.right_tip, robot.right_arm);
    } else {
        check_parent(robot.lower_arm, robot.base);
        check_parent(robot.left_arm, robot.lower_arm);
        check_parent(robot.right_arm, robot.lower_arm);
        check_parent(robot.base, root);
        check_parent(robot.earth, root);
    }
}

void check(void)
{
    if (part("the arms"))
        check_robot(0, false);
    if (part("the tips"))
        check_robot(0, true);
}
