// A record is `Name: value, value { children }`, and an array is the value `*3 { a: 1,2,3 }`.
// A comment runs from `;` to the end of its line.

#include "import/fbx/fbx_ascii.h"

#include "base/memory.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 32, MOST_VALUES = 1 << 20 };

static const char WORD_ENDS[] = " \t\r\n,:;{}\"";

typedef struct {
    FbxFile *file;
    char *at;
    int line;
    FbxValue *values; // Of the record that is being read.
    int value_capacity;
} Reader;

static bool fail(const Reader *reader, const char *cause)
{
    reader->file->failed = true;
    Import *import = reader->file->import;
    return problems_fail(import->problems, "%s:%d: %s", import->source->path, reader->line,
                         *reader->at ? cause : "the file ends too soon. Is it cut off?");
}

static void move_to(Reader *reader, const char *place)
{
    for (; reader->at < place; reader->at++)
        if (*reader->at == '\n' || (*reader->at == '\r' && reader->at[1] != '\n'))
            reader->line++;
}

// Returns the character that it comes to.
static char skip_space(Reader *reader)
{
    move_to(reader, reader->at + strspn(reader->at, " \t\r\n"));
    while (*reader->at == ';') {
        reader->at += strcspn(reader->at, "\r\n");
        move_to(reader, reader->at + strspn(reader->at, " \t\r\n"));
    }
    return *reader->at;
}

static bool is_at_name(const Reader *reader)
{
    size_t length = strcspn(reader->at, WORD_ENDS);
    return length > 0 && reader->at[length] == ':';
}

// Returns the new length.
static int unescape(char *text)
{
    static const struct {
        const char *spelling;
        char meaning;
    } ESCAPES[] = {
        {.spelling = "&quot;", .meaning = '"'},
        {.spelling = "&cr;", .meaning = '\r'},
        {.spelling = "&lf;", .meaning = '\n'},
    };
    char *to = text;
    for (const char *from = text; *from; to++) {
        size_t length = 1;
        char meaning = *from;
        for (int i = 0; *from == '&' && i < COUNT_OF(ESCAPES); i++) {
            if (strncmp(from, ESCAPES[i].spelling, strlen(ESCAPES[i].spelling)) == 0) {
                length = strlen(ESCAPES[i].spelling);
                meaning = ESCAPES[i].meaning;
            }
        }
        *to = meaning;
        from += length;
    }
    *to = '\0';
    return (int)(to - text);
}

// Goes past the next `last`, and ends the text there. Returns where it started, or NULL.
static char *take_until(Reader *reader, char last)
{
    char *start = reader->at;
    char *end = start + strcspn(start, (char[]){last, '\0'});
    if (!*end) {
        move_to(reader, end);
        return NULL;
    }
    move_to(reader, end + 1);
    *end = '\0';
    return start;
}

static bool read_quoted(Reader *reader, FbxValue *value)
{
    reader->at++;
    char *text = take_until(reader, '"');
    if (!text)
        return fail(reader, "");
    *value = (FbxValue){.kind = FBX_TEXT, .bytes = text, .size = unescape(text)};
    return true;
}

static bool read_array(Reader *reader, FbxValue *value)
{
    long long count = strtoll(reader->at + 1, &reader->at, 10);
    if (count < 0 || count > INT_MAX || skip_space(reader) != '{')
        return fail(reader, "expected an array's number of items, and then {");
    reader->at++;
    skip_space(reader);
    if (is_at_name(reader))
        take_until(reader, ':');
    *value = (FbxValue){.kind = FBX_ARRAY, .count = (int)count, .bytes = take_until(reader, '}')};
    return value->bytes || fail(reader, "");
}

// A bare letter, as in `Shading: T`, stands for its code, as it does in a binary file.
static bool read_number(Reader *reader, FbxValue *value)
{
    size_t length = strcspn(reader->at, WORD_ENDS);
    if (length == 0)
        return fail(reader, "expected a value");
    *value = (FbxValue){
        .kind = FBX_NUMBER,
        .number = strtod(reader->at, NULL),
        .whole = strtoll(reader->at, NULL, 10),
    };
    if (length == 1 && isalpha((unsigned char)*reader->at))
        value->whole = (unsigned char)*reader->at;
    reader->at += length;
    return true;
}

static bool read_value(Reader *reader, FbxValue *value)
{
    if (*reader->at == '"')
        return read_quoted(reader, value);
    if (*reader->at == '*')
        return read_array(reader, value);
    return read_number(reader, value);
}

// The values end where the children, the next record or the parent's `}` begins.
static bool read_values(Reader *reader, FbxRecord *record)
{
    int count = 0;
    while (!strchr("{}", skip_space(reader)) && !is_at_name(reader)) {
        if (*reader->at == ',') {
            reader->at++;
            continue;
        }
        if (count == MOST_VALUES)
            return fail(reader, "a record has over a million values");
        reader->values =
            memory_grow(reader->values, &reader->value_capacity, count + 1, sizeof(FbxValue));
        if (!read_value(reader, &reader->values[count++]))
            return false;
    }
    record->values = fbx_new(reader->file, count, sizeof(FbxValue));
    if (!record->values)
        return false;
    for (int i = 0; i < count; i++)
        record->values[i] = reader->values[i];
    record->value_count = count;
    return true;
}

static bool read_children(Reader *reader, FbxRecord *parent, int depth)
{
    if (depth > DEEPEST)
        return fail(reader, "the records are nested too deeply");
    char closing = depth > 0 ? '}' : '\0';
    FbxRecord **place = &parent->first_child;
    while (skip_space(reader) != closing) {
        if (!is_at_name(reader))
            return fail(reader, "expected a name and a colon. Is this an FBX file?");
        FbxRecord *record = *place = fbx_new(reader->file, 1, sizeof *record);
        if (!record)
            return false;
        place = &record->next;
        record->name = take_until(reader, ':');
        if (!read_values(reader, record))
            return false;
        if (*reader->at == '{') {
            reader->at++;
            if (!read_children(reader, record, depth + 1))
                return false;
            reader->at++;
        }
    }
    return true;
}

bool fbx_ascii_read(FbxFile *file, char *text)
{
    Reader reader = {.file = file, .line = 1};
    reader.at = text;
    file->is_text = true;
    bool good = read_children(&reader, &file->top, 0);
    free(reader.values);
    const FbxRecord *header = fbx_child(&file->top, "FBXHeaderExtension");
    file->version = (int)fbx_whole(fbx_child(header, "FBXVersion"), 0);
    return good;
}
