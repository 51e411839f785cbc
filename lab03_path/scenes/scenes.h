// scenes.h: the scenes of lab 3, one a file.
#pragma once

#include "app/scene.h"

extern const Scene CIRCLE_SCENE, TRAIN_SCENE, SPLINE_SCENE, ROTATIONS_SCENE, FILE_SCENE;
