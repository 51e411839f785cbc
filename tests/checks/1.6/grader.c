#include "check.c" // NOLINT(bugprone-suspicious-include)

void check_further(void)
{
    if (part("the picture"))
        judge_further();
}
