// four.h: four numbers that the compiler works on in one instruction, on any processor.
#pragma once

#include <stdint.h>
#include <string.h>

typedef float Four __attribute__((vector_size(16)));
typedef int32_t FourBits __attribute__((vector_size(16)));

static inline Four four_at(const float *numbers)
{
    Four four;
    memcpy(&four, numbers, sizeof four);
    return four;
}

// Four of the eight numbers of `a` and `b`, by their places, from 0 to 7.
#ifdef __clang__
#define FOUR_OF(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define FOUR_OF(a, b, ...) __builtin_shuffle(a, b, (FourBits){__VA_ARGS__})
#endif

// Takes a, b, c and d as the rows of a square, and gives its columns.
static inline void four_transpose(Four a, Four b, Four c, Four d, Four columns[4])
{
    Four ab_low = FOUR_OF(a, b, 0, 4, 1, 5), ab_high = FOUR_OF(a, b, 2, 6, 3, 7);
    Four cd_low = FOUR_OF(c, d, 0, 4, 1, 5), cd_high = FOUR_OF(c, d, 2, 6, 3, 7);
    columns[0] = FOUR_OF(ab_low, cd_low, 0, 1, 4, 5);
    columns[1] = FOUR_OF(ab_low, cd_low, 2, 3, 6, 7);
    columns[2] = FOUR_OF(ab_high, cd_high, 0, 1, 4, 5);
    columns[3] = FOUR_OF(ab_high, cd_high, 2, 3, 6, 7);
}
