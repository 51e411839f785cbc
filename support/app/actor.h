// actor.h: a scene's one skeleton and its two clips, from two BVH files or from model/figure.h.
// In any units and axes, it comes out 1.75 m tall, on y = 0, and travelling along +z.
#pragma once

#include "app/scene.h"
#include "model/figure.h"
#include "model/model.h"

enum { ACTOR_MAX_JOINTS = 256 };

typedef struct {
    Transform joints[ACTOR_MAX_JOINTS]; // Each in its parent's frame. The first is the hips.
    vec3s points[ACTOR_MAX_JOINTS];     // In the world, after actor_place.
} Stance;

// What a scene asks of its actor.
typedef struct {
    Figure (*motions[2])(double time_s); // These two are for when there are no files.
    double length_s[2];
    bool travels; // Refuse files that stay on the spot, or of which the first is the faster.
} Role;

// Start from {0}.
typedef struct {
    const Role *role;
    double length_s[2];
    int joint_count;
    int foot; // The joint that is mostly lowest.

    Model *models[2]; // NULL if there are no files.
    mat4s to_stage[2];
    int hips; // The first joint at which the skeleton forks. A file may have others above it.
} Actor;

// `role` must last. If the files are bad, the actor stays as it was.
bool actor_open(Actor *actor, const Role *role, Files files, Problems *problems);
void actor_close(Actor *actor);

Stance actor_pose(const Actor *actor, int clip, double time_s);
void actor_blend(const Actor *actor, Stance *stance, Stance to, float u); // As pose_blend does.
Stance actor_place(const Actor *actor, Stance stance);

// Draws a placed stance under a label, in one of `count` columns. The camera follows it along z.
void actor_draw(const Actor *actor, const Stance *stance, const Frame *frame, int column, int count,
                const char *label);
