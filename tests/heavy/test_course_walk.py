"""Three weeks of a course, as its instructor and one of its students would walk them.

Lab 3 is dropped, week 2's kit is issued twice, and each class is graded in two batches. Students
are made up. CLASS_SIZE=120 gives the full walk, prints what each grading took, and leaves its
results in build/walk/.
"""

import csv
import ctypes
import io
import os
import re
import resource
import shutil
import subprocess
import time
import unittest
import zipfile
from contextlib import suppress
from pathlib import Path

from course_tools import copy_of_project, make, scratch_folder
from exercises import all_exercises, resolve, solution_spans, with_starters
from project import BUILD, labs, read_text, write_text
from variants import read_variants

CLASS_SIZE = int(os.environ.get("CLASS_SIZE", 12))
FULL = "CLASS_SIZE" in os.environ
LEFT_OUT, BONUS, WRITTEN = "2.2", "2.5", 4
COURSE = f"""[course]
title = Motion & Co
institution = Example College
term = Spring 2030
leave out = lab 3, {LEFT_OUT}
optional = {BONUS}
withhold solutions = 1
written points = {WRITTEN}

[lab 2]
due = 2030-01-25 17:00
"""


def zipped(files, day=1):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(str(name), (2030, 1, day, 0, 0, 0)), content)
    return stream.getvalue()


class Student:
    """What one student wrote and sent, and the points that it should win."""

    def __init__(self, number, lab, distinct):
        self.id, self.name = str(1000 + number), f"Björn Synthetic {number // 2:03}"  # Namesakes.
        exercises = [each for each in all_exercises(lab) if each.id != LEFT_OUT]
        self.right = {each.file: resolve(read_text(each.file)) for each in exercises}
        self.starters = {file: with_starters(read_text(file)) for file in self.right}
        self.points = {each.id: each.points for each in exercises}
        files = dict(self.right)

        # A program is built on the functions, so one who is stuck on those has not begun it.
        functions = [each for each in exercises if each.file.name != "plain.c"]
        victim = functions[number // 5 % len(functions)]
        crashing = source = read_text(victim.file)
        for start, _ in reversed(solution_spans(source, victim)):  # All, or some parts would hold.
            crashing = f"{crashing[:start]}__builtin_trap();\n{crashing[start:]}"
        spoilt = {1: self.starters[victim.file], 2: self.right[victim.file] + "not C",
                  3: resolve(crashing)}
        if number % 5 in spoilt:
            for each in exercises:
                lost = each == victim if number % 5 == 3 else each.file == victim.file
                if lost or each not in functions:
                    files[each.file], self.points[each.id] = self.starters[each.file], 0
            files[victim.file] = spoilt[number % 5]
        elif number % 5 == 4:
            other = next(each for each in read_variants(victim) if each.right)
            files[victim.file] = resolve(other.applied_to(source, victim))
        if distinct:
            files = {file: f"static const int student_{number};\n{text}"
                     for file, text in files.items()}
        files[Path(labs()[lab], "answers.md")] = f"Student {number} thinks <this>."
        self.sent = self.packed(files, number % 12, f"lab{lab:02}-submission")

    def packed(self, files, way, stem):
        if way == 11:
            self.points = None
        loose = {file.name: text for file, text in files.items()}
        first = next(iter(files))
        return {
            1: {f"{stem}.zip": zipped(files), "notes.c": "int unused;"},
            2: {"outer.zip": zipped({f"{stem}.zip": zipped(files)})},
            3: loose,
            4: {f"{stem}.zip": zipped(self.starters), f"{stem} (1).zip": zipped(files, day=2)},
            5: {"kit.zip": zipped({f"my kit\\{file}": "\ufeff" + text.replace("\n", "\r\n")
                                   for file, text in files.items()})},
            6: {f"{stem}.zip": zipped(files), "screenshot.png": b"\x89PNG\0"},
            9: {f"{stem}.zip": zipped(files | {first: self.starters[first]}),
                first.name: files[first]},
            11: {f"{stem}.rar": b"Rar!\x1a\x07\0"},
        }.get(way, {f"{stem}.zip": zipped(files)})

    def hand_in(self, folder, platform, late):
        for count, (name, content) in enumerate(self.sent.items()):
            prefix = f"{self.name}_{self.id}_assignsubmission"
            if platform == "Canvas":
                path = (f"{self.name.lower().replace(' ', '')}_{'LATE_' * late}{self.id}_"
                        f"{self.id}{count}_{name}")
            else:
                path = f"{prefix}_file{'/' if int(self.id) % 7 else '_'}{name}"
                write_text(folder / f"{prefix}_onlinetext/onlinetext.html", "<p>Here it is.</p>")
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)


def roster(platform, lab, most, marks):
    if platform == "Canvas":
        return (f"\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Lab {lab} (77),Final Score\n"
                f"    Points Possible,,,,,{most}.00,(read only)\n" +
                "".join(f'"Synthetic, Björn",{id_},,s{id_},A,{mark},\n' for id_, mark in marks))
    return ('\ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade","Feedback comments"\n' +
            "".join(f'"Participant {id_}","Björn Synthetic",Submitted,{mark},{most}.00,\n'
                    for id_, mark in marks))


def processor_time():
    """Of all that we have started. Bubblewrap leaves orphans, which count only if we adopt them."""
    set_child_subreaper = 36
    ctypes.CDLL(None).prctl(set_child_subreaper, 1, 0, 0, 0)
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


class WalkTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.tree = copy_of_project(cls.addClassCleanup)
        cls.home = scratch_folder(cls.addClassCleanup) / "my course"
        write_text(cls.tree / "handouts/course.ini", COURSE)

    def make(self, *words, status=0):
        return make(*words, cwd=self.tree, status=status)

    def edit(self, path, old, new):
        text = read_text(path)
        self.assertIn(old, text)
        write_text(path, text.replace(old, new, 1))

    def issue(self, lab, *goals):
        said = self.make(*goals, "student", f"LAB={lab}")
        name = re.search(r"Hand out build/(\S+)\.zip", said)[1]
        subprocess.run(["unzip", "-qn", self.tree / f"build/{name}.zip", "-d", self.home],
                       check=True)
        return self.home / name

    def test_a_student_carries_work_through_three_weeks_and_a_fix(self):
        key, vertex = Path("common/anim/key.c"), Path("lab02_morph/vertex.c")
        write_text(self.tree / "lab01_keyframe/TA-solutions.md", "private")
        first = self.issue(1, "handouts", "PDF=0")
        self.assertEqual(list(first.rglob("TA-*")), [])
        mine = resolve(read_text(key)) + "// Mine.\n"
        write_text(first / key, mine)
        write_text(first / "lab01_keyframe/my shot.csv", "0,1\n")

        second = self.issue(2)
        self.assertIn("TODO 1.1", read_text(second / key))
        readme = read_text(second / "README.md")
        self.assertRegex(readme, "Example College, Spring 2030 · Version 1 · Due Friday 25 January")
        for text in (readme, read_text(second / "handouts/syllabus.html")):
            self.assertIn("solved, except the last one", " ".join(text.split()))
            self.assertNotRegex(text, r"Lab 3|2\.2 ")
        make("carry", "CFLAGS=-O0", f"FROM=../{first.name}", cwd=second)
        self.assertEqual(read_text(second / key), mine)
        self.assertTrue((second / "lab01_keyframe/my shot.csv").exists())
        write_text(second / vertex, resolve(read_text(vertex)))
        write_text(second / "lab02_morph/answers.md", "54 degrees")

        self.assertEqual(self.issue(2), second)
        self.edit(self.tree / vertex, "#include", "// Mended.\n#include")
        fixed = self.issue(2)
        self.assertEqual(fixed.name, "inbetween-lab02-v2")
        self.assertIn("Version 2", read_text(fixed / "README.md"))
        said = make("carry", "CFLAGS=-O0", f"FROM=../../{second.name}", cwd=fixed / "lab02_morph")
        self.assertIn("vertex.c: the instructor changed it too", said)
        self.assertEqual(read_text(fixed / vertex), resolve(read_text(self.tree / vertex)))
        self.assertIn("nothing to carry",
                      make("carry", "CFLAGS=-O0", f"FROM={second}", cwd=fixed))
        self.assertRegex(make("submit", "CFLAGS=-O0", cwd=fixed), r"2\.1 passes")
        with zipfile.ZipFile(fixed / "build/lab02-submission.zip") as archive:
            self.assertEqual(archive.read("lab02_morph/answers.md"), b"54 degrees")

        self.assertIn("leaves out lab 3", self.make("student", "LAB=3", status=2))
        third = self.issue(4)
        self.assertEqual([each.name[:5] for each in sorted(third.glob("lab*"))],
                         ["lab01", "lab02", "lab04"])
        self.assertNotIn("TODO", read_text(third / key) + read_text(third / "common/anim/path.c"))
        self.assertIn("TODO 2.1", read_text(third / vertex))
        write_text(third / vertex, "// Begun again.\n")
        said = make("carry", "CFLAGS=-O0", f"FROM={fixed}", cwd=third)
        self.assertRegex(said, r"(?s)replaces this kit's solution.*kept +lab02_morph/vertex.c")
        self.assertEqual([read_text(third / key), read_text(third / vertex)],
                         [mine, "// Begun again.\n"])

        write_text(self.tree / "build/student" / key, "an edit")
        self.assertIn(f"edits, in {key}", self.make("student", "LAB=1", status=2))
        self.assertEqual(read_text(self.tree / "build/student" / key), "an edit")
        shutil.rmtree(self.tree / "build/student")

    def test_a_kit_that_would_leak_is_refused(self):
        bounds = "common/geom/bounds_fit.c"
        source = read_text(self.tree / bounds)
        region = "#ifdef STARTER_25\n1\n#else\n2\n#endif\n"
        for name, text in [
                *((bounds, source.replace("#ifdef STARTER_2_5", slip)) for slip in
                  ("#ifdef STARTER_25", "#ifdef STARTR_2_5", "#ifdef STARTER_1_5",
                   "#ifndef STARTER_2_5")),
                ("lab02_morph/data/mine.glsl", region), ("lab02_morph/spare.c", resolve(source))]:
            write_text(self.tree / name, text)
            self.assertRegex(self.make_kit_alone(status=1), f"(?s)would leak.*{name}: ")
            (self.tree / name).unlink()
            write_text(self.tree / bounds, source)

    def make_kit_alone(self, status):
        """Without building the labs again for each slip."""
        done = subprocess.run(["python3", "-B", "tools/course/kit.py", "2"], cwd=self.tree,
                              env={"PATH": os.environ["PATH"], "REPLACE": "1"}, text=True,
                              capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    @unittest.skipUnless(shutil.which("chromium"), "Chromium prints the PDFs")
    def test_one_handout_is_refreshed_and_its_pdf_has_no_local_path(self):
        site = self.tree / "build/handouts/student"
        write_text(site / "lab04.pdf", "an earlier PDF")
        write_text(site / "lab04.html", "an earlier page")
        write_text(site / "lab03.html", "of a lab that was dropped since")
        self.make("handouts", "LAB=2")
        self.assertEqual(read_text(site / "lab04.pdf"), "an earlier PDF")
        self.assertRegex(read_text(site / "index.html"), "(?s)Motion &amp; Co.*lab02.h.*lab04.h")
        self.assertFalse((site / "lab03.html").exists())
        self.assertNotIn(b"file:", (site / "lab02.pdf").read_bytes())

    def grade(self, lab, *words):
        before, start = FULL and processor_time(), time.monotonic()
        said = self.make("grade", f"LAB={lab}", *words)
        if FULL:
            print(f"lab {lab}: {''.join(re.findall('[0-9]+ distinct.*', said))}: "
                  f"{time.monotonic() - start:.0f} s, and {processor_time() - before:.0f} s of "
                  "processor time", flush=True)
        with open(self.tree / f"grades/lab{lab:02}/grades.csv", encoding="utf-8-sig") as file:
            return said, {row["id"]: row for row in csv.DictReader(file)}

    def grade_a_class(self, lab, platform, distinct):
        students = [Student(number, lab, distinct) for number in range(CLASS_SIZE + 2)]
        on_time, late = students[:CLASS_SIZE], students[CLASS_SIZE:]
        most = WRITTEN + sum(each.points for each in all_exercises(lab)
                             if each.id not in (LEFT_OUT, BONUS) and not each.optional)
        folder, results = self.home / platform, self.tree / f"grades/lab{lab:02}"
        for student in students:
            student.hand_in(folder / ("late" if student in late else "all"), platform,
                            student in late)
        ids = [each.id for each in students] + ["9"]
        write_text(folder / "roster.csv", roster(platform, lab, most, [(id_, "") for id_ in ids]))
        said, rows = self.grade(lab, f"SUBMISSIONS={folder}/all", f"ROSTER={folder}/roster.csv")
        self.assertRegex(said, r"(?s)is newer than.*Handed in nothing.*\(9\).*not be read.*\.rar")
        self.assertEqual(rows[late[0].id]["status"], "nothing handed in")

        self.edit(results / "grades.csv", f",{on_time[0].id},no,graded,",
                  f",{on_time[0].id},no,graded,3")
        on_time[0].points["written"] = 3
        said, rows = self.grade(lab, f"SUBMISSIONS={folder}/late")
        self.assertEqual(sorted(rows), sorted(ids))
        totals = {"9": ""}
        for student in students:
            row, points = rows[student.id], student.points
            totals[student.id] = sum(points.values()) if points else ""
            self.assertEqual({column: row[column] for column in [*(points or []), "total"]},
                             {column: str(cell) for column, cell in
                              {**(points or {}), "total": totals[student.id]}.items()}, student.id)
            self.assertEqual((row["status"], row["late"], row["max"]), (
                "graded" if points else "unreadable",
                "yes" if student in late and platform == "Canvas" else "no", str(most)))
        with open(results / "gradebook.csv", encoding="utf-8-sig") as file:
            finished = list(csv.reader(file))[2 if platform == "Canvas" else 1:]
        mark = totals[ids[0]] if platform == "Canvas" else min(most, totals[ids[0]])
        self.assertEqual([row[5 if platform == "Canvas" else 3] for row in finished], [str(mark)])
        with zipfile.ZipFile(results / "feedback.zip") as archive:
            self.assertIn(ids[0], [name.split("_")[1] for name in archive.namelist()])
        self.assertIn("Student 3 thinks &lt;this&gt;", read_text(results / "index.html"))
        self.assertEqual(self.grade(lab)[1], rows)
        if FULL:
            shutil.copytree(results, BUILD / "walk" / platform, dirs_exist_ok=True)

    def test_canvas_class_of_week_2(self):
        self.grade_a_class(2, "Canvas", distinct=FULL)

    def test_moodle_class_of_week_3(self):
        self.grade_a_class(4, "Moodle", distinct=False)

    def test_tidying_up_spares_the_marks(self):
        write_text(self.tree / "other/grades/lab01/grades.csv", "marks")
        write_text(self.tree / "other/lab01_keyframe", "")
        self.make("clean", "BUILD=other")
        self.assertEqual([each.name for each in (self.tree / "other").iterdir()], ["grades"])


if __name__ == "__main__":
    unittest.main()
