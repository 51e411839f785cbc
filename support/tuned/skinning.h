// skinning.h: skinning a whole mesh.
#pragma once

#include "anim/skin.h"

// A way to skin one vertex, such as skin_vertex.
typedef SkinVertex SkinMethod(SkinVertex bind, const Influence *influences, int count,
                              const mat4s *palette);

// Writes the positions and normals of `posed`, which may be `bind` itself. A vertex with no
// influence stays where it is. For a large mesh, a tuned twin stands in for skin_vertex.
void skinning_apply(SkinMethod *method, const Mesh *bind, SkinWeights weights, const mat4s *palette,
                    Mesh *posed);
