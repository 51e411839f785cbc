"""Model files as people save them, and the messages for those that cannot be played."""

import json
import unittest

import kit
from model_files import BVH, Gltf, collada, fbx, write_gltf

BOM = "\ufeff"


def triangle():
    return Gltf([{"name": "leaf", "mesh": 0}])


def refusal(path):
    result = kit.run(6, path, "--dump", status=1)
    assert result.stdout == "" and len(result.stderr.splitlines()) == 1, result
    assert str(path) in result.stderr, result.stderr
    return result.stderr


class Spellings(unittest.TestCase):
    def same(self, name, plain, *spellings):
        expected = kit.dump(6, kit.write(name, plain), "--time", 0.5)
        for text in spellings:
            self.assertNotEqual(text, plain)
            self.assertEqual(kit.dump(6, kit.write(name.upper(), text), "--time", 0.5), expected)

    def test_bvh(self):
        self.same("a.bvh", BVH, BOM + BVH, BVH.replace("End Site", "End site"),
                  BVH.replace("\n", "\r\n"), BVH.replace("\n", "\r"), BVH.replace("\n", " \n\n"),
                  BVH.rstrip(), BVH.replace(" ", "\t"), BVH.replace("Hips\n{", "Hips {"),
                  BVH.lower().replace("hips", "Hips").replace("spine", "Spine"),
                  BVH.replace("Frames: ", "Frames:").replace("Time:", "Time :"))

    def test_bvh_names_may_have_spaces_and_repeat(self):
        text = BVH.replace("Hips", "Bip01 Hüfte").replace("Spine", "Bip01 Hüfte")
        values = kit.dump(6, kit.write("a.bvh", text), "--time", 1)
        self.assertAlmostEqual(values["Bip01 Hüfte#2.z"], 1, places=5)

    def test_gltf(self):
        data = triangle().animate(0, "scale", [0, 1], [1, 1, 1, 2, 2, 2], "STEP").whole()
        text = json.dumps(data, indent="\t")
        self.same("a.gltf", text, BOM + text, text.replace("\n", "\r\n"))

    def test_text_fbx(self):
        text = fbx({}, {})
        self.same("a.fbx", text, BOM + text, text.replace("\n", "\r\n"))

    def test_a_buffer_with_a_space_in_its_name(self):
        gltf = triangle().animate(0, "scale", [0, 1], [3, 1, 1, 2, 2, 2], "STEP")
        path = kit.write("a.gltf", json.dumps(gltf.whole("my%20data.bin")))
        (path.parent / "my data.bin").write_bytes(gltf.buffer)
        self.assertEqual(kit.dump(6, path, "--time", 0.5)["leaf.sx"], 3)


class Refusals(unittest.TestCase):
    def test_bvh(self):
        deep = "HIERARCHY\nROOT a\n{\n" + "JOINT b\n{\n" * 100000
        for text, cause in ((BVH.replace("90 90 0", "90 90"), ":20: this frame has 8 numbers"),
                            (BVH.replace("Frames: 3", "Frames: 5"), "after 3 of its 5 frames"),
                            (BVH.replace("Frames: 3", "Frames: 2000000000"), "20000000 keys"),
                            (BVH.replace("90 90", "nan 90"), "NaN"),
                            (BVH.replace("90 90", "ninety 90"), "ninety"),
                            (BVH.replace("Time: 1", "Time: 0"), ":18: the frame time"),
                            (BVH.replace("OFFSET 0 1", "OFSET 0 1"), ':8: "OFSET"'),
                            (BVH[:100], "cut off"), ("", "empty"), (deep, "1000 levels"),
                            (BVH.encode("utf-16"), "UTF-8")):
            self.assertIn(cause, refusal(kit.write("a.bvh", text)))

    def test_required_extensions(self):
        for name, cause in (("KHR_draco_mesh_compression", "compressed"),
                            ("EXT_meshopt_compression", "compressed"), ("ACME_fur", "requires")):
            gltf = triangle()
            gltf.data["extensionsRequired"] = [name]
            message = refusal(write_gltf(gltf))
            self.assertIn(name, message)
            self.assertIn(cause, message)

    def test_a_missing_buffer(self):
        self.assertIn("gone.bin", refusal(kit.write("a.gltf",
                                                    json.dumps(triangle().whole("gone.bin")))))

    def test_bad_keys(self):
        for times, values, cause in (([1, 0], [1] * 6, "backwards"), ([0, 1], [1] * 3, "match"),
                                     ([0, 1], [1] * 5 + [float("inf")], "infinite")):
            gltf = triangle().animate(0, "scale", times, values, "STEP")
            self.assertIn(cause, refusal(write_gltf(gltf)))

    def test_data_that_is_not_there(self):
        gltf = triangle()
        gltf.data["accessors"][0]["byteOffset"] = 4
        self.assertIn("overruns", refusal(write_gltf(gltf)))
        gltf = triangle()
        gltf.data["nodes"][0]["children"] = [0]
        self.assertIn("inside itself", refusal(write_gltf(gltf)))

    def test_json_with_its_line(self):
        self.assertIn("a.gltf:2:", refusal(kit.write("a.gltf", '{"asset":\n{,}}')))

    def test_the_deepest_tree_plays_and_a_deeper_is_refused(self):
        def chain(count):
            step = {"translation": [1, 0, 0]}
            nodes = [{**step, "children": [i]} for i in range(1, count)] + [{**step, "mesh": 0}]
            return write_gltf(Gltf(nodes))
        self.assertEqual(kit.dump(6, chain(1000))["node_999.x"], 1000)
        self.assertIn("1000 levels", refusal(chain(1001)))

    def test_a_missing_texture_is_only_a_warning(self):
        gltf = triangle()
        gltf.primitive["material"] = 0
        gltf.data.update(images=[{"uri": "bark.png"}], textures=[{"source": 0}], materials=[
            {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])
        result = kit.run(6, write_gltf(gltf), "--dump")
        self.assertIn("bark.png", result.stderr)
        self.assertIn("leaf.x", result.stdout)


@unittest.skipIf(kit.built_with("assimp"), "this build has assimp")
class WithoutAssimp(unittest.TestCase):
    def test_opening_a_model_says_what_to_install(self):
        self.assertIn("libassimp-dev", refusal(kit.write("a.dae", collada("cart"))))


if __name__ == "__main__":
    unittest.main()
