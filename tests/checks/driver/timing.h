// timing.h: the keys and the clock, which are the same in every lab's plain.c.
//
// These go by the title, so that a fault in the picture does not cost them.
#pragma once

extern const char NO_REDISPLAY[];

// f, b, r and q. It ends the program, and with it the check.
void judge_keys(void);

// Space plays in real time at any frame rate, on one timer.
void judge_clock(void);

// Plays, lets time pass at that frame rate, and pauses. Returns the title's seconds for each
// second.
double judge_speed(int turns, int turn_ms);

// Presses the keys, and returns the time in the title.
double time_after(const char *keys);

// For the trials of the picture, whose frames a wrong time would make wrong too.
void expect_that_it_starts_paused(void);
void expect_time_after_steps(double expected_s); // Of f alone, from the start.
void expect_time_after_reset(void);
