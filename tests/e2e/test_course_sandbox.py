"""The limits on a student's code hold with bubblewrap and without it."""

import os
import sys
import unittest
from unittest import mock

import kit

sys.path[:0] = [str(kit.ROOT / "tools" / part) for part in ("course", "grading")]
from sandbox import MOST_FILE_KB, MOST_PROCESSES, Sandbox  # noqa: E402


class SandboxTest(unittest.TestCase):
    def setUp(self):
        self.folder = kit.scratch()
        self.folder.chmod(0o755)
        self.best = Sandbox.around(self.folder)
        with mock.patch("shutil.which", return_value=None):
            self.bare = Sandbox.around(self.folder)

    def runs(self, script, seconds=10):
        return [each.run(["sh", "-c", script], self.folder, seconds)
                for each in {self.best, self.bare}]

    def test_the_lack_of_bubblewrap_is_reported(self):
        self.assertIn("without isolation", self.bare.warning)

    def test_the_code_is_not_root_and_has_none_of_our_environment(self):
        with mock.patch.dict(os.environ, STAFF_ONLY="1"):
            for ran in self.runs('id -u; echo "[$STAFF_ONLY]"'):
                self.assertRegex(ran.output, rb"^[1-9]\d*\n\[\]\n$")

    def test_output_is_capped(self):
        for ran in self.runs(f"head -c {MOST_FILE_KB * 2048} /dev/zero"):
            self.assertEqual(len(ran.output), MOST_FILE_KB * 1024)

    def test_waiting_is_cut_short(self):
        with mock.patch("sandbox.PATIENCE", 0.3):
            self.assertEqual({ran.status for ran in self.runs("sleep 60", seconds=1)}, {None})

    def test_processes_are_capped(self):
        if not self.best.isolated:
            self.skipTest("bubblewrap does not work here")
        script = f"for i in $(seq {2 * MOST_PROCESSES}); do sleep 20 & echo; done"
        ran = self.best.run(["sh", "-c", script], self.folder, 10)
        self.assertTrue(0 < len(ran.output) < MOST_PROCESSES)


if __name__ == "__main__":
    unittest.main()
