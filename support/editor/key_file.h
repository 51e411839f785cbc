// key_file.h: a key table that is kept in step with its file.
//
// The file's text is the master copy. Whatever is played has been read from that text, and a change
// is made by saving a new one.
#pragma once

#include "io/key_table.h"

#include <stdint.h>

// Set `path`, and leave the rest 0.
typedef struct {
    char *path;
    char *text; // Every byte of the last good version. NULL while there is no file.
    KeyTable table;

    uint64_t stamp; // Of the file, when it was last read or saved.
    bool bad;       // What is there now cannot be read, and so must not be saved over.
} KeyFile;

// Whether something else has changed the file, made it or removed it.
bool key_file_is_stale(const KeyFile *file);

// If this fails, the last good version stays. A file that is missing, or holds only comments, has
// no keys.
bool key_file_read(KeyFile *file, Problems *problems);

// Saves a text whole and takes its keys, or else changes nothing. NULL removes the file.
bool key_file_save(KeyFile *file, const char *text, Problems *problems);
