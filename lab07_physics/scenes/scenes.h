// scenes.h: the scenes of lab 7.
#pragma once

#include "app/scene.h"

extern const Scene SPRING_SCENE, BALL_SCENE, FLAG_SCENE, CLOTH_SCENE, HAIR_SCENE, WAVE_SCENE,
    CAR_SCENE;
