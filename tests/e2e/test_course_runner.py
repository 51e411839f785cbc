"""The runner behind `make check`, on a made-up exercise that goes wrong in every way."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("BUILD", "build")
sys.path[:0] = [str(ROOT / "tools" / part) for part in ("course", "grading")]
from autograder import results  # noqa: E402
from exercises import Exercise  # noqa: E402
from marking import Marks  # noqa: E402
from outcomes import read_outcomes  # noqa: E402

GUARDS = f"@{BUILD}/checks/obj/guards"
INCLUDES = [f"-I{ROOT}/{folder}" for folder in ("tests/checks", "common", "support")]

ABOUT = """title: halfway
file: halfway.c
points: 2
needs: 1.0
forbids: glm_lerp library_lerp
hint: First.
hint: Second,
  on two lines.
hint: Third.
"""
CHECK = """#include "check.h"
float halfway(float a, float b);
void check(void)
{
    given("from %d to %d", 0, 10);
    float got = halfway(0, 10);
    suspect(close_to(got, 15, 1e-3), "That starts from the wrong end.");
    expect_number("x = # m", got, 5, 1e-4);
}
"""
IN_PARTS = """#include "check.h"
float halfway(float a, float b);
static void try(float a, float b)
{
    given("from %g to %g", a, b);
    advise("Add the two.");
    expect_number("#", halfway(a, b), (a + b) / 2, 1e-4);
}
void check(void)
{
    if (part("upwards"))
        try(0, 10);
    if (part("downwards"))
        try(8, 2);
    if (part("upwards"))
        try(1, 3);
    if (part("on the spot"))
        try(4, 4);
}
"""
NOT_RUN = '#include "check.h"\nvoid check(void) { if (part("picture")) not_run("no OpenGL"); }'
SOURCE = """#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
%s
// Exercise 1.1: the middle.
float halfway(float a, float b)
{
    %s
}
"""


class RunnerTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        (cls.folder / "tests/checks/1.1").mkdir(parents=True)
        shutil.copy(BUILD / "checks/runner", cls.folder)
        for name, text in {"check": CHECK, "parts": IN_PARTS, "not_run": NOT_RUN}.items():
            (cls.folder / f"{name}.c").write_text(text)
            cls.compile("-c", f"{name}.c", *INCLUDES)

    @classmethod
    def compile(cls, *words):
        subprocess.run(["cc", "-w", *words], cwd=cls.folder, check=True)

    def setUp(self):
        self.about = self.folder / "tests/checks/1.1/about.txt"
        self.about.write_text(ABOUT)

    def runner(self, *words):
        table = subprocess.check_output(["sh", ROOT / "tools/about.sh",
                                         *self.folder.glob("tests/checks/*/about.txt")])
        (self.folder / "about.tsv").write_bytes(table)
        return subprocess.run(["./runner", *words], cwd=self.folder,
                              capture_output=True, text=True)

    def check(self, body, above="", cases="check.o", mode="check"):
        (self.folder / "halfway.c").write_text(SOURCE % (above, body))
        self.compile("-g", "-no-pie", GUARDS, "halfway.c", cases,
                     BUILD / "checks/obj/tests/checks/check.o", "-lm", "-o", "check_1.1")
        return self.runner(mode, ".", ".", "1.1")

    def assert_fails(self, body, reason, above=""):
        done = self.check(body, above)
        self.assertEqual(done.returncode, 1)
        self.assertIn(reason, done.stdout)
        self.assertTrue(done.stdout.endswith("\n0 passed, 1 failed\n"), done.stdout)
        return done.stdout

    def test_a_right_answer_passes_and_its_printing_is_shown(self):
        done = self.check('printf("a=%g\\n", a); return (a + b) / 2;')
        self.assertEqual(done.returncode, 0)
        self.assertIn("| a=0", done.stdout)
        self.assertTrue(done.stdout.endswith("\n1 passed, 0 failed\n"))

    def test_a_failure_gives_values_mistake_and_place(self):
        said = self.assert_fails("return b + (b - a) / 2;",
                                 "from 0 to 10: expected x = 5 m, got x = 15 m. "
                                 "That starts from the wrong end.")
        self.assertIn("halfway.c:6", said)
        self.assertNotIn("needs exercise", said)

    def test_a_mistake_is_named_only_when_it_fits(self):
        self.assertNotIn("wrong end", self.assert_fails("return 7;", "got x = 7 m"))

    def test_nan_fails(self):
        self.assert_fails("return sqrtf(a - b);", "got x = NaN")

    def test_a_crash_is_placed(self):
        self.assert_fails("return *(volatile float *)0;", "from 0 to 10: it crashed")
        self.assert_fails("assert(a > b);", "it aborted")

    def test_an_overrun_that_gives_the_right_value_is_placed_and_can_be_debugged(self):
        said = self.assert_fails("float *p = calloc(2, 4);\nreturn 5 + 0 * p[2];",
                                 "it crashed at halfway.c:10. It read outside an array.")
        self.assertIn("gdb -ex run -ex bt --args ./check_1.1 1\n", said)
        self.assertNotIn("AddressSanitizer", said)
        again = subprocess.run(["./check_1.1", "1"], cwd=self.folder, capture_output=True)
        self.assertIn(b"halfway.c:10", again.stderr)

    def test_undefined_arithmetic_is_put_in_plain_words(self):
        self.assert_fails("return 5 + 0 * (int)(b * 1e10);", "halfway.c:9. It turned a number")

    def test_a_check_with_no_sanitizers_says_so(self):
        self.assertNotIn("no sanitizers", self.check("return 5;").stdout)
        self.compile("halfway.c", "check.o", ROOT / "tests/checks/check.c", *INCLUDES,
                     "-lm", "-o", "check_1.1")
        self.assertIn("no sanitizers", self.runner("check", ".", ".", "1.1").stdout)

    def test_a_crash_costs_only_its_part(self):
        body = "assert(a <= b); return (a + b) / 2;"
        self.assertRegex(self.check(body, cases="parts.o").stdout,
                         r"(?s)\[ok\] upwards\n.*\[  \] downwards: from 8 to 2: it aborted at "
                         r"halfway.c:9.*check_1.1 2\n.*\[ok\] on the spot\n")

    def test_points_go_by_part_and_an_optional_exercise_is_a_bonus(self):
        outcomes = read_outcomes(self.check("return a == 1 ? 0 : (a + b) / 2;", cases="parts.o",
                                            mode="table").stdout)
        self.assertEqual([each.passed for each in outcomes["1.1"].parts], [False, True, True])
        for points, optional, total, most in [(6, False, 4, 6), (4, False, 2, 4), (3, True, 2, 0)]:
            marks = Marks([Exercise("1.1", "", Path(), points, (), (), (), optional)], outcomes)
            self.assertEqual((marks.total, marks.most), (total, most))

    def test_advice_reads_as_advice(self):
        self.assertRegex(self.check("return 7;", cases="parts.o").stdout,
                         r"got 7\.\n +A tip, which may not be the cause: Add the two\.")
        outcome = read_outcomes(self.runner("table", ".", ".", "1.1").stdout)["1.1"]
        self.assertEqual((outcome.mistake, outcome.advice), ("", "Add the two."))

    def test_a_check_that_cannot_run_neither_passes_nor_fails(self):
        done = self.check("return 5;", cases="not_run.o")
        self.assertIn("1.1 halfway: not run: no OpenGL", done.stdout)
        self.assertTrue(done.stdout.endswith("\n0 passed, 0 failed, 1 not run\n"))
        outcomes = read_outcomes(self.runner("table", ".", ".", "1.1").stdout)
        marks = Marks([Exercise("1.1", "", Path(), 2, (), (), ())], outcomes)
        self.assertIn("score is not complete", results(marks)["output"])

    def test_an_untouched_optional_exercise_fails_nothing(self):
        self.about.write_text(ABOUT + "optional: yes\n")
        done = self.check("return 0; // TODO 1.1")
        self.assertEqual((done.returncode, done.stdout[:9]), (0, "open  1.1"))
        self.assert_fails("return 0;", "got x = 0 m")

    def test_a_needed_exercise_is_named_only_if_it_fails(self):
        needed = self.folder / "tests/checks/1.0"
        needed.mkdir()
        self.addCleanup(shutil.rmtree, needed)
        (needed / "about.txt").write_text("title: needed\nfile: halfway.c\n")
        for body, fails in [("return 5;", False), ("return 6;", True)]:
            self.check(body)
            shutil.copy(self.folder / "check_1.1", self.folder / "check_1.0")
            said = self.check("return 15;").stdout
            self.assertEqual("It needs exercise 1.0" in said, fails)
            self.assertEqual("wrong end" in said, not fails)

    def test_printing_passed_and_leaving_is_no_pass(self):
        self.assert_fails('puts("1 passed, 0 failed"); exit(0);', "exit()")

    def test_leaving_before_main_is_no_pass(self):
        self.assert_fails("return 5;", "exit()",
                          above="__attribute__((constructor)) void early(void) { exit(0); }")

    def test_an_endless_loop_is_stopped(self):
        self.assert_fails("for (;;) {}", "ran out of time")

    def test_a_flood_is_stopped_and_cut_short(self):
        said = self.assert_fails('for (;;) printf("%999d\\n", 1);', "megabytes")
        self.assertLess(len(said), 2000)

    def test_a_ready_made_answer_is_refused_even_through_a_helper(self):
        helper = "float glms_lerpc(float a, float b) { return (a + b) / 2; }"
        self.assert_fails("return 5;", "line 5 calls glms_lerpc", above=helper)

    def test_a_ready_made_answer_may_be_mentioned_or_used_by_another_exercise(self):
        other = "// Exercise 1.2: more.\nfloat other(void)\n{\nfloat glm_lerp = 0;\n}\n"
        body = '/* glm_lerp */ float library_lerps = 5; puts("glm_lerp"); return 5; // glm_lerp'
        self.assertEqual(self.check(body, other).returncode, 0)

    def test_hints_come_one_more_at_a_time_however_the_file_was_saved(self):
        self.about.write_bytes(b"\xef\xbb\xbf" + ABOUT.replace("\n", "\r\n").encode().rstrip())
        self.assertNotIn("Second", self.runner("hint", "1.1", "1").stdout)
        self.assertIn("2 of 3: Second, on two lines.\n", self.runner("hint", "1.1", "2").stdout)
        self.assertTrue(self.runner("hint", "1.1", "9").stdout.endswith("Hint 3 of 3: Third.\n"))


if __name__ == "__main__":
    unittest.main()
