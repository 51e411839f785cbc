// wind_features.h: the built-in features, which make nodes answer to the wind.
#pragma once

#include "meta/feature.h"
#include "scene/wind_state.h"

// The way that the air moves, of length 1.
vec3s wind_downwind(Wind wind);

// Sets a switch or a multi-switch to the wind_state of its WindSpeed and WindState lists.
void wind_switch_tick(const Feature *feature, Conditions now);
bool wind_switch_check(const Feature *feature, Problems *problems);

// Points a DOF node's +z axis downwind, as far as its limits about x and y allow. HeadingOffset, in
// degrees clockwise, is for a model that points another way.
void wind_direction_tick(const Feature *feature, Conditions now);
