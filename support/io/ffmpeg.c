#include "io/ffmpeg.h"

#include <assert.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 80 };

// Through a narrow pipe, each frame would keep both programs waiting for each other.
enum { PIPE_BYTES = 1 << 20 };

// Each `launch` starts ffmpeg with one end of a new pipe as its `stream`, and returns the other
// end, or -1.
#if defined(__EMSCRIPTEN__)

static int launch(const char **argv, int stream, intptr_t *process)
{
    (void)argv, (void)stream, (void)process;
    return -1;
}

static bool succeeds(intptr_t process)
{
    (void)process;
    return false;
}

static bool is_rationed(void)
{
    return true;
}

#elif defined(_WIN32)

#include <io.h>
#include <process.h>

static int launch(const char **argv, int stream, intptr_t *process)
{
    // Windows joins the arguments with spaces. No file's name can have a quotation mark there.
    static char quoted[MAX_ARGUMENTS][sizeof(FfmpegName) + 2];
    for (int i = 0; argv[i]; i++) {
        snprintf(quoted[i], sizeof quoted[i], "\"%s\"", argv[i]);
        argv[i] = quoted[i];
    }
    int ends[2];
    if (_pipe(ends, PIPE_BYTES, _O_BINARY | _O_NOINHERIT) != 0)
        return -1;
    fflush(stdout);
    int own = _dup(stream);
    _dup2(ends[stream], stream);
    *process = _spawnvp(_P_NOWAIT, "ffmpeg", argv);
    _dup2(own, stream);
    _close(own);
    _close(ends[stream]);
    if (*process != -1)
        return ends[1 - stream];
    _close(ends[1 - stream]);
    return -1;
}

static bool succeeds(intptr_t process)
{
    int status = 0;
    return _cwait(&status, process, _WAIT_CHILD) != -1 && status == 0;
}

static bool is_rationed(void)
{
    return false;
}

#else

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

extern char **environ;

static int launch(const char **argv, int stream, intptr_t *process)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
#ifdef __linux__
    enum { SET_PIPE_SIZE = 1031 }; // F_SETPIPE_SZ, which the headers hide from a POSIX program.
    fcntl(ends[0], SET_PIPE_SIZE, PIPE_BYTES);
#endif
    signal(SIGPIPE, SIG_IGN); // If ffmpeg gives up, a write fails and we go on.
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addclose(&actions, ends[1 - stream]);
    posix_spawn_file_actions_adddup2(&actions, ends[stream], stream);
    pid_t child = 0;
    int error = posix_spawnp(&child, "ffmpeg", &actions, NULL, (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    *process = child;
    close(ends[stream]);
    if (!error)
        return ends[1 - stream];
    close(ends[1 - stream]);
    return -1;
}

static bool succeeds(intptr_t process)
{
    int status = 0;
    return waitpid((pid_t)process, &status, 0) > 0 && status == 0;
}

static bool is_rationed(void)
{
    struct rlimit memory;
    return getrlimit(RLIMIT_AS, &memory) != 0 || memory.rlim_cur != RLIM_INFINITY;
}

#endif

static bool missing;

bool ffmpeg_start(Ffmpeg *ffmpeg, const char *const *arguments, FfmpegPipe way)
{
    const char *argv[MAX_ARGUMENTS] = {"ffmpeg", "-nostdin"};
    for (int count = 2; *arguments; count++) {
        assert(count + 1 < MAX_ARGUMENTS);
        argv[count] = *arguments++;
    }
    bool writing = way == FFMPEG_WRITE_TO;
    int end = launch(argv, writing ? STDIN_FILENO : STDOUT_FILENO, &ffmpeg->process);
    ffmpeg->pipe = end < 0 ? NULL : fdopen(end, writing ? "wb" : "rb");
    missing = !ffmpeg->pipe;
    return !missing;
}

bool ffmpeg_was_missing(void)
{
    return missing;
}

bool ffmpeg_finish(Ffmpeg *ffmpeg)
{
    fclose(ffmpeg->pipe);
    return succeeds(ffmpeg->process);
}

FfmpegName ffmpeg_name(const char *path)
{
    FfmpegName name;
    snprintf(name.text, sizeof name.text, "file:%s", path);
    return name;
}

const char *ffmpeg_threads(void)
{
    return is_rationed() ? "2" : "0";
}
