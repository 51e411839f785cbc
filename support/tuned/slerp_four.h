// slerp_four.h: slerping four pairs of rotations at once, for the short turns between a clip's
// keys.
#pragma once

#include "tuned/four.h"

// Each of the four dot products, of a[i] with b[i].
static inline Four four_dots(const Four a[4], const Four b[4])
{
    Four p = a[0] * b[0], q = a[1] * b[1], r = a[2] * b[2], s = a[3] * b[3];
    Four first = FOUR_OF(p, q, 0, 2, 4, 6) + FOUR_OF(p, q, 1, 3, 5, 7);
    Four last = FOUR_OF(r, s, 0, 2, 4, 6) + FOUR_OF(r, s, 1, 3, 5, 7);
    return FOUR_OF(first, last, 0, 2, 4, 6) + FOUR_OF(first, last, 1, 3, 5, 7);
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
