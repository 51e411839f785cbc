// draw.h: lit 3D drawing, one call a thing.
//
//     draw_begin(&frame->view);
//     draw_ground((Ground){0});                          // gfx/ground.h
//     draw_graph(graph, (GraphStyle){.shadows = true});  // gfx/draw_graph.h
//     draw_sphere(target, 0.1f, COLOUR_ORANGE);
//     draw_path(trail, count, 2, COLOUR_SKY);            // gfx/lines.h
//
// Each call draws at once and sets the depth and blend state that it needs. A thing with an alpha
// below 1 is blended and writes no depth, so draw it after the solid ones.
#pragma once

#include "geom/material.h"
#include "geom/mesh.h"
#include "gfx/lighting.h"
#include "math/view.h"

// Starts drawing through a view: sets the viewport to its area, and the default lighting. It clears
// nothing. Call it again for another view.
void draw_begin(const View *view);
const View *draw_view(void);

// For the meshes that follow, until the next draw_begin.
void draw_set_lighting(Lighting lighting);

void draw_mesh(const Mesh *mesh, mat4s matrix, Colour colour);
void draw_mesh_with(const Mesh *mesh, mat4s matrix, const Material *material);

void draw_sphere(vec3s centre, float radius, Colour colour);
void draw_box(mat4s matrix, vec3s size, Colour colour); // Centred on the matrix's origin.
void draw_rod(vec3s from, vec3s to, float radius, Colour colour);
void draw_arrow(vec3s from, vec3s to, float radius, Colour colour); // The radius of its shaft.

// Shapes that are always there. The box has side 1 and the ball and bead radius 1, around the
// origin; a bead is a coarse ball, for crowds. Cylinder and cone have radius 1, from y = 0 to 1.
typedef enum {
    STOCK_BOX,
    STOCK_BALL,
    STOCK_BEAD,
    STOCK_CYLINDER,
    STOCK_CONE,
    STOCK_SQUARE,
    STOCK_COUNT
} Stock;
const Mesh *draw_stock(Stock stock);

typedef struct {
    mat4s matrix;
    Colour colour; // Multiplies the material's.
} Instance;

// Many copies of one mesh, in order, for the price of one call. `material` may be NULL.
void draw_instances(const Mesh *mesh, const Material *material, const Instance *instances,
                    int count);

// The same, under whatever depth and blend state the caller has set.
void draw_instances_as_set(const Mesh *mesh, const Material *material, const Instance *instances,
                           int count);

// Sets the usual state: depth test on, and either blending or depth writes.
void draw_set_blended(bool blended);

// Between these two, meshes are not drawn: their shadows are, on the plane through `point` with
// this normal. Draw the ground first. Under a sky (gfx/sky.h) there is no need of them.
void draw_shadows_begin(vec3s point, vec3s normal);
void draw_shadows_end(void);

// Whether meshes now cast shadows, and do not show. Leave out a thing that is to cast none.
bool draw_is_casting(void);

// How the kit draws a scene under a sky. The first is a draw_begin after which meshes cast, until
// draw_shadows_end. From then until the second, the shadows fall on every lit mesh, and this
// lighting is the default.
void draw_sunlight_begin(const View *view, Lighting lighting);
void draw_sunlight_end(void);

// Lays the sunlight's shadows, if there are any, on a plane that is not lit.
void draw_sunlight_on(vec3s point, vec3s normal);

// For framing a scene that has no camera. Until it is called with NULL, what is seen from beyond
// z = MEASURE_FROM_M adds to `bounds`, unless it is unlit and see-through, as the ground is.
enum { MEASURE_FROM_M = 100000 };
typedef struct {
    bool used; // Whether any view was from there.
    Bounds bounds;
} Measure;
void draw_measure(Measure *into);
bool draw_is_measuring(void);
void draw_measure_points(const vec3s *points, int count, mat4s matrix);
