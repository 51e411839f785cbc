// A model's matrix is a product of these, of which the last acts first:
//     translation, rotation offset, rotation pivot,
//     pre-rotation, rotation, post-rotation undone,
//     rotation pivot undone, scaling offset, scaling pivot,
//     scaling, scaling pivot undone.

#include "import/fbx/fbx_node.h"

#include <string.h>

static const float SAME_SCALE = 1e-4f;

static bool is_near(double scale, double other)
{
    return fabs(scale - other) <= SAME_SCALE * fabs(other);
}

// Baked files key every scale, though few ever change.
static bool curve_leaves(FbxFile *file, const FbxObject *curve, float rest)
{
    FbxArray values = fbx_array(file, curve->record, "KeyValueFloat");
    bool leaves = false;
    for (int i = 0; i < values.count && !leaves; i++)
        leaves = !is_near(values.items[i], rest);
    fbx_clear_scratch(file);
    return leaves;
}

static bool driver_leaves(FbxFile *file, const FbxObject *driver, vec3s rest)
{
    static const char *const AXES[] = {"d|X", "d|Y", "d|Z"};
    for (int i = 0; i < 3; i++) {
        if (!is_near(fbx_property_number(driver, AXES[i], rest.raw[i]), rest.raw[i]))
            return true;
        for (const FbxLink *link = driver->links; link; link = link->next)
            if (strcmp(link->property, AXES[i]) == 0 &&
                curve_leaves(file, link->object, rest.raw[i]))
                return true;
    }
    return false;
}

static bool has_unusual_heir(const FbxObject *object)
{
    for (const FbxLink *link = object->links; link; link = link->next)
        if (fbx_is(link->object, "Model", NULL) &&
            fbx_property_number(link->object, "InheritType", INHERIT_WHOLLY) != INHERIT_WHOLLY)
            return true;
    return false;
}

static void judge_scale(FbxFile *file, FbxNode *node)
{
    vec3s rest = node->scaling.rest;
    node->scale_is_even = is_near(rest.y, rest.x) && is_near(rest.z, rest.x);
    if (node->inherit != INHERIT_WHOLLY && node->parent && !node->parent->scale_is_even)
        node->scale_is_even = false;
    const FbxLink *link = has_unusual_heir(node->object) ? node->object->links : NULL;
    for (; link && node->scale_is_even; link = link->next)
        if (strcmp(link->property, "Lcl Scaling") == 0 && driver_leaves(file, link->object, rest))
            node->scale_is_even = false;

    node->scale_is_one = node->scale_is_even && is_near(rest.x, 1);
    if (node->inherit != INHERIT_WHOLLY && node->parent && !node->parent->scale_is_one)
        node->scale_is_one = false;
}

static void read_rotations(FbxNode *node)
{
    const FbxObject *object = node->object;
    node->before_rotation = node->after_rotation = glms_quat_identity();
    if (fbx_property_number(object, "RotationActive", 1) == 0 ||
        fbx_property_number(object, "RotationSpaceForLimitOnly", 0) != 0)
        return;
    double order = fbx_property_number(object, "RotationOrder", FBX_ORDER_XYZ);
    node->order = order >= 0 && order < FBX_ORDER_COUNT ? (int)order : FBX_ORDER_XYZ;

    // These two are in the order x, y, z, whatever the node's own order is.
    vec3s pre_deg = fbx_property_vector(object, "PreRotation", 0);
    vec3s post_deg = fbx_property_vector(object, "PostRotation", 0);
    node->before_rotation = fbx_euler(pre_deg, FBX_ORDER_XYZ);
    node->after_rotation = glms_quat_conjugate(fbx_euler(post_deg, FBX_ORDER_XYZ));
}

static void read_pivots(FbxNode *node)
{
    const FbxObject *object = node->object;
    vec3s rotation_pivot = fbx_property_vector(object, "RotationPivot", 0);
    vec3s rotation_offset = fbx_property_vector(object, "RotationOffset", 0);
    vec3s scaling_offset = fbx_property_vector(object, "ScalingOffset", 0);
    node->scaling_pivot = fbx_property_vector(object, "ScalingPivot", 0);
    node->before_turning = glms_vec3_add(rotation_offset, rotation_pivot);
    node->before_scaling =
        glms_vec3_sub(glms_vec3_add(scaling_offset, node->scaling_pivot), rotation_pivot);
    node->has_pivots =
        !glms_vec3_eq(node->before_scaling, 0) || !glms_vec3_eq(node->scaling_pivot, 0);
}

FbxNode *fbx_node_read(FbxFile *file, FbxObject *object, FbxNode *parent)
{
    FbxNode *node = object->made = fbx_new(file, 1, sizeof *node);
    if (!node)
        return NULL;
    *node = (FbxNode){
        .object = object,
        .parent = parent,
        .translation.rest = fbx_property_vector(object, "Lcl Translation", 0),
        .rotation.rest = fbx_property_vector(object, "Lcl Rotation", 0),
        .scaling.rest = fbx_property_vector(object, "Lcl Scaling", 1),
        .inherit = INHERIT_WHOLLY,
        .helper = -1,
    };
    double inherit = fbx_property_number(object, "InheritType", INHERIT_WHOLLY);
    if (inherit == INHERIT_BY_AXIS || inherit == INHERIT_NONE)
        node->inherit = (FbxInherit)inherit;
    read_rotations(node);
    read_pivots(node);
    judge_scale(file, node);
    return file->failed ? NULL : node;
}

bool fbx_node_undoes_scale(const FbxNode *node)
{
    return node->inherit != INHERIT_WHOLLY && node->parent && !node->parent->scale_is_one;
}

bool fbx_node_needs_helper(const FbxNode *node)
{
    return fbx_node_undoes_scale(node) && !node->parent->scale_is_even;
}

// The scale that is left at the right-hand end of a node's world matrix: its own, and what it has
// inherited by axis, which passes through the joints that take none themselves.
static vec3s last_scale(const FbxNode *node, vec3s own, double time_s)
{
    while (node->inherit != INHERIT_WHOLLY && node->parent) {
        if (node->inherit == INHERIT_BY_AXIS)
            own = glms_vec3_mul(own, fbx_property_scale_at(&node->parent->scaling, time_s));
        node = node->parent;
    }
    return own;
}

static vec3s reciprocal(vec3s scale)
{
    const float least = 1e-12f; // Nothing can undo a scale of 0.
    for (int i = 0; i < 3; i++)
        scale.raw[i] = fabsf(scale.raw[i]) > least ? 1 / scale.raw[i] : 0;
    return scale;
}

static Transform local_at(const FbxNode *node, double time_s)
{
    versors turn = fbx_property_rotation_at(&node->rotation, node->order, time_s);
    Transform local = {
        .position =
            glms_vec3_add(fbx_property_at(&node->translation, time_s), node->before_turning),
        .rotation = glms_quat_mul(glms_quat_mul(node->before_rotation, turn), node->after_rotation),
        .scale = fbx_property_scale_at(&node->scaling, time_s),
    };
    if (node->has_pivots) {
        vec3s scaled_pivot = glms_vec3_mul(local.scale, node->scaling_pivot);
        vec3s shift = glms_vec3_sub(node->before_scaling, scaled_pivot);
        local.position = glms_vec3_add(local.position, glms_quat_rotatev(local.rotation, shift));
    }
    return local;
}

FbxPlacement fbx_node_at(const FbxNode *node, double time_s)
{
    FbxPlacement placement = {.own = local_at(node, time_s), .helper = transform_identity()};
    if (!fbx_node_undoes_scale(node))
        return placement;

    Transform *own = &placement.own;
    vec3s parents = fbx_property_scale_at(&node->parent->scaling, time_s);
    vec3s undoing = reciprocal(last_scale(node->parent, parents, time_s));
    own->scale = last_scale(node, own->scale, time_s);
    if (fbx_node_needs_helper(node)) {
        placement.helper.position = own->position;
        placement.helper.scale = undoing;
        own->position = v3(0, 0, 0);
    } else {
        own->scale = glms_vec3_mul(own->scale, undoing);
    }
    return placement;
}

mat4s fbx_node_geometric(const FbxObject *object)
{
    return transform_matrix((Transform){
        .position = fbx_property_vector(object, "GeometricTranslation", 0),
        .rotation = fbx_euler(fbx_property_vector(object, "GeometricRotation", 0), FBX_ORDER_XYZ),
        .scale = fbx_property_vector(object, "GeometricScaling", 1),
    });
}
