#include "editor/playing.h"

#include "base/memory.h"
#include "io/keys.h"
#include "math/rotation.h"

#include <stdlib.h>
#include <string.h>

enum { CAMERA_X, CAMERA_Y, CAMERA_Z, CAMERA_RADIUS, CAMERA_YAW, CAMERA_PITCH };

static const float SAME_TURN_RAD = 3e-4f;

static bool is_foot_position(const Performer *performer, int slot)
{
    return slot < performer_first_other(performer) && slot % JOINT_VALUES < JOINT_ANGLES &&
           layer_is_foot(&performer->layer, slot / JOINT_VALUES);
}

static float value_at(const Performer *performer, int slot, double time_s)
{
    const KeyTable *table = &performer->file.table;
    int column = performer->slots[slot].column;
    if (column < 0)
        return performer->slots[slot].rest;

    // Between two equal keys a cubic would bulge, and a planted foot would slide.
    KeySpan span = keys_span(table, column, time_s);
    if (span.from->value == span.to->value && is_foot_position(performer, slot))
        return span.from->value;
    return keys_sample(table, column, time_s);
}

static vec3s three_at(const Performer *performer, int first_slot, double time_s)
{
    return v3(value_at(performer, first_slot, time_s), value_at(performer, first_slot + 1, time_s),
              value_at(performer, first_slot + 2, time_s));
}

static versors from_degrees(vec3s angles_deg)
{
    return rotation_from_euler(glms_vec3_scale(angles_deg, GLM_PIf / 180));
}

// cglm's, since ours is an exercise.
static versors slerp(versors from, versors to, float share)
{
    if (glms_quat_dot(from, to) < 0)
        to = rotation_combine(0, from, -1, to);
    return glms_quat_normalize(glms_quat_slerp(from, to, share));
}

static bool in_step(KeySpan a, KeySpan b)
{
    return a.from->time_s == b.from->time_s && a.to->time_s == b.to->time_s && a.share == b.share;
}

// Anything but the parts of a body.
static bool may_spin(const Performer *performer, int joint)
{
    int hips = performer->layer.body.nodes[BODY_HIPS];
    return hips < 0 || joint == hips;
}

// Angles that change together are slerped. One that changes alone is a turn about a fixed axis
// already, and a spin may go round any number of times. Angles on cubics, or with timings of their
// own, have no one pair of rotations to go between, and each follows its own curve.
static versors rotation_at(const Performer *performer, int first_slot, double time_s)
{
    vec3s now = three_at(performer, first_slot, time_s), from = now, to = now;
    KeySpan shared = {0};
    int changing = 0;
    for (int axis = 0; axis < 3; axis++) {
        int column = performer->slots[first_slot + axis].column;
        if (column < 0)
            continue;
        KeySpan span = keys_span(&performer->file.table, column, time_s);
        if (span.from != span.to && keys_is_cubic(span.from))
            return from_degrees(now);
        if (span.from->value == span.to->value)
            continue;
        if (changing++ > 0 && !in_step(span, shared))
            return from_degrees(now);
        shared = span;
        from.raw[axis] = span.from->value;
        to.raw[axis] = span.to->value;
    }
    if (changing == 0 || (changing == 1 && may_spin(performer, first_slot / JOINT_VALUES)))
        return from_degrees(now);
    return slerp(from_degrees(from), from_degrees(to), shared.share);
}

void playing_pose(Performer *performer, double time_s)
{
    Layer *layer = &performer->layer;
    bool has_keys = false;
    for (int joint = 0; joint < layer->count; joint++)
        layer->keyed[joint] = transform_identity();
    for (int column = 0, last = -1; column < performer->file.table.count; column++) {
        int joint = performer->parts[column], first = joint * JOINT_VALUES;
        if (joint == layer->count || joint == last)
            continue;
        layer->keyed[joint] = (Transform){
            .position = three_at(performer, first + JOINT_POSITION, time_s),
            .rotation = rotation_at(performer, first + JOINT_ANGLES, time_s),
            .scale = three_at(performer, first + JOINT_SCALE, time_s),
        };
        last = joint;
        has_keys = true;
    }
    if (has_keys)
        layer_apply(layer);
    else if (layer->count > 0)
        memcpy(layer->pose, layer->base, (size_t)layer->count * sizeof(Transform));
}

Figure playing_figure(Performer *performer, Figure base, double time_s)
{
    memcpy(performer->layer.base, base.joints, sizeof base.joints);
    playing_pose(performer, time_s);
    Figure figure = base;
    memcpy(figure.joints, performer->layer.pose, sizeof figure.joints);
    for (int i = 0; i < FACE_WEIGHTS; i++)
        figure.face[i] += value_at(performer, performer_first_other(performer) + i, time_s);
    return figure;
}

Camera playing_camera(const Performer *performer, double time_s)
{
    return (Camera){
        .target = three_at(performer, CAMERA_X, time_s),
        .radius = fmaxf(value_at(performer, CAMERA_RADIUS, time_s), 0.001f),
        .yaw_deg = value_at(performer, CAMERA_YAW, time_s),
        .pitch_deg = value_at(performer, CAMERA_PITCH, time_s),
    };
}

// The angle that is whole turns away from `angle_deg`, and nearest to `near_deg`.
static float unwound(float angle_deg, float near_deg)
{
    return near_deg + remainderf(angle_deg - near_deg, 360);
}

void playing_values_of_camera(Camera camera, float *values)
{
    memcpy(&values[CAMERA_X], camera.target.raw, sizeof camera.target);
    values[CAMERA_RADIUS] = camera.radius;
    values[CAMERA_YAW] = unwound(camera.yaw_deg, values[CAMERA_YAW]);
    values[CAMERA_PITCH] = camera.pitch_deg;
}

// Every rotation has two sets of Euler angles, whole turns apart.
static void set_angles(float angles_deg[3], versors rotation)
{
    vec3s near = v3(angles_deg[0], angles_deg[1], angles_deg[2]);
    if (rotation_angle_between(from_degrees(near), rotation) < SAME_TURN_RAD)
        return;
    vec3s one = glms_vec3_scale(rotation_to_euler(rotation), 180 / GLM_PIf);
    vec3s other = v3(one.x + 180, 180 - one.y, one.z + 180);
    for (int axis = 0; axis < 3; axis++) {
        one.raw[axis] = unwound(one.raw[axis], near.raw[axis]);
        other.raw[axis] = unwound(other.raw[axis], near.raw[axis]);
    }
    vec3s nearer = glms_vec3_distance(one, near) <= glms_vec3_distance(other, near) ? one : other;
    memcpy(angles_deg, nearer.raw, sizeof nearer);
}

float *playing_values(const Performer *performer, double time_s)
{
    float *values = memory_new((size_t)performer->slot_count, sizeof(float));
    for (int slot = 0; slot < performer->slot_count; slot++)
        values[slot] = value_at(performer, slot, time_s);
    for (int joint = 0; joint < performer->layer.count; joint++) {
        int first = joint * JOINT_VALUES + JOINT_ANGLES;
        set_angles(&values[first], rotation_at(performer, first, time_s));
    }
    return values;
}

void playing_pose_of_values(Performer *performer, const float *values)
{
    for (int joint = 0; joint < performer->layer.count; joint++, values += JOINT_VALUES) {
        const float *angles_deg = &values[JOINT_ANGLES];
        Transform *keyed = &performer->layer.keyed[joint];
        memcpy(keyed->position.raw, &values[JOINT_POSITION], sizeof keyed->position);
        keyed->rotation = from_degrees(v3(angles_deg[0], angles_deg[1], angles_deg[2]));
        memcpy(keyed->scale.raw, &values[JOINT_SCALE], sizeof keyed->scale);
    }
    layer_apply(&performer->layer);
}

void playing_values_of_layer(const Performer *performer, float *values)
{
    for (int joint = 0; joint < performer->layer.count; joint++, values += JOINT_VALUES) {
        const Transform *keyed = &performer->layer.keyed[joint];
        memcpy(&values[JOINT_POSITION], keyed->position.raw, sizeof keyed->position);
        set_angles(&values[JOINT_ANGLES], keyed->rotation);
        memcpy(&values[JOINT_SCALE], keyed->scale.raw, sizeof keyed->scale);
    }
}
