// offscreen.h: an OpenGL context with no window on the screen. Each system has its own way to one.
#pragma once

#include <stdbool.h>

// Makes a context of version 3.3 core current, and loads its functions. It has no framebuffer of
// its own to draw in. False if there is no such driver.
bool offscreen_open(void);
