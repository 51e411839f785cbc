// scenes.h: the scenes of lab 6.
#pragma once

#include "app/scene.h"

extern const Scene ARM_SCENE, FLAPPER_SCENE, STREET_SCENE, IK_SCENE, CHAIN_SCENE, WINDSOCK_SCENE,
    SKIN_SCENE, MODEL_SCENE, RETARGET_SCENE;
