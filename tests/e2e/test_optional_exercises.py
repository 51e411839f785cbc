"""An optional exercise can be left out."""

import os
import sys
import unittest

import kit

sys.path.insert(0, str(kit.ROOT / "tools/course"))
os.chdir(kit.ROOT)

from exercises import all_exercises  # noqa: E402
from project import read_text  # noqa: E402


class Optional(unittest.TestCase):
    def test_a_further_exercise_is_in_a_file_of_its_own_and_none_needs_it(self):
        exercises = all_exercises(left_out=True)
        further = [each for each in exercises
                   if "optional: yes" in read_text(each.folder / "about.txt")]
        self.assertTrue(further)
        for each in further:
            with self.subTest(each.id):
                self.assertEqual([it for it in exercises if it.file == each.file], [each])
                self.assertEqual([it.id for it in exercises if each.id in it.needs], [])
