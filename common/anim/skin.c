#include "anim/skin.h"

// Exercise 6.7: skin one vertex: mix the places where each of its joints would carry it.
SkinVertex skin_vertex(SkinVertex bind, const Influence *influences, int count,
                       const mat4s *palette)
{
#ifdef STARTER_6_7
    (void)influences, (void)count, (void)palette;
    return bind; // TODO 6.7: the skin stays behind while the skeleton moves.
#else
    SkinVertex sum = {0};
    for (int i = 0; i < count; i++) {
        mat4s matrix = palette[influences[i].joint];
        float weight = influences[i].weight;
        // A point (w = 1) turns and moves. A direction (w = 0) only turns.
        mat3s turn = glms_mat4_pick3(matrix);
        vec3s move = glms_vec3(matrix.col[3]);
        vec3s position = glms_vec3_add(glms_mat3_mulv(turn, bind.position), move);
        vec3s normal = glms_mat3_mulv(turn, bind.normal);
        sum.position = glms_vec3_add(sum.position, glms_vec3_scale(position, weight));
        sum.normal = glms_vec3_add(sum.normal, glms_vec3_scale(normal, weight));
    }
    sum.normal = glms_vec3_normalize(sum.normal);
    return sum;
#endif
}
