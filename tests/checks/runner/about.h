// about.h: what an exercise's about.txt says.
#pragma once

#include <stdbool.h>

enum { ABOUT_LENGTH = 1024, ABOUT_HINTS = 3 };

typedef struct {
    const char *id; // "3.2"
    char title[ABOUT_LENGTH];
    char file[ABOUT_LENGTH];
    char needs[ABOUT_LENGTH];   // Ids, with spaces between.
    char forbids[ABOUT_LENGTH]; // Names of functions, likewise.
    bool optional;
    int hint_count;
    char hints[ABOUT_HINTS][ABOUT_LENGTH];
} About;

// Looks the exercise up in what tools/about.sh printed. False if it has no title or no file.
bool about_find(const char *table, const char *id, About *about);
