"""Results that the first two releases made, with marks and comments entered, open whole."""

import shutil
import unittest
from pathlib import Path

from made_up_term import ROOT, TermTest, read_rows, write_course

from exercises import all_exercises
from project import CourseError, write_text

SAVED = ROOT / "tests/data/grades"
OLD = Path("build/grades")


class ReleasedTest(TermTest):
    with_pages = True

    def make_course(self):
        for name in ("tools", "tests", "common", "lab01_keyframe"):
            Path(name).symlink_to(ROOT / name)
        write_course()

    def assert_whole(self, expected):
        for _ in range(2):
            self.grade()
            for old in expected:
                new = self.rows()[old["student"]] | {"max": old["max"]}
                self.assertEqual({column: new[column.lower()] for column in old}, old)
        self.assertFalse((OLD / "lab01").exists())

    def solved(self, verdict="pass"):
        return {str(each.file): verdict for each in all_exercises(1)}

    def test_the_first_release(self):
        shutil.copytree(SAVED / "first", OLD)
        self.assert_whole(read_rows(OLD / "lab01/grades.csv"))
        self.batch(bob_2_12=self.solved("fail"), ann_1_11=self.solved("fail"))
        rows = self.rows().values()
        self.assertEqual([(row["id"], row["total"], row["comment"]) for row in rows],
                         [("1", "0", "Fine"), ("2", "0", ""), ("", "17", "")])

    def test_the_second_release(self):
        shutil.copytree(SAVED / "second", OLD)
        (OLD / "kits.txt").write_text("lab01 3 abc\n")
        expected = read_rows(OLD / "lab01/grades.csv")
        expected[2]["total"] = "20"  # With the written mark that was not yet taken in.
        self.assert_whole(expected)
        self.assertEqual(Path("grades/kits.txt").read_text(), "lab01 3 abc\n")
        self.assertEqual(Path("grades/released/lab01/results.json").read_bytes(),
                         (SAVED / "second/lab01/results.json").read_bytes())
        self.assertRegex(self.feedback("bob"), "(?s)does not compile.*Not yet taken in")
        self.assertIn("Because.", Path("grades/lab01/index.html").read_text())
        self.assertEqual([line.split(",A,")[1] for line in self.gradebook()[2:]],
                         ["40.81", "16.32", "21.76"])  # Of 37, for marks out of 34.
        self.enter("Bly, Bob", written="4")
        self.assertEqual(self.totals()["Bly, Bob"], "18")

    def test_a_film_of_the_second_release(self):
        shutil.copy(ROOT / "handouts/project.md", "handouts")
        shutil.copytree(SAVED / "films", OLD)
        for name, text in {"films/ann.mp4": "film", "films/ann.png": "still"}.items():
            write_text(OLD / "project" / name, text)
        expected = read_rows(OLD / "project/grades.csv")
        self.grade("all")
        for old in expected:
            new = self.rows("project")[old["student"]]
            self.assertEqual({column: new[column] for column in old}, old)
        self.assertEqual(Path("grades/project/public/1.mp4").read_text(), "film")

    def test_a_damaged_file_is_named_and_left_where_it_is(self):
        shutil.copytree(SAVED / "second", OLD)
        (OLD / "lab01/results.json").write_text('{"format": 1, "stud')
        self.assertRaisesRegex(CourseError, "lab01/results.json is damaged", self.grade)
        self.assertTrue((OLD / "lab01/grades.csv").exists())


if __name__ == "__main__":
    unittest.main()
