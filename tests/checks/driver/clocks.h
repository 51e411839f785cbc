// clocks.h: the time that a checked program reads, from GLUT or from the C library.
#pragma once

#include <stdbool.h>

typedef struct {
    int now_ms;
    bool asked_processor, asked_seconds; // The program has called clock(); and time().
} Clocks;

extern Clocks clocks_shown;
