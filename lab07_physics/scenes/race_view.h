// race_view.h: draws a race: the masses, the stability limits, and three graphs.
#pragma once

#include "app/scene.h"
#include "io/dump_file.h"
#include "race.h"

// The id of the handle on the exact mass.
enum { RACE_HANDLE = 0 };

// `amplitude_m` sets the scale.
void race_view_draw(const Race *race, Oscillator oscillator, float dt_s, float amplitude_m,
                    Rect area, const Dump *ghost);
