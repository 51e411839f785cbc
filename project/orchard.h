// orchard.h: the set, and the one prop.
#pragma once

#include "inbetween.h"

// The trees. One of them has a branch that ends at `twig`.
void draw_orchard(vec3s twig);

// It hangs from the origin of `place`.
void draw_apple(mat4s place);
