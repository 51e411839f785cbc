// Positions and normals under two weighted targets, through morph_mesh, as a model's are.
#include "base/memory.h"
#include "bench.h"
#include "peers.h"
#include "tuned/morph_mesh.h"

enum { VERTICES = 100000, TARGETS = 2, ROUNDS = 201 };
static const float WEIGHTS[TARGETS] = {0.3f, 0.6f};

// The base, then the targets' offsets.
static const vec3s *positions[1 + TARGETS], *normals[1 + TARGETS];
static vec3s *blended_positions, *blended_normals;
static int count;

static vec3s *random_vectors(unsigned *seed, float reach, float lift)
{
    vec3s *vectors = memory_new((size_t)count, sizeof(vec3s));
    for (int i = 0; i < count; i++)
        vectors[i] = v3(reach * bench_random(seed), reach * bench_random(seed), lift);
    return vectors;
}

static void build(int vertex_count)
{
    unsigned seed = 1;
    count = vertex_count;
    for (int i = 0; i <= TARGETS; i++) {
        positions[i] = random_vectors(&seed, 1, 1);
        normals[i] = random_vectors(&seed, 0.3f, i == 0 ? 1 : 0);
    }
    blended_positions = memory_new((size_t)count, sizeof(vec3s));
    blended_normals = memory_new((size_t)count, sizeof(vec3s));
}

static void ours(void *unused)
{
    (void)unused;
    morph_mesh(&(Morph){positions[0], positions + 1, TARGETS, count},
               &(Morph){normals[0], normals + 1, TARGETS, count}, WEIGHTS, blended_positions,
               blended_normals);
}

static void peer(void *unused)
{
    (void)unused;
    peer_morph_blend(WEIGHTS);
}

static double measure(int scale)
{
    build(scale * VERTICES);
    return bench_median_s(ours, NULL, 0);
}

int main(void)
{
    bench_growth("morph", measure);
    build(VERTICES);
    peer_morph_build(count,
                     (const float *[]){positions[0]->raw, positions[1]->raw, positions[2]->raw},
                     (const float *[]){normals[0]->raw, normals[1]->raw, normals[2]->raw});
    bench_race((Race){"morph", ours, peer, NULL, ROUNDS, "ns a vertex", .per_second = 1e9 / count});

    for (int i = 0; i < count; i++) {
        vec3s position, normal;
        peer_morph_vertex(i, position.raw, normal.raw);
        float error = glms_vec3_distance(position, blended_positions[i]) +
                      glms_vec3_distance(normal, blended_normals[i]);
        bench_agree(error < 1e-5f, "morph: vertex %d is %g apart", i, error);
    }
    return 0;
}
