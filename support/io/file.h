// file.h: reading and saving whole files.
#pragma once

#include "base/problems.h"

#include <stdio.h>

enum { FILE_PATH_LENGTH = 1024 };

// All the bytes of a file, followed by a zero byte; the caller frees them. NULL if the file cannot
// be read or is over LIMIT_FILE_BYTES.
char *file_read(const char *path, size_t *size, Problems *problems);

// The same for plain text. A UTF-8 byte-order mark is dropped. UTF-16, a workbook or any other
// binary file is refused, with how to save it instead.
char *file_read_text(const char *path, Problems *problems);

// A file being saved. It is written under a temporary name and renamed when it is whole, so a
// failure never harms the file that was there.
typedef struct {
    FILE *stream;
    char path[FILE_PATH_LENGTH];
    char temporary[FILE_PATH_LENGTH + 8];
} Saving;

bool file_save_begin(Saving *saving, const char *path, Problems *problems);
bool file_save_end(Saving *saving, Problems *problems);
void file_save_cancel(Saving *saving);

// Renames a file, in place of any that has the new name.
bool file_replace(const char *from, const char *to);

// Whether a file that starts with `signature` could be saved there: the folder takes it, and what
// it would replace is empty or starts the same way. `kind` is for the error: "a replay".
bool file_can_save(const char *path, const char *signature, const char *kind, Problems *problems);

// Whether both paths lead to one file that exists.
bool file_is_same(const char *a, const char *b);

// The first of STEM.EXTENSION, STEM-2.EXTENSION, ... that does not exist.
void file_unused_name(const char *stem, const char *extension, char path[FILE_PATH_LENGTH]);

// Whether the path ends in one of `extensions` (".csv .tsv"), in any letter case.
bool file_has_extension(const char *path, const char *extensions);

// The part of the path after its last folder.
const char *file_name(const char *path);
