// morph_mesh.h: morphing a mesh's positions and normals together, as fast as the kit can.
#pragma once

#include "anim/morph.h"

// The same as morph_weighted on the positions and on the normals, then morph_normalise. The two
// morphs have the same counts.
void morph_mesh(const Morph *positions, const Morph *normals, const float *weights,
                vec3s *result_positions, vec3s *result_normals);
