#include "tuned/morph_mesh.h"

#ifndef STARTER_2_3
#include "tuned/morph_tuned.h"
#endif

#include "base/memory.h"

#include <stdlib.h>

static void morph_from(int first, const Morph *whole, const float *weights, vec3s *result)
{
    const vec3s **offsets = memory_new((size_t)whole->target_count, sizeof(vec3s *));
    for (int t = 0; t < whole->target_count; t++)
        offsets[t] = whole->offsets[t] + first;
    Morph rest = {.base = whole->base + first,
                  .offsets = offsets,
                  .target_count = whole->target_count,
                  .vertex_count = whole->vertex_count - first};
    morph_weighted(&rest, weights, result + first);
    free((void *)offsets);
}

void morph_mesh(const Morph *positions, const Morph *normals, const float *weights,
                vec3s *result_positions, vec3s *result_normals)
{
    int done = 0;
#ifndef STARTER_2_3
    done = morph_most_of(positions, normals, weights, result_positions, result_normals);
#endif
    morph_from(done, positions, weights, result_positions);
    morph_from(done, normals, weights, result_normals);
    morph_normalise(result_normals + done, normals->vertex_count - done);
}
