// drawing.h: how a frame was drawn. Its pixels give the verdict, and this gives the cause.
#pragma once

#include "math/colour.h"
#include "math/vectors.h"

enum { DRAWING_MAX_DRAWS = 40 };

// One draw call, with the state that it had. A kit carries these bytes to other computers, so no
// member's size depends on the system.
typedef struct {
    mat4s camera, place; // The uniforms world_to_clip and mesh_to_world, if the shader has them.
    Colour colour;       // The uniform of that name.
    int32_t has_camera, vertex_count;
    int32_t depth_tested, depth_written, depth_function, culled;
    int32_t source_factor, destination_factor; // GL_ONE and GL_ZERO if nothing is blended.
    int32_t viewport[4];
} Draw;
_Static_assert(sizeof(Draw) == 192, "a Draw must have no padding");

typedef struct {
    Draw draws[DRAWING_MAX_DRAWS];
    Colour background; // What it was cleared to.
    int32_t count;
} Drawing;
