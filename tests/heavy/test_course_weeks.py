"""Weeks 2 and 3 of the course as it comes: what kits give away, carrying, and handing in."""

import re
import shutil
import subprocess
import unittest
import zipfile
from pathlib import Path

from course_tools import ROOT, copy_of_project, make, scratch_folder
from exercises import all_exercises, read_exercise, resolve
from leaks import leaks_in
from project import BUILD, read_text, write_text
from variants import read_variants
from worked import shown_in_kit, worked_number

KEY, WRAP = Path("common/anim/key.c"), Path("common/anim/wrap.c")
SEGMENT = Path("common/anim/segment.c")
MORPH, VERTEX = Path("common/anim/morph.c"), Path("lab02_morph/vertex.c")
HEADER, ANSWERS = Path("lab02_morph/vertex.h"), Path("lab02_morph/answers.md")
QUICKLY = "CFLAGS=-O0"  # For the kits that are built here.


def solved(file):
    return resolve(read_text(ROOT / file))


def make_on_a_full_disk(most_kb, *words, cwd):
    """No file can grow beyond that size."""
    script = f"trap '' XFSZ; ulimit -f {most_kb}; unset BUILD; make {QUICKLY} \"$@\""
    done = subprocess.run(["bash", "-c", script, "bash", *words], cwd=cwd, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert done.returncode != 0, done.stdout
    return done.stdout


class WeeksTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.tree = copy_of_project(cls.addClassCleanup)
        cls.home = scratch_folder(cls.addClassCleanup) / "my course"
        cls.kits = {}
        for week in (2, 3):
            make("student", f"LAB={week}", cwd=cls.tree)
            subprocess.run(["unzip", "-q", cls.tree / f"build/inbetween-lab0{week}.zip", "-d",
                            cls.home], check=True)
            cls.kits[week] = cls.home / f"inbetween-lab0{week}"

    def change(self, path, content):
        """Until the end of the test."""
        if path.exists():
            self.addCleanup(path.write_bytes, path.read_bytes())
        else:
            self.addCleanup(path.unlink, missing_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def copy_of_kit(self, week):
        copy = scratch_folder(self.addCleanup) / "a kit"
        shutil.copytree(self.kits[week], copy)
        return copy

    def test_no_kit_has_this_weeks_or_last_weeks_answers_or_a_worked_number(self):
        for week, kit in self.kits.items():
            self.assertEqual(leaks_in(kit, all_exercises(week - 1) + all_exercises(week)), [])
            for lab in range(1, week + 1):
                self.assertEqual(list(shown_in_kit(lab, kit)), [])
                page = re.sub("<[^>]*>", " ", read_text(kit / f"handouts/lab0{lab}.html"))
                self.assertEqual(worked_number(lab).in_text(page), [])
        self.assertIn("solution of exercise 1.1", " ".join(leaks_in(kit, all_exercises(1))))

    def test_the_readme_names_what_is_needed_of_last_week(self):
        self.assertRegex(read_text(self.kits[2] / "README.md"), r"this lab needs 1\.1 .*no marks")

    def test_a_ghost_that_shows_the_worked_number_is_found(self):
        ghost = self.kits[2] / "ghosts/lab02_morph/quad.csv"
        self.change(ghost, subprocess.check_output(
            [BUILD / "lab02_morph", "--dump", "--until", "1", "--fps", "60"]))
        self.assertRegex(" ".join(shown_in_kit(2, self.kits[2])), r"quad\.csv: .* at 0\.35 s")

    def test_a_course_that_fails_its_own_checks_makes_nothing(self):
        turn = read_exercise("2.1")
        mistake = next(each for each in read_variants(turn) if not each.right)
        source = read_text(VERTEX)
        self.change(self.tree / VERTEX, mistake.applied_to(source, turn))
        bounds = read_text(Path("common/geom/bounds_fit.c"))
        bounds = re.sub(r"(?s)(STARTER_2_5\n).*?(#else\n)(.*?)#endif", r"\1\3\2\3#endif", bounds)
        self.change(self.tree / "common/geom/bounds_fit.c", bounds)
        before = (self.tree / "build/inbetween-lab02.zip").read_bytes()
        for goal in ("student", "grade", "gradescope"):
            said = make(goal, "LAB=2", f"SUBMISSIONS={self.home}", cwd=self.tree, status=2)
            self.assertRegex(said, f"solution of exercise 2.1 fails.*\n  Look at {VERTEX}")
            self.assertRegex(said, "starter of exercise 2.5 passes.*\n  Look at .*bounds_fit.c")
        self.assertEqual((self.tree / "build/inbetween-lab02.zip").read_bytes(), before)
        self.assertEqual([*self.tree.glob("build/*gradescope*"), *self.tree.glob("grades/lab*")],
                         [])

    def test_a_full_disk_leaves_the_last_kit_and_its_zip(self):
        path = self.tree / "build/inbetween-lab03.zip"
        before = path.read_bytes()
        done = subprocess.run(
            ["bash", "-c", f"trap '' XFSZ; ulimit -f {len(before) // 1100}; unset BUILD; "
             "python3 -B tools/course/kit.py 3"], cwd=self.tree, text=True, capture_output=True)
        self.assertRegex(done.stderr, r"^.*File too large: 'build/inbetween-lab03(-v2)?.zip'\n$")
        self.assertEqual(path.read_bytes(), before)
        self.assertTrue((self.tree / "build/student/lab03_path").exists())
        self.assertEqual(list(self.tree.glob("build/.draft*")), [])

    def test_carrying_never_breaks_the_new_kit(self):
        old, new = self.kits[2], self.copy_of_kit(3)
        work = {KEY: solved(KEY) + "// Mine.\n", WRAP: read_text(old / WRAP) + "// Unfinished.\n",
                MORPH: solved(MORPH).replace(";", "", 1), VERTEX: solved(VERTEX)}
        for file, text in work.items():
            self.change(old / file, text)
        said = make("carry", QUICKLY, f"FROM={old}", cwd=new)
        self.assertRegex(said, "kept +common/anim/morph.c: yours does not build")
        self.assertRegex(said, "kept +common/anim/wrap.c: this kit's is solved")
        for file in (KEY, VERTEX):
            self.assertEqual(read_text(new / file), work[file])
        for file in (WRAP, MORPH):
            self.assertEqual(read_text(new / file), read_text(self.kits[3] / file))
            self.assertEqual(read_text(new / f"{file}.older"), work[file])
        self.assertEqual(read_text(new / f"{KEY}.new"), read_text(self.kits[3] / KEY))

    def test_a_film_is_carried_with_the_parts_of_its_example_that_it_still_needs(self):
        old, new = self.kits[2], self.copy_of_kit(3)
        main, walk = "project/main.c", "project/data/walk.csv"
        self.change(old / main, read_text(old / main) + "// Mine.\n")
        (new / walk).unlink()  # As when a release has another example.
        make("carry", QUICKLY, f"FROM={old}", cwd=new)
        for file in (main, walk):
            self.assertEqual(read_text(new / file), read_text(old / file))

    def test_a_copy_that_is_cut_short_is_not_taken_for_the_students_own(self):
        name, data = "project/data/long.bin", bytes(range(256)) * 20000
        self.change(self.kits[2] / name, data)
        new = self.copy_of_kit(3)
        said = make_on_a_full_disk(4000, "carry", f"FROM={self.kits[2]}", cwd=new)
        self.assertIn("long.bin could not be written", said)
        self.assertEqual(list(new.rglob("*long.bin*")), [])
        make("carry", QUICKLY, f"FROM={self.kits[2]}", cwd=new)
        self.assertEqual((new / name).read_bytes(), data)

    def test_submit_tries_the_zip_and_says_what_the_grader_will_not_see(self):
        kit = self.copy_of_kit(2)
        said = make("carry", QUICKLY, f"FROM={self.kits[2]}", cwd=kit)
        self.assertRegex(said, r"Exercise 1\.1, .* needs it for 2\.6.*\n.*no marks")
        self.assertRegex(make("check", QUICKLY, cwd=kit, status=2),
                         r"needs exercises 1\.1, .*\n.*make carry")

        files = {
            **{file: solved(file) for file in (KEY, SEGMENT, WRAP, "lab02_morph/plain.c")},
            "lab02_morph/myclock.h": "int my_clock(void);\n",
            "lab02_morph/myclock.c": '#include "myclock.h"\nint my_clock(void) { return 7; }\n',
            HEADER: read_text(HEADER) + "enum { SEVEN = 7 };\n",
            VERTEX: solved(VERTEX) + '#include "myclock.h"\n'
                                     "int late(void) { return my_clock() > SEVEN; }\n",
            "common/anim/morph.h": read_text(kit / "common/anim/morph.h") + "#define SIX 6\n",
            MORPH: solved(MORPH) + "int six = SIX;\n",
            "tests/checks/2.4/check.c": '#include "check.h"\nvoid check(void) {}\n'}
        for file, text in files.items():
            write_text(kit / file, text)
        self.assertIn("\n5 passed, 1 failed", make("check", QUICKLY, cwd=kit, status=2))
        (kit / "common/geom/bounds_fit.c").unlink()

        said = make("submit", QUICKLY, cwd=kit)
        for words in ("2.1 passes", "2.2 does not compile", "2.4 fails", "2.5 is missing",
                      "In the zip, 1 of 6 pass", "ignore your edit of common/anim/morph.h",
                      "ignore your edit of tests/checks/2.4/check.c", "bounds_fit.c is missing",
                      "answers.md has no answers"):
            self.assertIn(words, said.partition("Hand in")[0])
        self.assertRegex(said, r"2\.6 .*the grader takes those solved")
        self.assertNotIn(str(KEY), said)
        path = kit / "build/lab02-submission.zip"
        with zipfile.ZipFile(path) as archive:
            self.assertLess({"lab02_morph/myclock.c", "lab02_morph/myclock.h", str(HEADER)},
                            set(archive.namelist()))

        before = path.read_bytes()
        write_text(kit / ANSWERS, "My working.\n")
        self.assertNotIn("Hand in", make_on_a_full_disk(4, "submit", cwd=kit))
        write_text(kit / "bin/zip", "#!/bin/sh\nexit 15\n")
        (kit / "bin/zip").chmod(0o755)
        said = make("submit", QUICKLY, f"PATH={kit}/bin:/usr/bin:/bin", cwd=kit, status=2)
        self.assertIn("is as it was", said)
        self.assertEqual(path.read_bytes(), before)


if __name__ == "__main__":
    unittest.main()
