// skin_tuned.h: the twin of skin_vertex, which skinning_apply gives a large mesh with normals.
#pragma once

#include "anim/skin.h"

// A smaller mesh, as the labs' own are, is left to skin_vertex, so that a change there is seen.
enum { SKIN_LARGE_MESH = 4096 };

// Skins the first so many vertices, and returns their number: 0 on a processor without AVX2.
int skin_most_of(const Mesh *bind, SkinWeights weights, const mat4s *palette, Mesh *posed);
