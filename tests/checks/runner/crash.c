#include "crash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *what, *advice;
} ENDINGS[] = {
    [ENDED_BY_ITSELF] = {"the program ended before the check did", "Look for a call of exit()."},
    [ENDED_UNSTARTED] = {"the check's program could not be started", "Has it been built?"},
    [ENDED_BAD_MEMORY] =
        {"it crashed", "Look for a null pointer, an index outside an array or endless recursion."},
    [ENDED_BAD_DIVISION] = {"it crashed", "Look for an integer that is divided by zero."},
    [ENDED_TRAPPED] = {"it did something that C leaves undefined",
                       "Look for an index outside an array, a null pointer, an integer that grows "
                       "too large or is divided by zero, or a NaN that is turned into an integer."},
    [ENDED_ABORTED] = {"it aborted", "Look for a failed assert, or memory that was overwritten."},
    [ENDED_KILLED] = {"it crashed", "Look for a null pointer, or memory that grows without end."},
    [ENDED_TOO_SLOW] = {"it ran out of time", "Look for a loop that is endless or very long."},
    [ENDED_TOO_LOUD] = {"it printed megabytes of output", "Look for a printf in an endless loop."},
};

// Words of a sanitizer's report, and what they mean. The first that is found counts.
static const struct {
    const char *words, *cause;
} FINDINGS[] = {
    {"stack-overflow", "The stack ran out: calls went too deep, or a local array is too large."},
    {"null pointer", "It used a null pointer."},
    {"zero page", "It used a null pointer."},
    {"use-after-", "It used memory that had been freed, or a variable that no longer exists."},
    {"WRITE of size", "It wrote outside an array."},
    {"READ of size", "It read outside an array."},
    {"out of bounds", "It used an index outside an array."},
    {"representable values", "It turned a number into an integer type that cannot hold it."},
    {"integer overflow", "An integer grew too large for its type."},
    {"division by zero", "It divided an integer by zero."},
    {"SEGV", "It used an address that is not its own."},
    {"rss limit", "It took more than a gigabyte of memory."},
    {"allocation size", "It asked for an enormous amount of memory."},
};

static char *line_start(char *text, char *place)
{
    while (place > text && place[-1] != '\n')
        place--;
    return place;
}

static char *find_report(char *output)
{
    char *found = strstr(output, ": runtime error: ");
    found = found ? found : strstr(output, "AddressSanitizer");
    if (!found)
        return NULL;
    char *rule = strstr(output, "================");
    return rule && rule < found ? rule : line_start(output, found);
}

void crash_explain(Verdict *verdict, Ending ending, char *output, const char *file)
{
    snprintf(verdict->difference, VERDICT_TEXT_LENGTH, "%s", ENDINGS[ending].what);
    char tip[VERDICT_TEXT_LENGTH] = ""; // The check's own, for an exercise that is slow.
    if (ending == ENDED_TOO_SLOW && verdict->advice[0])
        snprintf(tip, sizeof tip, " %.400s", verdict->advice);
    snprintf(verdict->advice, VERDICT_TEXT_LENGTH, "%s%.401s", ENDINGS[ending].advice, tip);
    char *report = find_report(output);
    if (!report)
        return;
    char *after_stack = strstr(report, "\n\n"); // What follows is where the memory came from.
    if (after_stack)
        *after_stack = '\0';

    const char *what = strstr(report, "ABRT") ? "it aborted" : "it crashed";
    const char *place = strstr(report, file);
    long line =
        place && place[strlen(file)] == ':' ? strtol(place + strlen(file) + 1, NULL, 10) : 0;
    snprintf(verdict->difference, VERDICT_TEXT_LENGTH, line ? "%s at %.400s:%ld" : "%s", what, file,
             line);
    for (size_t i = 0; i < sizeof FINDINGS / sizeof *FINDINGS && !verdict->mistake[0]; i++) {
        if (strstr(report, FINDINGS[i].words)) {
            snprintf(verdict->mistake, VERDICT_TEXT_LENGTH, "%s", FINDINGS[i].cause);
            verdict->advice[0] = '\0';
        }
    }
    *report = '\0';
}
