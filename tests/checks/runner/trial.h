// trial.h: running one exercise's check, and saying why it failed if it did.
#pragma once

#include "../verdict.h"
#include "about.h"

enum { TRIAL_OUTPUT_LENGTH = 800 };

// From best to worst. FURTHER is a failure in the grader's cases alone.
typedef enum { PASSED, NOT_RUN, FURTHER, FAILED } Status;

typedef struct {
    char name[VERDICT_NAME_LENGTH]; // Empty if the check has no parts.
    Status status;
    bool stopped; // It crashed or hung, so a debugger would help.
    Verdict verdict;
    char output[TRIAL_OUTPUT_LENGTH]; // The start of what the exercise printed.
} Part;

typedef struct {
    About about;
    bool in_a_hurry; // A student is waiting, and memory is not limited as it is in grading.
    int line;        // Where the exercise is in its file.
    bool open;       // It is optional, still has its TODO, and holds no part.
    bool unguarded;  // The check ran without sanitizers.
    Status status;   // That of its worst part.
    int part_count, parts_held;
    Part parts[VERDICT_PARTS];
} Trial;

// Fills in the rest from the first two. The check's program is in the folder `programs`, and the
// exercise's file is under the folder `sources`.
void trial_run(Trial *trial, const char *programs, const char *sources);
