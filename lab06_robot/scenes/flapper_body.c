#include "flapper_body.h"

#include "geom/shapes.h"
#include "graph/role.h"

// An arm hangs down its own -y. Turned about z, it lifts towards +x.
static const FlapperPart TORSO = {"torso", false, {{0, 0, 0}}, {{1.4f, 1.3f, 0.8f}}, &COLOUR_SKY};
static const FlapperPart ABDOMEN = {"abdomen", false, {{0, 0, 0}}, {{0.9f, 1, 0.6f}}, &COLOUR_BLUE};
static const FlapperPart HEAD = {"head", false, {{0, 0, 0}}, {{0.8f, 0.75f, 0.7f}}, &COLOUR_TEXT};
static const FlapperPart EYE = {"eye", false, {{0, 0, 0}}, {{0.14f, 0.14f, 0.08f}}, &COLOUR_BLUE};
static const FlapperPart NOSE = {"nose", false, {{0, 0, 0}}, {{0.12f, 0.16f, 0.3f}}, &COLOUR_RED};
static const FlapperPart UPPER_ARM = {
    "upper_arm", true, {{0, -0.9f, 0}}, {{0.19f, 1, 0.19f}}, &COLOUR_ORANGE};
static const FlapperPart FOREARM = {
    "forearm", true, {{0, -0.75f, 0}}, {{0.15f, 0.82f, 0.15f}}, &COLOUR_GREEN};
static const FlapperPart HAND = {
    "hand", true, {{0, -0.5f, 0}}, {{0.11f, 0.56f, 0.11f}}, &COLOUR_PINK};

// Where each joint is, in the axes of the part that carries it.
static const vec3s TORSO_AT = {{0, 2.3f, 0}};
static const vec3s ABDOMEN_AT = {{0, -1.15f, 0}};
static const vec3s HEAD_AT = {{0, 1.03f, 0}};
static const vec3s EYES_AT[] = {{{0.2f, 0.13f, 0.35f}}, {{-0.2f, 0.13f, 0.35f}}};
static const vec3s NOSE_AT = {{0, -0.08f, 0.4f}};
static const vec3s SHOULDERS_AT[] = {{{0.86f, 0.45f, 0}}, {{-0.86f, 0.45f, 0}}};
static const vec3s ELBOW_AT = {{0, -0.9f, 0}};
static const vec3s WRIST_AT = {{0, -0.75f, 0}};

// The second arm is the first, turned half round.
static const float SHOULDER_TURNS_RAD[] = {0, GLM_PIf};
static const vec3s Y_AXIS = {{0, 1, 0}}, Z_AXIS = {{0, 0, 1}};

typedef struct {
    MatrixStack *stack;
    FlapperDraw *draw;
    void *context;
} Pen;

// The size has a push and a pop of its own, so that what is drawn next does not inherit it.
static void draw_part(Pen pen, const FlapperPart *part, vec3s at)
{
    matrix_stack_push(pen.stack);
    matrix_stack_translate(pen.stack, glms_vec3_add(at, part->offset));
    matrix_stack_scale(pen.stack, part->size);
    pen.draw(part, pen.stack, pen.context);
    matrix_stack_pop(pen.stack);
}

static void draw_head(Pen pen)
{
    matrix_stack_push(pen.stack);
    matrix_stack_translate(pen.stack, HEAD_AT);
    draw_part(pen, &HEAD, v3(0, 0, 0));
    draw_part(pen, &EYE, EYES_AT[0]);
    draw_part(pen, &EYE, EYES_AT[1]);
    draw_part(pen, &NOSE, NOSE_AT);
    matrix_stack_pop(pen.stack);
}

static void draw_arm(Pen pen, int side, float shoulder_rad)
{
    matrix_stack_push(pen.stack);
    matrix_stack_translate(pen.stack, SHOULDERS_AT[side]);
    matrix_stack_rotate(pen.stack, SHOULDER_TURNS_RAD[side], Y_AXIS);
    matrix_stack_rotate(pen.stack, shoulder_rad, Z_AXIS);
    draw_part(pen, &UPPER_ARM, v3(0, 0, 0));
    matrix_stack_translate(pen.stack, ELBOW_AT);
    matrix_stack_rotate(pen.stack, -shoulder_rad / 2, Z_AXIS);
    draw_part(pen, &FOREARM, v3(0, 0, 0));
    matrix_stack_translate(pen.stack, WRIST_AT);
    matrix_stack_rotate(pen.stack, -shoulder_rad / 2, Z_AXIS);
    draw_part(pen, &HAND, v3(0, 0, 0));
    matrix_stack_pop(pen.stack);
}

void flapper_immediate(FlapperPose pose, MatrixStack *stack, FlapperDraw *draw, void *context)
{
    Pen pen = {stack, draw, context};
    matrix_stack_push(stack);
    matrix_stack_translate(stack, TORSO_AT);
    matrix_stack_rotate(stack, pose.spin_rad, Y_AXIS);
    draw_part(pen, &TORSO, v3(0, 0, 0));
    draw_part(pen, &ABDOMEN, ABDOMEN_AT);
    draw_head(pen);
    draw_arm(pen, 0, pose.shoulder_rad);
    draw_arm(pen, 1, pose.shoulder_rad);
    matrix_stack_pop(stack);
}

// The size goes into the node's static transform, which its children do not inherit.
static Node *add_part(Node *parent, Mesh *mesh, const FlapperPart *part, vec3s at)
{
    return node_add(parent, (NodeDef){.name = part->name,
                                      .position = at,
                                      .mesh = mesh,
                                      .colour = *part->colour,
                                      .base = {.position = part->offset, .scale = part->size}});
}

FlapperGraph flapper_build(void)
{
    FlapperGraph flapper = {.graph = graph_new()};
    Mesh *cube = graph_keep_mesh(flapper.graph, shape_box(v3(1, 1, 1)));
    Mesh *cylinder = graph_keep_mesh(flapper.graph, shape_cylinder(1, 1, 24));

    Node *arm = node_add(flapper.graph->library, (NodeDef){.name = "arm"});
    flapper.upper_arm = add_part(arm, cylinder, &UPPER_ARM, v3(0, 0, 0));
    flapper.forearm = add_part(flapper.upper_arm, cylinder, &FOREARM, ELBOW_AT);
    flapper.hand = add_part(flapper.forearm, cylinder, &HAND, WRIST_AT);

    flapper.torso = add_part(flapper.graph->root, cube, &TORSO, TORSO_AT);
    add_part(flapper.torso, cube, &ABDOMEN, ABDOMEN_AT);
    Node *head = add_part(flapper.torso, cube, &HEAD, HEAD_AT);
    add_part(head, cube, &EYE, EYES_AT[0]);
    add_part(head, cube, &EYE, EYES_AT[1]);
    add_part(head, cube, &NOSE, NOSE_AT);
    for (int side = 0; side < 2; side++) {
        NodeDef shoulder = {
            .name = side == 0 ? "left_arm" : "right_arm",
            .position = SHOULDERS_AT[side],
            .rotation = glms_quatv(SHOULDER_TURNS_RAD[side], Y_AXIS),
        };
        role_make_instance(node_add(flapper.torso, shoulder), arm);
    }
    return flapper;
}

void flapper_pose(const FlapperGraph *flapper, FlapperPose pose)
{
    node_set_rotation(flapper->torso, glms_quatv(pose.spin_rad, Y_AXIS));
    node_set_rotation(flapper->upper_arm, glms_quatv(pose.shoulder_rad, Z_AXIS));
    node_set_rotation(flapper->forearm, glms_quatv(-pose.shoulder_rad / 2, Z_AXIS));
    node_set_rotation(flapper->hand, glms_quatv(-pose.shoulder_rad / 2, Z_AXIS));
}
