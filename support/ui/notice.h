// notice.h: telling the user something, in the overlay and on stderr.
#pragma once

#include "base/problems.h"

// News, such as "saved keys.csv". It stays in the overlay until the next key or click.
PRINTF_LIKE(1) void notice_say(const char *format, ...);

// Trouble. It stays until the scene is reset or its files are read again. The same words are said
// only once, so it is safe to call from `update`.
PRINTF_LIKE(1) void notice_warn(const char *format, ...);

// Warns of the error, if any, and of each warning.
void notice_problems(const Problems *problems);

// For the overlay: the messages that stand now, the news last. NULL past the end.
const char *notice_at(int index, bool *is_warning);

// How many errors notice_problems has told of.
int notice_error_count(void);

// While it is muted, notice_say says nothing.
void notice_mute_news(bool muted);

void notice_withdraw(const char *warning);
void notice_clear_news(void);
void notice_clear_warnings(void);
