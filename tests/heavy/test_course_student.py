"""A student's week, from the zip to handing in, in a folder with a space and with no Python."""

import os
import re
import signal
import subprocess
import unittest
import zipfile
from pathlib import Path

import kit as e2e
from course_tools import ROOT, copy_of_project, make, scratch_folder
from exercises import all_exercises, resolve
from project import read_text

FIRST = all_exercises(1)[0]


class StudentTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        copy = copy_of_project(cls.addClassCleanup)
        make("student", "LAB=1", cwd=copy)
        home = scratch_folder(cls.addClassCleanup) / "my course"
        subprocess.run(["unzip", "-q", copy / "build/inbetween-lab01.zip", "-d", home], check=True)
        (cls.kit,) = home.iterdir()
        for tool in ("python", "python3", "unifdef", "pandoc"):
            (home / tool).symlink_to("/bin/false")
        cls.env = e2e.environment(PATH=f"{home}:{os.environ['PATH']}")
        cls.env.pop("BUILD", None)
        cls.starter = read_text(cls.kit / FIRST.file)
        cls.solved = resolve(read_text(ROOT / FIRST.file))
        make("all", "check-programs", cwd=cls.kit, env=cls.env)

    def setUp(self):
        self.file = self.kit / FIRST.file
        self.file.write_text(self.starter)

    def make(self, *words, status=0):
        return make(*words, cwd=self.kit, env=self.env, status=status)

    def test_the_kit_has_its_own_folder_and_working_links(self):
        self.assertEqual(self.kit.name, "inbetween-lab01")
        self.assertEqual([each.name for each in self.kit.glob("lab*")], ["lab01_keyframe"])
        self.assertNotRegex(self.make("help"), "Instructor|Maintainer")
        for page in (self.kit / "handouts").glob("*.html"):
            self.assertNotIn('class="answer"', read_text(page))
            for address in re.findall(r'(?:src|href)="([^"#:]+)[#"]', read_text(page)):
                if address != "../workbench/":  # That link is hidden unless there is one.
                    self.assertTrue((page.parent / address).exists(), address)

    def test_check_points_at_the_next_exercise(self):
        line = self.starter[:self.starter.index("// Exercise 1.1")].count("\n") + 1
        self.assertIn(f"exercise 1.1 at {FIRST.file}:{line}.", self.make("check", status=2))
        self.assertNotIn("Hint 2", self.make("hint", "EX=1.1"))
        self.assertIn(FIRST.hints[1], self.make("hint", "EX=1.1"))
        self.file.write_text(self.solved)
        self.assertIn("Next: exercise 1.2", self.make("check", status=2))

    def test_the_ghost_has_the_right_motion_and_g_finds_it(self):
        self.assertIn("\n30,x,5\n", read_text(self.kit / "ghosts/lab01_keyframe/triangle.csv"))
        self.make()

        def triangle_at_the_middle(*keys):
            path = self.kit / "build/ghost.png"
            subprocess.run([self.kit / "build/lab01_keyframe", "--time", "30", "--no-overlay",
                            *keys, "--size", "320x200", "--screenshot", path], env=self.env,
                           check=True)
            return e2e.read_png(path).find(lambda r, g, b: g > 60 > r, box=(150, 0, 170, 200))

        self.assertGreater(len(triangle_at_the_middle("--keys", "g")),
                           len(triangle_at_the_middle()) + 10)

    def test_submit_packs_the_exercise_files_even_if_they_do_not_compile(self):
        self.file.write_text("not C")
        self.assertIn("does not compile", self.make("submit"))
        with zipfile.ZipFile(self.kit / "build/lab01-submission.zip") as archive:
            self.assertEqual(set(map(Path, archive.namelist())),
                             {each.file for each in all_exercises(1)} |
                             {Path("lab01_keyframe/answers.md")})
            self.assertEqual(archive.read(str(FIRST.file)), b"not C")

    def test_a_film_is_recorded_and_packed_whatever_its_files_are_called(self):
        names = ["project/data/my props/it's #1 (old).csv", "project/main copy.c",
                 "lab01_keyframe/data/my keys (1).csv", "lab01_keyframe/data/more/keys.csv"]
        for name in names:
            (self.kit / name).parent.mkdir(parents=True, exist_ok=True)
            (self.kit / name).write_text("time,x\n0,1\n")
        self.make()
        make("film", "ARGS=--until 0.1 --size 64x36", cwd=self.kit / "project", env=self.env)
        self.assertEqual((self.kit / "build/project.mp4").read_bytes()[4:8], b"ftyp")
        self.assertIn("builds and runs", self.make("submit", "LAB=project"))
        with zipfile.ZipFile(self.kit / "build/project-submission.zip") as archive:
            self.assertLess({*names[:2], "project/main.c", "project/data/walk.csv"},
                            set(archive.namelist()))
        (self.kit / "project/data/walk.csv").unlink()
        self.assertRegex(self.make("submit", "LAB=project"), "not run cleanly.*\n.*walk.csv: No")

    def test_watch_reopens_the_lab_where_it_was_and_survives_a_compile_error(self):
        self.make("all", "check-programs")
        env = self.env | {"DISPLAY": e2e.x_server()[0]}
        log, replay = self.kit / "build/watch.log", self.kit / "lab01_keyframe/last.replay"

        def xdotool(*words):
            return subprocess.run(["xdotool", *words], env=env, capture_output=True,
                                  text=True).stdout.strip()

        def lab_id():
            """Focuses the lab's window. Each time that the lab starts, it is from a new copy."""
            window = e2e.eventually(lambda: xdotool("search", "--onlyvisible", "--name", "Keyf"))
            xdotool("windowfocus", "--sync", window)
            return (self.kit / "build/watched-lab01_keyframe").stat().st_mtime_ns

        def wait_for(text, count=1):
            e2e.eventually(lambda: read_text(log).count(text) >= count, text)

        with log.open("w") as stream:
            watch = subprocess.Popen(["make", "watch", f"ARGS=--save-replay {replay.name}"],
                                     cwd=self.kit / "lab01_keyframe", env=env, stdout=stream,
                                     stderr=stream, start_new_session=True)
        self.addCleanup(lambda: watch.poll() is None and os.killpg(watch.pid, signal.SIGTERM))
        wait_for("Watching")
        first = lab_id()
        resume = self.kit / "build/watch.resume"
        xdotool("key", "F", "F", "F")
        e2e.eventually(lambda: resume.exists() and e2e.dump(1, "--replay", resume) == {"x": 5})

        self.file.write_text("not C")
        wait_for("does not compile")
        self.assertEqual(lab_id(), first)

        self.file.write_text(self.solved)
        wait_for("Watching", 2)
        self.assertIn("ok    1.1", read_text(log))
        self.assertNotEqual(lab_id(), first)
        xdotool("key", "q")
        self.assertEqual(watch.wait(e2e.PATIENCE_S), 0)
        self.assertEqual(e2e.dump(1, "--replay", replay), {"x": 5})


if __name__ == "__main__":
    unittest.main()
