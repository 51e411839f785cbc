// slerp_four.h: slerping four pairs of rotations at once, for the short turns between a clip's
// keys.
#pragma once

#include <stdint.h>
#include <string.h>

// The compiler works on all four of these numbers in one instruction, on any processor.
typedef float Four __attribute__((vector_size(16)));
typedef int32_t FourBits __attribute__((vector_size(16)));

static inline Four four_at(const float *numbers)
{
    Four four;
    memcpy(&four, numbers, sizeof four);
    return four;
}

// Each of the four dot products, of a[i] with b[i].
static inline Four four_dots(const Four a[4], const Four b[4])
{
    Four p = a[0] * b[0], q = a[1] * b[1], r = a[2] * b[2], s = a[3] * b[3];
    Four first = (Four){p[0], p[2], q[0], q[2]} + (Four){p[1], p[3], q[1], q[3]};
    Four last = (Four){r[0], r[2], s[0], s[2]} + (Four){r[1], r[3], s[1], s[3]};
    return (Four){first[0], first[2], last[0], last[2]} +
           (Four){first[1], first[3], last[1], last[3]};
}

static inline Four four_sizes(Four numbers)
{
    return (Four)((FourBits)numbers & INT32_MAX);
}

// sin(u theta) / sin(theta), by the first terms of its series in d = cos(theta) - 1.
static inline Four short_arc_share(Four u, Four d)
{
    Four uu = u * u;
    Four tail = 1 + (uu - 9) * (d * (1.0f / 21)) * (1 + (uu - 16) * (d * (1.0f / 36)));
    return u * (1 + (uu - 1) * (d * (1.0f / 3)) * (1 + (uu - 4) * (d * (1.0f / 10)) * tail));
}

// Each of `between` is u[i] of the way from a[i] to b[i]. That holds, to all of a float's digits,
// for quaternions of length 1 that are under 36 degrees apart. Returns which pairs were such.
static inline FourBits slerp_four(const Four a[4], const Four b[4], Four u, Four between[4])
{
    Four cosine = four_dots(a, b), d = four_sizes(cosine) - 1;
    FourBits sign = (FourBits)cosine & INT32_MIN;
    Four p = short_arc_share(1 - u, d);
    Four q = (Four)((FourBits)four_sizes(short_arc_share(u, d)) | sign);
    between[0] = p[0] * a[0] + q[0] * b[0];
    between[1] = p[1] * a[1] + q[1] * b[1];
    between[2] = p[2] * a[2] + q[2] * b[2];
    between[3] = p[3] * a[3] + q[3] * b[3];
    Four off_unit = four_sizes(four_dots(a, a) - 1) + four_sizes(four_dots(b, b) - 1);
    return (d > -0.05f) & (off_unit < 1e-6f);
}
