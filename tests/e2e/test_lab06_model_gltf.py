"""glTF's rest poses, samplers, instances and shared accessors."""

import base64
import json
import struct
import unittest

import kit
from model_files import BVH, USHORT, Gltf, bounds, place, png, write_gltf

RED, GREEN = (255, 0, 0), (0, 255, 0)
UNLIT = {"extensions": {"KHR_materials_unlit": {}}}


def at(time, *paths):
    return kit.dump(6, *paths, "--set", "loop=once", "--time", time)


def only_colour(gltf):
    """Of the lab's picture, the commonest colour that has next to no blue."""
    picture = kit.screenshot(6, write_gltf(gltf), "--no-overlay", size="100x100")
    colours = [picture.pixel(*at) for at in picture.find(lambda r, g, b: b < 5 < r + g)]
    return max(set(colours), key=colours.count)


class Nodes(unittest.TestCase):
    def test_a_part_with_no_keys_keeps_the_files_own_value(self):
        quarter = [0, 0, 0.5 ** 0.5, 0.5 ** 0.5]
        for rest, path, values, tip in [
                ({"scale": [1, -1, 1]}, "rotation", [0, 0, 0, 1] * 2, (1, -2, 0)),
                ({"scale": [0, 0, 0], "rotation": quarter}, "scale", [0, 0, 0, 1, 1, 1],
                 (-1, 0.5, 0))]:
            gltf = Gltf([{**rest, "children": [1]}, {"name": "tip", "translation": [1, 2, 0]}])
            file = write_gltf(gltf.animate(0, path, [0, 1], values))
            self.assertEqual(place(at(0.5, file), "tip"), tip)

    def test_gpu_instances(self):
        gltf = Gltf([{"mesh": 0}])
        gltf.data["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": {
            "TRANSLATION": gltf.accessor([2, 0, 0, 6, 0, 0], "VEC3"),
            "SCALE": gltf.accessor([1, 1, 1, 1, 5, 1], "VEC3")}}}
        gltf.data["extensionsRequired"] = ["EXT_mesh_gpu_instancing"]
        self.assertEqual(bounds(at(0, write_gltf(gltf))), ((2, 0, 0), (7, 5, 0)))

    def test_vrm_and_vrma_are_glb(self):
        text = json.dumps(Gltf([{"name": "hips"}]).animate(
            0, "translation", [0, 1], [0, 0, 0, 2, 0, 0]).whole()).encode()
        glb = struct.pack("<4sIII4s", b"glTF", 2, 20 + len(text), len(text), b"JSON") + text
        for name in "a.vrm", "a.vrma":
            self.assertEqual(at(0.5, kit.write(name, glb))["hips.x"], 1)

    def test_bvh_scale_channels(self):
        text = BVH.replace("Xposition Yposition Zposition", "Xposition Zposition Yscale")
        text = text.replace("10 0 0 90 90 0", "10 0 3 0 0 0")
        self.assertEqual(place(at(1, kit.write("a.bvh", text)), "Spine"), (10, 3, 0))


class Looks(unittest.TestCase):
    def textured(self, u, v, **sampler):
        """Two texels, red and then green."""
        gltf = Gltf([{"mesh": 0}])
        gltf.primitive.update(material=0)
        gltf.primitive["attributes"]["TEXCOORD_0"] = gltf.accessor([u, v] * 3, "VEC2")
        uri = "data:image/png;base64," + base64.b64encode(png(RED, GREEN)).decode()
        gltf.data.update(images=[{"uri": uri}], samplers=[{}, sampler], materials=[
            {**UNLIT, "pbrMetallicRoughness": {"baseColorTexture": {"index": index}}}
            for index in (1, 0)], textures=[{"source": 0, "sampler": index} for index in (0, 1)])
        return only_colour(gltf)

    def test_wrapping_and_filter_belong_to_the_sampler_and_the_axis(self):
        self.assertEqual(self.textured(1.25, 0), RED)
        self.assertEqual(self.textured(1.25, 0, wrapS=33648), GREEN)
        self.assertEqual(self.textured(1.25, 0, wrapS=33071), GREEN)
        self.assertEqual(self.textured(1.25, 0, wrapT=33071), RED)
        self.assertEqual(self.textured(0.55, 0, magFilter=9728), GREEN)

    def test_a_vertexs_alpha_counts_where_the_material_blends(self):
        for mode, colour in ("BLEND", GREEN), ("OPAQUE", RED):
            gltf = Gltf([{"mesh": 0}])
            gltf.data["meshes"][0]["primitives"] = [
                {"material": index, "attributes": {
                    "POSITION": gltf.accessor([0, 0, z, 1, 0, z, 0, 1, z], "VEC3"),
                    "COLOR_0": gltf.accessor(rgba * 3, "VEC4")}}
                for index, (z, rgba) in enumerate([(0, [0, 1, 0, 1]), (0.01, [1, 0, 0, 0])])]
            gltf.data["materials"] = [UNLIT, {**UNLIT, "alphaMode": mode}]
            self.assertEqual(only_colour(gltf), colour)


class Sharing(unittest.TestCase):
    """Copied for each user, every one of these would be over the limit on a model's memory."""

    def long_mesh(self):
        gltf = Gltf([{"mesh": 0}])
        points = gltf.accessor([0, 0, 0, 1, 0, 0, 0, 1, 0] * 10000, "VEC3")
        gltf.primitive["attributes"]["POSITION"] = points
        return gltf, points

    def test_targets(self):
        gltf, points = self.long_mesh()
        gltf.primitive["targets"] = [{"POSITION": points}] * 3000
        gltf.data["nodes"][0]["weights"] = [1, 1] + [0] * 2998
        self.assertEqual(bounds(at(0, write_gltf(gltf)))[1], (3, 3, 0))

    def test_primitives_that_each_use_a_little(self):
        gltf, _ = self.long_mesh()
        gltf.primitive["indices"] = gltf.accessor([3, 4, 29999], kind=USHORT)
        gltf.data["meshes"][0]["primitives"] *= 3000
        self.assertEqual(bounds(at(0, write_gltf(gltf))), ((0, 0, 0), (1, 1, 0)))

    def test_channels_share_a_sampler_up_to_the_limit_on_keys(self):
        def many(count):
            gltf = Gltf([{"name": "first"}] + [{}] * count)
            gltf.animate(0, "translation", list(range(10000)), [7, 0, 0] * 10000, "STEP")
            gltf.data["animations"][0]["channels"] += [
                {"sampler": 0, "target": {"node": node + 1, "path": "translation"}}
                for node in range(count)]
            return write_gltf(gltf)
        values = at(1, many(3))
        self.assertEqual((values["first.x"], values["node_3.x"]), (7, 7))
        self.assertIn("20000000 keys", kit.run(6, many(6000), "--dump", status=1).stderr)

    def test_whole_copies_are_refused_by_the_limit(self):
        gltf, _ = self.long_mesh()
        gltf.data["meshes"][0]["primitives"] *= 3000
        self.assertIn("limit of 640 MB", kit.run(6, write_gltf(gltf), "--dump", status=1).stderr)
