"""Follows docs/changing.md, in a copy of the project."""

import re
import subprocess
import unittest

from course_tools import ROOT, copy_of_project, make
from project import labs, read_text, write_text


@unittest.skipIf(8 in labs(), "the page's lab 8 would meet a real one")
class ChangingTest(unittest.TestCase):
    def test_the_new_lab_is_proved_and_has_a_handout(self):
        copy = copy_of_project(self.addCleanup)
        page = read_text(ROOT / "docs/changing.md")
        start, finish = re.findall(r"```sh\n(.*?)```", page, re.S)[:2]
        subprocess.run(["sh", "-ec", start], cwd=copy, check=True)
        for name, text in re.findall(r"^`(\S+)`:\n\n```c?\n(.*?)```", page, re.S | re.M):
            write_text(copy / name, text)
        lab = re.compile(r"static const Lab LAB = .*?\n};", re.S)
        main = copy / "lab08_orbit/main.c"
        write_text(main, lab.sub(lab.search(page)[0], read_text(main)))

        said = "".join(make(*line.split()[1:], cwd=copy) for line in finish.splitlines())
        self.assertIn("All 5 claims hold", said)
        self.assertIn("worth 20 points", said)
        self.assertNotIn("warning", said)
        handout = read_text(copy / "build/handouts/student/lab08.html")
        self.assertIn("this jumps; make it go round", handout)
        self.assertIn("the time of one lap", handout)


if __name__ == "__main__":
    unittest.main()
