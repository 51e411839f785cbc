// traverse.h: visiting a tree depth first, with a matrix stack.
#pragma once

#include "math/matrix_stack.h"
#include "scene/node.h"

// The top of the stack is the node's world matrix. Under it are those of its ancestors.
typedef void Visit(const Node *node, const MatrixStack *stack, void *context);

// Visits `node`, and then the subtree of each child in turn. Leaves the stack as it found it.
void traverse(const Node *node, MatrixStack *stack, Visit *visit, void *context);
