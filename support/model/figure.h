// figure.h: a jointed figure, 1.75 m tall, and its motions. gfx/figure_body.h draws it.
//
//     Figure figure = figure_walk_to(4, gone_m);
//     figure = figure_wave(figure, time_s, 1);
//     draw_figure(&figure, glms_translate_make(v3(0, 0, gone_m)), COLOUR_ORANGE);
//
// It stands over the origin on y = 0 and faces +z, so its left is +x. Nothing here uses an
// exercise.
#pragma once

#include "math/transform.h"

typedef enum {
    FIGURE_HIPS,
    FIGURE_CHEST,
    FIGURE_HEAD,
    FIGURE_LEFT_ARM,
    FIGURE_LEFT_FOREARM,
    FIGURE_LEFT_HAND,
    FIGURE_LEFT_THIGH,
    FIGURE_LEFT_SHIN,
    FIGURE_LEFT_FOOT,
    FIGURE_LEFT_HEEL, // Heel and toe are the ends of the sole.
    FIGURE_LEFT_TOE,
    FIGURE_RIGHT_ARM,
    FIGURE_RIGHT_FOREARM,
    FIGURE_RIGHT_HAND,
    FIGURE_RIGHT_THIGH,
    FIGURE_RIGHT_SHIN,
    FIGURE_RIGHT_FOOT,
    FIGURE_RIGHT_HEEL,
    FIGURE_RIGHT_TOE,
    FIGURE_JOINTS,
    FIGURE_SIDE = FIGURE_RIGHT_ARM - FIGURE_LEFT_ARM, // From a left joint to the right one.
} FigureJoint;

// The face's morph weights, from 0 to 1. The gaze goes from -1 to 1: to its left, and upwards.
typedef enum {
    FACE_BLINK,
    FACE_SMILE,
    FACE_FROWN,
    FACE_GASP,
    FACE_GAZE_X,
    FACE_GAZE_Y,
    FACE_WEIGHTS,
} FaceWeight;
extern const char *const FACE_NAMES[FACE_WEIGHTS];

// Each joint in its parent's frame. Unturned, arms and legs hang straight down. Set a rotation or a
// weight to pose it yourself.
typedef struct {
    Transform joints[FIGURE_JOINTS];
    float face[FACE_WEIGHTS];
} Figure;

// The ground that two steps cover.
#define FIGURE_WALK_STRIDE_M 1.25
#define FIGURE_RUN_STRIDE_M 2.4

Figure figure_stand(void);

// The pose after going `gone_m`. Move the figure that far forwards, at any speed, and a planted
// foot stays where it is. At 0 it passes over its left foot.
Figure figure_walk(double gone_m);
Figure figure_run(double gone_m);

// The same for a walk of `length_m` that starts and ends standing.
Figure figure_walk_to(double length_m, double gone_m);

// Star jumps: out and back once for each whole `cycles`.
Figure figure_jump(double cycles);

// Any pose with its right hand waving, twice a second. `amount`, from 0 to 1, raises the arm.
Figure figure_wave(Figure figure, double time_s, float amount);

// Any pose, for a figure put in the world by `place`, with one wrist or ankle at a point of the
// world, or as near as it reaches. `end` is a hand or a foot.
Figure figure_reach(Figure figure, mat4s place, FigureJoint end, vec3s target);

// Likewise with its head turned to a point, as far as a neck goes. `amount` is from 0 to 1.
Figure figure_look_at(Figure figure, mat4s place, vec3s target, float amount);

// An earlier joint, or -1 for the hips.
int figure_parent(int joint);

// Each joint's matrix in the world, for a figure put there by `place`.
void figure_worlds(const Figure *figure, mat4s place, mat4s worlds[FIGURE_JOINTS]);
