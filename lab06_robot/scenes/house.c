#include "house.h"

#include "base/memory.h"
#include "geom/bounds.h"
#include "geom/bounds_fit.h"

// clang-format off

static const vec3s HOUSE_VERTICES[] = {
    {{-1, 0, 1.4f}}, {{1, 0, 1.4f}},                          // 0 to 4: the front,
    {{1, 1.4f, 1.4f}}, {{0, 2.4f, 1.4f}}, {{-1, 1.4f, 1.4f}},
    {{-1, 0, -1.4f}}, {{1, 0, -1.4f}},                        // 5 to 9: the back.
    {{1, 1.4f, -1.4f}}, {{0, 2.4f, -1.4f}}, {{-1, 1.4f, -1.4f}},
};

static const int HOUSE_FACETS[] = {
    0, 1, 2, 3, 4, -1,   5, 9, 8, 7, 6, -1, // The gables,
    1, 6, 7, 2, -1,      0, 4, 9, 5, -1,    // the side walls,
    2, 7, 8, 3, -1,      3, 8, 9, 4, -1,    // the roof
    0, 5, 6, 1,                             // and the floor.
};

static const vec3s CHIMNEY_VERTICES[] = {
    {{-0.2f, 0,  0.2f}}, {{0.2f, 0,  0.2f}}, {{0.2f, 1.2f,  0.2f}}, {{-0.2f, 1.2f,  0.2f}},
    {{-0.2f, 0, -0.2f}}, {{0.2f, 0, -0.2f}}, {{0.2f, 1.2f, -0.2f}}, {{-0.2f, 1.2f, -0.2f}},
};

static const int CHIMNEY_FACETS[] = {
    0, 1, 2, 3, -1,   4, 7, 6, 5, -1,   1, 5, 6, 2, -1,
    0, 3, 7, 4, -1,   2, 6, 7, 3, -1,   0, 4, 5, 1,
};
// clang-format on

const Polyhedron HOUSE = {HOUSE_VERTICES, COUNT_OF(HOUSE_VERTICES), HOUSE_FACETS,
                          COUNT_OF(HOUSE_FACETS)};
const Polyhedron CHIMNEY = {CHIMNEY_VERTICES, COUNT_OF(CHIMNEY_VERTICES), CHIMNEY_FACETS,
                            COUNT_OF(CHIMNEY_FACETS)};

static const vec3s CHIMNEY_AT = {{0.55f, 1.6f, 0.6f}};

Mesh *polyhedron_mesh(const Polyhedron *polyhedron)
{
    Mesh *mesh = mesh_new(polyhedron->vertex_count, 3 * polyhedron->facets_length, 0);
    for (int i = 0; i < polyhedron->vertex_count; i++)
        mesh->positions[i] = polyhedron->vertices[i];
    mesh->bounds = bounds_fit(mesh->positions, mesh->vertex_count);
    mesh->closed = true;

    // Each facet becomes a fan of triangles around its first corner.
    const int *facets = polyhedron->facets;
    mesh->index_count = 0;
    for (int first = 0, i = 0; i < polyhedron->facets_length; i++) {
        if (facets[i] < 0) {
            first = i + 1;
        } else if (i >= first + 2) {
            mesh->indices[mesh->index_count++] = (uint32_t)facets[first];
            mesh->indices[mesh->index_count++] = (uint32_t)facets[i - 1];
            mesh->indices[mesh->index_count++] = (uint32_t)facets[i];
        }
    }
    return mesh;
}

Node *house_add(Node *parent, const char *name)
{
    Node *house = node_add(
        parent, (NodeDef){.name = name, .mesh = polyhedron_mesh(&HOUSE), .colour = COLOUR_SKY});
    node_add(house, (NodeDef){.name = "chimney",
                              .mesh = polyhedron_mesh(&CHIMNEY),
                              .colour = COLOUR_RED,
                              .position = CHIMNEY_AT});
    return house;
}

void house_remove(Node *house)
{
    for (Node *part = house; part; part = node_next(part, house))
        mesh_free(part->mesh);
    node_remove(house);
}
