// registry.h: the features that this lab's meta files may name, and the wind that drives them.
#pragma once

#include "meta/feature.h"

extern const FeatureCreator REGISTRY[];

// Two rows for a scene's table of parameters, given its Wind.
// clang-format off
#define WIND_PARAMS(wind)                                                                          \
    {.name = "wind_speed", .unit = "km/h", .help = "how hard the wind blows",                      \
     .value = &(wind).speed_kmh, .min = 0, .max = 120, .initial = 12, .step = 1},                  \
    {.name = "wind_dir", .unit = "deg", .help = "where it comes from, clockwise from -z",          \
     .value = &(wind).from_deg, .min = -360, .max = 360, .initial = 270, .step = 15}
// clang-format on
