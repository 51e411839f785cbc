// sky.h: the open air: a sky, its sun, and land out to the horizon. y is up.
//
// A scene asks for it with `sky_at` (app/scene.h). All that the scene draws then stands in this
// light and this haze, and casts shadows.
#pragma once

#include "gfx/lighting.h"
#include "math/view.h"

typedef struct {
    float sun_yaw_deg;    // As for a camera: at 0 the sun is on the +z side, and at 90 on the +x.
    float sun_height_deg; // Above the horizon. 40 is day, 5 is evening and -15 is night.

    // A colour that is left as {0} follows the sun's height.
    Colour zenith;  // The sky overhead.
    Colour horizon; // The sky low down, and the haze.
    Colour sun;     // Its disc and its light.

    float haze_m; // How far off things are lost in the haze. 0 is 100.
} Sky;

// The same sky, with whatever was left as 0 filled in.
Sky sky_filled_in(Sky sky);

// The light and the haze under it.
Lighting sky_lighting(Sky sky);

// Paints it over the whole of the view's area. The kit does that for a scene with `sky_at`.
void sky_paint(Sky sky, const View *view);

// Level ground at y = 0, as far as the eye can see, with no grid. It hides what is below it.
void draw_land(Colour colour);
