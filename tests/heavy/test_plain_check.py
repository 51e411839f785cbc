"""What the check of a plain.c does besides judging. `make prove` tests its verdicts."""

import os
import re
import subprocess
import unittest

import kit
import plain_variants
from course_tools import ROOT, copy_of_project, make
from exercises import all_exercises
from prove import Claim
from toolchain import Toolchain, is_plain
from variants import Variant

RELEASE = "a95e90d"


def check(exercises, **env):
    return subprocess.run(["make", "-s", "check", f"BUILD={kit.BUILD}", f"EX={exercises}"],
                          cwd=kit.ROOT, env={**os.environ, **env},
                          capture_output=True, text=True).stdout


class PlainCheck(unittest.TestCase):
    def test_with_no_opengl_it_is_not_run_and_the_others_are(self):
        said = check("1.1 1.6", __EGL_VENDOR_LIBRARY_FILENAMES="/none")
        self.assertRegex(said, r"ok +1\.1")
        self.assertNotRegex(said, r"ok +1\.6")
        self.assertIn("not run", said.lower())

    def test_a_wrong_frame_is_saved_between_the_expected_one_and_their_difference(self):
        copy = copy_of_project(self.addCleanup)
        said = make("check", "EX=2.6", "STARTER=2.6", cwd=copy, status=2)
        path = re.search(r"\((\S+\.png) has", said)[1]
        sheet = kit.read_png(copy / path)
        expected, got, difference = (sheet.pixel(160 + 324 * panel, 100) for panel in range(3))
        self.assertGreater(expected[0], 200)  # The star's yellow centre.
        self.assertLess(max(got), 40)
        self.assertGreater(difference[0], 200)
        self.assertEqual(max(sheet.pixel(2 * 324 + 5, 5)), 0)

    def test_the_recorded_triangle_is_where_the_keys_put_it(self):
        """It goes from x = -3 to 3 in 4 s and back, and 200 pixels show a height of 5."""
        make("frames", "LAB=1", f"BUILD={kit.BUILD}")
        for time_s, x in ("0.90", -1.65), ("3.50", 2.25), ("6.20", -0.3), ("9.30", -1.05):
            frame = kit.read_png(kit.BUILD / f"checks/frames/1.6/320x200-{time_s}.png")
            columns = [column for column, _ in frame.find(lambda *rgb: max(rgb) > 120)]
            self.assertAlmostEqual((min(columns) + max(columns) + 1) / 2, 160 + 40 * x, delta=1)

    def test_a_scene_is_restyled_in_its_own_file_alone(self):
        copy = copy_of_project(self.addCleanup)
        frame, source = copy / "build/checks/frames/2.6/320x200-0.00.png", "lab02_morph/plain.c"
        (copy / source).write_text((ROOT / source).read_text().replace(
            "vec3(0.95, 0.9, 0.25)", "vec3(0, 0, 1)"))
        self.assertIn("1 passed", make("check", "EX=2.6", cwd=copy))
        red, _, blue = kit.read_png(frame).pixel(160, 100)
        self.assertGreater(blue, red + 200)

    def test_the_last_releases_programs_still_pass(self):
        """But for a rule that its handout had and its own lab 1 broke: r puts back two buffers."""
        exercises = [each for each in all_exercises(left_out=True) if is_plain(each.file)]
        make("grader-parts", f"BUILD={kit.BUILD}", "EX=" + " ".join(each.id for each in exercises))
        for each in exercises:
            shown = subprocess.run(["git", "show", f"{RELEASE}:{each.file}"], text=True,
                                   capture_output=True)
            if shown.returncode != 0:
                self.skipTest("the release is not in this copy's history")
            released = Claim(each, "released", True, Variant("", True, "", whole=shown.stdout))
            program = plain_variants.build(released, Toolchain())
            said = list(plain_variants.failures([program], kit.environment()))
            with self.subTest(each.id):
                self.assertEqual(len(said), 1 if each.id == "1.6" else 0, said)
                self.assertTrue(all("single buffering" in failure for failure in said))
