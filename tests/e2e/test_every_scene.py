"""What holds for every scene of every lab."""

import functools
import json
import math
import random
import unittest

import kit

# For the scenes that stand still until they are asked to move.
SET_IN_MOTION = {"ik": ["--set", "circle=0.5"]}


@functools.cache
def described(lab):
    return json.loads(kit.run(lab, "--describe").stdout)


def every_scene():
    return [(lab, scene) for lab in kit.labs() for scene in described(lab)["scenes"]]


def own_keys(scene):
    return [row["key"] for row in scene["actions"] + scene["params"] if row["key"]]


def dump_text(lab, scene, *arguments):
    return kit.run(lab, "--scene", scene["name"], *arguments, "--dump", cwd=kit.scratch()).stdout


def state_after(lab, scene, keys):
    """The dump without its times, and the picture without the overlay, which shows the time."""
    picture = kit.scratch() / "picture.png"
    dump = dump_text(lab, scene, "--keys", keys, "--screenshot", picture, "--no-overlay",
                     "--size", "320x200", *SET_IN_MOTION.get(scene["name"], []))
    return [row.partition(",")[2] for row in dump.splitlines()], picture.read_bytes()


class EverySceneTest(unittest.TestCase):
    def test_no_key_is_taken_twice(self):
        for lab, scene in every_scene():
            with self.subTest(lab=lab, scene=scene["name"]):
                keys = own_keys(scene) + [c for row in described(lab)["keys"] for c in row["keys"]]
                if scene["name"] == "spline":  # Its z is older than undo, which is also Z.
                    keys.remove("z")
                self.assertEqual(sorted(keys), sorted(set(keys)))

    def test_the_state_at_a_time_does_not_follow_the_frame_rate(self):
        for lab, scene in every_scene():
            with self.subTest(lab=lab, scene=scene["name"]):
                direct = kit.series(lab, "--scene", scene["name"], "--time", 1).get(1, {})
                self.assertTrue(all(map(math.isfinite, direct.values())))
                for fps in 30, 144:
                    run = kit.series(lab, "--scene", scene["name"], "--time", 0.75, "--until", 1,
                                     "--fps", fps)
                    self.assertEqual(run.get(1, {}), direct)

    def test_b_undoes_f(self):
        """Both the dump and the picture come back, from a moment at which one of them differs."""
        for lab, scene in every_scene():
            with self.subTest(lab=lab, scene=scene["name"]):
                early = state_after(lab, scene, "fff")
                self.assertNotEqual(state_after(lab, scene, "FFFFf"), early)
                self.assertEqual(state_after(lab, scene, "FFFFfBbBBBfff"), early)

    def test_random_keys_replay_exactly(self):
        dice = random.Random(1)
        for lab, scene in every_scene():
            with self.subTest(lab=lab, scene=scene["name"]):
                keys = "".join(dice.choices([*"ffFbB\t\t+-", *own_keys(scene)], k=40))
                replay = kit.scratch() / "run.replay"
                first = dump_text(lab, scene, f"--keys={keys}", "--save-replay", replay)
                self.assertEqual(kit.run(lab, "--replay", replay, "--dump").stdout, first, keys)

    def test_touches_on_controls_that_do_not_exist_are_survived(self):
        """A replay may have been edited, or saved from a lab that has since been."""
        for lab, scene in every_scene():
            with self.subTest(lab=lab, scene=scene["name"]):
                lines = ["inbetween replay 1", f"lab {described(lab)['name']}",
                         f"scene {scene['name']}"]
                for control in -1, 0, 99, 100000, 2000000000:
                    for kind in "drag", "grab", "drag", "drop", "click", "context":
                        lines.append(f"at 0 {kind} {control} 0.5 0.5 0 0 1 9 0 0 -1")
                lines += ["camera 0 0 0 1 0 0", "end 70560000 paused"]
                kit.run(lab, "--replay", kit.write("odd.replay", "\n".join(lines)), "--dump")
