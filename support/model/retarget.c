// Everything is worked out in the world, so that it does not matter how each rig has laid the axes
// of its joints, nor how many joints lie between two that are matched.

#include "model/retarget.h"

#include "base/limits.h"
#include "model/limb.h"
#include "model/rig.h"

#include <string.h>

enum { PROBES = 100 }; // Poses of a clip that are looked at to find its up and its floor.

typedef struct {
    Rig rig;
    const int *nodes;              // Of its parts.
    vec3s places[BODY_PARTS];      // At rest, in its world,
    versors rotations[BODY_PARTS]; // likewise.
    versors stance; // Turns +x to its left at rest, +y to its up and +z to its front.
    float leg_length;
} Body;

typedef struct {
    Body from, to;
    RetargetWay way;
    versors to_world;            // From the motion's world to the body's,
    float scale;                 // with this change of size
    vec3s offset;                // and this shift.
    versors matches[BODY_PARTS]; // See match_rest_poses.
    float wider;                 // How much further out each of its legs is, after scaling.
} Retarget;

static vec3s place_of(const Body *body, int part)
{
    return rig_position(&body->rig, body->nodes[part]);
}

static vec3s between_thighs(const Body *body)
{
    return glms_vec3_center(place_of(body, BODY_LEFT_THIGH), place_of(body, BODY_RIGHT_THIGH));
}

// From the feet to the highest part of the trunk.
static vec3s long_axis(const Body *body)
{
    vec3s feet = glms_vec3_center(place_of(body, BODY_LEFT_FOOT), place_of(body, BODY_RIGHT_FOOT));
    for (int part = BODY_HEAD; part > BODY_HIPS; part--)
        if (body->nodes[part] >= 0)
            return glms_vec3_sub(place_of(body, part), feet);
    return glms_vec3_sub(between_thighs(body), feet);
}

static vec3s nearest_axis(vec3s direction)
{
    int most = 1;
    for (int axis = 0; axis < 3; axis++)
        if (fabsf(direction.raw[axis]) > fabsf(direction.raw[most]))
            most = axis;
    vec3s axis = v3(0, 0, 0);
    axis.raw[most] = direction.raw[most] < 0 ? -1 : 1;
    return axis;
}

// A body is modelled square to its world's axes, though its joints are never quite in line.
static vec3s squared_up(vec3s direction)
{
    vec3s axis = nearest_axis(direction);
    return glms_vec3_dot(axis, direction) > 0.95f * glms_vec3_norm(direction) ? axis : direction;
}

static versors find_stance(const Body *body)
{
    vec3s left = glms_vec3_sub(place_of(body, BODY_LEFT_THIGH), place_of(body, BODY_RIGHT_THIGH));
    versors upright = limb_swing(v3(0, 1, 0), squared_up(long_axis(body)));
    left = glms_quat_rotatev(glms_quat_conjugate(upright), squared_up(left));
    return glms_quat_mul(upright, glms_quatv(atan2f(-left.z, left.x), v3(0, 1, 0)));
}

static Body body_new(const Performer *performer)
{
    Body body = {.rig = rig_new(performer->model), .nodes = performer->body.nodes};
    for (int part = 0; part < BODY_PARTS; part++) {
        body.places[part] = place_of(&body, part);
        body.rotations[part] = rig_rotation(&body.rig, body.nodes[part]);
    }
    body.stance = find_stance(&body);
    body.leg_length = humanoid_leg_length(&performer->body, body.rig.worlds);
    return body;
}

static double probe_time(const Clip *clip, int probe)
{
    return clip ? clip->first_s + (clip->last_s - clip->first_s) * (probe + 0.5) / PROBES : 0;
}

// Its up at rest, unless the clip as a whole stands clearly along another of the world's up axes.
static vec3s find_up(Body *body, const Clip *clip)
{
    vec3s sum = v3(0, 0, 0);
    for (int probe = 0; probe < PROBES; probe++) {
        rig_play(&body->rig, clip, probe_time(clip, probe));
        sum = glms_vec3_add(sum, glms_vec3_normalize(long_axis(body)));
    }
    vec3s at_rest = nearest_axis(glms_quat_rotatev(body->stance, v3(0, 1, 0)));
    vec3s playing = nearest_axis(sum);
    bool is_usual = playing.y > 0 || playing.z > 0;
    return is_usual && glms_vec3_dot(sum, playing) > 0.8f * PROBES ? playing : at_rest;
}

vec3s retarget_up(Performer performer, const Clip *clip)
{
    Body body = body_new(&performer);
    vec3s up = find_up(&body, clip);
    rig_free(&body.rig);
    return up;
}

// The height of an ankle that is on the floor: that which the lower one is below a quarter of the
// time.
static float planted_height(Body *body, const Clip *clip, vec3s up)
{
    float sorted[PROBES];
    for (int probe = 0; probe < PROBES; probe++) {
        rig_play(&body->rig, clip, probe_time(clip, probe));
        float height = fminf(glms_vec3_dot(place_of(body, BODY_LEFT_FOOT), up),
                             glms_vec3_dot(place_of(body, BODY_RIGHT_FOOT), up));
        int at = probe;
        for (; at > 0 && sorted[at - 1] > height; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = height;
    }
    return sorted[PROBES / 4];
}

static bool both_have(const Retarget *retarget, int part)
{
    return retarget->from.nodes[part] >= 0 && retarget->to.nodes[part] >= 0;
}

// At rest, from one of its parts to another, as it is for a body that faces +z with +y up.
static vec3s rest_bone(const Body *body, int part, int end)
{
    vec3s bone = glms_vec3_sub(body->places[end], body->places[part]);
    return glms_quat_rotatev(glms_quat_conjugate(body->stance), bone);
}

static versors swing_to_match(const Retarget *retarget, int part, int end)
{
    if (!both_have(retarget, part) || !both_have(retarget, end))
        return glms_quat_identity();
    return limb_swing(rest_bone(&retarget->to, part, end), rest_bone(&retarget->from, part, end));
}

// One body may rest with its arms out and the other with them down. For each part this finds the
// rotation in the world that it would have if its body stood in the other's place and rest pose.
static void match_rest_poses(Retarget *retarget)
{
    versors swings[BODY_PARTS];
    for (int part = 0; part < BODY_PARTS; part++)
        swings[part] = glms_quat_identity();
    for (int side = 0; side <= BODY_SIDE && retarget->way == RETARGET_TRULY; side += BODY_SIDE) {
        int arm = BODY_LEFT_ARM + side, thigh = BODY_LEFT_THIGH + side;
        swings[arm] = swing_to_match(retarget, arm, arm + 1);
        swings[arm + 1] = swings[arm + 2] = swing_to_match(retarget, arm + 1, arm + 2);
        swings[thigh] = swing_to_match(retarget, thigh, thigh + 1);
        swings[thigh + 1] = swing_to_match(retarget, thigh + 1, thigh + 2);
        swings[thigh + 2] = swings[thigh + 3] = swing_to_match(retarget, thigh, thigh + 2);
    }
    versors facing_front = glms_quat_conjugate(retarget->to.stance);
    for (int part = 0; part < BODY_PARTS; part++) {
        versors upright = glms_quat_mul(facing_front, retarget->to.rotations[part]);
        retarget->matches[part] =
            glms_quat_mul(retarget->from.stance, glms_quat_mul(swings[part], upright));
    }
}

static vec3s carried_over(const Retarget *retarget, vec3s place)
{
    vec3s turned = glms_quat_rotatev(retarget->to_world, place);
    return glms_vec3_muladds(turned, retarget->scale, retarget->offset);
}

static float half_hip_width(const Body *body)
{
    return glms_vec3_distance(body->places[BODY_LEFT_THIGH], body->places[BODY_RIGHT_THIGH]) / 2;
}

// Both bodies are at rest when this is called.
static void match_worlds(Retarget *retarget, const Clip *clip)
{
    Body *from = &retarget->from, *to = &retarget->to;
    bool by_legs = retarget->way == RETARGET_TRULY;
    float from_size = by_legs ? from->leg_length : glms_vec3_norm(long_axis(from));
    float to_size = by_legs ? to->leg_length : glms_vec3_norm(long_axis(to));
    retarget->scale = from_size > 0 ? to_size / from_size : 1;
    retarget->wider = half_hip_width(to) - retarget->scale * half_hip_width(from);

    vec3s from_up = find_up(from, clip), to_up = find_up(to, NULL);
    versors fronts = glms_quat_mul(to->stance, glms_quat_conjugate(from->stance));
    retarget->to_world =
        glms_quat_mul(limb_swing(glms_quat_rotatev(fronts, from_up), to_up), fronts);

    // Along the floor, the hips start where they rest. Upward, a planted ankle is where it rests.
    float floor = planted_height(from, clip, from_up);
    float lift = planted_height(to, NULL, to_up) - retarget->scale * floor;
    if (!by_legs) // Nothing bends the knees to fit, so the hips must make up for the legs.
        lift += to->leg_length - retarget->scale * from->leg_length;
    rig_play(&from->rig, clip, clip->first_s);
    vec3s shift = glms_vec3_sub(between_thighs(to), carried_over(retarget, between_thighs(from)));
    retarget->offset = glms_vec3_muladds(to_up, lift - glms_vec3_dot(shift, to_up), shift);
}

// Turns a part so that it has this rotation in the world.
static void turn_to(Body *body, int part, versors in_world)
{
    int node = body->nodes[part];
    versors *local = &body->rig.pose.transforms[node].rotation;
    versors parents = rig_rotation(&body->rig, body->rig.model->nodes[node].parent);
    *local = glms_quat_normalize(glms_quat_mul(glms_quat_conjugate(parents), in_world));
    rig_update(&body->rig);
}

// How a part of the moving body has turned from its rest, seen in the other's world.
static versors turn_from_rest(const Retarget *retarget, int part)
{
    const Body *from = &retarget->from;
    versors now = rig_rotation(&from->rig, from->nodes[part]);
    return glms_quat_mul(retarget->to_world,
                         glms_quat_mul(now, glms_quat_conjugate(from->rotations[part])));
}

static void copy_turn(Retarget *retarget, int part)
{
    if (both_have(retarget, part))
        turn_to(&retarget->to, part,
                glms_quat_mul(turn_from_rest(retarget, part), retarget->matches[part]));
}

static void place_hips(Retarget *retarget)
{
    Rig *rig = &retarget->to.rig;
    vec3s wanted = carried_over(retarget, between_thighs(&retarget->from));
    vec3s move = glms_vec3_sub(wanted, between_thighs(&retarget->to));
    int hips = retarget->to.nodes[BODY_HIPS], parent = rig->model->nodes[hips].parent;
    if (parent >= 0)
        move = glms_mat4_mulv3(glms_mat4_inv(rig->worlds[parent]), move, 0);
    rig->pose.transforms[hips].position = glms_vec3_add(rig->pose.transforms[hips].position, move);
    rig_update(rig);
}

// Swings a part so that the next one comes to lie towards `target`.
static void aim(Body *body, int part, vec3s target)
{
    vec3s joint = place_of(body, part);
    versors swing =
        limb_swing(glms_vec3_sub(place_of(body, part + 1), joint), glms_vec3_sub(target, joint));
    turn_to(body, part, glms_quat_mul(swing, rig_rotation(&body->rig, body->nodes[part])));
}

// One of the moving body's own directions, such as its front, as a part of it now carries that.
static vec3s carried_by(const Retarget *retarget, int part, vec3s direction)
{
    return glms_quat_rotatev(glms_quat_mul(turn_from_rest(retarget, part), retarget->from.stance),
                             direction);
}

// The ankle follows the scaled path of the other's, so it stands still whenever that does. Wider
// hips set it further out, along the foot's own sideways axis, which a step hardly turns.
static void plant_foot(Retarget *retarget, int thigh, float outward)
{
    Body *to = &retarget->to;
    int foot = thigh + 2;
    vec3s sideways = glms_quat_rotatev(
        glms_quat_mul(rig_rotation(&to->rig, to->nodes[foot]),
                      glms_quat_mul(glms_quat_conjugate(to->rotations[foot]), to->stance)),
        v3(outward * retarget->wider, 0, 0));
    vec3s target = glms_vec3_add(carried_over(retarget, place_of(&retarget->from, foot)), sideways);

    Limb leg = {
        .root = place_of(to, thigh), .middle = place_of(to, thigh + 1), .end = place_of(to, foot)};
    leg = limb_reach(leg, target, carried_by(retarget, thigh, v3(0, 0, 1)));
    aim(to, thigh, leg.middle);
    aim(to, thigh + 1, leg.end);
    copy_turn(retarget, foot);
}

static void pose_at(Retarget *retarget, const Clip *clip, double time_s)
{
    rig_play(&retarget->from.rig, clip, time_s);
    rig_play(&retarget->to.rig, NULL, 0);
    for (int part = 0; part < BODY_PARTS; part++)
        copy_turn(retarget, part);
    place_hips(retarget);
    if (retarget->way == RETARGET_TRULY) {
        plant_foot(retarget, BODY_LEFT_THIGH, 1);
        plant_foot(retarget, BODY_RIGHT_THIGH, -1);
    }
}

// As many as the motion has, but at least sixty a second.
static int count_keys(const Clip *clip)
{
    double count = ceil(60 * (clip->last_s - clip->first_s)) + 1;
    for (int i = 0; i < clip->channel_count; i++)
        count = fmax(count, clip->channels[i].key_count);
    int most = LIMIT_KEYS / BODY_PARTS;
    return count < most ? (int)count : most;
}

static Clip clip_with_channels(const Retarget *retarget, const Clip *like)
{
    Clip clip = {0};
    int count = count_keys(like);
    for (int part = -1; part < BODY_PARTS; part++) {
        if (part >= 0 && !both_have(retarget, part))
            continue;
        const int *nodes = retarget->to.nodes;
        Channel channel;
        if (part < 0)
            channel = channel_new(CHANNEL_POSITION, nodes[BODY_HIPS], INTERPOLATE_EASED, count, 3);
        else
            channel = channel_new(CHANNEL_ROTATION, nodes[part], INTERPOLATE_EASED, count, 4);
        for (int key = 0; key < count; key++)
            channel.times_s[key] =
                like->first_s + (like->last_s - like->first_s) * key / fmax(count - 1, 1);
        clip_add(&clip, channel);
        clip_share_times(&clip);
    }
    return clip;
}

Clip retarget_clip(Performer from, const Clip *clip, Performer to, RetargetWay way)
{
    Retarget retarget = {.from = body_new(&from), .to = body_new(&to), .way = way};
    match_rest_poses(&retarget);
    match_worlds(&retarget, clip);

    Clip result = clip_with_channels(&retarget, clip);
    for (int key = 0; key < result.channels[0].key_count; key++) {
        pose_at(&retarget, clip, result.channels[0].times_s[key]);
        for (int i = 0; i < result.channel_count; i++) {
            const Channel *channel = &result.channels[i];
            const Transform *pose = &retarget.to.rig.pose.transforms[channel->target];
            memcpy(&channel->values[(size_t)key * channel->width],
                   channel->kind == CHANNEL_POSITION ? pose->position.raw : pose->rotation.raw,
                   channel->width * sizeof(float));
        }
    }
    rig_free(&retarget.from.rig);
    rig_free(&retarget.to.rig);
    return result;
}
