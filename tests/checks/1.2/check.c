#include "check.h"

#include "anim/segment.h"

#include <stdlib.h>

static const double TIMES_S[] = {1, 2, 2.5, 7, 8};

static int find(double time_s)
{
    given("keys at 1, 2, 2.5, 7 and 8 s, time %g s", time_s);
    const double *times_s = FENCED(TIMES_S, COUNT_OF(TIMES_S));
    int got = segment_find(PLAIN_TIMES(times_s, COUNT_OF(TIMES_S)), time_s);
    fence_off();
    return got;
}

static void check_inside(double time_s, int expected)
{
    suspect(find(2.2) == 0 && find(7.5) == 0, "That is still the first segment.");
    suspect(find(1.5) == 1 && find(2.2) == 2 && find(3) == 3,
            "That is the key after the time: a segment has the number of the key that starts it.");
    advise("Compare with the keys' own times: they are not evenly spaced.");
    expect_int("segment #", find(time_s), expected);
}

static void check_edges(void)
{
    bool right_nearby = find(2.4) == 1 && find(2.6) == 2;
    int got = find(2.5);
    suspect(right_nearby && got == 1,
            "A time exactly on a key belongs to the segment that starts there: look at < and <=.");
    expect_int("segment #", got, 2);

    const double ends_s[] = {8, 99};
    for (int i = 0; i < COUNT_OF(ends_s); i++) {
        got = find(ends_s[i]);
        suspect(got == 4, "The last key starts no segment: five keys make only segments 0 to 3.");
        expect_int("segment #", got, 3);
    }

    got = find(-5);
    advise("A time before the first key belongs to the first segment.");
    expect_int("segment #", got, 0);
}

static void check_keys_with_values(void)
{
    const struct {
        double time_s, value;
    } keys[] = {{0, 9}, {1, -9}, {2, 9}, {3, -9}};
    given("keys at 0, 1, 2 and 3 s that also hold values, time 2.5 s");
    advise("Read times with key_time(): other fields may lie between them.");
    expect_int("segment #", segment_find(KEY_TIMES(keys, COUNT_OF(keys)), 2.5), 2);
}

// Asks on each key and just to either side. The array is no longer than it must be, so that a read
// beyond it is stopped.
static void check_every_key(int count, double first_s, double gap_s)
{
    double *times_s = memory_new(count, sizeof *times_s);
    for (int i = 0; i < count; i++)
        times_s[i] = first_s + gap_s * i * i;
    for (int i = 0; i < count; i++) {
        for (int side = -1; side <= 1; side++) {
            double time_s = times_s[i] + side * gap_s / 1000;
            int key = side < 0 && i > 0 ? i - 1 : i;
            given("%d keys, of which key %d is at %.15g s, time %.15g s", count, i, times_s[i],
                  time_s);
            advise(
                "Compare the times exactly, as doubles, and try the first and last key by hand.");
            const double *fenced_s = FENCED(times_s, count);
            int got = segment_find(PLAIN_TIMES(fenced_s, count), time_s);
            fence_off();
            expect_int("segment #", got, key < count - 1 ? key : count - 2);
        }
    }
    free(times_s);
}

static void check_long_track(void)
{
    enum { COUNT = 2000000, SEARCHES = 400 };
    static double times_s[COUNT];
    for (int i = 0; i < COUNT; i++)
        times_s[i] = (double)i * i;
    given("%d searches among %d keys", SEARCHES, COUNT);
    for (int i = 0; i < SEARCHES; i++) {
        int key = (int)any_number(0, COUNT - 2);
        expect_int("segment #", segment_find(PLAIN_TIMES(times_s, COUNT), times_s[key] + 0.5), key);
        advise("Walking from key to key is slow on a long track: halve the range instead.");
        expect_quick();
    }
}

void check(void)
{
    if (part("between the keys")) {
        check_inside(2.2, 1);
        check_inside(1.5, 0);
        check_inside(3, 2);
        check_inside(7.5, 3);
        check_keys_with_values();
    }
    if (part("on and outside the keys")) {
        check_edges();
        for (int count = 2; count <= 9; count++)
            check_every_key(count, -3, 0.5);
        check_every_key(5, 100000, 0.0001);
    }
    if (part("a long track"))
        check_long_track();
}
