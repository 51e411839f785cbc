#include "geom/bounds_fit.h"

// Exercise 2.5: find the lowest and the highest x, y and z among the points.
Bounds bounds_fit(const vec3s *points, int count)
{
    if (count == 0)
        return (Bounds){0};
#ifdef STARTER_2_5
    (void)points;
    return bounds_between(v3(-2, -2, -2), v3(2, 2, 2)); // TODO 2.5: this box is only a guess.
#else
    vec3s low = points[0], high = points[0];
    for (int i = 1; i < count; i++) {
        low = glms_vec3_minv(low, points[i]);
        high = glms_vec3_maxv(high, points[i]);
    }
    return bounds_between(low, high);
#endif
}
