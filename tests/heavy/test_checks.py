"""That the checks catch mistakes which no one planted, and the ghost accuses no right answer."""

import re
import subprocess
import unittest
from functools import cache

from course_tools import copy_of_project, make, scratch_folder
from exercises import all_exercises, read_exercise, resolve
from ghosts import has_ghost
from programs import program
from project import in_parallel, labs, read_text, run, write_text
from toolchain import Toolchain, is_plain
from variants import read_variants

FOLDER = scratch_folder(unittest.addModuleCleanup)


def dump_options(scene):
    """At the times that a kit's ghost has, but no more than 600 of them."""
    fps = 60 if scene.simulated else min(30, 600 / scene.length_s)
    return ["--scene", scene.name, "--dump", "--until", f"{scene.length_s:g}", "--fps", f"{fps:g}"]


@cache
def ghost_of(name, scene):
    path = FOLDER / f"{name}-{scene.name}.csv"
    write_text(path, run([program(name).path, *dump_options(scene)]))
    return path


def verdicts(exercise, variant):
    """What the ghost says of the variant, in each scene that the exercise moves."""
    lab = program(labs()[exercise.lab])
    folder = FOLDER / re.sub(r"\W", "_", variant.place)
    write_text(folder / exercise.file,
               resolve(variant.applied_to(read_text(exercise.file), exercise)))
    run(Toolchain().build_lab(folder, [exercise.file], lab.name))
    return {scene.name: subprocess.run(
        [folder / "lab", *dump_options(scene), "--ghost", ghost_of(lab.name, scene)],
        capture_output=True, text=True).stderr
        for scene in lab.scenes if exercise.id in scene.exercises and has_ghost(scene)}


class GhostTest(unittest.TestCase):
    def test_it_agrees_with_every_other_right_answer(self):
        for lab in map(program, labs().values()):
            for scene in lab.scenes:
                if has_ghost(scene):
                    ghost_of(lab.name, scene)
        jobs = [(each, variant) for each in all_exercises() if not is_plain(each.file)
                for variant in read_variants(each) if variant.right]
        for (_, variant), said in zip(jobs, in_parallel(lambda job: verdicts(*job), jobs)):
            for scene, text in said.items():
                with self.subTest(variant.place, scene=scene):
                    self.assertIn("only rounding", text)
                    self.assertEqual("compared only up to" in text, scene in ("cloth", "flag"))

    def test_the_short_comparison_of_the_flag_still_shows_mistakes(self):
        exercise = read_exercise("7.6")
        for variant in read_variants(exercise):
            if not variant.right:
                self.assertRegex(verdicts(exercise, variant)["flag"], r"largest error .*\)\n")


@cache
def untouched(lab):
    """Runs the lab as built by a student who has done all but its optional exercises."""
    folder, optional = FOLDER / f"untouched{lab}", [it for it in all_exercises(lab) if it.optional]
    for each in optional:
        write_text(folder / each.file, resolve(read_text(each.file), [each.macro]))
    run(Toolchain().build_lab(folder, [each.file for each in optional], labs()[lab]))
    return lambda *words: subprocess.run([folder / "lab", *words], capture_output=True, text=True,
                                         check=True)


class OptionalTest(unittest.TestCase):
    def test_a_scene_says_that_its_exercise_is_open_and_only_then(self):
        for lab, cases in {3: [("3.7", "spline", "frames=minimal")],
                           6: [("6.9", "chain", "method=ccd"), ("6.10", "chain", "method=jacobian"),
                               ("6.11", "skin", "method=dual_quaternion"),
                               ("6.11", "model", "method=dual_quaternion")],
                           7: [("7.10", "cloth", "self_collision=on")]}.items():
            start = untouched(lab)
            for id_, scene, setting in cases:
                words = ["--scene", scene, "--set", setting, "--time", "0.5", "--dump"]
                done = start(*words)
                self.assertIn(f"Exercise {id_} is open", done.stderr)
                self.assertNotRegex(done.stdout, "nan|inf")
                self.assertEqual(subprocess.run([program(labs()[lab]).path, *words],
                                                capture_output=True).stderr, b"")

    def test_the_ghost_agrees_with_a_student_who_leaves_them_out(self):
        for lab in 3, 6, 7:
            start, solved = untouched(lab), program(labs()[lab])
            for scene in solved.scenes:
                if scene.name in ("spline", "skin", "model", "spring"):
                    self.assertIn("only rounding", start(*dump_options(scene), "--ghost",
                                                         ghost_of(solved.name, scene)).stderr)


class MutationTest(unittest.TestCase):
    def test_a_seeded_sample_has_no_survivor(self):
        caught, changed = re.search(r"(\d+) of (\d+) changes",
                                    make("mutate", "SAMPLE=25", "SEED=1")).groups()
        self.assertEqual(caught, changed)
        self.assertGreater(int(caught), 100)

    def test_a_weak_check_and_a_needless_excuse_are_reported(self):
        copy = copy_of_project(self.addCleanup)
        check = copy / "tests/checks/6.6/check.c"
        write_text(check, read_text(check).replace("check_bounds();", "(void)check_bounds;"))
        write_text(check.with_name("equivalent.txt"), "return 0; // same: it is not\n")
        said = make("mutate", "EX=6.6", cwd=copy, status=2)
        self.assertIn("survives: if (speed_kmh <= speeds[i])", said)
        self.assertIn("is no survivor, but is in equivalent.txt: return 0;", said)


if __name__ == "__main__":
    unittest.main()
