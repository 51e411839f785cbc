"""Finding students in a download, and their work in what they sent."""

import io
import sys
import tempfile
import unittest
import zipfile
from datetime import datetime
from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parents[2] / "tools" / part)
                for part in ("course", "grading")]
from downloads import find_submissions  # noqa: E402
from submissions import read_sources, read_work  # noqa: E402

WANTED = Path("common/anim/path.c")


def zipped(files, day=1):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for member, content in files.items():
            archive.writestr(zipfile.ZipInfo(member, (2030, 1, day, 0, 0, 0)), content,
                             zipfile.ZIP_DEFLATED, 1)
    return stream.getvalue()


class SubmissionsTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def put(self, name, content=b""):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
        return path

    def zip(self, files, name="work.zip", day=1):
        return self.put(name, zipped(files, day))

    def read(self, path):
        sources, reasons = read_sources(path, [WANTED])
        return (dict(sources) | reasons)[WANTED]

    def students(self):
        return sorted((each.student, each.id, bool(each.late), len(each.entries))
                      for each in find_submissions(self.folder))

    def work(self, wanted=WANTED):
        (submission,) = find_submissions(self.folder)
        return read_work(submission.entries, [wanted])

    def test_students_are_named_as_each_platform_names_them(self):
        for name in ["Zoe\u0308 One_123_assignsubmission_file_/lab03-submission.zip",
                     "Zoe\u0308 One_123_assignsubmission_onlinetext/onlinetext.html",
                     "Flat Moodle_7_assignsubmission_file_path.c",
                     "Flat Moodle_7_assignsubmission_file_spline_1_2_.c",
                     "twostudent_LATE_45_678_lab03-submission-1.zip",
                     "twostudent_LATE_45_679_screenshot.png", "typist_46_text.html",
                     "LATE_anon_aB3xZ_680_path.c",
                     "Lab 3_s3_attempt_2025-01-31-23-59-00_lab03-submission.zip",
                     "Lab 3_s3_attempt_2025-01-31-23-59-00.txt",
                     "12-345 - Student Four - Jan 30, 2025 1159 PM/lab03-submission.zip",
                     "five.v.zip", "six.rar", "七\u3000子.zip", ".DS_Store", "index.html"]:
            self.put(name)
        self.assertEqual(self.students(), [
            ("Flat Moodle", "7", False, 2), ("Student Four", "12", False, 1),
            ("Zoë One", "123", False, 2), ("anon_aB3xZ", "aB3xZ", True, 1),
            ("five.v", "", False, 1), ("s3", "s3", False, 2), ("six", "", False, 1),
            ("twostudent", "45", True, 2), ("typist", "46", False, 1), ("七\u3000子", "", False, 1)])

    def test_namesakes_stay_apart(self):
        time = "attempt_2025-01-31-23-59-00"
        for name in ["twin_12_345_a.zip", "twin_13_346_path.c", f"Lab 3_j_twin_{time}_a.zip",
                     f"Lab_3_a_twin_{time}_a.zip", f"Week_3_b_twin_{time}_a.zip",
                     "lab03-submission.zip", "lab03-submission (1).zip"]:
            self.put(name)
        self.put(f"Week_3_b_twin_{time}.txt", b"Name: B Twin (b_twin)\r\nAssignment: Week_3")
        self.assertEqual([each[1] for each in self.students()],
                         ["a_twin", "b_twin", "j_twin", "", "", "12", "13"])

    def test_all_that_a_student_sent_is_looked_through(self):
        self.put("s_1_2_notes.c", b"other")
        self.put("s_1_3_broken.zip", b"PK")
        self.zip({"inner.zip": zipped({"../common/anim/path.c": "mine"})}, "s_1_4_outer.zip")
        self.assertEqual(self.work().versions, {WANTED: [b"mine"]})
        self.assertIn("broken.zip is not a zip", self.work().notes[0])

    def test_a_loose_file_is_found_under_the_names_that_it_is_given(self):
        for name in ["path.c", "path-1.c", "path (2).c", "path - Copy.c", "path.c.txt",
                     "path-3f2b8c1e-9a4d-4e7f-b1c2-005d6e7f8a90.c"]:
            path = self.put(f"s_1_2_{name}", b"mine")
            self.assertEqual(self.work().versions, {WANTED: [b"mine"]}, name)
            path.unlink()

    def test_of_two_zips_the_newer_counts(self):
        first, second = (f"s/lab03-submission{copy}.zip" for copy in ("", " (1)"))
        for days, newer, taken in [((1, 1), second, b"2"), ((1, 2), second, b"2"),
                                   ((2, 1), first, b"1")]:
            self.zip({"path.c": "1"}, first, days[0])
            self.zip({"path.c": "2"}, second, days[1])
            self.assertEqual(self.work().versions, {WANTED: [taken]})
            self.assertIn(f"Took {newer[2:]}, which is newer", self.work().notes[0])

    def test_attempts_stay_apart_and_have_their_times(self):
        self.zip({"path.c": "1"}, "Lab 3_s_attempt_2025-01-30-10-00-00_a.zip")
        self.put("Lab 3_s_attempt_2025-01-31-10-00-00_path.c", b"2")
        self.put("12-345 - Four - Jan 30, 2025 1159 PM/a.zip")
        self.assertEqual([each.entries[0].time for each in find_submissions(self.folder)],
                         [datetime(2025, 1, 30, 23, 59), datetime(2025, 1, 30, 10),
                          datetime(2025, 1, 31, 10)])

    def test_a_loose_file_beside_a_zip_is_a_second_version(self):
        self.zip({"common/anim/path.c": "1"}, "s/a.zip")
        self.put("s/path.c", b"2")
        self.assertEqual(self.work().versions, {WANTED: [b"1", b"2"]})

    def test_another_labs_file_of_that_name_is_not_taken(self):
        self.zip({"lab01_keyframe/plain.c": "last week's"})
        self.assertEqual(self.work(Path("lab02_morph/plain.c")).versions, {})

    def test_the_file_is_found_however_it_was_packed(self):
        for name in ["common/anim/path.c", "my kit/common/anim/path.c", "Path.C",
                     "common\\anim\\path.c"]:
            packed = self.zip({name: "mine", "__MACOSX/._path.c": "\0"})
            self.assertEqual(self.read(packed), b"mine")
        both = {"support/io/path.c": "other", "common/anim/path.c": "mine"}
        self.assertEqual(self.read(self.zip(both)), b"mine")
        self.assertEqual(self.read(self.zip({"path.c": "mine"}, "s/work.zip").parent), b"mine")

    def test_what_cannot_be_graded_says_why(self):
        for files, reason in [({"notes.txt": ""}, "not in the submission"),
                              ({"a/path.c": "1", "b/path.c": "2"}, "different versions"),
                              ({"path.c": "int x;".encode("utf-16")}, "save it as UTF-8"),
                              ({"path.c": " " * 2_000_000}, "over 1 MB"),
                              ({"work.rar": "Rar!"}, "work.rar is not a zip"),
                              ({"path.c": "", "zeros": bytes(257 << 20)}, "expands")]:
            self.assertIn(reason, self.read(self.zip(files)))

    def test_no_damage_to_a_zip_raises(self):
        whole = self.zip({"path.c": "int x;\n" * 20}).read_bytes()
        damaged = self.folder / "damaged.zip"
        for at in range(len(whole)):
            for content in (whole[:at], *(whole[:at] + bytes([whole[at] ^ bits]) + whole[at + 1:]
                                          for bits in (1, 4, 6, 255))):
                damaged.write_bytes(content)
                source = self.read(damaged)
                self.assertTrue(isinstance(source, str) or source == b"int x;\n" * 20)

    def test_a_link_to_the_solution_is_not_followed(self):
        (self.folder / "solution.c").write_text("answer")
        (self.folder / "s").mkdir()
        (self.folder / "s/path.c").symlink_to(self.folder / "solution.c")
        self.assertIn("not in the submission", self.read(self.folder / "s"))


if __name__ == "__main__":
    unittest.main()
