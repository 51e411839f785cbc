"""make builds just the part of the library that a program's includes lead to."""

import subprocess
import unittest

import kit


def needs(folder):
    words = subprocess.run(["sh", "tools/needs.sh", folder], cwd=kit.ROOT, check=True,
                           capture_output=True, text=True).stdout.split()
    return {word.removeprefix(f"{folder}:") for word in words}


class NeedsTest(unittest.TestCase):
    def test_lab_1_waits_for_no_models_physics_or_editor(self):
        folders = {name.split("/")[1] for name in needs("lab01_keyframe")}
        self.assertIn("anim", folders)
        self.assertEqual(folders & {"sim", "scene", "graph", "model", "import", "editor"}, set())

    def test_a_header_brings_its_code_and_what_that_includes(self):
        found = needs(kit.write("main.c", '#include "anim/path.h"\n').parent)
        self.assertLessEqual({"common/anim/path.c", "common/anim/segment.c",
                              "common/math/rotation.c"}, found)
        self.assertNotIn("common/anim/spline.c", found)

    def test_an_include_counts_however_it_is_typed(self):
        for line in ('#include <sim/noise.h>\r\n', '  #  include"sim/noise.h" // Why: wind.',
                     '\ufeff#include "../common/sim/noise.h"\r\n', '#include "noise.h"\n',
                     '/* Wind: */ #include "sim/noise.h"\n', '#include "Sim\\Noise.h"\n',
                     b'// \xe9t\xe9\r#include <math.h>\r#include "sim/noise.h"\r'):
            with self.subTest(line):
                self.assertIn("common/sim/noise.c", needs(kit.write("my file.h", line).parent))
