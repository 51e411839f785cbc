// Arrays that end at a page which no program may touch, for where AddressSanitizer does not run.
#define _DEFAULT_SOURCE // For MAP_ANONYMOUS.
#include "check.h"

#include <stdlib.h>
#include <string.h>

#if defined(CHECK_SANITIZED) || defined(__EMSCRIPTEN__)

enum { MARGIN = 0 }; // The sanitizer watches both ends of a block. A browser has no pages to bar.

static char *reserve(size_t bytes)
{
    return memory_new(bytes, 1);
}

static void release(char *start, size_t bytes)
{
    (void)bytes;
    free(start);
}

#else

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

// Before the array comes a margin of bytes that read as NaN or -1, and must stay as they are.
enum { MARGIN = 256, PAGE = 65536 }; // A multiple of every system's page.

static size_t whole_pages(size_t bytes)
{
    return (bytes + PAGE - 1) / PAGE * PAGE;
}

static char *reserve(size_t bytes)
{
    size_t open = whole_pages(bytes);
#ifdef _WIN32
    char *pages = VirtualAlloc(NULL, open + PAGE, MEM_RESERVE, PAGE_NOACCESS);
    VirtualAlloc(pages, open, MEM_COMMIT, PAGE_READWRITE);
#else
    char *pages = mmap(NULL, open + PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages, open, PROT_READ | PROT_WRITE);
#endif
    return pages + open - bytes;
}

static void release(char *start, size_t bytes)
{
    char *pages = start + bytes - whole_pages(bytes);
#ifdef _WIN32
    VirtualFree(pages, 0, MEM_RELEASE);
#else
    munmap(pages, whole_pages(bytes) + PAGE);
#endif
}

#endif

enum { MAX_FENCED = 8, MARGIN_BYTE = 0xFF };

static struct {
    void *original;
    char *start;
    size_t bytes;
} fenced[MAX_FENCED];
static int fenced_count;

void *fence_in(const void *items, size_t bytes)
{
    if (fenced_count == MAX_FENCED)
        fail_check("the check has fenced more than %d arrays at once", MAX_FENCED);
    char *start = reserve(MARGIN + bytes);
    for (int i = 0; i < MARGIN; i++)
        start[i] = (char)MARGIN_BYTE;
    fenced[fenced_count].original = (void *)items;
    fenced[fenced_count].start = start;
    fenced[fenced_count++].bytes = bytes;
    return memcpy(start + MARGIN, items, bytes);
}

void fence_off(void)
{
    for (; fenced_count > 0; fenced_count--) {
        void *original = fenced[fenced_count - 1].original;
        char *start = fenced[fenced_count - 1].start;
        size_t bytes = fenced[fenced_count - 1].bytes;
        for (int i = 0; i < MARGIN; i++) {
            if (start[i] != (char)MARGIN_BYTE)
                fail_check("it wrote outside an array, before its start");
        }
        if (memcmp(original, start + MARGIN, bytes) != 0) // One that is unchanged may be const.
            memcpy(original, start + MARGIN, bytes);
        release(start, MARGIN + bytes);
    }
}
