#include "io/reload.h"

#include "base/memory.h"
#include "io/file.h"
#include "io/platform.h"

#include <string.h>

typedef struct {
    char *path;
    uint64_t read; // The file's stamp when it was last read,
    uint64_t seen; // and when it was last looked at.
} Followed;

static struct {
    Followed *files;
    int count, capacity;
} followed;

void reload_follow(const char *path)
{
    for (int i = 0; i < followed.count; i++)
        if (strcmp(followed.files[i].path, path) == 0)
            return;
    followed.files =
        memory_grow(followed.files, &followed.capacity, followed.count + 1, sizeof(Followed));
    uint64_t stamp = platform_file_stamp(path);
    followed.files[followed.count++] = (Followed){memory_copy_text(path), stamp, stamp};
}

bool reload_due(void)
{
    bool due = false;
    for (int i = 0; i < followed.count; i++) {
        Followed *file = &followed.files[i];
        uint64_t stamp = platform_file_stamp(file->path);
        // A file that is still changing is still being saved.
        if (stamp == file->seen && stamp != file->read) {
            file->read = stamp;
            due = true;
        }
        file->seen = stamp;
    }
    return due;
}

bool reload_follows(const char *path)
{
    for (int i = 0; i < followed.count; i++)
        if (file_is_same(followed.files[i].path, path))
            return true;
    return false;
}
