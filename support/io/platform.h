// platform.h: the little that the kit asks of the operating system and that C does not cover.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __EMSCRIPTEN__
#define IN_BROWSER true
#else
#define IN_BROWSER false
#endif

// Seconds on a clock that never jumps.
double platform_clock_s(void);

// Has the C library keep freed memory for the next frame.
void platform_keep_freed_memory(void);

// From the first call on, Ctrl-C and its kin no longer end the program at once. The second gives
// the exit status to end with if one has come, or else 0.
void platform_catch_interrupts(void);
int platform_interrupted(void);

// Presses the page's button that opens files, or the one that copies a link.
typedef enum { PAGE_OPEN, PAGE_LINK } PageButton;
void platform_press(PageButton button);

// True if the folder is there afterwards.
bool platform_make_folder(const char *path);

// A number that changes when the file does. 0 if there is no such file.
uint64_t platform_file_stamp(const char *path);
