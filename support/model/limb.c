#include "model/limb.h"

#include "math/transform.h"

// The part of `vector` that is at right angles to `axis`, at length 1. Any will do if it has none.
static vec3s across(vec3s vector, vec3s axis)
{
    vec3s rest = glms_vec3_muladds(axis, -glms_vec3_dot(vector, axis), vector);
    float length = glms_vec3_norm(rest);
    if (length <= 1e-6f * glms_vec3_norm(vector))
        return transform_perpendicular(axis);
    return glms_vec3_divs(rest, length);
}

// The middle joint lies on the circle where two spheres meet, one about each end.
Limb limb_reach(Limb limb, vec3s target, vec3s bend)
{
    float upper = glms_vec3_distance(limb.root, limb.middle);
    float lower = glms_vec3_distance(limb.middle, limb.end);
    vec3s way = glms_vec3_sub(target, limb.root);
    float distance = glms_vec3_norm(way);
    if (!(distance > 0) || upper + lower == 0)
        return limb;
    vec3s axis = glms_vec3_divs(way, distance);
    distance = glm_clamp(distance, fabsf(upper - lower), upper + lower);

    float along = (distance * distance + upper * upper - lower * lower) / (2 * distance);
    float radius = sqrtf(fmaxf(upper * upper - along * along, 0));
    vec3s centre = glms_vec3_muladds(axis, along, limb.root);
    limb.middle = glms_vec3_muladds(across(bend, axis), radius, centre);
    limb.end = glms_vec3_muladds(axis, distance, limb.root);
    return limb;
}

versors limb_swing(vec3s from, vec3s to)
{
    vec3s axis = glms_vec3_cross(from, to);
    float sine = glms_vec3_norm(axis), cosine = glms_vec3_dot(from, to);
    if (sine > 1e-7f * fabsf(cosine))
        return glms_quatv(atan2f(sine, cosine), glms_vec3_divs(axis, sine));
    return cosine < 0 ? glms_quatv(GLM_PIf, transform_perpendicular(from)) : glms_quat_identity();
}
