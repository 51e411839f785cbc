// Eight vertices at a time, in three AVX2 registers, with each array read once. The sums are taken
// in the plain order, so the results have the same bits.
#include "tuned/morph_tuned.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <stdint.h>

#define MORPH_TUNED __attribute__((target("avx2"))) static inline

// The 24 numbers of eight vectors, in their order in memory.
typedef struct {
    __m256 first, middle, last;
} Eight;

MORPH_TUNED Eight load_eight(const vec3s *vectors)
{
    const float *numbers = (const float *)vectors;
    __builtin_prefetch(numbers + 192);
    return (Eight){_mm256_loadu_ps(numbers), _mm256_loadu_ps(numbers + 8),
                   _mm256_loadu_ps(numbers + 16)};
}

MORPH_TUNED void store(float *numbers, __m256 values, bool past_caches)
{
    if (past_caches) {
        _mm_stream_ps(numbers, _mm256_castps256_ps128(values));
        _mm_stream_ps(numbers + 4, _mm256_extractf128_ps(values, 1));
    } else {
        _mm256_storeu_ps(numbers, values);
    }
}

MORPH_TUNED void store_eight(vec3s *vectors, Eight eight, bool past_caches)
{
    float *numbers = (float *)vectors;
    store(numbers, eight.first, past_caches);
    store(numbers + 8, eight.middle, past_caches);
    store(numbers + 16, eight.last, past_caches);
}

MORPH_TUNED Eight add_weighted(Eight sum, const vec3s *offsets, float weight)
{
    Eight more = load_eight(offsets);
    return (Eight){sum.first + more.first * weight, sum.middle + more.middle * weight,
                   sum.last + more.last * weight};
}

MORPH_TUNED __m256 reorder(__m256 numbers, int a, int b, int c, int d, int e, int f, int g, int h)
{
    return _mm256_permutevar8x32_ps(numbers, _mm256_setr_epi32(a, b, c, d, e, f, g, h));
}

// The x of the eight vectors are in different places of the three registers, so two blends bring
// them together. So too with y and with z.
MORPH_TUNED Eight normalised(Eight v)
{
    enum { FROM_0 = 0x49, FROM_1 = 0x92, FROM_2 = 0x24 }; // Every third place, from that one.
    __m256 x = _mm256_blend_ps(_mm256_blend_ps(v.first, v.middle, FROM_1), v.last, FROM_2);
    __m256 y = _mm256_blend_ps(_mm256_blend_ps(v.first, v.middle, FROM_2), v.last, FROM_0);
    __m256 z = _mm256_blend_ps(_mm256_blend_ps(v.first, v.middle, FROM_0), v.last, FROM_1);
    x = reorder(x, 0, 3, 6, 1, 4, 7, 2, 5);
    y = reorder(y, 1, 4, 7, 2, 5, 0, 3, 6);
    z = reorder(z, 2, 5, 0, 3, 6, 1, 4, 7);
    __m256 scale = 1 / _mm256_sqrt_ps(x * x + y * y + z * z + FLT_MIN);
    return (Eight){v.first * reorder(scale, 0, 0, 0, 1, 1, 1, 2, 2),
                   v.middle * reorder(scale, 2, 3, 3, 3, 4, 4, 4, 5),
                   v.last * reorder(scale, 5, 5, 6, 6, 6, 7, 7, 7)};
}

MORPH_TUNED int morph_eights(const Morph *positions, const Morph *normals, const float *weights,
                             vec3s *result_positions, vec3s *result_normals)
{
    bool aligned = (uintptr_t)result_positions % 16 == 0 && (uintptr_t)result_normals % 16 == 0;
    bool past_caches = aligned && positions->vertex_count >= MORPH_HUGE_MESH;
    int v = 0;
    for (; v + 8 <= positions->vertex_count; v += 8) {
        Eight position = load_eight(&positions->base[v]), normal = load_eight(&normals->base[v]);
        for (int t = 0; t < positions->target_count; t++) {
            if (weights[t] == 0)
                continue;
            position = add_weighted(position, &positions->offsets[t][v], weights[t]);
            normal = add_weighted(normal, &normals->offsets[t][v], weights[t]);
        }
        store_eight(&result_positions[v], position, past_caches);
        store_eight(&result_normals[v], normalised(normal), past_caches);
    }
    _mm_sfence();
    return v;
}

#endif

int morph_most_of(const Morph *positions, const Morph *normals, const float *weights,
                  vec3s *result_positions, vec3s *result_normals)
{
#ifdef __x86_64__
    if (positions->vertex_count >= MORPH_LARGE_MESH && __builtin_cpu_supports("avx2"))
        return morph_eights(positions, normals, weights, result_positions, result_normals);
#endif
    (void)positions, (void)normals, (void)weights, (void)result_positions, (void)result_normals;
    return 0;
}
