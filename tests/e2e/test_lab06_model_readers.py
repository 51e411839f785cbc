"""The kinds of model file that exporters write, each with its value worked out on paper."""

import base64
import json
import re
import unittest

import kit
from model_files import (BVH, BYTE, FLOAT, SHORT, UBYTE, UINT, USHORT, Gltf, bar, bounds, collada,
                         needs_assimp, place, write_gltf)

TRIANGLE = ((0, 0, 0), (1, 1, 0))


def at(time, path):
    return kit.dump(6, path, "--set", "loop=once", "--time", time)


def bounds_of(gltf, time=0):
    return bounds(at(time, write_gltf(gltf)))


def triangle():
    return Gltf([{"name": "leaf", "mesh": 0}])


class Accessors(unittest.TestCase):
    def test_quantised_positions_of_every_type(self):
        for kind, low, high in ((BYTE, -127, 127), (UBYTE, 0, 255), (SHORT, -32767, 32767),
                                (USHORT, 0, 65535)):
            for normalised in (True, False):
                gltf = triangle()
                gltf.data["extensionsRequired"] = ["KHR_mesh_quantization"]
                gltf.primitive["attributes"]["POSITION"] = gltf.accessor(
                    [low, 0, 0, high, 0, 0, 0, high, 0], "VEC3", kind)
                gltf.data["accessors"][-1]["normalized"] = normalised
                unit = high if normalised else 1
                self.assertEqual(bounds_of(gltf),
                                 ((low / unit, 0, 0), (high / unit, high / unit, 0)))

    def test_strides_and_offsets_written_as_reals(self):
        gltf = triangle()
        gltf.primitive["attributes"]["POSITION"] = gltf.accessor(
            [9, 0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0], "VEC3")
        gltf.data["accessors"][-1].update(count=3, byteOffset=4)
        gltf.data["bufferViews"][-1]["byteStride"] = 16
        text = json.dumps(json.loads(json.dumps(gltf.whole()), parse_int=float))
        self.assertEqual(bounds(at(0, kit.write("a.gltf", text))), TRIANGLE)

    def test_sparse_with_a_view_or_without_and_no_view_at_all(self):
        for kind in (UBYTE, USHORT, UINT):
            gltf = triangle()
            sparse = {"count": 1, "values": {"bufferView": gltf.accessor([0, 3, 0], "VEC3")},
                      "indices": {"bufferView": gltf.accessor([2], kind=kind),
                                  "componentType": kind}}
            gltf.add_target([7] * 9).add_target([7] * 9).animate(0, "weights", [0], [1, 1])
            gltf.data["accessors"][0]["sparse"] = gltf.data["accessors"][3]["sparse"] = sparse
            for accessor in gltf.data["accessors"][3:5]:
                del accessor["bufferView"]
            self.assertEqual(bounds_of(gltf), ((0, 0, 0), (1, 6, 0)))


class Scenes(unittest.TestCase):
    def test_skin_weights_of_every_type(self):
        for kind, full in ((FLOAT, 1), (UBYTE, 255), (USHORT, 65535)):
            self.assertEqual(bounds_of(bar(kind, full)), ((-1, 0, 0), (1, 1, 0)))

    def test_a_skin_without_inverse_bind_matrices(self):
        gltf = bar()
        del gltf.data["skins"][0]["inverseBindMatrices"]
        self.assertEqual(bounds_of(gltf), ((-2, 0, 0), (1, 1, 0)))

    def test_one_mesh_under_two_skins(self):
        gltf = bar()
        gltf.data["nodes"] += [{"mesh": 0, "skin": 1}, {"translation": [5, 0, 0]}]
        gltf.data["scenes"][0]["nodes"] += [3, 4]
        gltf.data["skins"].append({"joints": [4, 4]})
        self.assertEqual(bounds_of(gltf), ((-1, 0, 0), (6, 2, 0)))

    def test_what_belongs_to_optional_extensions_is_passed_over(self):
        gltf = triangle().animate(0, "translation", [0, 1], [0, 0, 0, 5, 5, 5])
        gltf.data["extensionsUsed"] = ["KHR_animation_pointer", "ACME_fur"]
        gltf.data["animations"][0]["channels"][0]["target"] = {"path": "pointer"}
        self.assertEqual(bounds_of(gltf, 1), TRIANGLE)

    def test_huge_numbers_in_extras(self):
        text = json.dumps({**triangle().whole(), "extras": "?"})
        path = kit.write("a.gltf", text.replace('"?"', f"[{'9' * 30}, 1e999, -1.5E+400]"))
        self.assertEqual(bounds(at(0, path)), TRIANGLE)

    def test_an_image_is_known_by_its_bytes_and_not_its_mime_type(self):
        picture = kit.scratch() / "a.png"
        kit.run(1, "--size", "32x32", "--screenshot", picture)
        gltf = triangle()
        gltf.primitive["material"] = 0
        uri = "data:png;base64," + base64.b64encode(picture.read_bytes()).decode()
        gltf.data.update(images=[{"uri": uri, "mimeType": "png"}], textures=[{"source": 0}],
                         materials=[{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])
        self.assertEqual(kit.run(6, write_gltf(gltf), "--dump").stderr, "")

    def test_a_replay_keeps_its_clip_whatever_the_names(self):
        for names in (("Take", "Take"), ("take", "Take"), ("a", " a ")):
            gltf = triangle().animate(0, "translation", [0], [1, 0, 0])
            first = gltf.data.pop("animations")
            gltf.animate(0, "translation", [0], [2, 0, 0]).data["animations"][:0] = first
            for clip, name in zip(gltf.data["animations"], names):
                clip["name"] = name
            replay = kit.scratch() / "a.replay"
            kit.run(6, write_gltf(gltf), "--time", 0.1, "--keys", "+", "--save-replay", replay)
            self.assertEqual(kit.dump(6, "--replay", replay)["leaf.x"], 2)


class Bvh(unittest.TestCase):
    @staticmethod
    def play(channels, numbers):
        """The root has no channels. Its child, at (0, 1, 0), has these."""
        text = re.sub("CHANNELS 3.*", f"CHANNELS {len(channels.split())} {channels}", BVH)
        text = re.sub("CHANNELS 6 Xposition.*", "CHANNELS 0", text, count=1).split("Frames")[0]
        path = kit.write("a.bvh", f"{text}Frames: 1\nFrame Time: 1\n{numbers}\n")
        return at(0, path), kit.run(6, path, "--dump").stderr

    def test_any_subset_of_channels(self):
        values, warnings = self.play("Zrotation Xposition", "180 3")
        self.assertEqual((place(values, "Spine"), values["Spine.qz"], warnings), ((3, 1, 0), 1, ""))

    def test_positions_replace_the_offset_or_add_to_it(self):
        for y, wanted, warned in ((1.125, 1.125, False), (0.125, 1.125, True)):
            values, warnings = self.play("Xposition Yposition Zposition", f"0 {y} 0")
            self.assertEqual((values["Spine.y"], "OFFSET" in warnings), (wanted, warned))

    def test_numbers_in_any_spelling(self):
        for word in ("2.5", "+2.5", ".25e1", "25E-1", "2.5" + "0" * 30):
            self.assertEqual(self.play("Xposition", word)[0]["Spine.x"], 2.5)


@needs_assimp
class ThroughAssimp(unittest.TestCase):
    def test_what_would_crash_assimp_is_refused(self):
        deep = "<node>" * 30000 + "</node>" * 30000 + "</visual_scene>"
        path = kit.write("a.dae", collada("cart").replace("</visual_scene>", deep))
        self.assertIn("levels", kit.run(6, path, "--dump", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
