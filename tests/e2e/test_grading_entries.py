"""Marks that people enter in grades.csv, and the ledger that keeps them."""

import contextlib
import os
import signal
import sqlite3
import subprocess
import unittest
from pathlib import Path
from unittest import mock

from made_up_term import RIGHT, ROOT, WEAK, TermTest, write_course

import checking
import session
from assignment import Assignment
from entries import columns_of
from project import CourseError
from settings import course
from tables import read_table

TABLE = Path("grades/lab01/grades.csv")
LEDGER = Path("grades/ledger.sqlite")


class EntriesTest(TermTest):
    def setUp(self):
        super().setUp()
        self.batch(ann_1_11=RIGHT, bob_2_12=WEAK, cy_3_13={"a.c": "fail", "b.c": "fail"})

    def assert_refused(self, message, **options):
        before = {path: path.read_bytes() for path in Path("grades").rglob("*") if path.is_file()}
        with self.assertRaisesRegex(CourseError, message) as caught:
            self.grade(**options)
        self.assertNotIn("\n", str(caught.exception))
        self.assertEqual({path: path.read_bytes() for path in before}, before)

    def edit(self, old, new):
        text = TABLE.read_text()
        self.assertIn(old, text)
        TABLE.write_text(text.replace(old, new, 1))

    def test_the_table_opens_in_excel_and_unread_work_has_no_mark(self):
        self.batch(**{"=1+1_4_14": {"x.c": ""}})
        lines = [line.rpartition(",")[0] for line in TABLE.read_bytes().decode().split("\r\n")]
        self.assertEqual([lines[0], lines[2], lines[4]], [
            "\ufeffstudent,1.1,1.2,1.3,1.4,total,max,id,late,status,written",
            "bob,10,0,0,0,10,34,2,no,graded,", "'=1+1,,,,,,34,4,no,unreadable,"])
        self.assertIn("Took in 0 entries", self.grade())

    def test_a_sheet_that_stays_open_undoes_neither_a_mark_nor_a_late_batch(self):
        sheet = self.rows()
        sheet["ann"]["written"] = "3"
        self.save(sheet)
        self.batch(cy_LATE_3_20=RIGHT, di_LATE_4_21=WEAK)
        sheet["bob"]["written"] = "1"
        self.save(sheet)
        self.grade()
        self.assertEqual(self.totals(), {"ann": "33", "bob": "11", "cy": "30", "di": "10"})

    def test_two_markers_copies_merge(self):
        first, second = self.rows(), self.rows()
        first["ann"] |= {"written": "3", "comment": 'Good, "mostly"\nSee me'}
        second["bob"] |= {"written": "1,5", "Comment": "=Seen", "id": "002", "1.1": "10,00"}
        second["cy"]["id"] = "3.0"
        self.save(first)
        self.save(dict(reversed(second.items())), "second.csv", delimiter=";")
        self.assertIn("Took in 4 entries", self.grade(marks="second.csv"))
        self.save(second)
        self.grade()
        self.assertEqual(self.totals(), {"ann": "33", "bob": "11.5", "cy": "0"})
        self.assertIn('Good, "mostly"\nSee me', self.feedback("ann"))
        self.assertIn("\n=Seen", self.feedback("bob"))

    def test_two_different_entries_for_a_cell_are_refused_until_one_insists(self):
        other = self.rows()
        self.enter("bob", written="3")
        other["ann"]["written"], other["bob"]["written"] = "4", "2"
        self.save(other, "other.csv")
        self.assert_refused(r"other.csv:3: .*`2` here, but `3` .* grades/lab01/grades.csv:3",
                            marks="other.csv")
        other["bob"]["written"] = "!2"
        self.save(other, "other.csv")
        self.grade(marks="other.csv")
        self.assertEqual(self.totals(), {"ann": "34", "bob": "12", "cy": "0"})
        self.enter("bob", written="1")
        self.assertIn("replaced since", self.grade(marks="other.csv"))
        self.assertEqual(self.totals()["bob"], "11")

    def test_an_entry_outlasts_new_work_until_it_is_emptied(self):
        self.enter("bob", **{"1.2": "5"})
        self.batch(bob_2_20=RIGHT)
        self.assertEqual(self.totals()["bob"], "27")
        self.enter("bob", **{"1.2": ""})
        self.assertEqual(self.totals()["bob"], "30")

    def test_what_is_malformed_is_refused_with_its_line(self):
        good = TABLE.read_text()
        row = ",2,no,graded,"
        for old, new, message in [
                (row, row + "3,5", ":3: .*more cells"), (row, row + "5", ":3: .*0 to 4"),
                (row, row + "nan", ":3: .*0 to 4"), (row, row + "-1", ":3: .*0 to 4"),
                (row, row + '"see me', ":3: .*quotation mark"),
                (row, ",2,soon,graded,", ":3: `late`"), (row, ",2,no,excused,", ":3: .*`status`"),
                ("bob,10,", "bob,100,", ":3: .*0 to 10"), (",10,34,2", ",38,34,2", ":3: .*0 to 37"),
                ("bob,", "cy,", ":3: .*belongs to `bob`"), (",r1-", ",r9-", ":2: .*another lab"),
                ("\ncy,", "\nAverage,6.67,2.67,4,0,13.33,34,2,,,,\ncy,", ":4: .*`Average`"),
                (",1.1,", ",01. Jan,", ":1: .*`1.1`"), (",run", ",stamp", ":1: .*`run`"),
                ("written,", "Total,", ":1: two columns")]:
            with self.subTest(new):
                TABLE.write_text(good)
                self.edit(old, new)
                self.assert_refused(f"grades.csv{message}")

    def test_two_stray_quotation_marks_take_no_classmate_into_a_comment(self):
        lines = TABLE.read_text().splitlines()
        ends = [",comment", ',"Good', ",", ',Weak"']
        TABLE.write_text("".join(f"{line}{end}\n" for line, end in zip(lines, ends)))
        self.assert_refused("grades.csv:2: a quotation mark")

    def test_a_spreadsheet_may_drop_the_last_zero_of_exercise_10(self):
        table = read_table("a.csv", b"Student;3,1;3,1;Total\n")
        self.assertEqual(columns_of(table, Assignment(3, [], {"3.1": 1, "3.10": 1})),
                         ["student", "3.1", "3.10", "total"])

    def test_an_edited_total_is_an_adjustment(self):
        sheet = self.rows()
        sheet["ann"]["total"] = "25"
        sheet["bob"] |= {"written": "2", "total": "12"}
        self.save(sheet)
        self.grade()
        sheet["ann"]["written"] = "3"
        self.save(sheet)
        self.batch(bob_2_20=RIGHT)
        self.assertEqual(self.totals(), {"ann": "28", "bob": "32", "cy": "0"})
        self.assertIn("changed the total by -5", self.feedback("ann"))
        self.enter("ann", total="")
        self.assertEqual(self.totals()["ann"], "33")

    def test_a_total_for_unread_work_is_not_added_to_its_marks_later(self):
        self.batch(di_4_14={"x.c": ""})
        self.enter("di", total="20")
        self.assertEqual(self.totals()["di"], "20")
        self.assertRegex(self.batch(di_4_14=WEAK), r"given way.*\n  di")
        self.assertEqual(self.totals()["di"], "10")

    def test_a_student_and_a_column_can_be_added(self):
        rows = self.rows()
        rows["Di"] = {"student": "Di", "id": "4", "total": "20", "run": "new", "room": ""}
        for _ in range(2):
            self.save(rows)
            self.grade()
        self.assertEqual([self.rows()["Di"][each] for each in ("total", "status", "room")],
                         ["20", "entered", ""])

    def test_a_save_during_a_run_is_not_overwritten(self):
        sheet, post = self.rows(), session.post
        sheet["ann"]["written"] = "3"
        with mock.patch("session.post", lambda *given: (self.save(sheet), post(*given))[1]):
            self.assertIn("left as it is", self.grade())
        self.grade()
        self.assertEqual(self.totals()["ann"], "33")

    def test_every_file_but_the_ledger_can_be_made_again(self):
        self.enter("ann", written="3", comment="Fine")
        files = {path: path.read_bytes() for path in TABLE.parent.rglob("*") if path.is_file()}
        for path in files:
            path.unlink()
        self.grade()
        self.assertEqual({path: path.read_bytes() for path in files}, files)

    def test_the_ledger_can_only_be_added_to(self):
        with contextlib.closing(sqlite3.connect(LEDGER)) as database:
            for change in ("DELETE FROM facts", "UPDATE files SET contents = ''"):
                self.assertRaisesRegex(sqlite3.Error, "only added", database.execute, change)

    def test_a_damaged_ledger_is_named(self):
        whole = LEDGER.read_bytes()
        for damaged in (whole[:5000], b"x" * 9000, whole.replace(b'"name"', b'"nome"'),
                        whole.replace(b"picture", b"pixture")):
            LEDGER.write_bytes(damaged)
            self.assertRaisesRegex(CourseError, "^grades/ledger.sqlite is damaged", self.grade)
        LEDGER.write_bytes(b"")
        self.assertRaisesRegex(CourseError, "grades.csv:2: no run", self.grade)

    def test_ctrl_c_gives_one_line_and_changes_nothing(self):
        with mock.patch("session.post", lambda *_: os.kill(os.getpid(), signal.SIGINT)):
            self.addCleanup(signal.signal, signal.SIGINT,
                            signal.signal(signal.SIGINT, signal.default_int_handler))
            with self.assertRaisesRegex(SystemExit, "^Stopped. grades/ledger.sqlite"):
                self.batch(di_4_14=RIGHT)
        self.grade()
        self.assertNotIn("di", self.totals())

    def test_work_that_was_built_on_a_full_disk_gets_no_mark(self):
        marker = mock.Mock()
        with mock.patch("shutil.disk_usage", return_value=mock.Mock(free=4096)):
            self.assertRaisesRegex(CourseError, "too little to build", checking.mark_choice,
                                   marker, None, {}, ())

    def test_git_neither_cleans_nor_stages_the_marks(self):
        def git(*words):
            return subprocess.check_output(["git", *words], stderr=subprocess.DEVNULL, text=True)

        Path(".gitignore").write_bytes((ROOT / ".gitignore").read_bytes())
        git("init")
        git("add", "-A")
        self.assertNotIn("grades", git("ls-files"))
        for flags in ("-fdX", "-fdx"):
            Path("build").mkdir()
            Path("build/lab").touch()
            git("clean", flags)
            self.assertEqual([Path("build").exists(), LEDGER.exists(), TABLE.exists()],
                             [False, True, True])


class SettingsTest(TermTest):
    def course(self, ini):
        write_course(ini)
        return course()

    def test_a_hash_in_a_value_stays(self):
        for typed, title in [("C# and C", "C# and C"), ("Part #2 # ours", "Part #2"),
                             ('"A # B"', "A # B"), ('"A # B" # ours', "A # B")]:
            self.assertEqual(self.course(f"title = {typed}").title, title)

    def test_what_cannot_be_meant_is_refused(self):
        for ini, message in [
                ("[lab 1]\ndue = 2030-02-01\n[lab 2]\ndue = 2030-01-08", r"2\] is due .* before"),
                ("[lab 1]\ndue = 2030-02-01\n[project]\ndue = 2029-03-01", "before any lab"),
                ("[lab 1]\ndue = 01/02/2030", "write a date"),
                ("[lab 1]\ndue = 2030-02-30", "date"),
                ("late penalty = 10", "10% a day"), ("late penalty = 110%", "10% a day"),
                ("weight = much", "a number")]:
            self.assertRaisesRegex(CourseError, message, self.course, ini)


if __name__ == "__main__":
    unittest.main()
