// scenes.h: the scenes of lab 2, one a file.
#pragma once

#include "app/scene.h"

extern const Scene QUAD_SCENE, SHAPES_SCENE, FACE_SCENE, MESHES_SCENE, WEIGHTS_SCENE;
