"""A student's code is confined with bubblewrap and without it, or else it is not run."""

import os
import socket
import sys
import unittest
from unittest import mock

import kit

sys.path[:0] = [str(kit.ROOT / "tools" / part) for part in ("course", "grading")]
from project import CourseError  # noqa: E402
from sandbox import (MOST_FILE_KB, MOST_PROCESSES, Means, Sandbox, all_but,  # noqa: E402
                     threads_of)


def open_scratch(mode):
    folder = kit.scratch()
    folder.chmod(mode)
    return folder


class SandboxTest(unittest.TestCase):
    def setUp(self):
        self.folder = open_scratch(0o755)
        best = Sandbox.around(self.folder)
        self.sandboxes = {best}
        landlock = Sandbox(self.folder, Means.LANDLOCK)
        self.has_landlock = landlock.run(["true"], self.folder, 10).status == 0
        if self.has_landlock:
            self.sandboxes.add(landlock)

    def runs(self, script, seconds=10):
        return [each.run(["bash", "-c", script], self.folder, seconds) for each in self.sandboxes]

    def test_landlock_takes_the_place_of_bubblewrap(self):
        if not self.has_landlock:
            self.skipTest("this kernel has no Landlock")
        with mock.patch("shutil.which", return_value=None):
            self.assertEqual(Sandbox.around(self.folder).means, Means.LANDLOCK)

    def test_with_nothing_to_confine_it_grading_refuses_and_says_what_to_do(self):
        failing = kit.write("confine.py", "raise SystemExit('Landlock: Function not implemented')")
        with mock.patch("shutil.which", return_value=None), mock.patch("sandbox.CONFINE", failing):
            self.assertRaisesRegex(CourseError, "(?s)not implemented.*make setup grade.*container",
                                   Sandbox.around, self.folder)

    def test_a_file_outside_can_be_neither_read_nor_changed(self):
        outside = open_scratch(0o777)
        marks = outside / "marks.txt"
        marks.write_text("41 points")
        marks.chmod(0o666)
        if os.geteuid() == 0:
            os.chown(marks, 65534, 65534)
        (self.folder / "mine.txt").write_text("mine")
        for ran in self.runs(f"cat mine.txt {marks}; ls {outside}; echo 0 > {marks}; "
                             f"chmod 0 {marks}; touch {outside}/new new; rm -f {marks} mine.txt; "
                             'echo " and scratch" > "$TMPDIR/a"; cat "$TMPDIR/a"'):
            self.assertEqual(ran.output, b"mine and scratch\n")
        self.assertEqual((marks.read_text(), marks.stat().st_mode & 0o777), ("41 points", 0o666))
        self.assertEqual([*outside.iterdir(), *self.folder.iterdir()],
                         [marks, self.folder / "mine.txt"])

    def test_a_server_on_this_machine_is_out_of_reach(self):
        if os.geteuid() == 0:
            self.sandboxes.add(Sandbox(self.folder, Means.OWN_USER))
        with socket.create_server(("127.0.0.1", 0)) as server:
            port = server.getsockname()[1]
            for ran in self.runs(f"echo started; echo hello > /dev/tcp/127.0.0.1/{port}"):
                self.assertEqual((ran.output, ran.status), (b"started\n", 1))
            server.setblocking(False)
            self.assertRaises(BlockingIOError, server.accept)

    def test_a_project_among_the_system_files_is_left_out_of_them(self):
        for name in ("lib", "src/course/tests", "src/linux"):
            (self.folder / name).mkdir(parents=True)
        self.assertEqual(set(all_but(self.folder / "src/course", self.folder)),
                         {self.folder / "lib", self.folder / "src/linux"})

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
        tried = 2 * MOST_PROCESSES + threads_of(os.geteuid() or 65534)
        script = f"exec sh -c 'for i in $(seq {tried}); do sleep 20 & echo; done'"
        for ran in self.runs(script):
            self.assertTrue(0 < len(ran.output) < tried)


if __name__ == "__main__":
    unittest.main()
