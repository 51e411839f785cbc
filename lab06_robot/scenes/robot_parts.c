#include "robot_parts.h"

#include "base/asset.h"
#include "geom/shapes.h"
#include "graph/graph.h"
#include "io/image.h"

extern const Asset asset_earth_jpg;

enum { SIDES = 24 };

static const Colour STEEL = {0.62f, 0.66f, 0.72f, 1};

static mat4s raised(float y)
{
    return glms_translate_make(v3(0, y, 0));
}

static Mesh *base_mesh(void)
{
    const vec2s profile[] = {{{0, 0}},        {{1.1f, 0}},     {{1.1f, 0}},     {{1.1f, 0.22f}},
                             {{1.1f, 0.22f}}, {{0.9f, 0.34f}}, {{0.9f, 0.34f}}, {{0, 0.34f}}};
    Mesh *mesh = mesh_new(0, 0, 0);
    mesh_merge(mesh, shape_lathe(profile, 8, 2 * SIDES), raised(0), COLOUR_BLUE);
    for (int side = -1; side <= 1; side += 2) { // The cheeks that hold the lower arm.
        mat4s place = glms_translate_make(v3(0, ROBOT_BASE_HEIGHT, 0.3f * (float)side));
        mesh_merge(mesh, shape_box(v3(0.7f, 0.55f, 0.1f)), place, COLOUR_BLUE);
    }
    return mesh;
}

// A bar from a hinge at the origin.
static Mesh *arm_mesh(float length, float width, Colour colour)
{
    Mesh *mesh = mesh_new(0, 0, 0);
    mesh_merge(mesh, shape_box(v3(width, length, width)), raised(length / 2), colour);
    mat4s hinge = transform_between(v3(0, 0, -width), v3(0, 0, width), 0.62f * width);
    mesh_merge(mesh, shape_cylinder(1, 1, SIDES), hinge, STEEL);
    return mesh;
}

static Mesh *lower_arm_mesh(void)
{
    Mesh *mesh = arm_mesh(ROBOT_LOWER_LENGTH, 0.38f, COLOUR_SKY);
    mesh_merge(mesh, shape_box(v3(2 * ROBOT_SHOULDER, 0.26f, 0.42f)), raised(ROBOT_LOWER_LENGTH),
               COLOUR_SKY);
    return mesh;
}

static Node *add_part(Graph *graph, const char *name, Mesh *mesh)
{
    return node_add(graph->root, (NodeDef){.name = name, .mesh = graph_keep_mesh(graph, mesh)});
}

static Node *add_tip(Graph *graph, const char *name)
{
    Node *tip = add_part(graph, name, shape_sphere(0.22f, SIDES));
    node_set_position(tip, v3(0, ROBOT_UPPER_LENGTH, 0));
    return tip;
}

static Node *add_earth(Graph *graph)
{
    const Asset *map = &asset_earth_jpg;
    Image *image = image_decode(map->name, map->bytes, map->size, &(Problems){0});
    Node *earth = add_part(graph, "earth", shape_sphere(0.8f, 2 * SIDES));
    earth->material =
        graph_keep_material(graph, (Material){.texture = graph_keep_image(graph, image),
                                              .colour = {1.5f, 1.5f, 1.5f, 1}});
    node_set_position(earth, v3(2.5f, 1.1f, 0.3f));
    return earth;
}

Robot robot_parts_add(Graph *graph)
{
    Robot robot;
    robot.base = add_part(graph, "base", base_mesh());
    robot.lower_arm = add_part(graph, "lower_arm", lower_arm_mesh());
    robot.left_arm =
        add_part(graph, "left_arm", arm_mesh(ROBOT_UPPER_LENGTH, 0.26f, COLOUR_ORANGE));
    robot.left_tip = add_tip(graph, "left_tip");
    robot.right_arm =
        add_part(graph, "right_arm", arm_mesh(ROBOT_UPPER_LENGTH, 0.26f, COLOUR_GREEN));
    robot.right_tip = add_tip(graph, "right_tip");
    robot.earth = add_earth(graph);
    return robot;
}
