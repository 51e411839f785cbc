// Takes the place of <time.h> in a check, so that a program reads the check's clock.
#pragma once
#pragma GCC system_header

#include_next <time.h>

int stand_in_clock_gettime(struct timespec *now);
time_t stand_in_time(time_t *now);
clock_t stand_in_clock(void);

#define clock_gettime(which, now) stand_in_clock_gettime(now)
#define timespec_get(now, base) (stand_in_clock_gettime(now), (base))
#define time(now) stand_in_time(now)
#define clock() stand_in_clock()
