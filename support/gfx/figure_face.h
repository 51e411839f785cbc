// figure_face.h: the parts of the figure's face, as its morph weights shape them.
#pragma once

#include "model/figure.h"

// In the head's frame. An eye and a brow are the left ones, and stand for both.
typedef enum { FACE_EYE, FACE_BROW, FACE_LIPS, FACE_OPEN_MOUTH, FACE_PARTS } FacePart;

typedef struct {
    vec3s centre, radii;
    float slant_rad; // About the line of sight. It lifts the outer end.
} FaceShape;

// For the left side, with `side` 1, or the right, with -1. It is not to be seen if its radii are 0.
FaceShape figure_face_shape(const Figure *figure, FacePart part, float side);
