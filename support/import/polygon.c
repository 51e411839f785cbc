#include "import/polygon.h"

#include <string.h>

// Positive if the way from a to b to c turns as the polygon does as a whole.
static float turn(vec3s a, vec3s b, vec3s c, vec3s normal)
{
    return glms_vec3_dot(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)), normal);
}

static vec3s normal_of(const vec3s *corners, int count)
{
    vec3s normal = v3(0, 0, 0);
    for (int i = 2; i < count; i++)
        normal = glms_vec3_add(normal, glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                                       glms_vec3_sub(corners[i], corners[0])));
    return normal;
}

// The corners that are left.
typedef struct {
    const vec3s *corners;
    vec3s normal;
    int numbers[POLYGON_MOST_CONCAVE];
    int count;
} Outline;

static int number_at(const Outline *outline, int at)
{
    return outline->numbers[at % outline->count];
}

// An ear is a convex corner whose triangle holds no other corner, so that it can be cut off.
static bool is_ear(const Outline *outline, int at)
{
    vec3s a = outline->corners[number_at(outline, at - 1)];
    vec3s b = outline->corners[number_at(outline, at)];
    vec3s c = outline->corners[number_at(outline, at + 1)];
    vec3s normal = outline->normal;
    if (turn(a, b, c, normal) < 0)
        return false;
    for (int other = at + 2; other < at + outline->count - 1; other++) {
        vec3s p = outline->corners[number_at(outline, other)];
        if (turn(a, b, p, normal) > 0 && turn(b, c, p, normal) > 0 && turn(c, a, p, normal) >= 0)
            return false;
    }
    return true;
}

static void clip_ears(const vec3s *corners, int count, int *triangles)
{
    Outline outline;
    outline.corners = corners;
    outline.normal = normal_of(corners, count);
    outline.count = count;
    for (int i = 0; i < count; i++)
        outline.numbers[i] = i;

    for (int at = 1; outline.count >= 3;) {
        // A polygon that crosses itself may have no ear. Then any corner will do.
        for (int tried = 0; tried < outline.count && !is_ear(&outline, at); tried++)
            at++;
        for (int i = -1; i <= 1; i++)
            *triangles++ = number_at(&outline, at + i);
        at %= outline.count--;
        memmove(&outline.numbers[at], &outline.numbers[at + 1], (outline.count - at) * sizeof(int));
        at += outline.count;
    }
}

void polygon_triangulate(const vec3s *corners, int count, int *triangles)
{
    if (count > 3 && count <= POLYGON_MOST_CONCAVE) {
        clip_ears(corners, count, triangles);
        return;
    }
    for (int i = 2; i < count; i++) {
        *triangles++ = 0;
        *triangles++ = i - 1;
        *triangles++ = i;
    }
}
