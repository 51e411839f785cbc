// laws.h: Newton's three laws, as three small experiments that repeat.
#pragma once

#include "gfx/rect.h"
#include "sim/particle.h"

enum { LAWS_PUCKS = 5, LAWS_FLASHES = 8 };

// Puck 0 is left alone. Pucks 1 and 2 get the same push. Pucks 3 and 4 share a spring.
typedef struct {
    Particle pucks[LAWS_PUCKS];
    int steps;                               // Since the experiments last began.
    float flashed[LAWS_FLASHES][LAWS_PUCKS]; // Where a strobe light has caught each puck.
} Laws;

void laws_start(Laws *laws);
void laws_step(Laws *laws, float dt_s);
void laws_draw(const Laws *laws, Rect area);
