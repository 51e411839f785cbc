// film_sky.h: a sky that is keyed in a table of the film's data/ folder.
#pragma once

#include "gfx/sky.h"

// For a scene's `sky_at`. The table may have any of the columns sun_yaw, sun_height and haze, and
// zenith.r, zenith.g and zenith.b, from 0 to 1; likewise for horizon and sun. Without sun_height it
// is day, and a colour that has no columns follows the sun's height.
Sky film_sky(const char *table, double time_s);
