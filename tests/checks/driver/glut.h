// glut.h: the stand-in for GLUT. It keeps what a program asks for, and calls its callbacks.
#pragma once

#include "gl/gl.h"
#include "stand_in.h"

#include "gl/window.h"

// Like a window manager, the check has the last word on the window's size.
enum { FIRST_WIDTH = 320, FIRST_HEIGHT = 200 };

typedef struct {
    bool has_window, has_two_buffers, has_depth;
    int width, height;
    char title[256];
    int title_ms;          // The clock when the title was last set.
    int timer_count;       // Those that are waiting.
    const char *too_early; // A function that was given a callback before there was a window.

    void (*display)(void);
    void (*keyboard)(unsigned char key, int x, int y);
    void (*special)(int key, int x, int y);
    void (*mouse)(int button, int state, int x, int y);
    void (*motion)(int x, int y);
    void (*reshape)(int width, int height);
    void (*idle)(void);

    // The check's own. It runs inside glutMainLoop, so the variables of main live on.
    void (*on_main_loop)(void);
} Glut;

extern Glut glut;

// What the window system sends. The pointer's place is in pixels from the top left.
void glut_send_key(char key);
void glut_send_special(int key);
void glut_send_button(int button, int state, int x, int y);
void glut_send_move(int x, int y);
void glut_send_size(int width, int height);
void glut_send_expose(void);

// One turn of the main loop: the timers that are due, the idle callback, and a frame if one is due.
void glut_turn(void);
