// film_sound.h: a film's sound: files of its data/ folder, each placed at a time.
#pragma once

// One row of a scene's `sounds`. The table ends with {0}. Cues that overlap are mixed, and if the
// mix would be too loud, all of it is turned down.
typedef struct {
    const char *file; // A WAV, MP3, Ogg, FLAC or M4A, named as it is in data/.
    double time_s;    // When it starts. At -2, the film begins two seconds into it.
    float volume;     // 0.5 is half the amplitude. 0 is 1.
} Cue;
