#include "io/platform.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#else
#define emscripten_run_script(script) (void)(script)
#endif

void platform_press(PageButton button)
{
    emscripten_run_script(button == PAGE_OPEN ? "picker.click()" : "copyLink()");
}

// Software GL allocates and frees megabytes in every frame. glibc would hand them back to the
// system each time, and taking them again costs an eighth of the frame.
void platform_keep_freed_memory(void)
{
#ifdef __GLIBC__
    enum { KEPT_BYTES = 32 * 1024 * 1024 };
    mallopt(M_MMAP_THRESHOLD, KEPT_BYTES);
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
#endif
}

static volatile sig_atomic_t interruption;

static void note_interruption(int number)
{
    interruption = number;
#ifndef _WIN32
    alarm(3); // Ends a lab that is stuck in a loop, and so would never look.
#endif
}

void platform_catch_interrupts(void)
{
    signal(SIGINT, note_interruption);
    signal(SIGTERM, note_interruption);
#ifdef SIGHUP
    if (signal(SIGHUP, note_interruption) == SIG_IGN) // As under nohup.
        signal(SIGHUP, SIG_IGN);
#endif
}

int platform_interrupted(void)
{
    return interruption ? 128 + interruption : 0;
}

#ifdef _WIN32

#include <direct.h>
#include <windows.h>

double platform_clock_s(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return (double)count.QuadPart / (double)per_second.QuadPart;
}

bool platform_make_folder(const char *path)
{
    return _mkdir(path) == 0 || errno == EEXIST;
}

// Its stat() counts whole seconds, and would miss a second save within one.
uint64_t platform_file_stamp(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA status;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &status))
        return 0;
    FILETIME changed = status.ftLastWriteTime;
    return ((uint64_t)changed.dwHighDateTime << 32 | changed.dwLowDateTime) * 31 +
           status.nFileSizeLow;
}

#else

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

double platform_clock_s(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool platform_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

uint64_t platform_file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    uint64_t changed_ns = (uint64_t)status.st_mtim.tv_sec * 1000000000U + status.st_mtim.tv_nsec;
    return changed_ns * 31 + (uint64_t)status.st_size;
}

#endif
