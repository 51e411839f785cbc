// text.h: taking a user's text apart into lines, words and numbers.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Walks through a text, cutting it up in place. A line ends with LF, CR LF, CR or the text's end.
//     for (Lines lines = {.rest = text}; text_next_line(&lines);)
typedef struct {
    char *rest;
    char *line; // Without its ending.
    int number; // From 1.
} Lines;

bool text_next_line(Lines *lines);

// How many characters the line ending at `at` has: 2 for CR LF, 1 for CR or LF, and else 0.
int text_ending_length(const char *at);

// How many lines end from `from` up to `to`.
int text_count_endings(const char *from, const char *to);

// Cuts the next word off `*rest`, in place. Spaces and tabs part words. NULL when none is left.
char *text_next_word(char **rest);

// The text without the spaces and tabs at its ends, cut in place.
char *text_trim(char *text);

// Whether the whole text, spaces around it aside, is one decimal number: 12, -0.5, +.5, 1e-3.
// NaN, infinity, hexadecimal and numbers too large for the type are not.
bool text_to_double(const char *text, double *number);
bool text_to_float(const char *text, float *number);

// The index of `name` in a table that ends with NULL, in any letter case; or -1.
int text_find_name(const char *const *names, const char *name);

// Adds a name to a list such as "once, loop", which starts as "". What does not fit is cut off.
void text_list_add(char *list, size_t size, const char *name);
