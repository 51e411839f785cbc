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

// The files on the command line are followed already. A scene's `open` adds any other that it
// reads, or would read if it were there.
void reload_follow(const char *path);

// Whether a followed file has changed since the last call.
bool reload_due(void);

bool reload_following(void);

// Whether this is one of the followed files, under any name.
bool reload_follows(const char *path);
