// Linking this gives the JavaScript that runs every program of the workbench. It names the
// functions that are written in JavaScript, or that call one which is: OpenGL, files, clocks and
// endings.
#include <GLES3/gl3.h>
#include <assert.h>
#include <dirent.h>
#include <emscripten/emscripten.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

typedef void (*Function)(void);

// clang-format off
static const Function FUNCTIONS[] = {
#if __has_include("gl_names.h") // parts.mk writes it.
#include "gl_names.h"
#endif
    (Function)fopen, (Function)freopen, (Function)fdopen, (Function)tmpfile, (Function)printf,
    (Function)scanf, (Function)remove, (Function)rename, (Function)open, (Function)read,
    (Function)fcntl, (Function)fsync, (Function)ftruncate, (Function)isatty, (Function)access,
    (Function)stat, (Function)fstat, (Function)lstat, (Function)chmod, (Function)fchmod,
    (Function)mkdir, (Function)rmdir, (Function)unlink, (Function)opendir, (Function)readdir,
    (Function)getcwd, (Function)chdir, (Function)realpath, (Function)readlink, (Function)dup2,
    (Function)pipe, (Function)getpid,

    (Function)time, (Function)clock, (Function)clock_gettime, (Function)gettimeofday,
    (Function)timespec_get, (Function)difftime, (Function)localtime, (Function)gmtime,
    (Function)mktime, (Function)strftime, (Function)nanosleep, (Function)usleep,

    (Function)exit, (Function)_Exit, (Function)abort, (Function)__assert_fail, (Function)signal,
    (Function)raise, (Function)alarm, (Function)getenv, (Function)malloc, (Function)memcpy,
    (Function)system, (Function)popen, (Function)emscripten_run_script,
};
// clang-format on

int main(int argc, char **argv)
{
    (void)argv;
    FUNCTIONS[argc]();
    return 0;
}
