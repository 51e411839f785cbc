#include "check.c" // NOLINT(bugprone-suspicious-include)
#include "geom/bounds_fit.h"

void check_further(void)
{
    if (part("far and near points")) {
        given("three points that fall along x, rise along y, and lie very far along z");
        const vec3s three[] = {{{9, -3, 2e30f}}, {{1, 2, 3e30f}}, {{-8, 4, 1e30f}}};
        check_box(three, 3, v3(-8, -3, 1e30f), v3(9, 4, 3e30f));

        given("no points");
        expect_that(!bounds_fit(three, 0).known, "expected bounds that are not known");
    }
}
