// scarf.h: a loose part that is simulated. It is a string of points that trails from a neck.
#pragma once

#include "inbetween.h"

enum { SCARF_POINTS = 10 };

// Plain data with no pointers, so that the kit can copy it to go back in time.
typedef struct {
    vec3s points[SCARF_POINTS];
    vec3s velocities[SCARF_POINTS];
} Scarf;

// `chest` is the matrix of the wearer's chest.
Scarf scarf_new(mat4s chest);
void scarf_step(Scarf *scarf, mat4s chest, vec3s wind, float dt_s);
void scarf_draw(const Scarf *scarf, mat4s chest);
