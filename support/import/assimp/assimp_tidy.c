// Changes to an OBJ file's bytes, without which assimp would silently lose part of it.

#include "base/memory.h"
#include "import/assimp/assimp.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *data;
    int length, capacity;
} Text;

static void put(Text *text, const char *part)
{
    int length = (int)strlen(part);
    text->data = memory_grow(text->data, &text->capacity, text->length + length + 1, 1);
    memcpy(text->data + text->length, part, (size_t)length + 1);
    text->length += length;
}

// assimp does not count ".5" as a number, and drops a vertex that has not 3, 4 or 6 numbers.
static bool put_numbers(Text *text, char *rest, int least)
{
    char *words[6];
    int count = 0;
    while (count < COUNT_OF(words) && (words[count] = text_next_word(&rest)))
        count++;
    int kept = count == 4 || count == 5 ? 3 : count;
    for (int i = 0; i < kept; i++) {
        double number = 0;
        if (!text_to_double(words[i], &number) && least == 3)
            return false;
        put(text, *words[i] == '-' ? " -0" : " 0");
        put(text, words[i] + strspn(words[i], "+-"));
    }
    put(text, count == 1 ? " 0" : "");
    return count >= least;
}

// The file that it names, or else the one named as the model is.
static void put_library(Text *text, ModelSource *source, const char *name, Problems *problems)
{
    char paths[2][FILE_PATH_LENGTH];
    model_source_beside(source, name, paths[0]);
    snprintf(paths[1], FILE_PATH_LENGTH, "%.*smtl", (int)strlen(source->path) - 3, source->path);
    Problems causes[2] = {0};
    for (int i = 0; i < 2; i++) {
        model_source_add_name(source, paths[i]);
        free(file_read_text(paths[i], &causes[i]));
        if (!causes[i].error[0]) {
            put(text, "mtllib ");
            put(text, paths[i]);
            return;
        }
    }
    problems_warn(problems, "%s: drawn without %s", source->path, causes[0].error);
}

enum { VERTEX, NORMAL, UV, LIBRARY };
static const char *const KEYWORDS[] = {"v", "vn", "vt", "mtllib", NULL};

// It also passes over an indented line, and takes a comment after a face for more of it.
bool assimp_tidy_obj(ModelSource *source, Problems *problems)
{
    for (char *at = source->bytes.data; (at = strchr(at, '\\')); at++)
        if (at[1] == '\n' || at[1] == '\r') // The line goes on.
            memset(at, ' ', 1 + (size_t)text_ending_length(at + 1));
    Text text = {0};
    bool good = true;
    for (Lines lines = {.rest = source->bytes.data}; good && text_next_line(&lines);
         put(&text, "\n")) {
        char *rest = text_trim(lines.line);
        if (*rest == 'v' || *rest == 'f')
            rest[strcspn(rest, "#")] = '\0';
        const char *word = text_next_word(&rest);
        if (!word)
            continue;
        int kind = text_find_name(KEYWORDS, word);
        if (kind == LIBRARY) {
            put_library(&text, source, text_trim(rest), problems);
            continue;
        }
        put(&text, word);
        if (kind < 0) {
            put(&text, " ");
            put(&text, rest);
        } else if (!put_numbers(&text, rest, kind == VERTEX ? 3 : 1)) {
            good = problems_fail(
                problems, "%s:%d: a vertex needs three numbers, with points for their decimals",
                source->path, lines.number);
        }
    }
    free(source->bytes.data);
    source->bytes = (Bytes){text.data, (size_t)text.length};
    return good;
}
