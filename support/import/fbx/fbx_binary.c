// A record is its end's place in the file, its number of values and their size, its name, the
// values, and then its children. Numbers have their lowest byte first.

#include "import/fbx/fbx_binary.h"

#include <limits.h>
#include <string.h>

enum { VERSION_AT = 23, FIRST_WIDE_VERSION = 7500, DEEPEST = 32 };

typedef struct {
    FbxFile *file;
    Bytes bytes;
    size_t at;
} Reader;

// The next `size` bytes, or NULL.
static char *take(Reader *reader, uint64_t size)
{
    if (size > reader->bytes.size - reader->at) {
        fbx_fail(reader->file, "the file is cut off, or damaged near byte %d", (int)reader->at);
        return NULL;
    }
    reader->at += size;
    return reader->bytes.data + reader->at - size;
}

static uint64_t take_unsigned(Reader *reader, int size)
{
    uint64_t number = 0;
    const char *bytes = take(reader, size);
    if (bytes)
        memcpy(&number, bytes, size);
    return number;
}

static FbxValue whole_value(int64_t whole)
{
    return (FbxValue){.kind = FBX_NUMBER, .number = (double)whole, .whole = whole};
}

static FbxValue real_value(double number)
{
    int64_t whole = fabs(number) < 1e18 ? (int64_t)number : 0;
    return (FbxValue){.kind = FBX_NUMBER, .number = number, .whole = whole};
}

static FbxValue take_real(Reader *reader, int size)
{
    union {
        uint64_t bits;
        float single;
        double twice;
    } real = {.bits = take_unsigned(reader, size)};
    return real_value(size == sizeof real.single ? real.single : real.twice);
}

// To make room for the zero byte at its end, the text moves back into the byte before it.
static char *take_text(Reader *reader, uint64_t size)
{
    char *text = take(reader, size);
    if (!text)
        return NULL;
    memmove(text - 1, text, size);
    text[(ptrdiff_t)size - 1] = '\0';
    return text - 1;
}

static FbxValue take_array(Reader *reader, char type)
{
    uint64_t count = take_unsigned(reader, 4);
    bool deflated = take_unsigned(reader, 4) != 0;
    uint64_t size = take_unsigned(reader, 4);
    char *bytes = take(reader, size);
    return (FbxValue){
        .kind = FBX_ARRAY,
        .type = type,
        .deflated = deflated,
        .count = count < INT_MAX ? (int)count : INT_MAX,
        .size = (int)size,
        .bytes = bytes,
    };
}

static FbxValue take_value(Reader *reader)
{
    char type = (char)take_unsigned(reader, 1);
    switch (type) {
    case 'B':
    case 'C':
    case 'Z':
        return whole_value((int64_t)take_unsigned(reader, 1));
    case 'Y':
        return whole_value((int16_t)take_unsigned(reader, 2));
    case 'I':
        return whole_value((int32_t)take_unsigned(reader, 4));
    case 'L':
        return whole_value((int64_t)take_unsigned(reader, 8));
    case 'F':
        return take_real(reader, 4);
    case 'D':
        return take_real(reader, 8);
    case 'S':
    case 'R': {
        uint64_t size = take_unsigned(reader, 4);
        return (FbxValue){.kind = FBX_TEXT, .size = (int)size, .bytes = take_text(reader, size)};
    }
    case 'b':
    case 'c':
    case 'i':
    case 'l':
    case 'f':
    case 'd':
        return take_array(reader, type);
    default:
        fbx_fail(reader->file, "the file is damaged near byte %d", (int)reader->at);
        return (FbxValue){0};
    }
}

static bool take_values(Reader *reader, FbxRecord *record, uint64_t count)
{
    FbxFile *file = reader->file;
    if (count > reader->bytes.size - reader->at)
        return fbx_fail(file, "the file is cut off, or damaged near byte %d", (int)reader->at);
    record->values = fbx_new(file, count, sizeof(FbxValue));
    while (!file->failed && (uint64_t)record->value_count < count)
        record->values[record->value_count++] = take_value(reader);
    return !file->failed;
}

// Reads records up to the byte `end`, or up to the one of all zeros that closes a list.
static bool take_children(Reader *reader, FbxRecord *parent, uint64_t end, int depth)
{
    FbxFile *file = reader->file;
    if (depth > DEEPEST)
        return fbx_fail(file, "its records are nested over %d deep", DEEPEST);
    int width = file->version >= FIRST_WIDE_VERSION ? 8 : 4;
    for (FbxRecord **place = &parent->first_child; reader->at < end; place = &(*place)->next) {
        uint64_t own_end = take_unsigned(reader, width);
        uint64_t value_count = take_unsigned(reader, width);
        take_unsigned(reader, width); // The size of the values, which they also tell themselves.
        const char *name = take_text(reader, take_unsigned(reader, 1));
        if (file->failed || own_end == 0)
            break;
        if (own_end > end)
            return fbx_fail(file, "the file is cut off, or damaged near byte %d", (int)reader->at);

        FbxRecord *record = *place = fbx_new(file, 1, sizeof *record);
        if (!record)
            return false;
        record->name = name;
        if (!take_values(reader, record, value_count) ||
            !take_children(reader, record, own_end, depth + 1))
            return false;
        if (reader->at > own_end)
            return fbx_fail(file, "the file is damaged near byte %d", (int)own_end);
        reader->at = own_end;
    }
    return !file->failed;
}

bool fbx_binary_read(FbxFile *file, Bytes bytes)
{
    Reader reader = {.file = file, .bytes = bytes};
    take(&reader, VERSION_AT);
    file->version = (int32_t)take_unsigned(&reader, 4);
    return !file->failed && take_children(&reader, &file->top, bytes.size, 0);
}
