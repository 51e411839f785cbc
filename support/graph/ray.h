// ray.h: where a ray meets a mesh.
#pragma once

#include "geom/mesh.h"

// How far along the ray it meets a triangle of the mesh that `matrix` has placed; or INFINITY.
float ray_mesh_distance(const Mesh *mesh, mat4s matrix, Ray ray);
