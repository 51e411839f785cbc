// fbx_record.h: an FBX file as a tree of records, each with a name, some values and its children.
#pragma once

#include "import/import.h"

#include <stdint.h>

typedef enum { FBX_NUMBER, FBX_TEXT, FBX_ARRAY } FbxValueKind;

// An array stays as the file has it until fbx_array is asked for it.
typedef struct {
    FbxValueKind kind;
    char type;     // Of an array's items: one of "bcilfd" in a binary file, and 0 in a text.
    bool deflated; // Of an array.
    int count;     // Of an array's items.
    int size;      // Of `bytes`.
    char *bytes;   // Of a text, which is followed by a zero byte, or of an array.
    double number;
    int64_t whole; // The same, with all the digits that an id needs.
} FbxValue;

typedef struct FbxRecord {
    const char *name;
    FbxValue *values;
    int value_count;
    struct FbxRecord *first_child, *next;
} FbxRecord;

typedef struct FbxBlock FbxBlock;

// Start from {.import = ...}.
typedef struct {
    Import *import;
    FbxRecord top;
    int version; // 7400 for FBX 7.4.
    bool is_text;

    // Once this is set, the error has been too. Arrays are then empty, so that a reader can go on
    // to a convenient place to stop.
    bool failed;

    FbxBlock *lasting, *scratch;
} FbxFile;

// Sets the error, unless there is one already. Returns false.
PRINTF_LIKE(2) bool fbx_fail(FbxFile *file, const char *format, ...);

// Zeroed room that the file owns, or NULL and a failure if the model may take no more. The first
// lasts as long as the file, and the second until fbx_clear_scratch.
void *fbx_new(FbxFile *file, size_t count, size_t item_size);
void *fbx_new_scratch(FbxFile *file, size_t count, size_t item_size);
void fbx_clear_scratch(FbxFile *file);
void fbx_free(FbxFile *file);

// The first child of that name, or the next sibling of the same name, or NULL. These functions all
// take NULL for a record that is missing.
const FbxRecord *fbx_child(const FbxRecord *record, const char *name);
const FbxRecord *fbx_next_alike(const FbxRecord *record);

// One of a record's values. If it has no such value, these give "", 0 and `otherwise`.
const char *fbx_text(const FbxRecord *record, int index);
int64_t fbx_whole(const FbxRecord *record, int index);
double fbx_number(const FbxRecord *record, int index, double otherwise);

typedef struct {
    const double *items;
    int count;
} FbxArray;

// The numbers of the child of that name, in scratch room. It is empty if there is no such child.
FbxArray fbx_array(FbxFile *file, const FbxRecord *record, const char *name);

// How many there would be, with no work done.
int fbx_array_count(const FbxRecord *record, const char *name);

// Item number `at` as an index below `limit`, or -1 if it is missing or is no such index.
int fbx_index(FbxArray array, int at, int limit);
