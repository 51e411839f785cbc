"""No command replaces what a person made, and no way of leaving drops it in silence."""

import itertools
import signal
import subprocess
import unittest

import kit

TABLE = "time,x\n0,0\n4,8\n"
CURVES = ["--scene", "curves", "--time", 2]


class Replacing(unittest.TestCase):
    def test_a_replay_never_replaces_a_file_of_another_kind(self):
        table = kit.write("a.csv", TABLE)
        for option in "--save-replay", "--resume":
            for opened in [], [table]:
                self.assertIn("a.csv: cannot save: this is not a replay",
                              kit.run(1, *opened, option, table, "--dump", status=1).stderr)
        self.assertEqual(table.read_text(), TABLE)

    def test_no_output_replaces_an_input(self):
        folder = kit.scratch()
        kit.run(1, "--screenshot", "a.png", "--size", "32x20", "--save-replay", "r", cwd=folder)
        (folder / "b.png").write_text(TABLE)
        before = {path: path.read_bytes() for path in folder.iterdir()}
        kit.run(5, "a.png", "a.png", "--screenshot", "./a.png", cwd=folder, status=1)
        kit.run(1, "--screenshot", "b.png", cwd=folder, status=1)
        kit.run(1, "--replay", "r", "--keys", "f", "--save-replay", "./r", cwd=folder, status=1)
        self.assertEqual({path: path.read_bytes() for path in folder.iterdir()}, before)

    def test_resuming_says_what_it_leaves_out_and_keeps_a_run_that_does_not_fit(self):
        table = kit.write("a.csv", TABLE)
        run = table.parent / "run"
        kit.run(1, "--save-replay", run)
        self.assertIn("a.csv is not opened", kit.run(1, table, "--resume", run, "--dump").stderr)
        saved = run.read_text()
        self.assertIn("run.old", kit.run(3, "--resume", run, "--dump").stderr)
        self.assertEqual(run.with_suffix(".old").read_text(), saved)

    def test_a_recording_leaves_no_frames_of_an_older_one(self):
        folder = kit.scratch()
        (folder / "notes.txt").touch()
        for until in 0.2, 0.05:
            kit.run(1, "--record", f"{folder}/", "--until", until, "--fps", 20, "--size", "32x20")
        self.assertCountEqual([path.name for path in folder.iterdir()],
                              ["frame00000.png", "frame00001.png", "notes.txt"])


class Failing(unittest.TestCase):
    def test_a_replay_that_cannot_be_saved_is_refused_at_the_start(self):
        result = kit.run(1, "--save-replay", kit.scratch() / "no/such.replay", "--dump", status=1)
        self.assertIn("cannot save", result.stderr)
        self.assertEqual(result.stdout, "")

    def test_a_save_that_fails_is_an_exit_status(self):
        folder = kit.scratch()
        for name in "keys.csv", "camera.path", "lab01_keyframe-triangle.png":
            (folder / f"{name}.part").mkdir()
        for lab, *arguments in [(1, *CURVES, "--keys", "sq"), (1, "--keys", "p", "--dump"),
                                (3, "--keys", "cff", "--dump")]:
            self.assertIn("cannot save", kit.run(lab, *arguments, cwd=folder, status=1).stderr)

    def test_a_dump_warns_of_a_number_that_is_not_finite(self):
        table = kit.write("big.csv", "time,x,x_slope,ease\n0,3e38,3e38,hermite\n9,3e38,-3e38\n")
        result = kit.run(1, table, "--time", 4, "--dump")
        self.assertRegex(result.stdout, "inf|nan")
        self.assertIn("x is not a finite number at 4 s", result.stderr)

    def test_a_long_simulation_tells_how_far_it_is(self):
        command = [kit.program(7), "--scene", "cloth", "--time", "1e6", "--dump"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as lab:
            line = lab.stderr.readline()
            lab.kill()
        self.assertRegex(line, r"simulated [\d.]+ of 1e\+06 s")


class RoundTrips(unittest.TestCase):
    def test_a_saved_curve_is_the_same_for_every_interpolation_and_loop(self):
        ways = [[f"interpolation={way}"] for way in
                ("step", "linear", "eased", "hermite", "catmull_rom")] + [["monotone=on"]]
        series = ["--until", 10, "--fps", 8]
        uneven = "at 0 drag 19 8 2 0 0 0 0 0 0 0"  # The last key, away from the first one's value.
        for way, loop, edit in itertools.product(ways, ("once", "loop", "swing"), ("", uneven)):
            with self.subTest(way=way, loop=loop, edit=edit):
                folder = kit.scratch()
                curves = ["--scene", "curves", "--set", *way, "--set", f"loop={loop}",
                          "--inputs", edit]
                kit.run(1, *curves, "--keys", "sq", cwd=folder)
                made = kit.series(1, *curves, *series)
                opened = kit.series(1, folder / "keys.csv", *series)
                self.assertGreater(len(opened), 50)
                for time_s in opened.keys() & made.keys():
                    self.assertAlmostEqual(opened[time_s]["y"], made[time_s]["value"], places=5,
                                           msg=time_s)

    def test_saved_poses_play_as_a_key_table(self):
        folder = kit.scratch()
        kit.run(6, "--keys", "kaaaakSq", cwd=folder)
        for time_s, base_deg in (0.75, 10), (1.5, 20), (3.75, 10):
            self.assertAlmostEqual(kit.dump(1, folder / "poses.csv", "--time", time_s)["base"],
                                   base_deg, places=4)

    def test_a_file_of_any_name_is_found_by_its_replay(self):
        for name in " a.csv", "a.csv ", "a\nb.csv", "100%20.csv", " 100%41.csv":
            folder = kit.write(name, TABLE).parent
            kit.run(1, name, "--time", 1, "--save-replay", "run", cwd=folder)
            self.assertEqual(kit.dump(1, "--replay", folder / "run"), {"x": 2}, name)


class Leaving(unittest.TestCase):
    def test_quitting_saves_the_edits_of_a_scene_that_was_left(self):
        for lab, options, keys, name, rows in [(1, CURVES, "a1", "keys.csv", 1 + 6),
                                               (1, CURVES, "arz", "keys.csv", 1 + 6),
                                               (1, CURVES, "as12", "keys.csv", 1 + 6),
                                               (6, [], "kak2", "poses.csv", 2 + 3)]:
            with self.subTest(keys), kit.Window(lab, *options) as window:
                window.keys(*keys)
                self.assertEqual(window.quit(), 0)
                (saved,) = window.log.parent.glob("*.csv")
                self.assertEqual((saved.name, len(saved.read_text().splitlines())), (name, rows))

    def interrupt(self, lab, *arguments):
        folder = kit.scratch()
        with kit.Window(lab, *arguments, cwd=folder) as window:
            window.keys("p")  # Its picture shows that the lab is up and listening.
            kit.eventually(lambda: list(folder.glob("*.png")))
            window.process.send_signal(signal.SIGINT)
            self.assertEqual(window.process.wait(kit.PATIENCE_S), 128 + signal.SIGINT)
        return folder

    def test_ctrl_c_saves_the_replay_and_the_recording(self):
        folder = self.interrupt(3, "--keys", "cfff", "--save-replay", "run")
        self.assertEqual(len((folder / "camera.path").read_text().splitlines()), 4)
        self.assertEqual(list(kit.series(3, "--replay", folder / "run")), [0.05])

    def test_ctrl_c_saves_edited_keys(self):
        folder = self.interrupt(1, *CURVES, "--keys", "a")
        self.assertEqual(len((folder / "keys.csv").read_text().splitlines()), 1 + 6)
