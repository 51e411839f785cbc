// surface.h: choosing and feeding the shader that gives a mesh its look. Scenes use gfx/draw.h.
#pragma once

#include "geom/material.h"
#include "geom/mesh.h"
#include "gfx/lighting.h"
#include "math/view.h"

// What a mesh has to do with the shadow map.
typedef enum {
    ROLE_PLAIN,              // Nothing.
    ROLE_SUNLIT,             // If it is lit, shadows fall on it.
    ROLE_SHADE,              // It shows only where they fall.
    ROLE_CASTER,             // It is drawn into the map,
    ROLE_SEE_THROUGH_CASTER, // or into as many of the map's texels as its alpha says.
} SurfaceRole;

// All that stays the same from one mesh to the next.
typedef struct {
    View view;
    Lighting lighting;
    SurfaceRole role;
} Setting;

// The attributes of an Instance follow those of a mesh (gfx/upload.h). A matrix takes four.
enum { ATTRIBUTE_MATRIX = 4, ATTRIBUTE_TINT = 8 };

// Puts the program to use, with its uniforms and its texture set. Upload the mesh first.
void surface_use(const Setting *setting, const Mesh *mesh, const Material *material);
