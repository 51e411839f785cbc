#include "base/memory.h"
#include "io/file.h"
#include "io/path_file.h"
#include "io/text.h"
#include "math/rotation.h"
#include "testing.h"

#include <stdlib.h>

static bool read_saved(const char *text, Path *path, Problems *problems)
{
    return path_file_read(scratch_file("a.path", text, strlen(text)), path, problems);
}

TEST(every_ordinary_way_of_saving_gives_the_same_keys)
{
    const char *const files[] = {
        "0 1 2 3 0 0 0 1\n1.5 -4 0.25 6 0 0 0.6 0.8\n",
        "0 1 2 3 0 0 0 1\n1.5 -4 0.25 6 0 0 0.6 0.8",
        "# a flight\n0 1 2 3 0 0 0 1 # start\n// next\n1.5 -4 0.25 6 0 0 0.6 0.8\n#",
        "\357\273\2770 1 2 3 0 0 0 1\r\n\r\n1.5 -4 0.25 6 0 0 0.6 0.8\r\n",
        "0 1 2 3 0 0 0 1\r1.5 -4 0.25 6 0 0 0.6 0.8\r",
        "  0\t1\t2\t3\t-0\t0\t0\t1 \n 15e-1  -4. +.25 6E0 0 0 .6 .8\n \n",
        "1.5 -4 0.25 6 0 0 0.6 0.8\n0 1 2 3 0 0 0 1\n",
        "Time,X,Y,Z,QX,QY,QZ,QW\n0,1,2,3,0,0,0,1\n1.5,-4,0.25,6,0,0,0.6,0.8,\n,,,,,,,\n",
        "0, 1, 2, 3, 0, 0, 0, 1\n1.5  -4,0.25,6  0,0,0.6,0.8\n",
        "0;1;2;3;0;0;0;1\n1,5;-4;0,25;6;0;0;0,6;0,8\n",
        "0 1 2 3 0 0 0 1\n1,5 -4 0,25 6 0 0 0,6 0,8\n",
        "0 1 2 3 0 0 0 1\n\"1,5\",\"-4\",\"0,25\",\"6\",\"0\",\"0\",\"0,6\",\"0,8\"\n",
        "0;1;2;3;0;0;0;1\n1,500;\u22124;0,25;6;0;0;0,6;0,8\n",
        "t x y z qw qx qy qz\n0 1 2 3 1 0 0 0\n1.5 -4 0.25 6 0.8 0 0 0.6\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        Path path = {0};
        Problems problems = {0};
        read_saved(files[i], &path, &problems);
        assert_string_equal(problems.error, "");
        assert_int_equal(problems.warning_count, 0);
        assert_int_equal(path.count, 2);
        assert_near(path.times_s[1], 1.5, 0);
        assert_near(path.points[0].position.z, 3, 0);
        assert_vec3_near(location_offset(path.points[1].position, (Location){0}), v3(-4, 0.25f, 6),
                         0);
        assert_near(path.points[1].rotation.z, 0.6, 1e-7);
        assert_near(path.points[1].rotation.w, 0.8, 1e-7);
        assert_vec3_near(path.points[1].scale, v3(1, 1, 1), 0);
        path_free(&path);
    }
}

TEST(a_bad_file_names_its_line_and_leaves_the_path_alone)
{
    const char *const cases[][2] = {
        {"# nothing\n", "a.path:1: no keys"},
        {"0 1 2 3 0 0 0 1\n1 1 2 3 0 0 1\n", "a.path:2: a key is 8 numbers"},
        {"0 1 2 3 0 0 0 1 1 1 1\n", "this has 11"},
        {"0,5 1 2 3 0 0 1\n", "this has 7"},
        {"O 1 2 3 0 0 0 1\n", "a.path:1: time is 'O'"},
        {"\n0 1 nan 3 0 0 0 1\n", "a.path:2: y is 'nan'"},
        {"0 1 2 inf 0 0 0 1\n", "z is 'inf'"},
        {"#DIV/0! 1 2 3 0 0 0 1\n", "time is '#DIV/0!'"},
        {"0 1e30 2 3 0 0 0 1\n", "beyond the limit"},
        {"0 1 2 3 0 0 0 0\n", "write 0 0 0 1"},
        {"0 1,234 2 3 0 0 0 1\n", "a.path:1: \"1,234\" is ambiguous"},
        {"0.5 1 2 3 0 0 0 1\n1;1,250;2;3;0;0;0;1\n", "a.path:2: \"1,250\" is ambiguous"},
        {"0 1,23.5 2 3 0 0 0 1\n", "x is '1,23.5'"},
        {"0 1 2 3 0 0 0 1\nthe end\n", "a.path:2:"},
    };
    Path path = {0};
    Problems problems = {0};
    assert_true(path_file_parse("good", "7 0 0 0 0 0 0 1", &path, &problems));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(read_saved(cases[i][0], &path, &problems));
        assert_contains(problems.error, cases[i][1]);
        assert_int_equal(path.count, 1);
        assert_near(path.times_s[0], 7, 0);
        problems = (Problems){0};
    }
    path_free(&path);
}

TEST(a_title_a_long_quaternion_and_a_repeated_time_are_warned_of)
{
    Path path = {0};
    Problems problems = {0};
    assert_true(read_saved("Flight 12\n0 1 0 0 0 0 0 1\n0 2 0 0 0 0 3 4\n", &path, &problems));
    assert_int_equal(problems.warning_count, 3);
    assert_contains(problems.warnings[0], "a.path:1: skipped");
    assert_contains(problems.warnings[1], "length 5");
    assert_int_equal(path.count, 1);
    assert_near(path.points[0].position.x, 2, 0);
    assert_near(path.points[0].rotation.w, 0.8, 1e-7);
    path_free(&path);
}

TEST(what_is_written_reads_back)
{
    uint64_t seed = 1;
    Path path = {0}, again = {0};
    for (int i = 0; i < 50; i++) {
        Location position = location_add((Location){6378137.1, 0, 0}, random_vec3(&seed, 100));
        path_add(&path, i / 60.0, (ControlPoint){position, random_rotation(&seed), v3(1, 1, 1)});
    }
    Problems problems = {0};
    const char *file = scratch_file("out.path", "", 0);
    assert_true(path_file_write(file, &path, &problems));
    assert_true(path_file_read(file, &again, &problems));
    assert_int_equal(again.count, 50);
    for (int i = 0; i < 50; i++) {
        assert_near(again.times_s[i], path.times_s[i], 0);
        assert_near(again.points[i].position.x, path.points[i].position.x, 0);
        assert_near(rotation_angle_between(again.points[i].rotation, path.points[i].rotation), 0,
                    1e-6);
    }
    path_free(&path);
    path_free(&again);
}

static void compare_with_table(const Path *path, const char *table)
{
    Problems problems = {0};
    char *text = file_read_text(sample_path(table), &problems);
    assert_non_null(text);
    Lines lines = {.rest = text};
    text_next_line(&lines);
    while (text_next_line(&lines)) {
        double row[8];
        for (int i = 0; i < 8; i++)
            row[i] = strtod(lines.line + (i > 0), &lines.line);
        ControlPoint got = path_sample(path, row[0]);
        assert_near(got.position.x, row[1], 1e-4);
        assert_near(got.position.y, row[2], 1e-4);
        assert_near(got.position.z, row[3], 1e-4);
        double dot = 0;
        for (int i = 0; i < 4; i++)
            dot += got.rotation.raw[i] * row[4 + i];
        for (int i = 0; i < 4; i++)
            assert_near(copysign(1, dot) * got.rotation.raw[i], row[4 + i], 1e-4);
    }
    assert_true(lines.number > 100);
    free(text);
}

TEST(the_samples_play_as_in_openscenegraph)
{
    const char *const names[] = {"circle", "irregular"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char name[64];
        snprintf(name, sizeof name, "samples/path/%s.path", names[i]);
        Path path = {0};
        Problems problems = {0};
        assert_true(path_file_read(sample_path(name), &path, &problems));
        for (path.wrap = WRAP_ONCE; path.wrap <= WRAP_SWING; path.wrap++) {
            snprintf(name, sizeof name, "expected/path/%s_%s.csv", names[i], WRAP_NAMES[path.wrap]);
            compare_with_table(&path, name);
        }
        path_free(&path);
    }
}

TEST(reads_numbers_as_a_key_table_does)
{
    Path path = {0};
    Problems problems = {0};
    assert_true(path_file_parse("a", "\u22121;1,500;\u22122;3;0;0;0;1", &path, &problems));
    assert_near(path.times_s[0], -1, 0);
    assert_near(path.points[0].position.x, 1.5, 0);
    assert_near(path.points[0].position.y, -2, 0);
    path_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ordinary_way_of_saving_gives_the_same_keys),
        cmocka_unit_test(a_bad_file_names_its_line_and_leaves_the_path_alone),
        cmocka_unit_test(a_title_a_long_quaternion_and_a_repeated_time_are_warned_of),
        cmocka_unit_test(reads_numbers_as_a_key_table_does),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(the_samples_play_as_in_openscenegraph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
