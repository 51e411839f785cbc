"""What helps a student to write code: the editors' list of commands, and the reference page."""

import json
import re
import shlex
import subprocess
import unittest

import kit


class EditorsTest(unittest.TestCase):
    def test_each_kind_of_file_finds_its_headers_with_the_listed_command(self):
        listed = {each["file"]: each
                  for each in json.loads((kit.BUILD / "compile_commands.json").read_text())}
        for file in ["common/anim/key.c", "lab01_keyframe/squash.c", "lab04_blend/scenes/panes.c",
                     "lab06_robot/plain.c", "tests/checks/6.1/check.c", "handouts/first.c"]:
            subprocess.run([*shlex.split(listed[file]["command"]), "-fsyntax-only"],
                           cwd=listed[file]["directory"], check=True)

    def test_the_reference_names_real_functions_with_their_number_of_arguments(self):
        page = (kit.ROOT / "handouts/reference.md").read_text()
        declared = subprocess.run(["cc", "-E", "-P", "-Icommon", "-x", "c", "-"], cwd=kit.ROOT,
                                  input='#include "math/vectors.h"\n',
                                  text=True, capture_output=True, check=True).stdout
        calls = re.findall(r"`(\w+)\(([^()]*)\)`", page)
        self.assertGreater(len(calls), 40)
        for name, arguments in calls:
            found = re.search(rf"\w\s+{name} ?\(([^()]*)\)\s*[{{;_]", declared)
            self.assertTrue(found, name)
            self.assertEqual(found[1].count(","), arguments.count(","), name)


if __name__ == "__main__":
    unittest.main()
