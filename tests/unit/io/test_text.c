#include "testing.h"

#include "base/memory.h"
#include "io/key_order.h"
#include "io/sheet.h"
#include "io/text.h"

TEST(lines_end_in_any_way)
{
    char text[] = "a\r\n\rb\n\nc";
    const char *expected[] = {"a", "", "b", "", "c"};
    Lines lines = {.rest = text};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_true(text_next_line(&lines));
        assert_string_equal(lines.line, expected[i]);
        assert_int_equal(lines.number, i + 1);
    }
    assert_false(text_next_line(&lines));
}

TEST(words_are_parted_by_blanks)
{
    char text[] = " one\t two ";
    char *rest = text;
    assert_string_equal(text_next_word(&rest), "one");
    assert_string_equal(text_next_word(&rest), "two");
    assert_null(text_next_word(&rest));
}

TEST(only_whole_finite_decimals_are_numbers)
{
    const char *bad[] = {"", " ", "nan", "inf", "0x10", "1e999", "1.5.2", "1 2", "1,5", "2s", "-"};
    double number = 0;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_double(bad[i], &number));
    assert_true(text_to_double(" -.5e1\t", &number));
    assert_near(number, -5, 0);
    assert_false(text_to_float("1e39", &(float){0}));
}

TEST(keys_are_sorted_and_the_later_line_wins)
{
    KeyStamp keys[] = {{2, 1}, {1, 2}, {2, 3}, {-1, 4}, {2, 5}};
    Problems problems = {0};
    assert_int_equal(key_order_sort(keys, 5, sizeof keys[0], "f", &problems), 3);
    assert_int_equal(keys[0].line, 4);
    assert_int_equal(keys[1].line, 2);
    assert_int_equal(keys[2].line, 5);
    assert_int_equal(problems.warning_count, 2);
}

TEST(a_csv_field_stays_text)
{
    const char *cases[][2] = {{"x", "x"}, {"a,\"b\"", "\"a,\"\"b\"\"\""}, {"=1+1", "'=1+1"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char written[32] = "";
        FILE *stream = tmpfile();
        sheet_write_field(stream, cases[i][0]);
        assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
        assert_non_null(fgets(written, sizeof written, stream));
        fclose(stream);
        assert_string_equal(written, cases[i][1]);
    }
    assert_string_equal(sheet_unguarded("'=1+1"), "=1+1");
    assert_string_equal(sheet_unguarded("'tis"), "'tis");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_end_in_any_way),
        cmocka_unit_test(words_are_parted_by_blanks),
        cmocka_unit_test(only_whole_finite_decimals_are_numbers),
        cmocka_unit_test(keys_are_sorted_and_the_later_line_wins),
        cmocka_unit_test(a_csv_field_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
