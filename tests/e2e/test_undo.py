"""Whatever is done in a scene can be undone, and is there again on coming back to it."""

import random
import re
import unittest

import kit
from test_every_scene import described, dump_text, every_scene
from test_layout import controls, layout

CURVES = ["--scene", "curves", "--time", 2]


def editing_keys(scene):
    return [row["key"] for row in scene["actions"] + scene["params"]
            if row["key"] and not re.search("save|record", row["help"] or "")]


def middle(place):
    return place.x + place.width / 2, place.y + place.height / 2


class EveryScene(unittest.TestCase):
    def test_undo_redo_reset_and_coming_back(self):
        dice = random.Random(1)
        for lab, scene in every_scene():
            if scene["simulation"]:
                continue
            edits = "".join(dice.choices([*"+-\t", *editing_keys(scene)], k=12))
            here = described(lab)["scenes"].index(scene) + 1
            with self.subTest(lab=lab, scene=scene["name"], edits=edits):
                def after(keys):
                    return dump_text(lab, scene, f"--keys={keys}FFF")

                self.assertEqual(after(edits + "Z" * 12), after(""))
                away_and_back = f"{here % 2 + 1}{here}"
                self.assertEqual(after(edits + "Z" * 5 + "y" * 5 + "rZ" + away_and_back),
                                 after(edits))


class Edits(unittest.TestCase):
    def test_each_edit_is_one_step_and_a_new_one_ends_redo(self):
        def curve(keys):
            return kit.series(1, *CURVES, "--keys", keys, "--until", 8, "--fps", 2)

        self.assertNotEqual(curve("do"), curve("d"))
        self.assertEqual(curve("doz"), curve("d"))
        self.assertEqual(curve("dozzy"), curve("d"))
        self.assertEqual(curve("dozdy"), curve("dd"))
        self.assertIn("nothing to undo", kit.run(1, *CURVES, "--keys", "dzzq").stderr)

    def test_forgotten_poses_come_back_and_there_is_no_limit_to_them(self):
        poses = "ka" * 70
        self.assertIn("keyed pose 70", kit.run(6, "--keys", poses, "--dump").stderr)
        at_the_last = ["--time", 69 * 1.5, "--keys"]
        self.assertEqual(kit.dump(6, *at_the_last, poses + "xzo"),
                         kit.dump(6, *at_the_last, "a" * 69))

    def test_any_edits_leave_a_curves_keys_in_order(self):
        dice, folder = random.Random(1), kit.scratch()
        touches = [dice.choice(["click 5", "click 5", f"drag {7 + 3 * dice.randrange(30)}"])
                   for _ in range(400)]
        inputs = "\n".join(f"at 0 {touch} {dice.uniform(0, 10)} 1 0 0 0 0 0 0 0"
                           for touch in touches)
        kit.run(1, *CURVES, "--inputs", inputs, "--keys", "sq", cwd=folder)
        times = [float(row.split(",")[0])
                 for row in (folder / "keys.csv").read_text().splitlines()[1:]]
        self.assertGreater(len(times), 40)
        self.assertGreater(min(b - a for a, b in zip(times, times[1:])), 0.09)

    def test_after_resuming_r_gives_what_the_command_line_asks_for(self):
        run = kit.scratch() / "run"
        kit.run(3, "--set", "samples=4", "--save-replay", run)
        with kit.Window(3, "--resume", run) as window:
            self.assertIn("set samples=4", run.read_text())
            window.keys("r")
            kit.eventually(lambda: "samples" not in run.read_text(), "the defaults")

    def test_every_wrong_parameter_is_named(self):
        said = kit.run(3, "--set", "one=1", "--set", "samples=many", "--set", "two=2", status=2)
        self.assertRegex(said.stderr, "(?s)'one'.*'many'.*'two'")


class Mouse(unittest.TestCase):
    def run_after(self, lab, options, act):
        """The replay of what act(window) does."""
        replay = kit.scratch() / "run"
        with kit.Window(lab, *options, "--save-replay", replay) as window:
            act(window)
            self.assertEqual(window.quit(), 0)
        return replay.read_text()

    def test_a_drag_is_undone_whole(self):
        key = min((place for place in layout(1, *CURVES) if place.kind == "control"
                   and place.width == place.height), key=lambda place: place.x)
        x, y = middle(key)

        def act(window):
            window.drag((x, y), (x + 20, y - 60))
            window.keys("a")
            window.drag((x + 20, y - 60), (x + 30, y - 90))
            window.keys("z")

        self.assertEqual(re.findall(r"at \d+ (grab|drop|key)", self.run_after(1, CURVES, act)),
                         ["grab", "drop", "key"])

    def test_a_double_click_presses_one_button_twice(self):
        row = middle(next(place for place in layout(6) if place.text == "key this pose"))

        def act(window):
            window.keys("f")
            for count in 1, 2:
                window.click(*row)
                kit.eventually(lambda: f"keyed pose {count}" in window.stderr())
                window.wait_for(lambda picture: picture.find(  # The bar beside the message.
                    lambda *rgb: rgb == (230, 159, 0), (704, 38, 707, 558)))

        self.assertEqual(re.findall(r"key (\w)", self.run_after(6, [], act)), ["k", "k"])

    def test_the_timeline_leads_back_to_the_start_from_any_lap(self):
        options = ["--scene", "fade", "--time", 20, "--keys", "f"]
        bar = max(controls(layout(5, *options)), key=lambda place: place.width)
        x, y = middle(bar)
        replay = self.run_after(5, options, lambda window: window.drag((x, y), (bar.x, y)))
        self.assertIn("\nend 0 paused", replay)

    def test_the_next_scene_shows_the_top_of_its_panel(self):
        def shows_exercises(picture):
            return picture.find(lambda r, g, b: r < 40 and g > 140 > b, (0, 540, 200, 720))

        with kit.Window(3, "--size", "390x720", "--keys", "f") as window:
            window.wait_for(shows_exercises)
            window.keys("J", "J", "J")
            window.wait_for(lambda picture: not shows_exercises(picture))
            window.keys("2")
            window.wait_for(shows_exercises)
