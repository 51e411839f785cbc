#include "check.h"
#include "anim/morph.h"

enum { VERTICES = 3 };

// Blends a mesh in which only vertex `which` is of interest.
static void check_vertex(int which, vec3s from, vec3s to, float u, vec3s expected)
{
    const vec3s UNTOUCHED = {{-99, -99, -99}};
    vec3s froms[VERTICES] = {0}, tos[VERTICES] = {0}, got[VERTICES + 1];
    froms[which] = from;
    tos[which] = to;
    for (int v = 0; v <= VERTICES; v++)
        got[v] = UNTOUCHED;

    given("vertex %d from (%g, %g, %g) to (%g, %g, %g), u=%g", which, from.x, from.y, from.z, to.x,
          to.y, to.z, u);
    morph_blend(FENCED(froms, VERTICES), FENCED(tos, VERTICES), VERTICES, u,
                FENCED(got, VERTICES + 1));
    fence_off();
    bool at_an_end = close_to_vec3(got[which], from, 1e-5) || close_to_vec3(got[which], to, 1e-5);
    suspect(close_to_vec3(got[which], UNTOUCHED, 0), "The loop never wrote this vertex.");
    suspect(!at_an_end &&
                close_to_vec3(glms_vec3_add(got[which], expected), glms_vec3_add(from, to), 1e-5),
            "That runs backwards: at u=0 all the weight belongs to `from`.");
    suspect(close_to_vec3(glms_vec3_sub(got[which], expected), glms_vec3_scale(from, u), 1e-5),
            "The weights must add up to 1: as `to` gains, `from` must lose.");
    suspect(at_an_end && (u < 0 || u > 1),
            "It stops at a shape. Do not clamp u: some easings overshoot.");
    suspect(at_an_end, "That snaps to one shape; it should lie between the two.");
    expect_vec3("#", got[which], expected, 1e-5);
    expect_that(close_to_vec3(got[VERTICES], UNTOUCHED, 0),
                "expected %d vertices written, got more", VERTICES);
}

static void check_large_mesh(void)
{
    enum { COUNT = 70000 };
    static vec3s from[COUNT], to[COUNT], got[COUNT];
    for (int v = 0; v < COUNT; v++)
        to[v].x = (float)v;
    given("%d vertices, each from x = 0 to x = its number, u=0.25", COUNT);
    morph_blend(from, to, COUNT, 0.25f, got);
    for (int v = 0; v < COUNT; v += 333)
        expect_vec3("#", got[v], v3((float)v / 4, 0, 0), 1e-2);

    given("no vertices");
    morph_blend(to, to, 0, 0.25f, got + COUNT);
}

void check(void)
{
    if (part("between the shapes")) {
        check_vertex(0, v3(4, 2, 0), v3(8, 2, -4), 0.25f, v3(5, 2, -1));
        check_vertex(2, v3(1, 1, 1), v3(3, 5, 9), 0.75f, v3(2.5f, 4, 7));
    }
    if (part("at and beyond the ends")) {
        check_vertex(1, v3(1, 2, 3), v3(7, 8, 9), 0, v3(1, 2, 3));
        check_vertex(1, v3(1, 2, 3), v3(7, 8, 9), 1, v3(7, 8, 9));
        check_vertex(1, v3(0, 2, 4), v3(2, 2, 0), 1.5f, v3(3, 2, -2));
        check_vertex(1, v3(1, 2, 4), v3(3, 2, 0), -0.5f, v3(0, 2, 6));
        check_vertex(1, v3(1, 0, 0), v3(1, 10, 0), 0.00005f, v3(1, 0.0005f, 0));
    }
    if (part("a large mesh"))
        check_large_mesh();
}
