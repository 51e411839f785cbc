// gl.h: the OpenGL functions, from wherever this system keeps them.
//
// The kit uses only what OpenGL 3.3 core and OpenGL ES 3.0 (WebGL 2) have in common.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
// Only for glDrawBuffer, which the page supplies.
#include <GL/gl.h>
#else
#define GLEW_NO_GLU
#include <GL/glew.h>
#endif

#include <stdbool.h>

// Fetches the functions from the driver, once there is a context. False if it lacks OpenGL 3.3.
// window_open does this.
bool gl_load(void);
