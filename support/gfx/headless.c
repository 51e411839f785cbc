#include "gfx/headless.h"

#include "gfx/offscreen.h"
#include "gl/window.h"
#include "io/platform.h"

#include <stdio.h>
#include <stdlib.h>

void headless_start(void)
{
    static bool started;
    if (started || window_is_open())
        return;
    if (IN_BROWSER) { // A page has only its canvas to draw on.
        window_open("Inbetween", 1, 1);
        return;
    }
    started = offscreen_open();
    if (!started) {
        fputs("The labs need OpenGL 3.3, and no graphics driver here offers it.\n"
              "`make doctor` says what to do. --dump needs no OpenGL.\n",
              stderr);
        exit(EXIT_FAILURE);
    }
}
