#include "process.h"

#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>

#ifdef _WIN32

#include <windows.h>

typedef HANDLE Process;

static bool start(const char *program, const char *argument, const char *output_path,
                  Process *process)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE output = CreateFileA(output_path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = output,
                            .hStdError = output};
    char command[2 * MAX_PATH + 8];
    snprintf(command, sizeof command, "\"%s\" \"%s\"", program, argument);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); // A crash opens no dialogue.
    PROCESS_INFORMATION started;
    bool ok = CreateProcessA(program, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &started);
    CloseHandle(output);
    if (ok) {
        CloseHandle(started.hThread);
        *process = started.hProcess;
    }
    return ok;
}

static double now_s(void)
{
    return (double)GetTickCount64() / 1000;
}

// Waits a moment for the process to end.
static bool has_ended(Process process, Ending *ending)
{
    DWORD code = 0;
    if (WaitForSingleObject(process, 2) != WAIT_OBJECT_0)
        return false;
    GetExitCodeProcess(process, &code);
    CloseHandle(process);
    if (code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_STACK_OVERFLOW)
        *ending = ENDED_BAD_MEMORY;
    else if (code == EXCEPTION_INT_DIVIDE_BY_ZERO)
        *ending = ENDED_BAD_DIVISION;
    else if (code == EXCEPTION_ILLEGAL_INSTRUCTION || code == EXCEPTION_BREAKPOINT)
        *ending = ENDED_TRAPPED;
    else
        *ending = code == 3 ? ENDED_ABORTED : code > 255 ? ENDED_KILLED : ENDED_BY_ITSELF;
    return true;
}

static void stop(Process process)
{
    TerminateProcess(process, 1);
    WaitForSingleObject(process, INFINITE);
    CloseHandle(process);
}

#else

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

typedef pid_t Process;

static bool start(const char *program, const char *argument, const char *output_path,
                  Process *process)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output_path,
                                     O_WRONLY | O_CREAT | O_TRUNC, 0644);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    char *arguments[] = {(char *)program, (char *)argument, NULL};
    int error = posix_spawn(process, program, &files, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&files);
    return error == 0;
}

static double now_s(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

// Waits a moment for the process to end.
static bool has_ended(Process process, Ending *ending)
{
    int status = 0;
    nanosleep(&(struct timespec){.tv_nsec = 300000}, NULL);
    if (waitpid(process, &status, WNOHANG) == 0)
        return false;
    int cause = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (cause == SIGSEGV || cause == SIGBUS)
        *ending = ENDED_BAD_MEMORY;
    else if (cause == SIGFPE)
        *ending = ENDED_BAD_DIVISION;
    else if (cause == SIGILL || cause == SIGTRAP)
        *ending = ENDED_TRAPPED;
    else
        *ending = cause == SIGABRT ? ENDED_ABORTED : cause ? ENDED_KILLED : ENDED_BY_ITSELF;
    return true;
}

static void stop(Process process)
{
    kill(process, SIGKILL);
    waitpid(process, NULL, 0);
}

#endif

static bool is_too_loud(const char *output_path)
{
    struct stat file;
    return stat(output_path, &file) == 0 && file.st_size > PROCESS_OUTPUT_BYTES;
}

void process_run(const char *program, Job *jobs, int count, int seconds)
{
    Process processes[PROCESS_MAX_JOBS];
    bool running[PROCESS_MAX_JOBS];
    int left = 0;
    for (int i = 0; i < count; i++) {
        running[i] = start(program, jobs[i].argument, jobs[i].output_path, &processes[i]);
        jobs[i].ending = running[i] ? ENDED_TOO_SLOW : ENDED_UNSTARTED;
        if (running[i])
            left++;
    }
    double deadline_s = now_s() + seconds;
    for (int i = 0; left > 0; i = (i + 1) % count) {
        if (!running[i])
            continue;
        bool ended = has_ended(processes[i], &jobs[i].ending);
        bool too_loud = is_too_loud(jobs[i].output_path);
        if (!ended && !too_loud && now_s() < deadline_s)
            continue;
        if (!ended)
            stop(processes[i]);
        if (too_loud)
            jobs[i].ending = ENDED_TOO_LOUD;
        running[i] = false;
        left--;
    }
}
