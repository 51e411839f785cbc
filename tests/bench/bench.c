#include "bench.h"

#include "io/platform.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_ROUNDS = 15, MAX_ROUNDS = 1001 };

static double time_once(Round *round, void *context, double (*clock_s)(void))
{
    clock_s = clock_s ? clock_s : platform_clock_s;
    double start_s = clock_s();
    round(context);
    return clock_s() - start_s;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times_s, int count)
{
    qsort(times_s, (size_t)count, sizeof *times_s, compare);
    return times_s[count / 2];
}

static int rounds_or_default(int rounds)
{
    return rounds <= 0 ? DEFAULT_ROUNDS : rounds < MAX_ROUNDS ? rounds : MAX_ROUNDS;
}

double bench_median_s(Round *round, void *context, int rounds)
{
    double times_s[MAX_ROUNDS];
    rounds = rounds_or_default(rounds);
    round(context);
    for (int i = 0; i < rounds; i++)
        times_s[i] = time_once(round, context, NULL);
    return median(times_s, rounds);
}

static double in_units(Race race, double time_s)
{
    return race.is_rate ? race.per_second / time_s : race.per_second * time_s;
}

void bench_race(Race race)
{
    double ours[MAX_ROUNDS];
    double peer[MAX_ROUNDS];
    int rounds = rounds_or_default(race.rounds);
    race.ours(race.context);
    race.peer(race.context);
    for (int i = 0; i < rounds; i++) {
        ours[i] = time_once(race.ours, race.context, race.clock_s);
        peer[i] = time_once(race.peer, race.context, race.clock_s);
    }
    double ours_s = median(ours, rounds);
    double peer_s = median(peer, rounds);
    printf("%s,%.4g,%.4g,%s,%.2f\n", race.job, in_units(race, ours_s), in_units(race, peer_s),
           race.unit, peer_s / ours_s);
    fflush(stdout);
}

void bench_agree(bool agreed, const char *format, ...)
{
    if (agreed)
        return;
    va_list arguments;
    va_start(arguments, format);
    fputs("The two sides disagree: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void bench_figure(const char *name, double value, const char *unit)
{
    fprintf(stderr, "%s,%.4g,%s\n", name, value, unit);
}

typedef struct {
    double time_s, megabytes;
} Cost;

double bench_peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static Cost cost_in_new_process(double (*measure)(int scale), int scale)
{
    Cost cost = {0};
    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0) {
        double before = bench_peak_megabytes();
        cost.time_s = measure(scale);
        cost.megabytes = bench_peak_megabytes() - before;
        _exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
    }
    if (child > 0)
        close(ends[1]);
    if (child < 0 || read(ends[0], &cost, sizeof cost) != sizeof cost) {
        fputs("A measurement of growth failed.\n", stderr);
        exit(EXIT_FAILURE);
    }
    close(ends[0]);
    waitpid(child, NULL, 0);
    return cost;
}

static void job_figure(const char *job, const char *part, double value, const char *unit)
{
    char name[128];
    snprintf(name, sizeof name, "%s.%s", job, part);
    bench_figure(name, value, unit);
}

void bench_growth(const char *job, double (*measure)(int scale))
{
    Cost small = cost_in_new_process(measure, 1);
    Cost large = cost_in_new_process(measure, 10);
    job_figure(job, "time_at_10x", large.time_s / small.time_s, "times");
    job_figure(job, "memory", small.megabytes, "MB");
    job_figure(job, "memory_at_10x", large.megabytes, "MB");
}

float bench_random(unsigned *seed)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (float)(*seed >> 8) / (1 << 23) - 1;
}
