"""Marks stay in grades.csv, reach a gradebook, and show on the sheet."""

import csv
import os
import re
import sys
import unittest
import zipfile
from pathlib import Path

import kit

os.chdir(kit.ROOT)
sys.path[:0] = [str(kit.ROOT / "tools" / part) for part in ("course", "grading")]
from downloads import Submission  # noqa: E402
from exercises import Exercise, read_exercise, resolve, with_starters  # noqa: E402
from gradebook import Gradebook  # noqa: E402
from ledger import Ledger  # noqa: E402
from likeness import likenesses  # noqa: E402
from marking import Marks  # noqa: E402
from outcomes import Outcome  # noqa: E402
from project import CourseError, read_text, write_text  # noqa: E402
from reports import explanation, write_feedback  # noqa: E402
from sheet import write_sheet  # noqa: E402

FILE = Path("common/anim/path.c")
EXERCISES = [Exercise("3.1", "path", FILE, 4, (), (), ()),
             Exercise("3.2", "turn", FILE, 6, (), (), ()),
             Exercise("3.9", "more", FILE, 3, (), (), (), optional=True)]

CANVAS = ('Student,ID,SIS Login ID,Section,Lab 13 (70),Lab 3: Paths (71),Final Score\n'
          ',,,,,Manual Posting,\n'
          '    Points Possible,,,,5.00,12.00,(read only)\n'
          '"Test, Björn",1,t1,A,5.00,{},"1,5"\n"Test, Two",2,t2,A,,{},\n"Test, Absent",3,t3,A,,,\n')
MOODLE = ('\ufeff{}\r\n'
          '"Teilnehmer/in1","Björn Test",1.5,"Submitted - 1 day late",{},"12,00",Yes,"a\n""b"""\r\n'
          '"Teilnehmer/in2","Two Test",1.5,Submitted,{},"12,00",Yes,\r\n')
ENGLISH = 'Identifier,"Full name",Team,Status,Grade,"Maximum Grade",Changeable,"Feedback comments"'


class MarksTest(unittest.TestCase):
    def setUp(self):
        self.folder = kit.scratch()
        self.table = self.folder / "grades.csv"

    def run_with(self, *students):
        """One run of the grader. A student is a name, an id and each exercise's status."""
        ledger = Ledger(self.folder, EXERCISES, {"written": 2})
        for name, id_, *statuses in students:
            record = ledger.record_of(Submission(name, id_))
            record.sent, record.released = ["a.zip"], {}
            record.outcomes = {each.id: Outcome(each.id, status, "", "<b>why</b>", "<b>cause</b>")
                               for each, status in zip(EXERCISES, statuses)}
        ledger.update_rows()
        ledger.save()
        return ledger

    def rows(self):
        with self.table.open(encoding="utf-8-sig", newline="") as stream:
            return list(csv.DictReader(stream))

    def enter(self, cells, row=0, **dialect):
        rows = self.rows()
        rows[row] |= cells
        with self.table.open("w", encoding="utf-8", newline="") as stream:
            table = csv.DictWriter(stream, list(rows[row]), **dialect)
            table.writeheader()
            table.writerows(reversed(rows) if dialect else rows)

    def test_a_spreadsheet_may_drop_the_last_zero_of_exercise_10(self):
        exercises = [EXERCISES[0], Exercise("3.10", "tenth", FILE, 5, (), (), ())]
        ledger = Ledger(self.folder, exercises, {})
        ledger.record_of(Submission("Ann", "1"))
        ledger.update_rows()
        ledger.save()
        write_text(self.table, "student;3,1;3,1;total;id\nAnn;2;5;;1\n")
        (record,) = Ledger(self.folder, exercises, {}).records.values()
        self.assertEqual(record.entered, {"3.1": "2", "3.10": "5"})

    def test_the_table_opens_in_excel_and_unread_work_has_no_mark(self):
        self.run_with(("Björn", "1", "pass", "fail", "pass"), ("=1+1", "", *["unreadable"] * 3))
        self.assertEqual(self.table.read_bytes().decode().split("\r\n"), [
            "\ufeffstudent,3.1,3.2,3.9,total,max,id,late,status,written",
            "Björn,4,0,3,7,12,1,no,graded,", "'=1+1,,,,,12,,no,unreadable,", ""])
        self.assertEqual(len(self.run_with().records), 2)

    def test_entered_marks_outlive_a_late_batch_and_a_regrading_until_they_are_emptied(self):
        self.run_with(("A", "007", "pass", "fail", "fail"), ("B", "8", "fail", "fail", "fail"))
        self.enter({"id": "7", "3.2": "5", "written": "1,5", "comment": "Seen"}, delimiter=";")
        self.run_with(("C", "9", "pass", "pass", "fail"), ("A", "007", "fail", "pass", "fail"))
        self.assertEqual([(row["total"], row["comment"]) for row in self.rows()],
                         [("6.5", "Seen"), ("0", ""), ("10", "")])
        self.enter({"3.2": ""})
        self.enter({"total": "9"}, row=1)
        self.run_with()
        self.run_with()
        self.assertEqual([row["total"] for row in self.rows()], ["7.5", "9", "10"])

    def test_a_bad_entry_is_placed(self):
        self.run_with(("A", "1", "pass", "fail", "fail"))
        for cell in ("two", "3", "nan"):
            self.enter({"written": cell})
            self.assertRaisesRegex(CourseError, "grades.csv:2: ", self.run_with)

    def test_a_heading_that_a_spreadsheet_changed_loses_no_entry(self):
        self.run_with(("A", "1", "pass", "fail", "fail"))
        text = "student;{};3,2;3,9;total;id;written\nA;2;0;0;4;1;\n"
        self.table.write_text(text.format("03. Jan"))
        self.assertRaisesRegex(CourseError, "heading `3.1`", self.run_with)
        self.table.write_text(text.format("3,1"))
        self.assertEqual(self.run_with().records["id 1"].total, 2)

    def test_the_table_of_the_first_release_is_kept(self):
        self.table.write_text("student,3.1,3.2,total,max\nA,4,0,4,10\nB,4,0,9,10\nC,0,0,0,10\n")
        self.run_with(("C", "3", "pass", "pass", "fail"))
        self.run_with()
        self.assertEqual([(row["student"], row["3.1"], row["total"]) for row in self.rows()],
                         [("A", "4", "4"), ("B", "4", "9"), ("C", "4", "10")])

    def filled(self, roster, ledger):
        (self.folder / "roster.csv").write_bytes(roster.encode())
        gradebook = Gradebook(self.folder / "roster.csv", 3)
        notes = gradebook.fill(ledger.records, ledger.most, None)
        gradebook.save(self.folder / "gradebook.csv")
        return (self.folder / "gradebook.csv").read_bytes().decode(), " ".join(notes)

    def test_a_canvas_gradebook_changes_only_in_its_marks(self):
        ledger = self.run_with(("x", "1", "pass", "fail", "fail"), ("x", "2", *["unreadable"] * 3),
                               ("Stranger", "4", "pass", "pass", "pass"))
        self.assertEqual(self.filled(CANVAS.format("0.00", ""), ledger),
                         ("\ufeff" + CANVAS.format("4", ""), "Stranger (4) is not in it."))
        ledger.records["id 1"].row["total"] = "10"
        self.assertIn(",5.00,10,", self.filled(CANVAS.format("4.00", ""), ledger)[0])
        for theirs in ("EX", "11.00"):
            text, notes = self.filled(CANVAS.format(theirs, ""), ledger)
            self.assertEqual(text, "\ufeff" + CANVAS.format(theirs, ""))
            self.assertIn(f"keeps the {theirs}", notes)
        self.assertIn("out of 100", self.filled(CANVAS.replace("12.00", "100"), ledger)[1])

    def test_a_moodle_worksheet_in_any_language_takes_marks_up_to_its_maximum(self):
        self.run_with(("x", "1", "pass", "fail", "fail"), ("y", "2", "pass", "pass", "pass"))
        self.enter({"written": "0.5"})
        for headings in ("ID,Name,c,d,Bewertung,Bestwertung,g,h", ENGLISH):
            text, notes = self.filled(MOODLE.format(headings, "", ""), self.run_with())
            self.assertEqual(text, MOODLE.format(headings, '"4,5"', "12"))
            self.assertIn("has 13, but Moodle takes 12", notes)
        students = Gradebook(self.folder / "roster.csv", 3).students
        self.assertEqual([who.late for who, _ in students.values()], [True, False])

    def test_a_roster_that_cannot_be_used_says_why(self):
        for roster, why in [("", "neither"), ("name,mark\nA,1\n", "neither"),
                            (CANVAS.replace("Lab 3:", "Three"), "COLUMN="),
                            (CANVAS.replace("Lab 13", "Lab 3 quiz"), "COLUMN=")]:
            self.assertRaisesRegex(CourseError, why, self.filled, roster, None)

    def test_feedback_is_named_as_moodle_reads_it(self):
        ledger = self.run_with(*((name, str(id_), "pass", "fail", "fail") for id_, name in
                                 enumerate(["~a_b", "A/B", "a_b-2", ".."], 1)))
        write_feedback(ledger)
        self.assertEqual([each.stem for each in ledger.records.values()],
                         ["a_b", "A_B-2", "a_b-2-2", "student"])
        with zipfile.ZipFile(self.folder / "feedback.zip") as archive:
            self.assertEqual(archive.namelist()[0], "a b_1_assignsubmission_file_feedback.txt")
            self.assertIn(b"4 of 12 points", archive.read(archive.namelist()[3]))

    def test_a_further_cases_numbers_wait_until_the_marks_are_final(self):
        parts = (Outcome("3.1", "fail", "at 1", "wrong", part="main"),
                 Outcome("3.1", "further", "at 77", "wrong", part="edges"))
        marks = Marks(EXERCISES[:1], {"3.1": Outcome("3.1", "fail", parts=parts)})
        self.assertNotIn("77", explanation(marks, EXERCISES[0]))
        self.assertRegex(explanation(marks, EXERCISES[0], final=True), "main: at 1.*\nedges: .*77")

    def test_the_sheet_is_in_order_of_need_and_keeps_text_as_text(self):
        ledger = self.run_with(
            ("<b>Good", "1", "pass", "pass", "not attempted"), ("Lost", "2", *["unreadable"] * 3),
            ("Weak", "3", "pass", "fail", "not attempted"), ("Idle", "4", *["not attempted"] * 3))
        write_text(self.folder / "work/Weak/lab03_path/answers.md", "<script>my number")
        write_sheet(ledger, 3, ["<b>"])
        page = read_text(self.folder / "index.html")
        self.assertNotRegex(page, "<script>|<b>")
        sections = dict(re.findall(r"(?s)<h2>(.*?)</h2>(.*?)(?=<h2>|$)", page))
        names = {title: re.findall("Good|Lost|Weak|Idle", re.sub("<[^>]*>", "", text))
                 for title, text in sections.items()}
        self.assertEqual(list(names.items())[0], ("Work that could not be read", ["Lost"]))
        self.assertEqual(names["Commonest mistakes"], ["Weak"])
        self.assertEqual(names["Students, in order of need"], ["Idle", "Weak", "Good"])
        self.assertRegex(page, r"(?s)3\.2 failed.*my number.*Model answer.*The number.*experiment")

    def test_copies_are_pointed_out_through_renaming_and_starters_are_not(self):
        exercise = read_exercise("2.4")
        source = read_text(exercise.file)
        body = "".join(f"float a{n} = {'x * ' * n}y - (float){n};\nif (a{n} > 1) x++;\n"
                       for n in range(9))
        other = "".join(f"while (p[{n}]) {{ q = f({'q, ' * n}&p); }}\n" for n in range(12))
        starter = with_starters(source)
        for name, text in {"key": resolve(source).replace("    ", "\t"), "idle": starter,
                           "idler": starter, "own": starter + other, "first": starter + body,
                           "renamed": starter + body.replace("x", "tau")}.items():
            write_text(self.folder / name / exercise.file, text)
        self.assertEqual([names for _, names in likenesses(self.folder, [exercise])],
                         [["key"], ["first", "renamed"]])


if __name__ == "__main__":
    unittest.main()
