// matrix_stack.h: the current matrix, and the earlier ones to come back to.
#pragma once

#include "math/vectors.h"

// Room for a push at each level of a tree 1,000 deep, and a few for the mesh at its end.
enum { MATRIX_STACK_DEPTH = 1008 };

// 64 KB, so pass it by pointer. Start with matrix_stack_reset.
typedef struct {
    mat4s matrices[MATRIX_STACK_DEPTH + 1];
    int depth;         // Pushes not yet popped. matrices[depth] is the top.
    const char *error; // NULL, or the first overflow or underflow since the reset, in words.
} MatrixStack;

// Leaves only the identity.
void matrix_stack_reset(MatrixStack *stack);

mat4s matrix_stack_top(const MatrixStack *stack);
void matrix_stack_load(MatrixStack *stack, mat4s matrix);

// Push saves the top; pop brings it back. One too many of either changes no matrix, sets `error`
// and returns false.
bool matrix_stack_push(MatrixStack *stack);
bool matrix_stack_pop(MatrixStack *stack);

// top = top x matrix: it acts first, in the object's own axes, as glMultMatrix did.
void matrix_stack_post_multiply(MatrixStack *stack, mat4s matrix);

// top = matrix x top: it acts last, in the world's axes.
void matrix_stack_pre_multiply(MatrixStack *stack, mat4s matrix);

// Each post-multiplies.
void matrix_stack_translate(MatrixStack *stack, vec3s offset);
void matrix_stack_rotate(MatrixStack *stack, float angle_rad, vec3s axis);
void matrix_stack_scale(MatrixStack *stack, vec3s scale);
