#include "tuned/skinning.h"

#ifndef STARTER_6_7
#include "tuned/skin_tuned.h"
#endif

void skinning_apply(SkinMethod *method, const Mesh *bind, SkinWeights weights, const mat4s *palette,
                    Mesh *posed)
{
    int done = 0;
#ifndef STARTER_6_7
    if (method == skin_vertex)
        done = skin_most_of(bind, weights, palette, posed);
#endif
    for (int v = done; v < bind->vertex_count; v++) {
        SkinVertex vertex = {
            .position = bind->positions[v],
            .normal = bind->normals ? bind->normals[v] : v3(0, 1, 0),
        };
        int first = weights.firsts[v], count = weights.firsts[v + 1] - first;
        if (count > 0)
            vertex = method(vertex, &weights.influences[first], count, palette);
        posed->positions[v] = vertex.position;
        if (posed->normals)
            posed->normals[v] = vertex.normal;
    }
}
