#include "import/fbx/fbx_property.h"

versors fbx_euler(vec3s angles_deg, int order)
{
    static const char *const AXES[FBX_ORDER_COUNT] = {"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};
    versors rotation = glms_quat_identity();
    for (int i = 0; i < 3; i++) {
        int axis = AXES[order][i] - 'x';
        float half_rad = glm_rad(angles_deg.raw[axis]) / 2;
        if (half_rad == 0)
            continue;
        versors turn = {{0, 0, 0, cosf(half_rad)}};
        turn.raw[axis] = sinf(half_rad);
        rotation = glms_quat_mul(turn, rotation);
    }
    return rotation;
}

static vec3s value_of(const FbxDriver *driver, double time_s)
{
    vec3s value = driver->unkeyed;
    for (int i = 0; i < 3; i++)
        if (driver->curves[i])
            value.raw[i] = (float)fbx_curve_sample(driver->curves[i], time_s);
    return value;
}

// A layer's own weight has no layers: the last driver of it counts.
static float weight_of(const FbxLayer *layer, double time_s)
{
    float percent = layer->percent.rest.x;
    for (const FbxDriver *driver = layer->percent.drivers; driver; driver = driver->next)
        percent = value_of(driver, time_s).x;
    return glm_clamp_zo(percent / 100);
}

static vec3s blend_by_number(vec3s below, const FbxDriver *driver, double time_s)
{
    vec3s value = value_of(driver, time_s);
    if (driver->layer->blend == LAYER_REPLACES)
        return value;
    float weight = weight_of(driver->layer, time_s);
    if (driver->layer->blend == LAYER_ADDS)
        return glms_vec3_muladds(value, weight, below);
    return glms_vec3_lerp(below, value, weight);
}

vec3s fbx_property_at(const FbxProperty *property, double time_s)
{
    vec3s value = property->rest;
    for (const FbxDriver *driver = property->drivers; driver; driver = driver->next)
        value = blend_by_number(value, driver, time_s);
    return value;
}

static vec3s power(vec3s scale, float exponent)
{
    for (int i = 0; i < 3; i++)
        scale.raw[i] = copysignf(powf(fabsf(scale.raw[i]), exponent), scale.raw[i]);
    return scale;
}

vec3s fbx_property_scale_at(const FbxProperty *property, double time_s)
{
    vec3s scale = property->rest;
    for (const FbxDriver *driver = property->drivers; driver; driver = driver->next) {
        const FbxLayer *layer = driver->layer;
        if (layer->blend == LAYER_REPLACES || !layer->multiplies_scales) {
            scale = blend_by_number(scale, driver, time_s);
            continue;
        }
        float weight = weight_of(layer, time_s);
        if (layer->blend == LAYER_MIXES)
            scale = power(scale, 1 - weight);
        scale = glms_vec3_mul(scale, power(value_of(driver, time_s), weight));
    }
    return scale;
}

// cglm's own, because a model must open before slerp's exercise is done.
static versors part_way(versors from, versors to, float u)
{
    if (glms_quat_dot(from, to) < 0)
        glm_vec4_negate(to.raw);
    return glms_quat_normalize(glms_quat_slerp(from, to, u));
}

// The rotation is that of `angles_deg`, times what the layers that compose have made.
versors fbx_property_rotation_at(const FbxProperty *property, int order, double time_s)
{
    vec3s angles_deg = property->rest;
    versors composed = glms_quat_identity();
    for (const FbxDriver *driver = property->drivers; driver; driver = driver->next) {
        const FbxLayer *layer = driver->layer;
        if (layer->blend == LAYER_REPLACES)
            composed = glms_quat_identity();
        if (layer->blend == LAYER_REPLACES || !layer->composes_rotations) {
            angles_deg = blend_by_number(angles_deg, driver, time_s);
            continue;
        }
        versors own = fbx_euler(value_of(driver, time_s), order);
        float weight = weight_of(layer, time_s);
        if (layer->blend == LAYER_ADDS) {
            composed = glms_quat_mul(composed, part_way(glms_quat_identity(), own, weight));
        } else {
            composed = part_way(glms_quat_mul(fbx_euler(angles_deg, order), composed), own, weight);
            angles_deg = v3(0, 0, 0);
        }
    }
    return glms_quat_mul(fbx_euler(angles_deg, order), composed);
}
