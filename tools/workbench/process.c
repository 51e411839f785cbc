// The runner's process.h in a page, where checks.js starts a worker for each job.
#include "runner/process.h"

#include <emscripten/emscripten.h>
#include <string.h>
#include <time.h>

enum { MOST_WORDS = 8 };

int main(int argc, char **argv);
int run_runner(char *command);

// The page can wait for an ordinary function, but not for main.
EMSCRIPTEN_KEEPALIVE int run_runner(char *command)
{
    char *words[MOST_WORDS + 1] = {NULL};
    int count = 0;
    for (char *word = strtok(command, " "); word && count < MOST_WORDS; word = strtok(NULL, " "))
        words[count++] = word;
    return main(count, words);
}

// The runner's password comes from the time. With the same one, a verdict can be used again.
time_t time(time_t *now)
{
    (void)now;
    return 0;
}

// clang-format off
EM_JS(void, start_job, (const char *program, const char *argument, const char *output_path,
                        int seconds, int output_bytes), {
    Module.startJob(UTF8ToString(program), UTF8ToString(argument), UTF8ToString(output_path),
                    seconds, output_bytes);
})

// Waits for the oldest job, and gives its Ending.
EM_ASYNC_JS(int, await_job, (void), { return await Module.awaitJob(); })
// clang-format on

void process_run(const char *program, Job *jobs, int count, int seconds)
{
    for (int i = 0; i < count; i++)
        start_job(program, jobs[i].argument, jobs[i].output_path, seconds, PROCESS_OUTPUT_BYTES);
    for (int i = 0; i < count; i++)
        jobs[i].ending = (Ending)await_job();
}
