"""The whole term: each exercise is sound, and each week's kit can be solved and has no answer."""

import re
import shutil
import subprocess
import unittest

from course_tools import copy_of_project, make, scratch_folder
from contents import unsolved, write_sources
from exercises import all_exercises, macros_in, resolve, solution_spans
from leaks import leaks_in
from programs import program
from project import labs, read_text


def squeezed(text):
    return re.sub(r"//.*|\s", "", text)


def mirror(source, target):
    """Copies only what differs, so that make rebuilds only that."""
    for path in list(target.rglob("*")):
        name = path.relative_to(target)
        if path.is_file() and name.parts[0] != "build" and not (source / name).exists():
            path.unlink()
    for path in source.rglob("*"):
        copy = target / path.relative_to(source)
        if path.is_file() and not (copy.exists() and copy.read_bytes() == path.read_bytes()):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)


def dump(path, scene):
    done = subprocess.run([path, "--scene", scene.name, "--dump", "--until", "1.5", "--fps", "4"],
                          capture_output=True, text=True, check=True)
    return [line.rpartition(",")[::2] for line in done.stdout.splitlines()[1:]]


class TermTest(unittest.TestCase):
    def sources_of(self, week):
        kit = scratch_folder(self.addCleanup)
        write_sources(week, kit)
        return kit

    def test_every_exercise_is_sound(self):
        self.assertRegex(make("-s", "prove"), r"All \d+ claims hold")

    def test_no_kit_has_an_answer_that_is_still_to_do(self):
        for week in [None, *labs()]:
            kit = self.sources_of(week)
            self.assertEqual(leaks_in(kit, unsolved(week)), [])
            files = [path for path in kit.rglob("*") if path.is_file()]
            self.assertEqual([path for path in files if path.name in ("grader.c", "variants.txt")
                              or path.suffix == ".py" or "instructor" in path.name], [])
            sources = {path: read_text(path) for path in files if path.suffix in (".c", ".h")}
            self.assertEqual([path for path, text in sources.items() if macros_in(text)], [])
            sources = {path: squeezed(text) for path, text in sources.items()}
            for exercise in unsolved(week):
                source = read_text(exercise.file)
                for start, end in solution_spans(source, exercise):
                    answer = squeezed(source[start:end])
                    found = [path for path, text in sources.items() if answer in text]
                    self.assertEqual(found, [], f"exercise {exercise.id} in week {week}")

    def test_each_week_fails_as_handed_out_and_matches_the_full_tree_once_solved(self):
        kit = scratch_folder(self.addCleanup)
        flags = "CPPFLAGS=-Werror"
        for week, name in labs().items():
            with self.subTest(lab=name):
                exercises, lab = all_exercises(week), program(name)
                mirror(self.sources_of(week), kit)
                make(flags, f"LAB={week}", cwd=kit)
                required = sum(not each.optional for each in exercises)
                self.assertIn(f"\n0 passed, {required} failed\n",
                              make("check", flags, cwd=kit, status=2))
                for scene in lab.scenes:
                    dump(kit / "build" / name, scene)
                    if scene.exercises:
                        subprocess.run([kit / "build" / name, "--scene", scene.name, "--time", "1",
                                        "--size", "320x240", "--screenshot", kit / "build/a.png"],
                                       check=True, capture_output=True)

                for exercise in exercises:
                    (kit / exercise.file).write_text(resolve(read_text(exercise.file)))
                self.assertIn(f"\n{len(exercises)} passed, 0 failed\n",
                              make("all", "check", flags, f"LAB={week}", cwd=kit))
                for scene in lab.scenes:
                    self.assert_same(dump(kit / "build" / name, scene), dump(lab.path, scene))

    def test_an_exercise_declares_what_it_needs_of_the_last_lab(self):
        """A kit does not have that lab solved, and tells the student what is needed of it."""
        tree = copy_of_project(self.addCleanup)
        for week in list(labs())[1:]:
            last = {each.id for each in all_exercises(week - 1)}
            groups = {}
            for each in all_exercises(week):
                groups.setdefault(frozenset(last - set(each.needs)), []).append(each.id)
            for unneeded, ids in groups.items():
                make("check", f"EX={' '.join(ids)}", f"STARTER={' '.join(unneeded)}", cwd=tree)

    def assert_same(self, kit_rows, full_rows):
        """But for rounding: lab 2's skins stand at rest, which exercise 6.7 moves by a last bit."""
        self.assertEqual([name for name, _ in kit_rows], [name for name, _ in full_rows])
        for (name, got), (_, full) in zip(kit_rows, full_rows):
            if got != full:
                self.assertAlmostEqual(float(got), float(full), delta=2e-7, msg=name)


if __name__ == "__main__":
    unittest.main()
