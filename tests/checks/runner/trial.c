#include "trial.h"

#include "base/memory.h"
#include "crash.h"
#include "io/file.h"
#include "process.h"
#include "source.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#define PROGRAM_EXTENSION ".exe"
#else
#define PROGRAM_EXTENSION ""
#endif

enum { PART_SECONDS = 5, PLAIN_PART_SECONDS = 30 };

static bool is_plain(const About *about)
{
    return strstr(about->file, "/plain.c");
}

static void explain(Verdict *verdict, const char *what, const char *mistake)
{
    snprintf(verdict->difference, sizeof verdict->difference, "%.500s", what);
    snprintf(verdict->mistake, sizeof verdict->mistake, "%s", mistake);
}

// Finds the exercise in its file. False if it takes a ready-made answer.
static bool inspect_source(Trial *trial, const char *sources)
{
    char path[2 * FILE_PATH_LENGTH], what[VERDICT_TEXT_LENGTH];
    snprintf(path, sizeof path, "%s/%s", sources, trial->about.file);
    Verdict *verdict = &trial->parts[0].verdict;
    Problems problems = {0};
    char *source = file_read_text(path, &problems);
    if (!source) {
        explain(verdict, problems.error, "The exercise's file could not be read.");
        return false;
    }
    trial->line = source_line_of(source, trial->about.id);
    Call call = source_find_call(source, trial->about.id, trial->about.forbids);
    snprintf(what, sizeof what, "TODO %s", trial->about.id);
    trial->open = trial->about.optional && strstr(source, what);
    free(source);
    if (call.line) {
        snprintf(what, sizeof what, "line %d calls %s", call.line, call.name);
        explain(verdict, what, "That is the ready-made answer: write it out yourself.");
    }
    return !call.line;
}

static size_t read_start(const char *path, void *bytes, size_t size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return 0;
    size_t count = fread(bytes, 1, size, file);
    fclose(file);
    return count;
}

// The code under test had the chance to overwrite any of it.
static void make_safe(Verdict *verdict)
{
    size_t last = VERDICT_TEXT_LENGTH - 1;
    verdict->given[last] = verdict->difference[last] = '\0';
    verdict->mistake[last] = verdict->advice[last] = '\0';
    for (int i = 0; i < VERDICT_PARTS; i++)
        verdict->parts[i][VERDICT_NAME_LENGTH - 1] = '\0';
    if (verdict->part_count < 0 || verdict->part_count > VERDICT_PARTS)
        verdict->part_count = 0;
}

// The files through which one part's process and the runner talk.
typedef struct {
    char verdict[FILE_PATH_LENGTH], output[FILE_PATH_LENGTH];
} Paths;

static Part read_part(const About *about, const Paths *paths, Ending ending, unsigned long password)
{
    Part part = {0};
    Verdict *verdict = &part.verdict;
    char *output = memory_new(PROCESS_OUTPUT_BYTES + 1, 1);
    read_start(paths->verdict, verdict, sizeof *verdict);
    read_start(paths->output, output, PROCESS_OUTPUT_BYTES);
    remove(paths->verdict);
    remove(paths->output);

    make_safe(verdict);
    bool finished = ending == ENDED_BY_ITSELF && verdict->finished && verdict->password == password;
    part.stopped = !finished && !verdict->failed && !verdict->not_run;
    if (part.stopped)
        crash_explain(verdict, ending, output, about->file);
    if (verdict->not_run)
        part.status = NOT_RUN;
    else if (part.stopped || verdict->failed)
        part.status = verdict->further ? FURTHER : FAILED;
    snprintf(part.output, sizeof part.output, "%.*s", TRIAL_OUTPUT_LENGTH - 1, output);
    free(output);
    return part;
}

// Runs `count` parts at once, from the one numbered `first`.
static void run_parts(const About *about, const char *programs, int first, int count, Part *parts)
{
    char program[FILE_PATH_LENGTH];
    snprintf(program, sizeof program, "%s/check_%s" PROGRAM_EXTENSION, programs, about->id);
    Paths paths[PROCESS_MAX_JOBS];
    Job jobs[PROCESS_MAX_JOBS];
    unsigned long password = ((unsigned long)(uintptr_t)jobs ^ (unsigned long)time(NULL)) | 1;
    for (int i = 0; i < count; i++) {
        snprintf(paths[i].verdict, FILE_PATH_LENGTH, "%s/%s-%d.verdict", programs, about->id, i);
        snprintf(paths[i].output, FILE_PATH_LENGTH, "%s/%s-%d.output", programs, about->id, i);
        jobs[i] = (Job){.argument = paths[i].verdict, .output_path = paths[i].output};
        FILE *file = fopen(paths[i].verdict, "wb");
        if (file) {
            Verdict order = {.password = password, .chosen_part = first + i};
            fwrite(&order, sizeof order, 1, file);
            fclose(file);
        }
    }
    process_run(program, jobs, count, is_plain(about) ? PLAIN_PART_SECONDS : PART_SECONDS);
    for (int i = 0; i < count; i++)
        parts[i] = read_part(about, &paths[i], jobs[i].ending, password);
}

void trial_run(Trial *trial, const char *programs, const char *sources)
{
    trial->part_count = 1;
    trial->status = trial->parts[0].status = FAILED;
    if (!inspect_source(trial, sources))
        return;
    run_parts(&trial->about, programs, 0, 1, trial->parts);
    Part listing = trial->parts[0];
    trial->unguarded = !listing.verdict.sanitized && !listing.stopped;
    int count = listing.status == PASSED ? listing.verdict.part_count : 0;

    // Most of a part's time is the start of its process, so a student's parts run side by side.
    int at_once = trial->in_a_hurry ? count : 1;
    for (int i = 0; i < count; i += at_once)
        run_parts(&trial->about, programs, i + 1, at_once, &trial->parts[i]);
    for (int i = 0; i < count; i++) {
        memcpy(trial->parts[i].name, listing.verdict.parts[i], VERDICT_NAME_LENGTH);
        trial->part_count = i + 1;
    }
    trial->status = PASSED;
    for (int i = 0; i < trial->part_count; i++) {
        Status status = trial->parts[i].status;
        trial->parts_held += status == PASSED;
        trial->status = status > trial->status ? status : trial->status;
    }
    trial->open = trial->open && trial->parts_held == 0;
}
