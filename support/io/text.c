#include "io/text.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char BLANKS[] = " \t";

int text_ending_length(const char *at)
{
    if (at[0] == '\r' && at[1] == '\n')
        return 2;
    return at[0] == '\r' || at[0] == '\n' ? 1 : 0;
}

int text_count_endings(const char *from, const char *to)
{
    int count = 0;
    for (const char *at = from; at < to; at++)
        if (text_ending_length(at) == 1) // CR LF is counted at its LF.
            count++;
    return count;
}

bool text_next_line(Lines *lines)
{
    if (*lines->rest == '\0')
        return false;
    char *end = lines->rest + strcspn(lines->rest, "\r\n");
    lines->line = lines->rest;
    lines->number++;
    lines->rest = end + text_ending_length(end);
    *end = '\0';
    return true;
}

char *text_next_word(char **rest)
{
    char *word = *rest + strspn(*rest, BLANKS);
    char *end = word + strcspn(word, BLANKS);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

char *text_trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

bool text_to_double(const char *text, double *number)
{
    text += strspn(text, BLANKS);
    size_t length = strspn(text, "0123456789+-.eE"); // strtod() alone would take "nan" and "0x1".
    char *end = NULL;
    double parsed = strtod(text, &end);
    if (length == 0 || end != text + length || end[strspn(end, BLANKS)] || !isfinite(parsed))
        return false;
    *number = parsed;
    return true;
}

bool text_to_float(const char *text, float *number)
{
    double parsed = 0;
    if (!text_to_double(text, &parsed) || fabs(parsed) > FLT_MAX)
        return false;
    *number = (float)parsed;
    return true;
}

int text_find_name(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (strcasecmp(names[i], name) == 0)
            return i;
    return -1;
}

void text_list_add(char *list, size_t size, const char *name)
{
    size_t used = strlen(list);
    snprintf(list + used, size - used, "%s%s", used ? ", " : "", name);
}
