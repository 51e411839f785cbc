// memory.h: allocation that never returns NULL. Running out of memory ends the program with a
// message. Release everything with free().
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Zeroed room for `count` items.
void *memory_new(size_t count, size_t item_size);

// `items`, moved if need be so that it has room for `needed` items. Capacity doubles, so adding n
// items one by one costs O(n). The new room is not zeroed. An array starts as NULL, with a capacity
// of 0, and stays so until an item is needed.
void *memory_grow(void *items, int *capacity, int needed, size_t item_size);

void *memory_copy(const void *items, size_t count, size_t item_size);
char *memory_copy_text(const char *text);
