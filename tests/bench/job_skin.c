// Positions and normals under four of 64 joints each, through skinning_apply and its tuned twin.
#include "anim/skin.h"
#include "base/memory.h"
#include "bench.h"
#include "peers.h"
#include "tuned/skinning.h"

enum { VERTICES = 50000, JOINTS = 64, INFLUENCES = 4, ROUNDS = 201 };

static Mesh *bind, *posed;
static Influence influences[VERTICES * INFLUENCES];
static int firsts[VERTICES + 1];
static mat4s palette[JOINTS];

static vec3s random_vector(unsigned *seed)
{
    return v3(bench_random(seed), bench_random(seed), bench_random(seed));
}

// As on a character, neighbouring vertices have the same joints, and weights that differ.
static void build(void)
{
    unsigned seed = 1;
    bind = mesh_new(VERTICES, 0, MESH_NORMALS);
    posed = mesh_new(VERTICES, 0, MESH_NORMALS);
    for (int j = 0; j < JOINTS; j++)
        palette[j] =
            glms_rotate(glms_translate_make(random_vector(&seed)), 0.5f, random_vector(&seed));
    for (int v = 0; v < VERTICES; v++) {
        bind->positions[v] = random_vector(&seed);
        bind->normals[v] = glms_vec3_normalize(random_vector(&seed));
        firsts[v + 1] = (v + 1) * INFLUENCES;
        float a = 0.25f + 0.2f * bench_random(&seed), b = 0.25f + 0.2f * bench_random(&seed);
        const float weights[INFLUENCES] = {a, 0.5f - a, b, 0.5f - b};
        for (int i = 0; i < INFLUENCES; i++)
            influences[firsts[v] + i] =
                (Influence){v * (JOINTS - INFLUENCES) / VERTICES + i, weights[i]};
    }
}

static void build_peer(void)
{
    static int joints[COUNT_OF(influences)];
    static float weights[COUNT_OF(influences)];
    for (int i = 0; i < COUNT_OF(influences); i++) {
        joints[i] = influences[i].joint;
        weights[i] = influences[i].weight;
    }
    peer_skin_build(VERTICES, bind->positions->raw, bind->normals->raw, joints, weights, JOINTS,
                    (const float *)palette);
}

static void ours(void *unused)
{
    (void)unused;
    skinning_apply(skin_vertex, bind, (SkinWeights){influences, firsts}, palette, posed);
}

int main(void)
{
    build();
    build_peer();
    bench_race((Race){"skin", ours, peer_skin_update, NULL, ROUNDS, "ns a vertex",
                      .per_second = 1e9 / VERTICES});
    for (int v = 0; v < VERTICES; v++) {
        vec3s position, normal;
        peer_skin_vertex(v, position.raw, normal.raw);
        float error = glms_vec3_distance(position, posed->positions[v]) +
                      glms_vec3_distance(glms_vec3_normalize(normal), posed->normals[v]);
        bench_agree(error < 1e-5f, "skin: vertex %d is %g apart", v, error);
    }
    return 0;
}
