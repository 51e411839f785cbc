#include "clocks.h"

#include "shadow/sys/time.h"
#include "shadow/time.h"

Clocks clocks_shown = {.now_ms = 700}; // Opening a window takes a while.

int stand_in_clock_gettime(struct timespec *now)
{
    *now = (struct timespec){clocks_shown.now_ms / 1000, clocks_shown.now_ms % 1000 * 1000000L};
    return 0;
}

int stand_in_gettimeofday(struct timeval *now)
{
    *now = (struct timeval){clocks_shown.now_ms / 1000, clocks_shown.now_ms % 1000 * 1000};
    return 0;
}

time_t stand_in_time(time_t *now)
{
    clocks_shown.asked_seconds = true;
    if (now)
        *now = clocks_shown.now_ms / 1000;
    return clocks_shown.now_ms / 1000;
}

// A program that mostly waits for its timer keeps the processor busy for a small part of the time.
clock_t stand_in_clock(void)
{
    clocks_shown.asked_processor = true;
    return (clock_t)(clocks_shown.now_ms / 1000.0 * CLOCKS_PER_SEC / 4);
}
