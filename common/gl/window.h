// window.h: a GLUT window with OpenGL 3.3 core, on any system.
//
// Emscripten's GLUT and Apple's lack freeglut's additions, so only window.c may use those.
#pragma once

#include "gl/gl.h"

#if defined(__EMSCRIPTEN__) && !__has_include(<GL/freeglut.h>)
#include <GL/glut.h>
#elif defined(__APPLE__)
#include <GLUT/glut.h>
#else
#include <GL/freeglut.h>
#endif

// On Windows GLUT brings in <windows.h>, which defines away two names that every camera wants.
#ifdef _WIN32
#undef near
#undef far
#endif

#include <stdbool.h>

// Opens a double-buffered window with a depth buffer. It starts GLUT first, unless you have. If it
// cannot, it says why and ends the program. Callbacks, timers and GL calls come after it.
void window_open(const char *title, int width, int height);

// As printf does.
__attribute__((format(__printf__, 1, 2))) void window_set_title(const char *format, ...);

// With two buffers, drawing goes on out of sight, and only a finished frame is swapped onto the
// screen. With one, the screen shows whatever has been drawn so far, finished or not.
typedef enum { BUFFER_DOUBLE, BUFFER_SINGLE } Buffering;
void window_set_buffering(Buffering buffering);

// Ends a frame: swaps the two buffers, or waits until the only one is drawn.
void window_present(void);

// Ends the program as if the user had closed the window.
void window_close(void);

// Whether it is worth trying to open one, and whether that has been done.
bool window_possible(void);
bool window_is_open(void);
