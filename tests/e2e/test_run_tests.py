"""The test runner itself: no way of failing may be counted as a pass."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PASSED = "#!/bin/sh\necho '[  PASSED  ] 3 test(s).'\n"


def verdict(name, text, lines=1):
    with tempfile.TemporaryDirectory() as folder:
        test = Path(folder, name)
        test.write_text(text)
        test.chmod(0o755)
        result = subprocess.run([sys.executable, ROOT / "tools/run_tests.py", test],
                                capture_output=True, text=True)
    return result.returncode, "\n".join(result.stdout.splitlines()[-lines:])


class Runner(unittest.TestCase):
    def test_counts_cmocka_cases(self):
        self.assertEqual(verdict("t", PASSED), (0, "3 passed, 0 failed"))
        failed = "echo '[  FAILED  ] 2 test(s), listed below:'; exit 2"
        self.assertEqual(verdict("t", PASSED + failed), (1, "3 passed, 2 failed"))

    def test_a_leak_reported_after_the_last_case_fails(self):
        self.assertEqual(verdict("t", PASSED + "exit 23"), (1, "3 passed, 1 failed"))

    def test_a_file_with_no_tests_fails(self):
        self.assertEqual(verdict("test_none.py", ""), (1, "0 passed, 1 failed"))

    def test_counts_unittest_cases_and_says_why_some_were_skipped(self):
        cases = ("import unittest\n"
                 "class T(unittest.TestCase):\n"
                 "    def test_a(self): pass\n"
                 "    def test_b(self): self.fail()\n"
                 "    def test_c(self): raise OSError\n"
                 "    def test_d(self): self.skipTest('no samples')\n")
        self.assertEqual(verdict("test_mixed.py", cases, lines=2),
                         (1, "Skipped 1: no samples\n1 passed, 2 failed, 1 skipped"))

    def test_says_why_a_cmocka_case_was_skipped(self):
        skipped = "echo \"skipped 'no samples'\"; echo '[  SKIPPED ] 1 test(s), listed below:'"
        self.assertEqual(verdict("t", PASSED + skipped, lines=2),
                         (0, "Skipped 1: no samples\n3 passed, 0 failed, 1 skipped"))
