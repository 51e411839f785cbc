#include "io/meta_json.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char SPACE[] = " \t\r\n";
static const char COMMENT[] = "\"Comment";

// No field of the user's can have this name, for it would be a comment.
static const char LINE_KEY[] = "Comment: line";

static char *skip_space(char *at)
{
    return at + strspn(at, SPACE);
}

// Past the string that opens at `at`; or at the end of the line, if it is never closed.
static char *skip_string(char *at)
{
    for (at++; *at && *at != '"' && *at != '\n'; at++)
        if (at[0] == '\\' && at[1])
            at++;
    return *at == '"' ? at + 1 : at;
}

static char *skip_value(char *at)
{
    if (*at != '"' && *at != '[' && *at != '{')
        return at + strcspn(at, ",]}\" \t\r\n");
    int depth = 0;
    do {
        if (*at == '[' || *at == '{')
            depth++;
        else if (*at == ']' || *at == '}')
            depth--;
        at = *at == '"' ? skip_string(at) : at + 1;
    } while (*at && depth > 0);
    return at;
}

static void blank(char *from, const char *to)
{
    for (; from < to; from++)
        if (*from != '\n')
            *from = ' ';
}

// The mark that follows the field whose name opens at `name`: a comma or a brace, if all is well.
static char *skip_field(char *name)
{
    char *colon = skip_space(skip_string(name));
    return *colon == ':' ? skip_space(skip_value(skip_space(colon + 1))) : name;
}

// Comments go before the parser sees them, because people repeat them in one object and type
// anything in them, such as a Windows path. Every other character keeps its line and column.
static void blank_comments(char *text)
{
    char *before = text; // The last mark left standing.
    for (char *at = skip_space(text); *at; at = skip_space(at)) {
        char *end = strncasecmp(at, COMMENT, strlen(COMMENT)) == 0 ? skip_field(at) : at;
        if (end == at) {
            before = at;
            at = *at == '"' ? skip_string(at) : at + 1;
        } else if (*end == ',') {
            blank(at, end + 1);
        } else if (*end == '}') {
            blank(*before == ',' ? before : at, end);
        } else {
            return; // A syntax error, which is the parser's to describe.
        }
    }
}

typedef struct {
    char *at;
    int line;
} Cursor;

static int line_of_next_object(Cursor *cursor)
{
    while (*cursor->at != '{') {
        if (*cursor->at == '\n')
            cursor->line++;
        cursor->at = *cursor->at == '"' ? skip_string(cursor->at) : cursor->at + 1;
    }
    cursor->at++;
    return cursor->line;
}

// jansson keeps no positions, but it keeps order: the nth object met is the nth brace in the text.
static void note_lines(json_t *value, Cursor *cursor)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        note_lines(json_array_get(value, i), cursor);
    if (!json_is_object(value))
        return;
    int line = line_of_next_object(cursor);
    for (void *field = json_object_iter(value); field; field = json_object_iter_next(value, field))
        note_lines(json_object_iter_value(field), cursor);
    json_object_set_new(value, LINE_KEY, json_integer(line));
}

json_t *meta_json_parse(const char *text, const char *source, Problems *problems)
{
    char *plain = memory_copy_text(text);
    blank_comments(plain);
    json_error_t error;
    json_t *root = json_loads(plain, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    if (root)
        note_lines(root, &(Cursor){plain, 1});
    else if (json_error_code(&error) == json_error_invalid_utf8)
        problems_fail(problems, "%s:%d:%d: this is not UTF-8 text; save the file as UTF-8", source,
                      error.line, error.column + 1);
    else
        problems_fail(problems, "%s:%d:%d: syntax error: %s", source, error.line, error.column,
                      error.text);
    free(plain);
    return root;
}

int meta_json_take_line(json_t *object)
{
    int line = (int)json_integer_value(json_object_get(object, LINE_KEY));
    json_object_del(object, LINE_KEY);
    return line;
}
