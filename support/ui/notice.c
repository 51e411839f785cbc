#include "ui/notice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_WARNINGS = 32 };

static struct {
    char warnings[MAX_WARNINGS][PROBLEM_LENGTH];
    int warning_count, error_count;
    char news[PROBLEM_LENGTH];
    bool muted;
} notices;

void notice_mute_news(bool muted)
{
    notices.muted = muted;
}

void notice_say(const char *format, ...)
{
    if (notices.muted)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notices.news, sizeof notices.news, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", notices.news);
}

static int find_warning(const char *text)
{
    for (int i = 0; i < notices.warning_count; i++)
        if (strcmp(notices.warnings[i], text) == 0)
            return i;
    return -1;
}

void notice_withdraw(const char *warning)
{
    int at = find_warning(warning);
    if (at >= 0)
        memmove(notices.warnings + at, notices.warnings + at + 1,
                (size_t)(--notices.warning_count - at) * PROBLEM_LENGTH);
}

void notice_warn(const char *format, ...)
{
    char text[PROBLEM_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    if (find_warning(text) >= 0)
        return;
    if (notices.warning_count == MAX_WARNINGS)
        notice_withdraw(notices.warnings[0]);
    memcpy(notices.warnings[notices.warning_count++], text, sizeof text);
    fprintf(stderr, "warning: %s\n", text);
}

void notice_problems(const Problems *problems)
{
    for (int i = 0; i < problems->warning_count; i++)
        notice_warn("%s", problems->warnings[i]);
    if (problems->warnings_dropped > 0)
        notice_warn("and %d more warnings", problems->warnings_dropped);
    if (problems->error[0]) {
        notice_warn("%s", problems->error);
        notices.error_count++;
    }
}

int notice_error_count(void)
{
    return notices.error_count;
}

const char *notice_at(int index, bool *is_warning)
{
    *is_warning = index < notices.warning_count;
    if (*is_warning)
        return notices.warnings[index];
    return index == notices.warning_count && notices.news[0] ? notices.news : NULL;
}

void notice_clear_news(void)
{
    notices.news[0] = '\0';
}

void notice_clear_warnings(void)
{
    notices.warning_count = 0;
}
