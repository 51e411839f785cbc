#include "io/file.h"

#include "base/limits.h"
#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>
#endif

char *file_read(const char *path, size_t *size, Problems *problems)
{
    struct stat status;
    FILE *stream = NULL;
    if (stat(path, &status) != 0)
        problems_fail(problems, "%s: %s", path, strerror(errno));
    else if (!S_ISREG(status.st_mode))
        problems_fail(problems, "%s: this is a folder or a device, not a file", path);
    else if (status.st_size > LIMIT_FILE_BYTES)
        problems_fail(problems, "%s: over the limit of %d MB a file", path, LIMIT_FILE_BYTES >> 20);
    else if (stream = fopen(path, "rb"), !stream)
        problems_fail(problems, "%s: cannot be read: %s", path, strerror(errno));
    if (!stream)
        return NULL;

    char *bytes = memory_new((size_t)status.st_size + 1, 1);
    *size = fread(bytes, 1, (size_t)status.st_size, stream);
    if (ferror(stream)) {
        problems_fail(problems, "%s: cannot be read: %s", path, strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    fclose(stream);
    return bytes;
}

char *file_read_text(const char *path, Problems *problems)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    size_t size = 0;
    char *text = file_read(path, &size, problems);
    if (!text)
        return NULL;
    if (strlen(text) != size) {
        problems_fail(problems,
                      "%s:1: this is not plain text (UTF-16, or a workbook?). Save it as UTF-8 "
                      "text; in a spreadsheet, as \"CSV UTF-8\"",
                      path);
        free(text);
        return NULL;
    }
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (strncmp(text, BYTE_ORDER_MARK, mark) == 0)
        memmove(text, text + mark, size - mark + 1);
    return text;
}

bool file_save_begin(Saving *saving, const char *path, Problems *problems)
{
    if (snprintf(saving->path, sizeof saving->path, "%s", path) >= FILE_PATH_LENGTH)
        return problems_fail(problems, "cannot save: the path is too long: %s", path);
    snprintf(saving->temporary, sizeof saving->temporary, "%s.part", path);
    saving->stream = fopen(saving->temporary, "wb");
    return saving->stream || problems_fail(problems, "%s: cannot save: %s", path, strerror(errno));
}

bool file_replace(const char *from, const char *to)
{
#ifdef _WIN32
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING); // Its rename() will not replace.
#else
    return rename(from, to) == 0;
#endif
}

bool file_save_end(Saving *saving, Problems *problems)
{
    bool written = !ferror(saving->stream);
    bool closed = fclose(saving->stream) == 0;
    if (written && closed && file_replace(saving->temporary, saving->path))
        return true;
    problems_fail(problems, "%s: cannot save: %s", saving->path, strerror(errno));
    remove(saving->temporary);
    return false;
}

void file_save_cancel(Saving *saving)
{
    fclose(saving->stream);
    remove(saving->temporary);
}

bool file_can_save(const char *path, const char *signature, const char *kind, Problems *problems)
{
    FILE *old = fopen(path, "rb");
    if (old) {
        char start[64] = "";
        size_t count = fread(start, 1, sizeof start - 1, old);
        const char *found = strstr(start, signature);
        bool alike = !ferror(old) && (count == 0 || (found && found - start <= 3)); // After a mark.
        fclose(old);
        if (!alike)
            return problems_fail(problems, "%s: cannot save: this is not %s, and is left as it is",
                                 path, kind);
    }
    Saving trial;
    if (!file_save_begin(&trial, path, problems))
        return false;
    file_save_cancel(&trial);
    return true;
}

// Windows gives every file the number 0.
bool file_is_same(const char *a, const char *b)
{
    struct stat one, other;
    return stat(a, &one) == 0 && stat(b, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino &&
           (one.st_ino != 0 || strcasecmp(file_name(a), file_name(b)) == 0) &&
           one.st_size == other.st_size && one.st_mtime == other.st_mtime;
}

void file_unused_name(const char *stem, const char *extension, char path[FILE_PATH_LENGTH])
{
    struct stat status;
    snprintf(path, FILE_PATH_LENGTH, "%s.%s", stem, extension);
    for (int number = 2; stat(path, &status) == 0; number++)
        snprintf(path, FILE_PATH_LENGTH, "%s-%d.%s", stem, number, extension);
}

bool file_has_extension(const char *path, const char *extensions)
{
    const char *own = strrchr(file_name(path), '.');
    for (const char *at = strchr(extensions, '.'); own && at; at = strchr(at + 1, '.')) {
        size_t length = strcspn(at, " ");
        if (strlen(own) == length && strncasecmp(own, at, length) == 0)
            return true;
    }
    return false;
}

const char *file_name(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\')
            name = at + 1;
    return name;
}
