"""Lab 2's scenes for files: `meshes` and `weights`."""

import csv
import math
import unittest

import kit
from model_files import Gltf, bar, bounds, needs_assimp, place, write_gltf

FACES = "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"


def tetrahedron(height, faces=FACES):
    return f"v 0 0 0\nv 2 0 0\nv 0 {height} 0\nv 0 0 2\n{faces}"


def objs(*texts):
    return [kit.write(f"shape{i}.obj", text) for i, text in enumerate(texts)]


class BuiltIn(unittest.TestCase):
    def test_the_cone_becomes_the_sphere_through_its_rim(self):
        values = kit.dump(2, "--scene", "meshes", "--time", 2)
        self.assertAlmostEqual(values["high.y"], 1 + math.sqrt(2), places=4)


@needs_assimp
class Meshes(unittest.TestCase):
    def test_files_are_morphed_in_turn_and_back_to_the_first(self):
        series = kit.series(2, *objs(*map(tetrahedron, (2, 6, 10))), "--until", 6, "--fps", 1)
        self.assertEqual([values["high.y"] for values in series.values()], [2, 4, 6, 8, 10, 6, 2])

    def test_one_topology_may_be_spelled_in_many_ways(self):
        plain = tetrahedron(6)
        for text in ("\ufeff" + plain, plain.replace("\n", "\r\n"), plain.rstrip(),
                     plain.replace(" ", "\t"), plain.replace("f 1 3 2", "f -4 -2 -3"),
                     plain.replace("f 1 4 3", "g other\nf 1 4 3"), plain.replace("\n", "\n  "),
                     plain.replace("\n", " # a note\n"), plain.replace("\n", "\r")):
            self.assertEqual(kit.dump(2, *objs(tetrahedron(2), text), "--time", 1)["high.y"], 4)

    def test_numbers_may_be_spelled_in_many_ways(self):
        for vertex in (".0 .6e1 0", "-.0 +6. 0", "0 6 0 1", "0 \\\n6 0", "0 6 0 .5 .5 .5 1"):
            text = tetrahedron(6).replace("v 0 6 0", f"v {vertex}")
            self.assertEqual(kit.dump(2, *objs(tetrahedron(2), text), "--time", 1)["high.y"], 4)

    def test_a_bad_vertex_is_refused_and_never_dropped(self):
        for height, cause in (("", ":3: a vertex"), ("1,5", ":3: a vertex"), ("1e20", "1e15")):
            self.assertIn(cause, kit.run(2, *objs(tetrahedron(height)), "--dump", status=1).stderr)

    def test_meshes_that_do_not_match_get_both_counts(self):
        larger = tetrahedron(2, "v 5 5 5\nf 2 3 5\n" + FACES)
        message = kit.run(2, *objs(tetrahedron(2), larger), "--dump", status=1).stderr
        self.assertIn("5 vertices and 5 faces", message)
        self.assertIn("4 vertices and 4 faces", message)
        rewired = tetrahedron(2, FACES.replace("f 1 3 2", "f 3 2 1"))
        self.assertIn("joined differently",
                      kit.run(2, *objs(tetrahedron(2), rewired), "--dump", status=1).stderr)

    def test_one_mesh_becomes_its_bounding_sphere(self):
        paths = objs(tetrahedron(2))
        self.assertEqual(place(kit.dump(2, *paths), "low"), (0, 0, 0))
        values = kit.dump(2, *paths, "--time", 2)
        self.assertAlmostEqual(values["low.x"], 1 - math.sqrt(3), places=4)

    @kit.needs_samples
    def test_the_samples_show_their_colours(self):
        def count(name, wanted):
            picture = kit.screenshot(2, kit.SAMPLES / "samples/obj" / name, "--no-overlay",
                                     size="200x200")
            return len(picture.find(wanted))
        self.assertGreater(count("cornell_box.obj", lambda r, g, b: r > 90 > 3 * max(g, b)), 300)
        self.assertGreater(count("cube-vertexcol.obj", lambda r, g, b: b > 120 > 2 * max(r, g)), 50)
        for name in ("spot_control_mesh.obj", "issue-295-trianguation-failure.obj"):
            self.assertGreater(count(name, lambda *rgb: min(rgb) > 85), 1500)


class Weights(unittest.TestCase):
    def setUp(self):
        gltf = Gltf([{"name": "lip", "mesh": 0}]).add_target([0, 0, 0, 0, 0, 0, 1, 0, 0])
        gltf.add_target([0, 0, 1] * 3).animate(0, "weights", [0, 2], [0, 1, 1, 0])
        gltf.data["meshes"][0]["extras"] = {"targetNames": ["sneer", "loop"]}
        self.path = write_gltf(gltf)

    def weights(self, *settings):
        values = kit.dump(2, self.path, "--time", 0.5, *settings)
        return values["lip.weight0"], values["lip.weight1"]

    def test_sliders_add_to_the_clip_or_stand_alone(self):
        self.assertEqual(self.weights(), (0.25, 0.75))
        self.assertEqual(self.weights("--set", "sneer=0.5", "--set", "weight1=-1"), (0.75, -0.25))
        self.assertEqual(self.weights("--set", "sneer=0.5", "--keys", "k"), (0.5, 0))

    def test_a_slider_moves_the_picture(self):
        def right_edge(weight):
            picture = kit.screenshot(2, self.path, "--no-overlay", "--set", "keyed=off",
                                     "--set", f"sneer={weight}", size="200x200")
            return min(picture.find(lambda *rgb: min(rgb) > 140), key=lambda point: point[1])[0]
        self.assertGreater(right_edge(1), right_edge(0) + 40)

    def test_skins_are_applied(self):
        gltf = bar().add_target([0, 0, 1] * 3).animate(0, "weights", [0, 1], [0, 1])
        self.assertEqual(bounds(kit.dump(2, write_gltf(gltf), "--time", 0.5)),
                         ((-1, 0, 0.5), (1, 1, 0.5)))

    def test_all_of_pip_is_in_view(self):
        for width, height in (400, 250), (250, 260):
            picture = kit.screenshot(2, "--scene", "weights", "--no-overlay",
                                     size=f"{width}x{height}")
            xs, ys = zip(*picture.find(lambda *rgb: max(rgb) - min(rgb) > 80))
            self.assertTrue(0 < min(xs) and max(xs) < width - 1, width)
            self.assertTrue(0 < min(ys) and max(ys) < height - 1, width)

    def test_the_camera_frames_the_clip_and_not_the_sum_of_its_targets(self):
        gltf = Gltf([{"mesh": 0}])
        for _ in range(16):
            gltf.add_target([0, 0, 0, 0.5, 0, 0, 0, 0.5, 0])
        gltf.animate(0, "weights", range(16), [k == t for k in range(16) for t in range(16)])
        picture = kit.screenshot(2, write_gltf(gltf), "--no-overlay", size="200x200")
        self.assertGreater(len(picture.find(lambda *rgb: min(rgb) > 140)), 4000)

    def test_a_model_without_targets_is_sent_to_lab_6(self):
        path = write_gltf(Gltf([{"mesh": 0}]))
        self.assertIn("no morph targets", kit.run(2, path, "--dump", status=1).stderr)

    @kit.needs_samples
    def test_the_samples_match_the_expected_weights(self):
        for name in ("SimpleMorph.gltf", "AnimatedMorphCube.glb"):
            table = kit.SAMPLES / "expected/gltf" / f"{name.split('.')[0]}.weights.csv"
            rows = list(csv.DictReader(table.read_text().splitlines()))
            self.assertEqual(len(rows), 10)
            for row in rows:
                values = kit.dump(2, kit.SAMPLES / "samples/gltf" / name, "--set", "loop=once",
                                  "--time", row["time"])
                self.assertAlmostEqual(values[f"{row['node']}.weight{row['target']}"],
                                       float(row["weight"]), delta=1e-3)


if __name__ == "__main__":
    unittest.main()
