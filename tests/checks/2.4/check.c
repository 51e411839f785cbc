#include "check.h"
#include "geom/mesh.h"
#include "geom/normals.h"

#include <stdlib.h>

// A floor that faces +z, and a wall that faces +x. They share vertices 0 and 2; none uses vertex 4.
static const uint32_t TRIANGLES[] = {0, 1, 2, 0, 2, 3};
enum { VERTICES = 5 };

static void compute(float floor_area, float wall_area, int triangles, vec3s old, vec3s *normals)
{
    const vec3s positions[VERTICES] = {
        {{5, 5, 5}}, {{5 + floor_area, 5, 5}}, {{5, 7, 5}}, {{5, 5, 5 + wall_area}}, {{1, 1, 1}}};
    for (int v = 0; v < VERTICES; v++)
        normals[v] = old;
    normals_compute(FENCED(positions, VERTICES), VERTICES, FENCED(TRIANGLES, COUNT_OF(TRIANGLES)),
                    3 * triangles, FENCED(normals, VERTICES));
    fence_off();
}

static void check_one_triangle(void)
{
    vec3s got[VERTICES];
    given("one triangle, (5, 5, 5) (8, 5, 5) (5, 7, 5)");
    compute(3, 0, 1, v3(0, 0, 0), got);
    for (int v = 0; v < 3; v++) {
        suspect(close_to_vec3(got[v], v3(0, 0, -1), 1e-4),
                "That points inwards: the cross product has its two edges in the wrong order.");
        suspect(close_to_vec3(got[v], v3(0, 0, 0), 0) &&
                    (got[0].z > 0 || got[1].z > 0 || got[2].z > 0),
                "Each of the three corners needs the normal.");
        suspect(close_to_vec3(glms_vec3_normalize(got[v]), v3(0, 0, 1), 1e-4),
                "The direction is right: now bring it to length 1.");
        advise("Cross two edges of the triangle, which are differences of its corners.");
        expect_vec3("#", got[v], v3(0, 0, 1), 1e-4);
    }

    given("the same triangle, where the normals were (1, 0, 0) before");
    compute(3, 0, 1, v3(1, 0, 0), got);
    suspect(close_to_vec3(got[0], glms_vec3_normalize(v3(1, 0, 6)), 1e-4),
            "The old normals are still in the sum: set them to zero first.");
    expect_vec3("#", got[0], v3(0, 0, 1), 1e-4);
}

static void check_shared_vertex(float floor_area, float wall_area, vec3s expected)
{
    vec3s got[VERTICES];
    given("a vertex between a triangle of area %g that faces +z and one of area %g that faces +x",
          floor_area, wall_area);
    compute(floor_area, wall_area, 2, v3(0, 0, 0), got);
    suspect(close_to_vec3(got[0], v3(1, 0, 0), 1e-4),
            "That is the last triangle alone: add to the normal, so that none is overwritten.");
    suspect(close_to_vec3(got[0], v3(0.70711f, 0, 0.70711f), 1e-4),
            "Weigh by area: normalise the sums, but not each triangle's normal.");
    suspect(close_to_vec3(got[0], v3(0, 0, 1), 1e-4), "That is the first triangle alone.");
    expect_vec3("#", got[0], expected, 1e-4);
    expect_vec3("#", got[2], expected, 1e-4);
}

static void check_no_area(void)
{
    vec3s got[VERTICES];
    given("a vertex that no triangle uses, and one whose only triangle has no area");
    compute(3, 0, 2, v3(1, 0, 0), got);
    for (int v = 3; v <= 4; v++) {
        suspect(isnan(got[v].x), "Its sum is zero, and must not be divided by its length.");
        expect_vec3("#", got[v], v3(0, 0, 0), 0);
    }
    expect_vec3("the vertex next to them to have #", got[0], v3(0, 0, 1), 1e-4);
}

// A regular tetrahedron, far along the list of vertices. Its normals point away from its centre.
static void check_tetrahedron(float size, int first, int copies)
{
    const vec3s corners[] = {{{1, 1, 1}}, {{1, -1, -1}}, {{-1, 1, -1}}, {{-1, -1, 1}}};
    const uint32_t faces[] = {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2};
    vec3s *positions = memory_new(first + 4, sizeof(vec3s)),
          *got = memory_new(first + 4, sizeof(vec3s));
    uint32_t *indices = memory_new(copies, sizeof faces);
    for (int v = 0; v < 4; v++)
        positions[first + v] = glms_vec3_scale(glms_vec3_adds(corners[v], 3), size);
    for (int i = 0; i < 12 * copies; i++)
        indices[i] = first + faces[i % 12];

    advise("Go through the triangles once, not once for each vertex.");
    given("a tetrahedron %g m across, in a mesh of %d vertices and %d triangles", 2 * size,
          first + 4, 4 * copies);
    normals_compute(positions, first + 4, indices, 12 * copies, got);
    expect_quick();
    for (int v = 0; v < 4; v++) {
        advise("A mesh may have any size: only a length of exactly 0 is special.");
        expect_vec3("#", got[first + v], glms_vec3_normalize(corners[v]), 2e-5);
    }
    free(positions);
    free(got);
    free(indices);
}

void check(void)
{
    if (part("triangles and shared vertices")) {
        check_one_triangle();
        check_shared_vertex(3, 4, v3(0.8f, 0, 0.6f));
    }
    if (part("vertices with no area"))
        check_no_area();
    if (part("tiny and large meshes")) {
        check_tetrahedron(1, 0, 1);
        check_tetrahedron(0.0002f, 0, 1);
        check_tetrahedron(1000, 66000, 512);
    }
}
