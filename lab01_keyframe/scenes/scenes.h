// scenes.h: the scenes of lab 1, one a file.
#pragma once

#include "app/scene.h"

extern const Scene TRIANGLE_SCENE, CURVES_SCENE, PRINCIPLES_SCENE, FLICKER_SCENE, TABLE_SCENE;
