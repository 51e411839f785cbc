// watch.h: what a checked program has done with OpenGL.
//
// An error of OpenGL's, or a shader that does not build, fails the check at once.
#pragma once

#include "drawing.h"
#include "gl/gl.h"

typedef struct {
    Drawing drawing;
    bool colour_cleared, depth_cleared;
    bool depth_clear_masked; // glClear was asked for the depth while the depth mask was off.
    bool cleared_late;       // Something was drawn before the clear.
} FrameLog;

typedef struct {
    const char *name, *file;
    int line;
    bool own; // The program made it itself, and not through common/gl.
} Call;

typedef struct {
    Call call; // The latest.
    FrameLog shown;
    int frames;  // How many have been shown.
    bool unseen; // While this is set, nobody looks at the frames, so they are not drawn.
    bool has_glew;
    int buffer_changes; // From drawing in the back to drawing in the front, or the other way.

    // Called before each draw call of the program's own.
    void (*on_own_draw)(GLenum mode, int first, int count);
} Watch;

extern Watch watched;

// Calls the program's display callback, which must show one frame.
void watch_display(void (*display)(void));
void watch_swap(void);

// Fails the check if OpenGL has refused the latest call.
void watch_for_error(void);

// The latest call, as "glClear on line 12", until the next use of this function.
const char *watch_call_in_words(void);

// One whole number of GL's state.
int watch_state(GLenum what);
