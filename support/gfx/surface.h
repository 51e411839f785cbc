// surface.h: choosing and feeding the shader that gives a mesh its look. Scenes use gfx/draw.h.
#pragma once

#include "geom/material.h"
#include "geom/mesh.h"
#include "gfx/lighting.h"
#include "math/view.h"

// All that stays the same from one mesh to the next.
typedef struct {
    View view;
    Lighting lighting;
    bool shadows; // Meshes are flattened onto `ground`: the points with dot(xyz, point) + w = 0.
    vec4s ground;
} Setting;

// The attributes of an Instance follow those of a mesh (gfx/upload.h). A matrix takes four.
enum { ATTRIBUTE_MATRIX = 4, ATTRIBUTE_TINT = 8 };

// Puts the program to use, with its uniforms and its texture set. Upload the mesh first.
void surface_use(const Setting *setting, const Mesh *mesh, const Material *material);
