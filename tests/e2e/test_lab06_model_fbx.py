"""FBX, in both of its forms, with each value worked out on paper."""

import struct
import unittest

import fbx_samples
import kit
from fbx_files import (AUTOMATIC, CUBIC, STEP, TCB, WEIGHTED, Array, Fbx, Record, everything,
                       layer_element, reaches)
from model_files import png

MOVE, TURN, SCALE = "Lcl Translation", "Lcl Rotation", "Lcl Scaling"


def at(time, *paths):
    return kit.dump(6, *paths, "--set", "loop=once", "--time", time)


class Case(unittest.TestCase):
    def assert_at(self, fbx, time, **expected):
        """Write tip_x for "tip.x"."""
        for path in fbx.both():
            values = at(time, path)
            for name, value in expected.items():
                self.assertAlmostEqual(values[name.replace("_", ".")], value, delta=4e-3, msg=name)


def arm(**fields):
    fbx = Fbx()
    node = fbx.node("arm", **fields)
    fbx.node("tip", node, (1, 0, 0))
    return fbx, node


class Nodes(Case):
    def test_each_way_to_inherit_a_scale(self):
        """The hip grows to 3 along y. The knee, 1 above it, is turned so that its x points up."""
        for inherit, foot_y in (1, 3 + 3), (2, 3 + 1), (0, 3 + 1):
            fbx = Fbx()
            hip = fbx.node("hip")
            knee = fbx.node("knee", hip, (0, 1, 0), InheritType=inherit, Lcl_Rotation=(0, 0, 90))
            fbx.node("foot", knee, (1, 1, 0))
            fbx.key(hip, SCALE, "Y", {0: 1, 1: 3})
            self.assert_at(fbx, 1, knee_y=3, foot_y=foot_y, foot_x=-3 if inherit == 0 else -1)

    def test_an_even_scale_is_undone_with_no_helper(self):
        fbx = Fbx()
        knee = fbx.node("knee", fbx.node("hip", Lcl_Scaling=(2, 2, 2)), (0, 1, 0), InheritType=2)
        fbx.node("foot", knee, (0, 1, 0))
        self.assert_at(fbx, 0, knee_y=2, foot_y=3, knee_sy=0.5)

    def test_a_geometric_transform_moves_only_the_nodes_own_mesh(self):
        fbx, node = arm(GeometricTranslation=(2, 0, 0), GeometricScaling=(3, 1, 1))
        fbx.mesh(node)
        self.assert_at(fbx, 0, tip_x=1, bounds_low_x=2, bounds_high_x=5)

    def test_post_rotation_is_inverted_and_is_xyz_in_any_order(self):
        fbx, node = arm(PostRotation=(0, 0, 30))
        self.assert_at(fbx.key(node, TURN, "Z", {0: 0, 1: 90}), 1, tip_x=0.5, tip_y=0.866)
        # Undone, -90 about z takes x to -y, and -90 about x takes that to z.
        self.assert_at(arm(PostRotation=(90, 0, 90), RotationOrder=5)[0], 0, tip_z=1)

    def test_the_order_of_rotation_counts_only_where_it_is_active(self):
        for active, tip in (1, {"tip_z": 1}), (0, {"tip_y": 1}):
            fbx, _ = arm(Lcl_Rotation=(90, 0, 90), RotationOrder=5, RotationActive=active)
            self.assert_at(fbx, 0, **tip)

    def test_pivots_apart(self):
        """Doubled about x = -1, the tip is at 3; turned about x = 2, it is at (2, 1)."""
        fbx, _ = arm(Lcl_Scaling=(2, 2, 2), ScalingPivot=(-1, 0, 0), Lcl_Rotation=(0, 0, 90),
                     RotationPivot=(2, 0, 0), RotationOffset=(0, 0, 5))
        self.assert_at(fbx, 0, tip_x=2, tip_y=1, tip_z=5)


class Takes(Case):
    def test_an_axis_with_no_keys_keeps_its_value(self):
        fbx, node = arm(at=(0, 2, 0), RotationPivot=(1, 0, 0))
        self.assert_at(fbx.key(node, MOVE, "X", {0: 0, 1: 4}), 1, arm_x=4, arm_y=2)

    def test_times_are_the_files_own_and_the_take_ends_the_clip(self):
        fbx = Fbx(1, 2)
        fbx.key(fbx.node("cart"), MOVE, "X", {0: -4, 3: 8})
        for time, x in (0, 0), (1.5, 2), (2.5, 4):
            self.assert_at(fbx, time, cart_x=x)

    def test_layers_add_replace_mix_or_are_muted(self):
        for layer, x in [({}, 14), ({"Weight": 50}, 9), ({"BlendMode": 1}, 10),
                         ({"BlendMode": 2, "Weight": 50}, 7), ({"Mute": 1}, 4)]:
            fbx, node = arm()
            fbx.key(node, MOVE, "X", {0: 0, 1: 4}).layer(**layer)
            self.assert_at(fbx.key(node, MOVE, "X", {0: 0, 1: 10}), 1, arm_x=x)

    def test_a_layer_composes_rotations_and_multiplies_scales(self):
        fbx, node = arm()
        fbx.key(node, TURN, "X", {0: 90}).key(node, SCALE, "X", {0: 2}).layer(Weight=50)
        fbx.key(node, TURN, "Z", {0: 120}).key(node, SCALE, "X", {0: 4})
        self.assert_at(fbx, 0, tip_x=4 * 0.5, tip_y=0, tip_z=4 * 0.866)

    def test_each_kind_of_curve(self):
        """Hermite's weights at a quarter are 27/32, 9/64 (slope), 5/32 and -3/64 (slope)."""
        for flags, style, time, x in [
                (STEP, (0, 0, 0, 0), 0.99, 0), (STEP, (0, 0, 0, 0), 1, 4),
                (STEP | 0x100, (0, 0, 0, 0), 0.01, 4),
                (CUBIC, (8, -4, 0, 0), 0.25, 8 * 9 / 64 + 4 * 5 / 32 + 4 * 3 / 64),
                (AUTOMATIC, (0, 0, 0, 0), 0.25, 4 * 5 / 32 - 3 * 3 / 64),
                (TCB, (1, 0, 0, 0), 0.25, 4 * 5 / 32),
                # Halfway along the Bezier curve, the time is 3/8 x 0.1 + 3/8 x 0.3 + 1/8.
                (WEIGHTED, (0, 0, reaches(0.1, 0.7), 0), 0.275, 2)]:
            with self.subTest(flags=flags):
                fbx, node = arm()
                self.assert_at(fbx.key(node, MOVE, "X", {0: 0, 1: 4, 2: 6}, flags, style), time,
                               arm_x=x)

    def test_baked_angles_wrap_the_short_way_and_keyed_turns_do_not(self):
        fbx, node = arm()
        self.assert_at(fbx.key(node, TURN, "Z", {0: 175, 1 / 24: -175}), 1 / 48, tip_x=-1)
        fbx, node = arm()
        self.assert_at(fbx.key(node, TURN, "Z", {0: 0, 1: 360}), 0.75, tip_y=-1)

    def test_what_is_left_out_is_named(self):
        fbx, node = arm()
        fbx.key(node, "Visibility", "Visibility", {0: 1, 1: 0})
        fbx.key(node, MOVE, "X", {0: 0, 1: 1}, CUBIC, (0, 0, 0, 0),
                Record("Post-Extrapolation", Type="R"))
        fbx.add("Constraint", "", "Aim", None)
        for path in fbx.both():
            said = kit.run(6, path, "--dump").stderr
            for words in "Visibility", "after their keys", "constraints":
                self.assertIn(words, said)


class Meshes(Case):
    def test_a_shape_has_its_weight_at_rest(self):
        fbx, node = arm()
        fbx.shapes(fbx.mesh(node), 50, (100, 2, (0, 2, 0)))
        self.assert_at(fbx, 0, bounds_high_y=2, arm_weight0=0.5)

    def test_a_channel_passes_through_its_in_betweens_and_on(self):
        fbx, node = arm()
        channel = fbx.shapes(fbx.mesh(node), 0, (50, 2, (0, 2, 0)), (100, 1, (3, 0, 0)))
        fbx.key(channel, "DeformPercent", "DeformPercent", {0: 0, 1.25: 125})
        for time, x, y in (0.25, 1, 2), (0.5, 1, 3), (0.75, 2.5, 2), (1.25, 5.5, 0):
            self.assert_at(fbx, time, bounds_high_x=x, bounds_high_y=y)

    def test_a_skin_follows_its_joint_from_where_it_was_bound(self):
        fbx = Fbx()
        elbow = fbx.node("elbow", at=(0, 1, 0))
        mesh = fbx.mesh(fbx.node("bar", GeometricScaling=(1, 2, 1)))
        fbx.skin(mesh, elbow, [2], (0, 1, 0))
        self.assert_at(fbx.key(elbow, TURN, "Z", {0: 0, 1: 90}), 1,
                       bounds_low_x=-1, bounds_high_y=1)

    def test_a_concave_polygon_keeps_its_notch_and_an_embedded_picture_shows(self):
        """A square with a notch to its middle, where a fan from its first corner would cover it."""
        def reds(corners):
            fbx, node = arm()
            fbx.mesh(node, (0, 2, 0, 0, 0, 0, 2, 0, 0, 2, 2, 0, 1, 0.2, 0), corners,
                     layer_element("UV", "AllSame", UV=Array("d", [0.5, 0.5])))
            texture = fbx.add("Texture", "", "", fbx.add("Material", "", "", node),
                              Record("FileName", "C:\\art\\red.png"), drives="DiffuseColor")
            fbx.add("Video", "", "Clip", texture, Record("Content", png((255, 0, 0))))
            counts = [len(kit.screenshot(6, path, "--no-overlay", size="200x200").find(
                lambda r, g, b: r > 100 and r > 3 * g)) for path in fbx.both()]
            self.assertEqual(*counts)
            return counts[0]
        self.assertAlmostEqual(reds((0, 1, 2, 3, -5)) / reds((0, 1, 2, -4)), 2.2 / 4, delta=0.05)

    def test_a_skin_is_where_blender_puts_it(self):
        """The same rig and clip, exported as FBX in centimetres and as glTF."""
        glb = kit.dump(6, kit.ROOT / "support/io/data/pip.glb", "--set", "clip=Hop", "--time", 0.75)
        for name, value in at(0.75, kit.ROOT / "tests/data/pip_hop.fbx").items():
            if name.startswith("bounds"):
                self.assertAlmostEqual(value / 100, glb[name], places=3)


class Files(unittest.TestCase):
    def refusal(self, content):
        return kit.run(6, kit.write("a.fbx", content), "--dump", status=1).stderr

    def test_the_two_forms_agree_and_the_fuzzed_file_is_one_of_them(self):
        text, binary = everything().both()
        self.assertEqual(at(0.7, text), at(0.7, binary))
        self.assertEqual(text.read_text(), (kit.ROOT / "tests/data/everything.fbx").read_text())

    def test_a_cut_off_or_old_file_is_named_as_such(self):
        fbx = everything()
        self.assertRegex(self.refusal(fbx.text()[:2000]), r"a.fbx:\d+: .*cut off")
        self.assertIn("cut off", self.refusal(fbx.binary()[:2000]))
        self.assertIn("FBX 6.1", self.refusal(fbx.text().replace("7500", "6100")))

    def test_an_array_too_large_is_refused_by_the_limit(self):
        fbx, node = arm()
        fbx.mesh(node)
        huge = fbx.binary().replace(b"d" + struct.pack("<I", 9), b"d" + struct.pack("<I", 2 ** 31))
        self.assertIn("limit of 640 MB", self.refusal(huge))

    def test_the_public_samples_agree_with_ufbx(self):
        for path, times in fbx_samples.samples():
            with self.subTest(path.name):
                kit.skip_without_sample(self, path)
                fbx_samples.assert_agrees(self, times, lambda time: at(time, path))
