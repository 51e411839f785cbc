"""Lab 1's triangle, curve editor, bouncing ball and key tables."""

import unittest

import kit
from test_film import build, run

CURVES = ("--scene", "curves")
BALL = ("--scene", "principles")


def is_white(r, g, b):
    return min(r, g, b) > 220


def is_orange(r, g, b):
    return r > 120 and 0.62 < g / r < 0.76 and b < 0.15 * r


def extent(points):
    xs, ys = zip(*points)
    return max(xs) - min(xs), max(ys) - min(ys)


class Triangle(unittest.TestCase):
    def test_a_wrong_value_is_not_given_as_the_formulas(self):
        arguments = ("--scene", "triangle", "--time", 15, "--layout")
        self.assertIn("= 2.500 m", kit.run(1, *arguments).stdout)
        starter = build(kit.scratch(), "-O0", "-DSTARTER_1_1", "common/anim/key.c",
                        kit.BUILD / "obj/lab01_keyframe/main.o", kit.BUILD / "obj/lab01_keyframe.a")
        shown = run(starter, *arguments).stdout.decode(errors="replace")
        self.assertIn("but yours is 0 m", shown)
        self.assertNotIn("= 0.000 m", shown)


class Curves(unittest.TestCase):
    def test_each_interpolation_between_two_keys(self):
        # A quarter of the way from (3.5 s, 1.5) to (5.5 s, 3). The Catmull-Rom slopes there are
        # -1/3 and -3/7; Hermite's are -1 and 2.
        expected = {"step": 1.5, "linear": 1.875, "eased": 1.5 + 1.5 / 16, "hermite": 81 / 64,
                    "catmull_rom": (81 - 18 / 3 + 30 + 18 / 7) / 64}
        for way, value in expected.items():
            dump = kit.dump(1, *CURVES, "--set", f"interpolation={way}", "--time", 4)
            self.assertAlmostEqual(dump["value"], value, 5, way)

    def test_a_saved_curve_plays_the_same_and_overwrites_nothing(self):
        folder = kit.scratch()
        names = ["keys.csv"] + [f"keys-{n}.csv" for n in range(2, 6)]
        for presses, name in enumerate(names):
            edit = (*CURVES, "--keys", "i" * presses + "d" + "FFFF" + "a" + "BBBB")
            kit.run(1, *edit[:-1], edit[-1] + "s", "--dump", cwd=folder)
            drawn = kit.series(1, *edit, "--until", 7, "--fps", 7)
            played = kit.series(1, folder / name, "--until", 7, "--fps", 7)
            self.assertEqual([row["value"] for row in drawn.values()],
                             [row["y"] for row in played.values()])
            times = [line.split(",")[0] for line in (folder / name).read_text().splitlines()]
            self.assertEqual(times, ["time", "2.5", "3.5", "4", "5.5", "7"])

    def test_the_mouse_drags_adds_and_deletes_keys(self):
        folder = kit.scratch()
        with kit.Window(1, *CURVES, cwd=folder) as window:
            # The leftmost key is (1 s, 0) and the highest is (2.5 s, 4).
            box = (85, 165, 690, 345)
            dots = window.wait_for(lambda p: p.find(is_white, box)).find(is_white, box)
            left, top = min(dots), min(dots, key=lambda dot: dot[1])
            first, second = (left[0] + 6, left[1] + 2), (top[0] + 2, top[1] + 6)

            def at(time, value):
                return (first[0] + (second[0] - first[0]) * (time - 1) / 1.5,
                        first[1] + (second[1] - first[1]) * value / 4)

            window.drag(second, at(2, 2))
            window.click(*at(3, 4))
            window.click(*first, button=3)
            window.keys("s")
            kit.eventually((folder / "keys.csv").exists, "the saved keys")
        rows = [line.split(",") for line in (folder / "keys.csv").read_text().splitlines()[1:]]
        self.assertEqual(len(rows), 5)
        for row, (time, value) in zip(rows, [(2, 2), (3, 4), (3.5, 1.5)]):
            self.assertAlmostEqual(float(row[0]), time, delta=0.15)
            self.assertAlmostEqual(float(row[-1]), value, delta=0.15)


class Principles(unittest.TestCase):
    def test_n_switches_them_on_one_by_one(self):
        shots = [kit.series(1, *BALL, "--keys", "n" * presses, "--until", 5)
                 for presses in range(8)]
        self.assertEqual({row["stretch"] for row in shots[4].values()}, {1})
        for before, after in zip(shots[:6], shots[1:7]):
            self.assertNotEqual(before, after)
        self.assertEqual(shots[7], shots[0])

    def test_the_ball_is_drawn_flat_when_it_lands(self):
        shot = kit.series(1, *BALL, "--until", 3, "--fps", 100)
        time = min(shot, key=lambda t: shot[t]["stretch"])
        self.assertAlmostEqual(shot[time]["volume"], 1, 4)
        picture = kit.screenshot(1, *BALL, "--time", time, "--keys", "o", "--no-overlay")
        width, height = extent(picture.find(is_orange, (200, 250, 440, 420)))
        self.assertGreater(width, 1.8 * height)


class Tables(unittest.TestCase):
    TABLE = "Time;X;Größe;ease\r\n1;0;5;in_quad\r\n2;;7;\r\n3;8,5;;\r\n"

    def test_channels_are_dumped_under_their_headers(self):
        path = kit.write("keys.CSV", "\ufeff" + self.TABLE)
        self.assertEqual(kit.dump(1, path, "--time", 2), {"x": 2.125, "größe": 7})

    def test_the_whole_table_repeats_from_its_first_key(self):
        path = kit.write("keys.csv", self.TABLE)
        for loop, same_as in ("once", 3), ("loop", 1.5), ("swing", 2.5):
            self.assertEqual(kit.dump(1, path, "--set", f"loop={loop}", "--time", 3.5),
                             kit.dump(1, path, "--time", same_as))

    def test_channels_move_turn_and_scale_the_box(self):
        path = kit.write("keys.txt", "time x angle scale\n0 -3 0 1\n1 3 0 1\n2 3 45 1\n3 3 0 2\n")
        boxes = [kit.screenshot(1, path, "--time", time, "--no-overlay", size="320x320")
                 .find(is_orange, (0, 0, 320, 200)) for time in range(4)]
        self.assertLess(sorted(boxes[0])[len(boxes[0]) // 2][0], 130)
        self.assertGreater(sorted(boxes[1])[len(boxes[1]) // 2][0], 190)
        heights = [extent(box)[1] for box in boxes]
        self.assertAlmostEqual(heights[2] / heights[1], 1.35, delta=0.2)
        self.assertAlmostEqual(heights[3] / heights[1], 2, delta=0.3)

    def test_odd_tables_still_draw(self):
        wide = "time," + ",".join(f"c{i}" for i in range(40)) + "\n0" + ",1" * 40
        for text in "time,x\n-2,1\n", "time,x,scale\n0,-3e38,0\n1e9,3e38,0\n", wide:
            picture = kit.screenshot(1, kit.write("odd.csv", text), size="320x240")
            self.assertTrue(picture.find(is_orange) or picture.find(is_white))

    def test_a_bad_table_names_its_line(self):
        path = kit.write("bad.csv", "time,x\n0,1\n1,NaN\n")
        result = kit.run(1, path, "--dump", status=1)
        self.assertIn(f"{path}:3: ", result.stderr)
        self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    unittest.main()
