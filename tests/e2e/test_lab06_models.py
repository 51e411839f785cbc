"""Lab 6's scenes `model` and `skin`: what plays, and how it looks."""

import csv
import json
import math
import shutil
import unittest

import kit
from model_files import BVH, SHORT, Gltf, collada, fbx, needs_assimp, place, write_gltf

PIP = kit.ROOT / "support/io/data/pip.glb"


def at(time, path, *more):
    return kit.dump(6, path, "--set", "loop=once", "--time", time, *more)


def slider():
    """`cart` goes from x = 0 at 1 s to x = 4 at 3 s."""
    return Gltf([{"name": "cart", "mesh": 0}]).animate(0, "translation", [1, 3], [0, 0, 0, 4, 0, 0])


def is_orange(r, g, b):
    return r > 140 and 0.5 * r < g < 0.8 * r and b < 0.3 * r


class Skin(unittest.TestCase):
    def test_the_waist_is_the_cosine_of_half_the_twist(self):
        series = kit.series(6, "--scene", "skin", "--until", 2, "--fps", 4)
        self.assertAlmostEqual(series[2]["twist_angle"], 180, places=3)
        for values in series.values():
            half = math.radians(values["twist_angle"]) / 2
            self.assertAlmostEqual(values["waist"], math.cos(half), places=4)

    def test_dual_quaternions_keep_the_waist(self):
        for values in kit.series(6, "--scene", "skin", "--set", "method=dual_quaternion",
                                 "--until", 2, "--fps", 4).values():
            self.assertAlmostEqual(values["waist"], 1, places=4)

    def test_they_reshape_pip_only_a_little(self):
        linear, dual = (kit.dump(6, "--scene", "model", "--time", 0.3, "--keys", keys)
                        for keys in ("f", "fm"))
        for name in linear:
            self.assertAlmostEqual(dual[name], linear[name], delta=0.01, msg=name)
        self.assertNotEqual(*(kit.screenshot(6, "--scene", "model", "--no-overlay", "--keys", keys)
                              for keys in ("f", "fm")))

    def test_bending_brings_the_orange_forearms_down_and_to_the_left(self):
        straight, bent = (kit.screenshot(6, "--scene", "skin", "--time", time)
                          .find(is_orange, (0, 40, 450, 290), 2) for time in (0, 2))
        self.assertLess(min(bent)[0], min(straight)[0] - 40)


class Playing(unittest.TestCase):
    def test_loop_once_and_swing_start_from_the_first_key(self):
        path = write_gltf(slider())
        for mode, x in (("loop", 1), ("once", 4), ("swing", 3)):
            values = kit.dump(6, path, "--set", f"loop={mode}", "--time", 3.5)
            self.assertAlmostEqual(values["cart.x"], x, places=5, msg=mode)
        self.assertAlmostEqual(kit.dump(6, path, "--time", 3.5)["cart.x"], 1, places=5)

    def test_b_undoes_f(self):
        self.assertEqual(kit.dump(6, PIP, "--time", 0.3, "--keys", "fFbB"),
                         kit.dump(6, PIP, "--time", 0.3))

    def test_a_clip_is_chosen_by_name_or_number_with_or_without_a_file(self):
        for start in ([PIP], ["--scene", "model"]):
            for clip in ("Hop", "hop", 2):
                values = kit.dump(6, *start, "--set", f"clip={clip}", "--time", 0.75)
                self.assertAlmostEqual(values["hips.y"], 0.96, places=4)
                self.assertAlmostEqual(values["face.weight2"], 1, places=4)
        self.assertIn("Amble, Greet, Hop",
                      kit.run(6, PIP, "--set", "clip=Run", "--dump", status=2).stderr)

    def test_c_fades_to_the_next_clip(self):
        series = kit.series(6, PIP, "--set", "clip=Greet", "--time", 0.5, "--keys", "c",
                            "--until", 2.25, "--fps", 4)
        for time, height in ((0.5, 0.56), (0.75, 0.76), (2.25, 0.96)):
            self.assertAlmostEqual(series[time]["hips.y"], height, places=4)

    def test_step_and_cubic_samplers(self):
        gltf = Gltf([{"name": "a", "mesh": 0}, {"name": "b"}])
        gltf.animate(0, "translation", [0, 2], [0, 0, 0, 4, 0, 0], "STEP")
        gltf.animate(0, "scale", [0, 2], [1, 1, 1, 3, 1, 1])
        cube = [9, 9, 9, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 9, 9, 9]  # x = t^3, with its slopes.
        gltf.animate(1, "translation", [1, 3], cube, "CUBICSPLINE")
        values = at(1.5, write_gltf(gltf))
        self.assertEqual([values[name] for name in ("a.x", "a.sx", "b.x")], [0, 2.5, 1.5 ** 3])

    def test_whole_number_rotations_and_negative_weights(self):
        gltf = Gltf([{"mesh": 0}]).add_target([0, 0, 1] * 3)
        gltf.animate(0, "rotation", [0, 1], [0, 0, 0, 32767, 0, 0, 23170, 23170], kind=SHORT)
        gltf.animate(0, "weights", [0, 1], [0, -1])
        values = at(0.5, write_gltf(gltf))
        self.assertAlmostEqual(values["node_0.qz"], math.sin(math.pi / 8), places=4)
        self.assertEqual(values["node_0.weight0"], -0.5)

    def test_nodes_that_share_a_name_keep_their_own_keys(self):
        gltf = Gltf([{"name": "wheel", "mesh": 0}, {"name": "wheel", "mesh": 0}, {}])
        gltf.add_target([0, 0, 1] * 3).animate(1, "weights", [0, 1], [0, 1])
        values = at(1, write_gltf(gltf.animate(1, "translation", [0, 1], [0, 0, 0, 4, 0, 0])))
        names = ("wheel.x", "wheel#2.x", "wheel.weight0", "wheel#2.weight0", "node_2.x")
        self.assertEqual([values[name] for name in names], [0, 4, 0, 1, 0])

    def test_bvh_rotation_order(self):
        self.assertEqual(place(at(1, kit.write("a.bvh", BVH)), "Spine"), (10, 0, 1))

    def test_fbx_pre_rotations_and_pivots(self):
        turned = {"PreRotation": (90, 0, 0)}
        self.assertEqual(place(at(1, kit.write("a.fbx", fbx({}, turned))), "end"), (0, 1, 1))
        values = at(1, kit.write("b.fbx", fbx({"RotationPivot": (3, 0, 0)}, turned)))
        self.assertEqual(place(values, "end"), (3, -2, 1))
        self.assertEqual({name.split(".")[0] for name in values}, {"arm", "tip", "end", "selected"})

    @needs_assimp
    def test_collada_goes_by_names_unless_they_repeat(self):
        self.assertEqual(place(at(1, kit.write("a.dae", collada("cart"))), "cart"), (2, 2, 0))
        self.assertEqual(place(at(1, kit.write("b.dae", collada("post"))), "id2"), (2, 2, 0))

    @kit.needs_samples
    def test_dumps_of_the_samples_match_the_expected_positions(self):
        for model, table, columns in (("bvh/walk01_zxy_tabs.bvh", "bvh/walk01_zxy_tabs", "x y z"),
                                      ("gltf/Fox.glb", "gltf/Fox.matrix", "m12 m13 m14")):
            dumps = {}
            for row in csv.DictReader((kit.SAMPLES / f"expected/{table}.csv").read_text().split()):
                key = row["clip"], row["time"]
                if key not in dumps:
                    dumps[key] = at(key[1], kit.SAMPLES / "samples" / model,
                                    "--set", f"clip={key[0]}")
                for axis, column in zip("xyz", columns.split()):
                    self.assertAlmostEqual(dumps[key][f"{row['node']}.{axis}"], float(row[column]),
                                           delta=1e-3)
            self.assertGreaterEqual(len(dumps), 5)


class MetaFiles(unittest.TestCase):
    @staticmethod
    def meta(linkage, **feature):
        return json.dumps({"NodeFeatures": [{"Linkage": linkage, "FeatureData": [feature]}]})

    def setUp(self):
        self.path = write_gltf(Gltf([
            {"name": "sock", "children": [1, 2], "extras": {"note": "@dis switch 7234"}},
            {"name": "limp", "mesh": 0}, {"name": "full", "mesh": 0}]))
        self.path.with_suffix(".meta").write_text(self.meta(
            {"AnnotationName": "@dis switch 7234"}, FeatureName="WindSwitchPart",
            WindSpeed=[5, 10], WindState=[0, 1]))

    def test_the_one_beside_the_model_finds_a_node_by_its_extras(self):
        for speed, state in ((4, 0), (5, 1)):
            self.assertEqual(at(0, self.path, "--set", f"wind_speed={speed}")["sock.state"], state)

    def test_the_option_replaces_it(self):
        other = kit.write("spin.meta", self.meta({"NodeName": "sock"}, FeatureName="SpinPart"))
        values = at(1, self.path, "--meta", other)
        self.assertNotIn("sock.state", values)
        self.assertAlmostEqual(abs(values["sock.qy"]), math.sqrt(0.5), places=5)


class Pictures(unittest.TestCase):
    def test_the_camera_frames_a_model_in_any_units(self):
        counts = []
        for scale in (0.001, 1, 10000):
            path = write_gltf(Gltf([{"mesh": 0, "scale": [scale] * 3}]))
            picture = kit.screenshot(6, path, "--no-overlay", size="200x200")
            counts.append(len(picture.find(lambda *rgb: min(rgb) > 140)))
        self.assertGreater(min(counts), 4000)
        self.assertLess(max(counts), 1.02 * min(counts))

    def test_up_stands_a_skeleton_on_its_feet(self):
        def height(*settings):
            picture = kit.screenshot(6, kit.ROOT / "tests/data/pip_hop.bvh", "--no-overlay",
                                     *settings, size="200x200")
            rows = [y for _, y in picture.find(lambda *rgb: min(rgb) > 140)]
            return max(rows) - min(rows)
        self.assertEqual(height(), height("--set", "up=z"))
        self.assertGreater(height(), 1.3 * height("--set", "up=y"))

    def test_pip_wears_his_embedded_stripes(self):
        picture = kit.screenshot(6, PIP, "--no-overlay", size="300x300")
        column = [picture.pixel(150, y) for y in range(120, 185)]
        pale = [r > 0.8 * b for r, _, b in column if b > 100]
        self.assertGreaterEqual(sum(a != b for a, b in zip(pale, pale[1:])), 6)

    def test_in_a_window_a_click_picks_and_a_saved_file_reloads(self):
        path = kit.scratch() / "model.glb"
        shutil.copy(PIP, path)
        with kit.Window(6, path) as window:
            window.wait_for(lambda picture: picture.find(is_orange, (400, 120, 500, 200), 4))
            window.click(450, 300)
            kit.eventually(lambda: "selected pip/body" in window.stderr(), "the pick")
            path.write_bytes(PIP.read_bytes()[:1000])
            kit.eventually(lambda: "cut off" in window.stderr(), "the reload")
            window.wait_for(lambda picture: picture.find(is_orange, (400, 120, 500, 200), 4))
            self.assertEqual(window.quit(), 0)


if __name__ == "__main__":
    unittest.main()
