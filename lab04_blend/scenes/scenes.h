// scenes.h: the scenes of lab 4, one a file.
#pragma once

#include "app/scene.h"

extern const Scene GLIDER_SCENE, PANES_SCENE, MODES_SCENE, LIMITS_SCENE, GAITS_SCENE;
