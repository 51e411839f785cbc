#include "town.h"

#include "graph/role.h"
#include "house.h"

#include <string.h>

static const float SET_BACK_M = 3.6f; // From the middle of the road to the middle of a house.

void town_start(Town *town, bool instanced)
{
    memset(town, 0, sizeof *town);
    town->graph = graph_new();
    town->street = node_add(town->graph->root, (NodeDef){.name = "street"});
    if (instanced)
        town->shared = house_add(town->graph->library, NULL); // Its instances bear the name.
}

void town_stop(Town *town)
{
    town_resize(town, 0);
    if (town->shared)
        house_remove(town->shared);
    graph_free(town->graph);
}

static void build(Town *town, int lot)
{
    Node *house = NULL;
    if (town->shared)
        house =
            role_make_instance(node_add(town->street, (NodeDef){.name = "house"}), town->shared);
    else
        house = house_add(town->street, "house");
    float side = lot % 2 == 0 ? -1 : 1;
    int pair = lot / 2;
    node_set_position(house, v3(side * SET_BACK_M, 0, -TOWN_LOT_M * (float)pair));
    node_set_rotation(house, glms_quat(-side * GLM_PI_2f, 0, 1, 0));
    town->lots[lot] = house;
    town->count++;
}

static void clear(Town *town, int lot)
{
    house_remove(town->lots[lot]);
    town->lots[lot] = NULL;
    town->count--;
}

void town_resize(Town *town, int count)
{
    for (int lot = 0; town->count < count; lot++)
        if (!town->lots[lot])
            build(town, lot);
    for (int lot = TOWN_LOTS - 1; town->count > count; lot--)
        if (town->lots[lot])
            clear(town, lot);
    graph_update(town->graph, 0);
}

bool town_remove(Town *town, int at)
{
    const Graph *graph = town->graph;
    while (at > 0 && graph->occurrences[at].node->parent != town->street)
        at = graph->parents[at];
    for (int lot = 0; at > 0 && lot < TOWN_LOTS; lot++) {
        if (town->lots[lot] == graph->occurrences[at].node) {
            clear(town, lot);
            graph_update(town->graph, 0);
            return true;
        }
    }
    return false;
}

static int vertices_under(const Node *top)
{
    int count = 0;
    for (const Node *node = top; node; node = node_next(node, top))
        count += node->mesh ? node->mesh->vertex_count : 0;
    return count;
}

int town_stored_vertices(const Town *town)
{
    return vertices_under(town->graph->root) + vertices_under(town->graph->library);
}
