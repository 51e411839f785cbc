// morph_tuned.h: the twin of morph_weighted and morph_normalise, which morph_mesh gives a large
// mesh.
#pragma once

#include "anim/morph.h"

// A smaller mesh, as the labs' own are, is left to those two, so that a change there is seen.
enum { MORPH_LARGE_MESH = 4096 };

// With this many vertices, the first results would have left the caches before the last were made.
// They are sent straight to memory, which saves reading what they replace.
enum { MORPH_HUGE_MESH = 80000 };

// Morphs the first so many vertices, and returns their number: 0 on a processor without AVX2.
int morph_most_of(const Morph *positions, const Morph *normals, const float *weights,
                  vec3s *result_positions, vec3s *result_normals);
