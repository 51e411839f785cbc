// playing.h: from a performer's keys to its values and its pose. The film and the editor both go
// through here, so they cannot disagree.
#pragma once

#include "editor/performer.h"

// Lays the keys at a time over its layer's base.
void playing_pose(Performer *performer, double time_s);

// The same for the figure, with its face.
Figure playing_figure(Performer *performer, Figure base, double time_s);

Camera playing_camera(const Performer *performer, double time_s);

// All its values, one for each slot. The caller frees them.
float *playing_values(const Performer *performer, double time_s);

// Poses it by such values.
void playing_pose_of_values(Performer *performer, const float *values);

// Both change `values` so that they stand for something else. Of the many angles that mean one
// rotation, they take those nearest to what was there.
void playing_values_of_layer(const Performer *performer, float *values);
void playing_values_of_camera(Camera camera, float *values);
