#include "windsock_graph.h"

#include "base/memory.h"
#include "geom/bounds.h"
#include "geom/bounds_fit.h"
#include "geom/mesh.h"
#include "geom/normals.h"
#include "geom/shapes.h"
#include "graph/role.h"
#include "math/transform.h"
#include "scene/node.h"

enum { SIDES = 12, BANDS = 5, STATES = 3 };

static const float POLE_M = 2.3f, SOCK_BAND_M = 0.32f, LAND_M = 0.25f, DECK_M = 0.45f;
static const vec3s LAND_AT = {{-2.4f, 0, -2.6f}}, CIRCLE_AT = {{1.4f, 0, 1.7f}};
static const float CIRCLE_M = 1.1f, ROLL_DEG = 6, FIRST_HEADING_DEG = 50;

static const char *const STATE_NAMES[STATES] = {"limp", "lifted", "full"};
static const float DROOPS_DEG[STATES] = {80, 42, 4};

// All the way round about y, and enough about x to stay level on a rolling deck.
static const DofLimits SWIVEL = {.min_rad = {{-0.35f, -GLM_PIf, 0}},
                                 .max_rad = {{0.35f, GLM_PIf, 0}}};

static Node *add_shape(Node *parent, const char *name, Mesh *mesh, vec3s position, Colour colour)
{
    return node_add(parent, (NodeDef){.name = name,
                                      .mesh = graph_keep_mesh(graph_of(parent), mesh),
                                      .position = position,
                                      .colour = colour});
}

// Striped bands along +z, each drooping further than the last.
static Mesh *sock_mesh(float droop_rad)
{
    Mesh *sock = mesh_new(0, 0, 0);
    vec3s from = v3(0, 0, 0.08f);
    for (int band = 0; band < BANDS; band++) {
        float sag_rad = droop_rad * fminf(0.55f + 0.2f * (float)band, 1);
        vec3s step = v3(0, -SOCK_BAND_M * sinf(sag_rad), SOCK_BAND_M * cosf(sag_rad));
        float radius = 0.28f - 0.035f * (float)band;
        vec2s profile[] = {v2(radius, -0.1f), v2(radius - 0.04f, 1)};
        mesh_merge(sock, shape_lathe(profile, 2, SIDES),
                   transform_between(from, glms_vec3_add(from, step), 1),
                   band % 2 ? COLOUR_TEXT : COLOUR_RED);
        from = glms_vec3_add(from, step);
    }
    return sock;
}

// A rippled sheet along +z, hanging from the pole by its edge.
static Mesh *flag_mesh(float droop_rad)
{
    Mesh *flag = shape_sheet(1, 1, 12, 1);
    for (int i = 0; i < flag->vertex_count; i++) {
        float out = 1.3f * flag->uvs[i].x, down = 0.8f * (1 - flag->uvs[i].y);
        flag->positions[i] = v3(0.09f * out * sinf(8 * out), -down - 0.7f * out * sinf(droop_rad),
                                out * cosf(0.92f * droop_rad));
    }
    normals_compute(flag->positions, flag->vertex_count, flag->indices, flag->index_count,
                    flag->normals);
    flag->bounds = bounds_fit(flag->positions, flag->vertex_count);
    return flag;
}

static void flutter(Node *node, double time_s, void *context)
{
    (void)context;
    node_set_rotation(node,
                      glms_quat(0.04f * (float)(sin(5 * time_s) + sin(8.3 * time_s)), 0, 1, 0));
}

// A shared pole with a swivel on top, which carries a switch between three shapes. Returns the
// switch, whose grandparent is the pole.
static Node *add_shared_pole(Graph *graph, const char *switch_name, Mesh *(*shape)(float),
                             Colour colour)
{
    Mesh *rod = graph_keep_mesh(graph, shape_cylinder(0.045f, POLE_M, SIDES));
    Node *pole = node_add(graph->library, (NodeDef){.mesh = rod, .colour = COLOUR_MUTED});
    Node *swivel = node_add(pole, (NodeDef){.name = "swivel", .position = v3(0, POLE_M, 0)});
    role_annotate(role_make_dof(swivel, SWIVEL), "@dis dof");
    Node *choice = role_make_switch(node_add(swivel, (NodeDef){.name = switch_name}));
    for (int state = 0; state < STATES; state++) {
        Mesh *mesh = shape(glm_rad(DROOPS_DEG[state]));
        node_add_callback(add_shape(choice, STATE_NAMES[state], mesh, v3(0, 0, 0), colour), flutter,
                          NULL);
    }
    return choice;
}

static void add_lamps(Node *land)
{
    static const uint64_t LIT[] = {0x0, 0x1, 0x3, 0x7};
    const Colour colours[] = {COLOUR_GREEN, COLOUR_YELLOW, COLOUR_RED};
    Material *glow =
        graph_keep_material(graph_of(land), (Material){.emission = {0.15f, 0.15f, 0.15f, 1}});
    Node *mast = add_shape(land, "mast", shape_cylinder(0.07f, 1.9f, SIDES),
                           v3(-0.3f, LAND_M, 1.8f), COLOUR_MUTED);
    Node *lamps = node_add(mast, (NodeDef){.name = "lamps"});
    role_make_multi_switch(lamps, LIT, COUNT_OF(LIT));
    for (int i = 0; i < COUNT_OF(colours); i++) {
        vec3s place = v3(0, 0.9f + 0.45f * (float)i, 0);
        add_shape(lamps, "lamp", shape_sphere(0.2f, SIDES), place, colours[i])->material = glow;
    }
}

static Node *add_land(Graph *graph)
{
    const vec2s shore[] = {v2(2.6f, 0), v2(2.2f, LAND_M), v2(2.2f, LAND_M), v2(0, LAND_M)};
    Node *land = add_shape(graph->root, "land", shape_lathe(shore, COUNT_OF(shore), 40), LAND_AT,
                           (Colour){0.2f, 0.45f, 0.33f, 1});
    add_lamps(land);
    return land;
}

// The bow points along +z.
static void sail(Node *ship, double time_s, void *context)
{
    (void)context;
    float lap_rad = (float)(2 * GLM_PI * fmod(time_s / SHIP_LAP_S, 1));
    versors heading = glms_quat(glm_rad(FIRST_HEADING_DEG) + lap_rad, 0, 1, 0);
    versors roll = glms_quat(glm_rad(ROLL_DEG) * sinf(6 * lap_rad), 0, 0, 1);
    node_set_position(ship,
                      glms_vec3_add(CIRCLE_AT, glms_quat_rotatev(heading, v3(-CIRCLE_M, 0, 0))));
    node_set_rotation(ship, glms_quat_mul(heading, roll));
}

static Mesh *ship_mesh(void)
{
    const vec2s hull[] = {v2(0, 0),      v2(0.8f, 0),   v2(0.8f, 0),
                          v2(1, DECK_M), v2(1, DECK_M), v2(0, DECK_M)};
    Mesh *boat = shape_lathe(hull, COUNT_OF(hull), 2 * SIDES);
    for (int i = 0; i < boat->vertex_count; i++) // Narrower towards the bow.
        boat->positions[i].x *= 1 - 0.4f * boat->positions[i].z;
    Mesh *ship = mesh_new(0, 0, 0);
    mesh_merge(ship, boat, glms_scale_make(v3(0.7f, 1, 2.1f)), COLOUR_BLUE);
    mesh_merge(ship, shape_box(v3(0.75f, 0.55f, 1.2f)),
               glms_translate_make(v3(0, DECK_M + 0.27f, -0.2f)), COLOUR_TEXT);
    return ship;
}

static Node *add_ship(Graph *graph)
{
    Node *ship = add_shape(graph->root, "ship", ship_mesh(), CIRCLE_AT, (Colour){0});
    node_add_callback(ship, sail, NULL);
    Node *radar = add_shape(ship, "radar", shape_box(v3(0.7f, 0.18f, 0.08f)),
                            v3(0, DECK_M + 0.65f, -0.2f), COLOUR_ORANGE);
    role_make_dof(radar, SWIVEL);
    return ship;
}

static Node *add_instance(Node *parent, const char *name, Node *shared, vec3s position)
{
    return role_make_instance(node_add(parent, (NodeDef){.name = name, .position = position}),
                              shared);
}

Graph *windsock_graph_new(void)
{
    Graph *graph = graph_new();
    Node *sock_switch = add_shared_pole(graph, "sw1", sock_mesh, (Colour){0});
    Node *flag_switch = add_shared_pole(graph, "cloth", flag_mesh, COLOUR_YELLOW);
    role_annotate(flag_switch, "@dis switch 7234");
    Node *sock = sock_switch->parent->parent;
    Node *flag = flag_switch->parent->parent;

    Node *land = add_land(graph);
    Node *ship = add_ship(graph);
    add_instance(land, "windsock", sock, v3(-1.7f, LAND_M, 0.2f));
    add_instance(land, "flag", flag, v3(1, LAND_M, -1.2f));
    add_instance(ship, "windsock", sock, v3(0, DECK_M, 1.3f));
    Node *ships_flag = add_instance(ship, "flag", flag, v3(0, DECK_M, -1.5f));
    node_set_scale(ships_flag, v3(0.8f, 0.8f, 0.8f));
    graph_update(graph, 0);
    return graph;
}
