#include "import/fbx/fbx_record.h"

#include "base/memory.h"

#include <stb_image.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// A file has very many small records, so room is handed out from blocks.
enum { BLOCK_SIZE = 64 * 1024, ALIGNMENT = 16 };

struct FbxBlock {
    FbxBlock *earlier;
    size_t size, used;
    _Alignas(ALIGNMENT) char bytes[];
};

bool fbx_fail(FbxFile *file, const char *format, ...)
{
    if (file->failed)
        return false;
    file->failed = true;
    char cause[PROBLEM_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return import_fail(file->import, "%s", cause);
}

static void *take_from(FbxFile *file, FbxBlock **blocks, size_t count, size_t item_size)
{
    FbxBlock *block = *blocks;
    double needed = ceil((double)count * (double)item_size / ALIGNMENT) * ALIGNMENT;
    if (!block || needed > (double)(block->size - block->used)) {
        double size = fmax(needed, BLOCK_SIZE);
        if (file->failed || !import_afford(file->import, size)) {
            file->failed = true;
            return NULL;
        }
        block = memory_new(1, sizeof *block + (size_t)size);
        block->earlier = *blocks;
        block->size = (size_t)size;
        *blocks = block;
    }
    void *room = block->bytes + block->used;
    block->used += (size_t)needed;
    return room;
}

static void free_blocks(FbxFile *file, FbxBlock **blocks)
{
    while (*blocks) {
        FbxBlock *block = *blocks;
        *blocks = block->earlier;
        file->import->bytes_taken -= (double)block->size;
        free(block);
    }
}

void *fbx_new(FbxFile *file, size_t count, size_t item_size)
{
    return take_from(file, &file->lasting, count, item_size);
}

void *fbx_new_scratch(FbxFile *file, size_t count, size_t item_size)
{
    return take_from(file, &file->scratch, count, item_size);
}

void fbx_clear_scratch(FbxFile *file)
{
    free_blocks(file, &file->scratch);
}

void fbx_free(FbxFile *file)
{
    free_blocks(file, &file->scratch);
    free_blocks(file, &file->lasting);
}

static const FbxRecord *find_from(const FbxRecord *record, const char *name)
{
    while (record && strcmp(record->name, name) != 0)
        record = record->next;
    return record;
}

const FbxRecord *fbx_child(const FbxRecord *record, const char *name)
{
    return record ? find_from(record->first_child, name) : NULL;
}

const FbxRecord *fbx_next_alike(const FbxRecord *record)
{
    return record ? find_from(record->next, record->name) : NULL;
}

static const FbxValue *value_of(const FbxRecord *record, int index, FbxValueKind kind)
{
    if (!record || index >= record->value_count || record->values[index].kind != kind)
        return NULL;
    return &record->values[index];
}

const char *fbx_text(const FbxRecord *record, int index)
{
    const FbxValue *value = value_of(record, index, FBX_TEXT);
    return value ? value->bytes : "";
}

int64_t fbx_whole(const FbxRecord *record, int index)
{
    const FbxValue *value = value_of(record, index, FBX_NUMBER);
    return value ? value->whole : 0;
}

double fbx_number(const FbxRecord *record, int index, double otherwise)
{
    const FbxValue *value = value_of(record, index, FBX_NUMBER);
    return value ? value->number : otherwise;
}

static bool read_text_items(const FbxValue *array, double *items)
{
    const char *at = array->bytes;
    for (int i = 0; i < array->count; i++) {
        char *after = NULL;
        items[i] = strtod(at, &after);
        if (after == at)
            return false;
        at = after + strcspn(after, ","); // Past the rest of a "1.#INF".
        if (*at == ',')
            at++;
    }
    return true;
}

static size_t item_size_of(char type)
{
    if (type == 'l' || type == 'd')
        return 8;
    return type == 'i' || type == 'f' ? 4 : 1;
}

static double binary_item(const char *bytes, char type)
{
    union {
        int32_t i;
        int64_t l;
        float f;
        double d;
    } item;
    switch (type) {
    case 'i':
        memcpy(&item.i, bytes, sizeof item.i);
        return item.i;
    case 'l':
        memcpy(&item.l, bytes, sizeof item.l);
        return (double)item.l;
    case 'f':
        memcpy(&item.f, bytes, sizeof item.f);
        return item.f;
    case 'd':
        memcpy(&item.d, bytes, sizeof item.d);
        return item.d;
    default:
        return (unsigned char)*bytes;
    }
}

// The items are unpacked into the start of `items`, and then widened in place, from the last.
static bool read_binary_items(const FbxValue *array, double *items)
{
    size_t item_size = item_size_of(array->type);
    int size = (int)(array->count * item_size);
    char *bytes = (char *)items;
    if (array->deflated) {
        if (stbi_zlib_decode_buffer(bytes, size, array->bytes, array->size) != size)
            return false;
    } else if (array->size == size) {
        memcpy(bytes, array->bytes, size);
    } else {
        return false;
    }
    for (int i = array->count - 1; i >= 0; i--)
        items[i] = binary_item(bytes + i * item_size, array->type);
    return true;
}

int fbx_array_count(const FbxRecord *record, const char *name)
{
    const FbxValue *array = value_of(fbx_child(record, name), 0, FBX_ARRAY);
    return array ? array->count : 0;
}

FbxArray fbx_array(FbxFile *file, const FbxRecord *record, const char *name)
{
    const FbxValue *array = value_of(fbx_child(record, name), 0, FBX_ARRAY);
    if (!array || array->count == 0 || file->failed)
        return (FbxArray){0};
    double *items = fbx_new_scratch(file, array->count, sizeof *items);
    if (!items)
        return (FbxArray){0};
    bool whole = file->is_text ? read_text_items(array, items) : read_binary_items(array, items);
    if (!whole) {
        fbx_fail(file, "an array of %s is damaged: it does not hold its %d numbers", name,
                 array->count);
        return (FbxArray){0};
    }
    return (FbxArray){.items = items, .count = array->count};
}

int fbx_index(FbxArray array, int at, int limit)
{
    if (at < 0 || at >= array.count || !(array.items[at] >= 0 && array.items[at] < limit))
        return -1;
    return (int)array.items[at];
}
