// user.h: doing to a plain.c what its user would, and seeing what it shows.
//
// An input only calls its callback. The program draws when time passes, or on user_expose.
#pragma once

#include "picture.h"

// Runs the program, and calls `trial` once it has drawn its first frame. The check then ends.
_Noreturn void user_run(void (*trial)(void));

void user_keys(const char *keys);
void user_special(int key);

// Presses q. If the program ends, so does the check, which has then passed.
void user_quit(void);

// A GLUT_LEFT_BUTTON, say, goes GLUT_DOWN or GLUT_UP. Places are in pixels from the top left.
void user_button(int button, int state, int x, int y);
void user_move(int x, int y);

// Uncovers the window, so that it must be drawn again at the same moment.
void user_expose(void);
void user_resize(int width, int height);

// Looks away while time passes, on a machine where each turn of the main loop takes `turn_ms`.
void user_wait(int turns, int turn_ms);

// Watches for a moment. Returns whether the program has drawn since the last input, if any.
bool user_look(void);

// What the window shows. It lasts until the next call.
const Picture *user_picture(void);

// The time in the title, or NaN; and what its last digit is worth.
double user_title_time(void);
double user_title_precision(void);
