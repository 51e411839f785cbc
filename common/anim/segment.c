#include "anim/segment.h"

// Exercise 1.2: find the segment that `time_s` lies in, by binary search.
int segment_find(KeyTimes times, double time_s)
{
#ifdef STARTER_1_2
    (void)times, (void)time_s;
    return 0; // TODO 1.2: this never leaves the first segment.
#else
    // The answer is always one of the segments from `low` to `high`.
    int low = 0;
    int high = times.count - 2;
    while (low < high) {
        int middle = (low + high) / 2;
        if (time_s < key_time(times, middle))
            high = middle - 1;
        else if (time_s >= key_time(times, middle + 1))
            low = middle + 1;
        else
            return middle;
    }
    return low;
#endif
}
