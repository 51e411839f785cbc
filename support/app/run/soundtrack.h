// soundtrack.h: the scene's cues, mixed into one sound. What is wrong with a file is told to the
// user, and the rest are mixed without it.
#pragma once

#include "app/run/state.h"
#include "io/sound_file.h"

// What is heard for `length_s` real seconds from the scene's time `from_s`, when `speed` of the
// scene's seconds play in a real one. It is {0} if the scene has no cues.
Sound soundtrack_mix(const App *app, double from_s, double length_s, double speed);

// Tells of the cues whose files are missing. It needs no ffmpeg.
void soundtrack_check(const App *app);

// Makes the App's waveform that of its scene, unless it is already.
void soundtrack_outline(App *app);
