// flapper_body.h: one robot, described twice: as code that runs every frame, and as a graph.
#pragma once

#include "graph/graph.h"
#include "math/matrix_stack.h"

typedef struct {
    float spin_rad;     // Of the body, about y.
    float shoulder_rad; // Each later segment turns back by half of this.
} FlapperPose;

typedef struct {
    const char *name;
    bool round;   // A cylinder of radius 1 from y = 0 to 1; or else a cube of side 1.
    vec3s offset; // Of that shape, once it has its size, from the joint that carries it.
    vec3s size;
    const Colour *colour;
} FlapperPart;

// Immediate mode. Hands each part to `draw`, with its mesh's matrix on top of the stack.
typedef void FlapperDraw(const FlapperPart *part, const MatrixStack *stack, void *context);
void flapper_immediate(FlapperPose pose, MatrixStack *stack, FlapperDraw *draw, void *context);

// Retained mode. Its meshes come in the same order. Both arms are instances of the one arm.
typedef struct {
    Graph *graph; // The caller frees it.
    Node *torso, *upper_arm, *forearm, *hand;
} FlapperGraph;

FlapperGraph flapper_build(void);
void flapper_pose(const FlapperGraph *flapper, FlapperPose pose);
