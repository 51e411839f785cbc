#include "testing.h"

#include "anim/motion.h"
#include "io/file.h"
#include "io/sheet.h"
#include "io/text.h"

#include <stdlib.h>

TEST(all_match_penners_equations)
{
    char *text = file_read_text(sample_path("expected/easing.csv"), &(Problems){0});
    Sheet sheet = {.rest = text, .separator = ','};
    sheet_next_row(&sheet);
    while (sheet_next_row(&sheet)) {
        int easing = text_find_name(EASING_NAMES, sheet_cell(&sheet, 0));
        assert_true(easing >= 0);
        assert_near(easing_apply((Easing)easing, strtof(sheet_cell(&sheet, 1), NULL)),
                    strtod(sheet_cell(&sheet, 2), NULL), 1e-5);
    }
    assert_int_equal(sheet.line, 1 + 28 * 101);
    sheet_free(&sheet);
    free(text);
}

TEST(all_hit_their_ends_exactly)
{
    for (Easing easing = 0; easing < EASING_COUNT; easing++) {
        assert_near(easing_apply(easing, 0), 0, 0);
        assert_near(easing_apply(easing, 1), 1, 0);
        assert_near(easing_apply(easing, -3), 0, 0);
        assert_near(easing_apply(easing, 3), 1, 0);
        assert_true(isfinite(easing_slope(easing, 0)) && isfinite(easing_slope(easing, 1)));
    }
}

TEST(values_worked_out_from_the_formulas)
{
    assert_near(easing_apply(EASING_IN_QUART, 0.5f), 0.0625, 1e-7);
    assert_near(easing_apply(EASING_OUT_EXPO, 0.5f), 1 - 1.0 / 32, 1e-7);
    assert_near(easing_apply(EASING_IN_OUT_CUBIC, 0.25f), 0.0625, 1e-7);
    assert_near(easing_apply(EASING_OUT_BOUNCE, 1.5f / 2.75f), 0.75, 1e-6);
    assert_near(easing_slope(EASING_IN_OUT_CUBIC, 0.5f), 3, 1e-4);
    assert_near(easing_slope(EASING_IN_EXPO, 0), 10 * log(2) / 1024, 1e-6);
}

TEST(a_motion_holds_both_ends)
{
    Motion motion = {.start = 3, .change = -8, .duration_s = 4, .easing = EASING_IN_QUAD};
    assert_near(motion_value(motion, -1), 3, 0);
    assert_near(motion_value(motion, 2), 1, 1e-6);
    assert_near(motion_value(motion, 9), -5, 0);
    motion.duration_s = 0;
    assert_near(motion_value(motion, 0), -5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_match_penners_equations),
        cmocka_unit_test(all_hit_their_ends_exactly),
        cmocka_unit_test(values_worked_out_from_the_formulas),
        cmocka_unit_test(a_motion_holds_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
