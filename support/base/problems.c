#include "base/problems.h"

#include <stdarg.h>
#include <stdio.h>

bool problems_fail(Problems *problems, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problems->error, PROBLEM_LENGTH, format, arguments);
    va_end(arguments);
    return false;
}

void problems_warn(Problems *problems, const char *format, ...)
{
    if (problems->warning_count == PROBLEMS_MAX_WARNINGS) {
        problems->warnings_dropped++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problems->warnings[problems->warning_count++], PROBLEM_LENGTH, format, arguments);
    va_end(arguments);
}
