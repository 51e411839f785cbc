// process.h: running a program that may crash, never end, or print without end.
#pragma once

enum { PROCESS_OUTPUT_BYTES = 4 << 20 };

typedef enum {
    ENDED_BY_ITSELF,
    ENDED_UNSTARTED,
    ENDED_BAD_MEMORY,
    ENDED_BAD_DIVISION,
    ENDED_TRAPPED,
    ENDED_ABORTED,
    ENDED_KILLED,
    ENDED_TOO_SLOW,
    ENDED_TOO_LOUD,
} Ending;

enum { PROCESS_MAX_JOBS = 8 };

typedef struct {
    const char *argument, *output_path; // What it prints goes there.
    Ending ending;
} Job;

// Runs `program argument` for all the jobs at once, within `seconds` and the limit above.
void process_run(const char *program, Job *jobs, int count, int seconds);
