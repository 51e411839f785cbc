"""A real class: resubmissions, lateness, groups, gradebooks and the term's totals."""

import io
import tempfile
import unittest
import zipfile
from pathlib import Path

from made_up_term import (RIGHT, WEAK, TermTest, canvas_roster, hand_in, moodle_roster, read_rows,
                          write_course)

from project import CourseError

DUE = "[lab 1]\ndue = 2020-01-10 17:00\n"
ON_TIME = "Submitted for grading"
GROUPS = ("name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
          '"Ames, Ann",1,,a,A,Pair 1,90,\n"Bly, Bob",2,,b,A,Pair 1,90,\n"Cole, Cy",3,,c,A,,,\n')
CLASS = [("Ames, Ann", 1), ("Bly, Bob", 2), ("Cole, Cy", 3)]


class ClassTest(TermTest):
    def download(self, sent, lab=1, **options):
        folder = tempfile.mkdtemp(dir=".")
        for name, files in sent.items():
            hand_in(folder, name, files)
        return self.grade(lab, submissions=folder, **options)

    def moodle(self, sent, lab=1, **options):
        return self.download({f"{name}_assignsubmission_file/a.zip": files
                              for name, files in sent.items()}, lab, **options)

    def mark_written(self, mark="4", lab="lab01"):
        rows = self.rows(lab)
        for row in rows.values():
            if row["total"]:
                row["written"] = mark
        self.save(rows, f"grades/{lab}/grades.csv")
        return self.grade(lab[-1])


class AttemptsTest(ClassTest):
    def test_the_last_on_time_counts_and_a_late_one_only_if_it_earns_more(self):
        write_course("late penalty = 50%")
        some = {"a.c": "fail", "b.c": "pass"}
        self.batch(ann_1_1=RIGHT, bob_2_2=RIGHT, cy_3_3=WEAK, di_4_4=WEAK)
        said = self.batch(ann_LATE_1_5=WEAK, bob_2_6=WEAK, cy_LATE_3_7=RIGHT, di_LATE_4_8=some)
        expected = {"ann": "30", "bob": "10", "cy": "15", "di": "10"}
        self.assertEqual(self.totals(), expected)
        self.assertEqual([row["late"] for row in self.rows().values()], ["no", "no", "yes", "no"])
        self.assertIn("ann (1): Attempt 2 (late) earns no more", said)
        self.assertEqual(Path("grades/lab01/work/ann/lab01_x/b.c").read_text(), "pass")
        self.assertIn("at 50% costs 15 points", self.feedback("cy"))
        self.batch(ann_1_1=RIGHT, bob_2_2=RIGHT, cy_3_3=WEAK, di_4_4=WEAK)
        self.assertEqual(self.totals(), expected)
        self.enter("di", late="!no")
        self.assertEqual(self.totals()["di"], "20")

    def test_downloads_may_be_graded_in_any_order(self):
        self.batch(ann_1_9=WEAK)
        self.batch(ann_1_1=RIGHT)
        self.assertEqual(self.totals(), {"ann": "10"})

    def test_a_file_that_is_not_sent_again_still_counts(self):
        self.batch(ann_1_1=WEAK)
        self.assertIn("a.c is from the attempt before", self.batch(ann_1_2={"b.c": "pass"}))
        self.assertEqual(self.totals(), {"ann": "30"})

    def test_work_of_unknown_time_never_lowers_a_mark(self):
        self.download({"Ann.zip": RIGHT, "Bob.zip": WEAK})
        self.download({"Ann.zip": WEAK, "Bob.zip": RIGHT})
        self.assertEqual(self.totals(), {"Ann": "30", "Bob": "30"})

    def test_each_day_that_is_begun_costs_and_an_extension_moves_the_date(self):
        write_course(f"late penalty = 10% a day\n{DUE}")
        times = {"ann": "10-17-00-30", "bob": "10-17-01-00", "cy": "12-18-00-00",
                 "di": "12-18-00-00", "ed": "30-00-00-00"}
        self.download({f"Lab 1_{name}_attempt_2020-01-{time}_a.zip": RIGHT
                       for name, time in times.items()} |
                      {"Lab 1_ed_attempt_2020-01-09-00-00-00_a.zip": WEAK})
        with open("grades/extensions.csv", "a") as extensions:
            extensions.write("di,lab 1,2020-01-11\ncy,2,2020-03-01\n")
        self.grade()
        self.assertEqual(self.totals(),
                         {"ann": "30", "bob": "27", "cy": "21", "di": "27", "ed": "10"})

    def test_a_daily_penalty_waits_for_the_days_that_canvas_does_not_tell(self):
        write_course(f"late penalty = 10% a day\n{DUE}")
        canvas_roster(*CLASS)
        self.batch(roster="roster.csv", ann_LATE_1_1=RIGHT, bob_LATE_2_2=RIGHT)
        Path("grades/extensions.csv").write_text("Student;Lab;Due\nBob Bly;1;2020/01/12 09:00:00\n")
        self.assertIn("Ames, Ann (1): the download does not tell how late", self.mark_written())
        self.assertEqual(self.gradebook()[2:], ['"Bly, Bob",2,,s2,A,34'])
        self.enter("Ames, Ann", late="2")
        self.assertIn('"Ames, Ann",1,,s1,A,27.2', self.gradebook())
        Path("grades/extensions.csv").write_text("student,lab,due\nBob Bli,1,2020-01-12\n")
        self.assertRaisesRegex(CourseError, "extensions.csv:2: `Bob Bli`", self.grade)

    def test_moodles_worksheet_speaks_only_of_the_attempt_that_it_was_fetched_with(self):
        write_course(f"late penalty = 10% a day\n{DUE}")
        moodle_roster(("Ann A", 1, ON_TIME, "", "9 Jan"), ("Bob B", 2, ON_TIME, "", "9 Jan"))
        self.moodle({"Ann A_1": RIGHT, "Bob B_2": WEAK}, roster="roster.csv")
        self.moodle({"Bob B_2": RIGHT})
        self.assertEqual(self.rows()["Bob B"]["late"], "unknown")
        late = f"{ON_TIME} - 1 day 2 hours late"
        moodle_roster(("Ann A", 1, late, "", "11 Jan"), ("Bob B", 2, late, "", "11 Jan"))
        self.grade(roster="roster.csv")
        self.assertEqual(self.totals(), {"Ann A": "30", "Bob B": "24"})
        self.moodle({"Ann A_1": WEAK})
        self.assertEqual(self.totals(), {"Ann A": "30", "Bob B": "24"})

    def test_a_film_that_fails_never_replaces_one_that_was_made(self):
        self.batch("project", ann_1_1={"main.c": "One"}, bob_2_2={"main.c": "broken"})
        self.batch("project", ann_1_3={"main.c": "broken"}, bob_LATE_2_4={"main.c": "Two"})
        self.assertEqual([row["status"] for row in self.rows("project").values()], ["filmed"] * 2)
        self.assertEqual(Path("grades/project/work/ann/main.c").read_text(), "One")
        self.assertIn("Attempt 2 could not be used", self.feedback("ann", "project"))


class GradebookTest(ClassTest):
    def test_canvas_gets_this_assignment_alone_scaled_and_only_finished_marks(self):
        canvas_roster(*CLASS, ("Dee, Di", 4), possible="100")
        said = self.batch(roster="roster.csv", ann_1_1=RIGHT, bob_2_2=WEAK, stranger_9_9=RIGHT,
                          cy_3_3={"a.c": "pass", "b.c": "not run"})
        self.assertIn("stranger (9) is not in the roster", said)
        self.assertEqual(len(self.gradebook()), 2)
        self.enter("Ames, Ann", written="3")
        said = self.enter("Cole, Cy", written="3")
        self.assertEqual(self.gradebook(), [
            "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (71)", "Points Possible,,,,,100",
            '"Ames, Ann",1,,s1,A,97.06'])
        self.assertRegex(said, r"Held back.*\n.*Bob.*under written\n.*Cy.*under 1.2, 1.3\n")

    def test_a_persons_mark_is_kept_even_0_and_ours_is_brought_up_to_date(self):
        canvas_roster(*CLASS, ("Dee, Di", 4))
        self.batch(roster="roster.csv", ann_1_1=RIGHT, bob_2_2=RIGHT, cy_3_3=RIGHT, di_4_4=RIGHT)
        self.mark_written("1")
        canvas_roster((*CLASS[0], "31.00"), (*CLASS[1], "0.00"), (*CLASS[2], "EX"),
                      ("Dee, Di", 4, "11"))
        self.grade(roster="roster.csv")
        said = self.mark_written("2")
        self.assertEqual(self.gradebook()[2:], ['"Ames, Ann",1,,s1,A,32'])
        self.assertRegex(said, "(?s)Bob.*keeps the 0.00.*Cy.*keeps the EX.*Di.*keeps the 11")

    def test_a_moodle_worksheet_in_any_language_takes_marks_up_to_its_maximum(self):
        headings = "ID,Name,Mail,Stand,Gruppe,Bewertung,Bestwertung,Zuletzt"
        moodle_roster(("Björn O'Neil", 1, "a", "", ""), ("Bob B", 2, "b", "", ""),
                      headings=headings, most="17,00")
        self.moodle({"Bjo\u0308rn ONeil_1": RIGHT | {"c.c": "pass"}, "Bob B_2": WEAK},
                    roster="roster.csv")
        self.mark_written("3")
        self.assertEqual([row["Bewertung"] for row in read_rows("grades/lab01/gradebook.csv")],
                         ["17", "6,5"])

    def test_a_roster_that_cannot_be_used_says_why(self):
        self.batch(ann_1_1=RIGHT)
        for text, why in [("", "no row of headings"), ("name,mark\nA,1\n", "neither"),
                          ("Student,ID,Lab 13 (7)\nPoints Possible,,5\n", "COLUMN="),
                          ("Student,ID,Lab 1 (7),Lab 1 b (8)\nPoints Possible,,5,5\n", "COLUMN="),
                          ("Student,ID,Lab 1 (7)\nAnn,1,\n", "Points Possible")]:
            Path("roster.csv").write_text(text)
            self.assertRaisesRegex(CourseError, f"roster.csv.*{why}", self.grade,
                                   roster="roster.csv")
        canvas_roster(*CLASS, column="Paths (71)")
        self.grade(roster="roster.csv", column="Paths")
        self.grade(roster="roster.csv")
        self.assertTrue(self.gradebook()[0].endswith("Paths (71)"))

    def test_anonymous_work_finds_its_student_when_the_names_are_shown(self):
        canvas_roster(*CLASS)
        said = self.batch(roster="roster.csv", anon_aB3xZ_11=RIGHT, anon_00002_12=WEAK)
        self.assertIn("anon_00002 (00002) is anonymous", said)
        self.mark_written("3")
        self.assertEqual(self.gradebook()[2:], [])
        self.batch(bob_2_11=RIGHT, cy_3_12=WEAK)
        self.assertEqual(self.gradebook()[2:], ['"Bly, Bob",2,,s2,A,33', '"Cole, Cy",3,,s3,A,13'])
        self.assertEqual(len(self.rows()), 3)

    def test_feedback_is_named_as_each_platform_reads_it_and_has_the_pictures(self):
        self.download({"ann_1_11_lab01-submission.zip": WEAK, "ann_1_12_notes.md": {},
                       "~a_b_7_assignsubmission_file/a.zip": WEAK, "cy_3_13_a.zip": RIGHT})
        self.enter("ann", written="4")
        self.enter("~a_b", written="4")
        returned = self.returned()
        files = ["feedback.txt", "1.2-main.png", "1.3-main.png"]
        self.assertEqual(list(returned), ["ann_1_11_lab01-submission.zip",
                                          *(f"a b_7_assignsubmission_file_{it}" for it in files)])
        with zipfile.ZipFile(io.BytesIO(returned["ann_1_11_lab01-submission.zip"])) as archive:
            self.assertEqual(archive.namelist(), files)
            text = archive.read("feedback.txt").decode()
        self.assertRegex(text, r"(?s)^ann: 14 of 34 points\n.*wrong \(1.2-main.png\)")
        self.assertNotRegex(text, "/tmp|a_b|cy")


class GroupsTest(ClassTest):
    def test_moodles_group_12_is_not_participant_12(self):
        students = [("Ann A", 1, ON_TIME, "Team 3", ""), ("Bob B", 2, ON_TIME, "Team 3", ""),
                    ("Cy C", 12, "No submission", "Team 4", "")]
        self.moodle({"Team 3_12": RIGHT})
        self.enter("Team 3", written="3", comment="Good")
        moodle_roster(*((*each[:3], "", "") for each in students))
        self.assertIn("GROUPS=", self.grade(roster="roster.csv"))
        self.assertEqual(self.gradebook()[1:], [])
        moodle_roster(*students)
        self.grade(roster="roster.csv")
        self.assertEqual(self.totals(), {"Ann A": "33", "Bob B": "33", "Cy C": ""})
        self.assertEqual([(row["Identifier"], row["Grade"])
                          for row in read_rows("grades/lab01/gradebook.csv")],
                         [("Participant 1", "33"), ("Participant 2", "33")])
        self.assertRegex(self.returned()["Team 3_12_assignsubmission_file_feedback.txt"],
                         b"(?s)^Ann A; Bob B: 33 of 34.*Good")

    def test_a_pair_shares_its_mark_but_not_what_is_one_members_own(self):
        write_course("late penalty = 50%")
        canvas_roster(*CLASS)
        Path("groups.csv").write_text(GROUPS)
        self.batch(roster="roster.csv", groups="groups.csv", pair1_LATE_2_5=RIGHT, cy_3_6=WEAK)
        Path("grades/extensions.csv").write_text("student,lab,due\n1,1,2020-01-12\n")
        self.enter("Ames, Ann", written="3", comment="Good")
        self.assertEqual(self.totals(), {"Ames, Ann": "33", "Bly, Bob": "33", "Cole, Cy": "10"})
        self.enter("Bly, Bob", total="21", comment="Do your share")
        self.assertEqual(self.gradebook()[2:], ['"Ames, Ann",1,,s1,A,33', '"Bly, Bob",2,,s2,A,21'])
        self.assertRegex(self.feedback("Bly_Bob"), "(?s)21 of 34.*Do your share")
        with zipfile.ZipFile(io.BytesIO(self.returned()["pair1_LATE_2_5_work.zip"])) as archive:
            for text in (archive.read("feedback.txt").decode(), self.feedback("Ames_Ann")):
                self.assertIn("Written answers: 3 of 4", text)
                self.assertNotRegex(text, "21|-12|share")

    def test_a_student_is_in_one_group(self):
        Path("groups.csv").write_text(GROUPS + '"Bly, Bob",2,,b,A,Pair 2,91,\n')
        self.assertRaisesRegex(CourseError, "groups.csv:5: .*two groups", self.batch,
                               groups="groups.csv", ann_1_1=RIGHT)


class TotalsTest(ClassTest):
    def term(self):
        self.grade("all")
        return {row["student"]: row["percent"] for row in read_rows("grades/term.csv")}

    def test_totals_are_weighted_and_wait_for_unfinished_marks(self):
        canvas_roster(*CLASS[:2], (*CLASS[2], "EX"))
        self.batch(roster="roster.csv", ann_1_1=RIGHT, bob_2_2=WEAK)
        self.batch(2, ann_1_3={"a.c": "fail"}, cy_3_4={"a.c": "pass"})
        self.mark_written("4")
        self.assertEqual(self.term(), {"ann": "", "Bly, Bob": "25.93", "cy": ""})  # 14 of 54.
        self.mark_written("2", "lab02")
        write_course("[lab 1]\nweight = 30%\n[lab 2]\nweight = 10%")
        self.assertEqual(self.term(), {"ann": "77.5", "Bly, Bob": "30.88", "cy": "90"})
        write_course("[lab 1]\nweight = 30")
        self.assertRaisesRegex(CourseError, r"\[lab 2\] needs a `weight`", self.term)

    def test_moodles_numbers_for_participants_differ_from_lab_to_lab(self):
        moodle_roster(("Ann A", 1, ON_TIME, "", ""), ("Bob B", 2, ON_TIME, "", ""))
        self.moodle({"Ann A_1": RIGHT, "Bob B_2": WEAK}, roster="roster.csv")
        self.moodle({"Ann A_2": {"a.c": "pass"}, "Bob B_1": {"a.c": "fail"}}, lab=2)
        self.mark_written("4")
        self.mark_written("4", "lab02")
        self.assertEqual(self.term(), {"Ann A": "100", "Bob B": "33.33"})

    def test_a_term_of_120_with_pairs_for_the_film(self):
        write_course("late penalty = 50%\nweight = 25\n[project]\nweight = 50")
        everyone = [(f"Student {n}", n) for n in range(1, 121)]
        Path("groups.csv").write_text("id,group\n" + "".join(
            f"{n},Pair {(n + 1) // 2}\n" for _, n in everyone))
        for lab in (1, 2):
            canvas_roster(*everyone, column=f"Lab {lab} (7)", possible="100")
            self.batch(lab, "roster.csv", **{f"s_{n}_{n}": WEAK if n % 3 else RIGHT
                                             for _, n in everyone if n % 10})
            self.batch(lab, **{f"s_LATE_{n}_{200 + n}": RIGHT for _, n in everyone if n % 4 == 0})
            self.mark_written("4", f"lab0{lab}")
        canvas_roster(*everyone, column="Film (9)", possible="10")
        self.batch("project", "roster.csv", "groups.csv",
                   **{f"pair_{n}_{n}": {"main.c": "A film"} for _, n in everyone[1::2]})
        rows = self.rows("project")
        for name, n in everyone[::2]:
            rows[name] |= {"Timing": n % 7, "Arcs": 3}
        self.save(rows, "grades/project/grades.csv")
        percents = self.term()
        for _, n in everyone:
            first, second = (14 if n % 3 else 34, 20) if n % 10 else (0, 0)
            if n % 4 == 0:
                first, second = max(first, 17), max(second, 10)
            film = (n - 1 + n % 2) % 7 + 3
            self.assertAlmostEqual(float(percents[f"Student {n}"]),
                                   25 * first / 34 + 25 * second / 20 + 5 * film, delta=0.006)
        self.assertEqual(len(self.gradebook("project")), 122)


if __name__ == "__main__":
    unittest.main()
