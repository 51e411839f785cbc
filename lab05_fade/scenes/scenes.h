// scenes.h: the scenes of lab 5. Each has a file of its own.
#pragma once

#include "app/scene.h"

extern const Scene FADE_SCENE, EASINGS_SCENE, ATTRIBUTES_SCENE, CROSSFADE_SCENE, TRANSITION_SCENE;
