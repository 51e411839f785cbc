// window.h: a GLUT window with OpenGL 3.3 core, on any system.
//
// A browser's GLUT and Apple's lack freeglut's additions, so only window.c may use those.
#pragma once

#include "gl/gl.h"

#if defined(__EMSCRIPTEN__)
#include <GL/glut.h>
#elif defined(__APPLE__)
#include <GLUT/glut.h>
#else
#include <GL/freeglut.h>
#endif

#include <stdbool.h>

// Starts GLUT and opens a double-buffered window with a depth buffer. If it cannot, it says what to
// do and ends the program.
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

// Whether it is worth trying to open one.
bool window_possible(void);

// The rest is about the GL context, which may also come without a window.

typedef enum { CONTEXT_NO_DISPLAY, CONTEXT_NO_DRIVER, CONTEXT_TOO_OLD } ContextFault;

// Prints the cause and what to do about it; and the same, ending the program.
void context_explain(ContextFault fault);
_Noreturn void context_give_up(ContextFault fault);

// Call once a context is current. After that, GL is ready.
void context_load(void);
bool context_ready(void);

// Whether the processor does the drawing, as in most virtual machines.
bool context_is_software(void);

// Prints the version of OpenGL and the name of the driver.
void context_print(void);
