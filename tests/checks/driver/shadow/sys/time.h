// Takes the place of <sys/time.h> in a check, so that a program reads the check's clock.
#pragma once
#pragma GCC system_header

#include_next <sys/time.h>

int stand_in_gettimeofday(struct timeval *now);

#define gettimeofday(now, zone) stand_in_gettimeofday(now)
