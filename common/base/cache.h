// cache.h: lets a renderer keep its own copy of a mesh or an image for as long as the original
// lives.
#pragma once

#include <stdbool.h>
#include <stdlib.h>

// It starts zeroed, and stays so unless a renderer uses it.
typedef struct {
    void *copy;
    bool current;                // The original has not changed since the copy was made.
    void (*release)(void *copy); // Is called when the original is freed.
} Cache;

static inline void cache_free(Cache *cache)
{
    if (cache->release)
        cache->release(cache->copy);
    free(cache);
}
