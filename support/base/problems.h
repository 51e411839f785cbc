// problems.h: what went wrong with a user's input, carried back to whoever can show it.
#pragma once

#include <stdbool.h>

// Lets the compiler check a printf-style format against its arguments.
#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(__printf__, format_index, format_index + 1)))

enum { PROBLEM_LENGTH = 1024, PROBLEMS_MAX_WARNINGS = 16 };

// Start from {0}. A message about a file reads "FILE:LINE: cause".
typedef struct {
    char error[PROBLEM_LENGTH]; // Empty unless the job failed.
    char warnings[PROBLEMS_MAX_WARNINGS][PROBLEM_LENGTH];
    int warning_count;
    int warnings_dropped; // Those that came after the array was full.
} Problems;

// Sets the error. Returns false, so that a reader can say `return problems_fail(...)`.
PRINTF_LIKE(2) bool problems_fail(Problems *problems, const char *format, ...);

// Notes something that the user should know but that does not stop the job.
PRINTF_LIKE(2) void problems_warn(Problems *problems, const char *format, ...);
