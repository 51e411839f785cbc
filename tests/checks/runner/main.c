// The program behind `make check` and `make hint`.
//
//     runner check PROGRAMS SOURCES ID...   runs the checks and reports to the student
//     runner table PROGRAMS SOURCES ID...   the same, as a tab-separated line for each part
//     runner hint ID COUNT                  prints that many hints
//
// It learns of the exercises from about.tsv, which make writes beside it.

#include "trial.h"

#include "base/memory.h"
#include "io/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OUTPUT_LINES = 10, EXIT_USAGE = 2 };

static char *read_table(const char *runner_path)
{
    char path[FILE_PATH_LENGTH];
    int folder_length = (int)(file_name(runner_path) - runner_path);
    snprintf(path, sizeof path, "%.*sabout.tsv", folder_length, runner_path);
    Problems problems = {0};
    char *table = file_read_text(path, &problems);
    if (!table) {
        fprintf(stderr, "%s\n", problems.error);
        exit(EXIT_USAGE);
    }
    return table;
}

static About read_about(const char *table, const char *id)
{
    About about;
    if (!about_find(table, id, &about)) {
        fprintf(stderr, "tests/checks/%s/about.txt: it needs a title: line and a file: line\n", id);
        exit(EXIT_USAGE);
    }
    return about;
}

static int print_hints(const char *table, const char *id, int count)
{
    About about = read_about(table, id);
    count = count < 1 ? 1 : count > ABOUT_HINTS ? ABOUT_HINTS : count;
    printf("Exercise %s: %s, in %s\n", id, about.title, about.file);
    for (int i = 0; i < count; i++)
        printf("\nHint %d of %d: %s\n", i + 1, ABOUT_HINTS, about.hints[i]);
    if (count < ABOUT_HINTS)
        printf("\nStill stuck? Run `make hint EX=%s` again for the next.\n", id);
    return EXIT_SUCCESS;
}

static void print_cell(const char *text)
{
    putchar('\t');
    for (; *text; text++)
        putchar((unsigned char)*text < ' ' ? ' ' : *text);
}

static void print_rows(const Trial *trial)
{
    static const char *const WORDS[] = {
        [PASSED] = "pass", [NOT_RUN] = "not run", [FURTHER] = "further", [FAILED] = "fail"};
    for (const Part *part = trial->parts; part < trial->parts + trial->part_count; part++) {
        printf("%s", trial->about.id);
        print_cell(WORDS[part->status]);
        print_cell(part->verdict.given);
        print_cell(part->verdict.difference);
        print_cell(part->verdict.mistake);
        print_cell(part->verdict.advice);
        print_cell(part->name);
        putchar('\n');
    }
}

static void print_output(const char *output)
{
    for (int i = 0; i < OUTPUT_LINES && *output; i++) {
        int length = (int)strcspn(output, "\n");
        printf("      | %.*s\n", length, output);
        output += length + (output[length] == '\n');
    }
    if (*output)
        printf("      | ...\n");
}

typedef struct {
    const char *table; // The text of about.tsv.
    const char *programs, *sources;
    Trial *trials;
    int count; // Of those that have run.
} Run;

static bool fails(const Run *run, const char *id)
{
    for (int i = 0; i < run->count; i++) {
        if (!strcmp(run->trials[i].about.id, id))
            return run->trials[i].status >= FURTHER;
    }
    Trial trial = {.in_a_hurry = true};
    if (!about_find(run->table, id, &trial.about))
        return false;
    trial_run(&trial, run->programs, run->sources);
    return trial.status >= FURTHER;
}

static long lab_of(const char *id)
{
    return strtol(id, NULL, 10);
}

// Names the exercises that this one builds on and that fail. False if there are none.
static bool print_needs(const Run *run, const About *about)
{
    const char *needs = about->needs;
    char id[16], failing[200] = "";
    int count = 0;
    bool any_earlier = false;
    for (int used; sscanf(needs, "%15s%n", id, &used) == 1; needs += used) {
        if (!fails(run, id))
            continue;
        size_t length = strlen(failing);
        snprintf(failing + length, sizeof failing - length, "%s%s", count > 0 ? ", " : "", id);
        count++;
        any_earlier = any_earlier || lab_of(id) != lab_of(about->id);
    }
    if (count == 1)
        printf("      It needs exercise %s, which fails: mend that first.\n", failing);
    if (count > 1)
        printf("      It needs exercises %s, which fail: mend those first.\n", failing);
    if (any_earlier)
        printf("      Finish an earlier lab's exercise in this kit, or bring yours with `make "
               "carry`. It is not marked again: the grader has it solved.\n");
    return count > 0;
}

static void print_failure(const Part *part, bool with_cause)
{
    const Verdict *verdict = &part->verdict;
    printf("%s%s%s.", verdict->given, verdict->given[0] ? ": " : "", verdict->difference);
    if (with_cause && verdict->mistake[0])
        printf(" %s", verdict->mistake);
    if (with_cause && verdict->advice[0])
        printf("\n           A tip, which may not be the cause: %s", verdict->advice);
    putchar('\n');
}

// Only the first part that fails is explained: the others often fail for the same reason.
static void print_parts(const Run *run, const Trial *trial)
{
    // What looks like this exercise's mistake may come from one that it builds on.
    bool with_cause = !print_needs(run, &trial->about), explained = false;
    for (int i = 0; i < trial->part_count; i++) {
        const Part *part = &trial->parts[i];
        printf("      ");
        if (part->name[0])
            printf("%s %s", part->status == PASSED ? "[ok]" : "[  ]", part->name);
        if (part->status == PASSED || explained) {
            puts(part->status == PASSED ? "" : " (perhaps for the same reason)");
            continue;
        }
        explained = true;
        printf("%s", part->name[0] ? ": " : "");
        print_failure(part, with_cause);
        print_output(part->output);
        if (part->stopped)
            printf("           To see it happen: gdb -ex run -ex bt --args %s/check_%s %d\n",
                   run->programs, trial->about.id, i + 1);
    }
}

static void print_result(const Run *run, const Trial *trial)
{
    const About *about = &trial->about;
    if (trial->status == PASSED) {
        printf("ok    %s %s\n", about->id, about->title);
        print_output(trial->parts[0].output);
    } else if (trial->status == NOT_RUN) {
        const Part *part = trial->parts;
        while (part->status != NOT_RUN)
            part++;
        printf("--    %s %s: not run: %s\n", about->id, about->title, part->verdict.difference);
    } else if (trial->open) {
        printf("open  %s %s: optional, at %s:%d. Delete its TODO to see what fails.\n", about->id,
               about->title, about->file, trial->line);
    } else {
        printf("FAIL  %s %s\n", about->id, about->title);
        print_parts(run, trial);
    }
}

static bool has_failed(const Trial *trial)
{
    return trial->status >= FURTHER && !trial->open;
}

static void print_progress(const Run *run, int failed)
{
    const Trial *next = NULL;
    int passed = 0, not_run = 0, open = 0;
    bool unguarded = false;
    printf("\n[");
    for (const Trial *trial = run->trials; trial < run->trials + run->count; trial++) {
        if (!trial->open)
            putchar(trial->status == PASSED ? '#' : trial->parts_held ? '+' : '.');
        open += trial->open;
        passed += trial->status == PASSED;
        not_run += trial->status == NOT_RUN;
        unguarded = unguarded || trial->unguarded;
        next = next || !has_failed(trial) ? next : trial;
    }
    printf(open ? "] %d of %d, and %d optional\n" : "] %d of %d\n", passed, run->count - open,
           open);
    if (unguarded)
        printf("This compiler has no sanitizers, so a read or write outside an array may pass here "
               "and fail in grading.\n");
    if (next)
        printf("Next: exercise %s at %s:%d. For a hint: make hint EX=%s\n", next->about.id,
               next->about.file, next->line, next->about.id);
    printf(not_run ? "%d passed, %d failed, %d not run\n" : "%d passed, %d failed\n", passed,
           failed, not_run);
}

static int run_checks(Run run, bool as_table, char **ids, int count)
{
    run.trials = memory_new(count, sizeof(Trial));
    int failed = 0;
    for (; run.count < count; run.count++) {
        Trial *trial = &run.trials[run.count];
        trial->about = read_about(run.table, ids[run.count]);
        trial->in_a_hurry = !as_table;
        trial_run(trial, run.programs, run.sources);
        failed += has_failed(trial);
        if (as_table)
            print_rows(trial);
        else
            print_result(&run, trial);
        fflush(stdout);
    }
    if (!as_table)
        print_progress(&run, failed);
    free(run.trials);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    char *table = read_table(argv[0]);
    int status = EXIT_USAGE;
    if (argc == 4 && !strcmp(argv[1], "hint")) {
        status = print_hints(table, argv[2], (int)strtol(argv[3], NULL, 10));
    } else if (argc > 4 && (!strcmp(argv[1], "check") || !strcmp(argv[1], "table"))) {
        Run run = {.table = table, .programs = argv[2], .sources = argv[3]};
        status = run_checks(run, !strcmp(argv[1], "table"), argv + 4, argc - 4);
    } else {
        fprintf(stderr, "No exercise was named. Use `make check` or `make hint EX=1.1`.\n");
    }
    free(table);
    return status;
}
