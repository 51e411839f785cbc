"""Clips from other files: on the same skeleton by name, and retargeted to another body."""

import math
import re
import unittest

import kit
from fbx_files import Fbx
from model_files import place

PIP = kit.ROOT / "support/io/data/pip.glb"
MIXAMO = "Hips Spine Head {}Arm {}ForeArm {}Hand {}UpLeg {}Leg {}Foot"
VRM = ("J_Bip_C_Hips J_Bip_C_Chest J_Bip_C_Head J_Bip_{}_UpperArm J_Bip_{}_LowerArm J_Bip_{}_Hand "
       "J_Bip_{}_UpperLeg J_Bip_{}_LowerLeg J_Bip_{}_Foot")
CMU = "root thorax head {}humerus {}radius {}wrist {}femur {}tibia {}foot"
STRANGE = "b0 b1 b2 {}3 {}4 {}5 {}6 {}7 {}8"
SIDES = {MIXAMO: ("Left", "Right"), VRM: ("L", "R"), CMU: ("l", "r"), STRANGE: ("p", "q")}


def person(names=MIXAMO, size=1, leg=0.5, arms_out=True, prefix="", z_up=False):
    """Returns the file, and its nodes by Mixamo's names. It faces +z, or -y if z is up."""
    fbx, nodes = Fbx(), {}

    def add(index, side, parent, x, y):
        name = names.split()[index].format(SIDES[names][side])
        offset = (size * x, 0, size * y) if z_up else (size * x, size * y, 0)
        key = MIXAMO.split()[index].format(SIDES[MIXAMO][side])
        nodes[key] = fbx.node(prefix + name, parent, offset)
        return nodes[key]

    hips = add(0, 0, 0, 0, 2 * leg)
    chest = add(1, 0, hips, 0, 0.3)
    add(2, 0, chest, 0, 0.4)
    for side, sign in enumerate((1, -1)):
        along = (0.3 * sign, 0) if arms_out else (0, -0.3)
        add(5, side, add(4, side, add(3, side, chest, 0.2 * sign, 0.2), *along), *along)
        add(8, side, add(7, side, add(6, side, hips, 0.1 * sign, 0), 0, -leg), 0, -leg)
    return fbx, nodes


def body(**options):
    fbx, nodes = person(**options)
    fbx.mesh(nodes["Hips"])
    return fbx.both("body.fbx")[1]


def squat(size=1, z_up=False, **options):
    """In 1 s, with its feet still, the knees bend by 120 degrees, which halves the hips' height.
    Its left forearm turns from sideways to forwards."""
    fbx, nodes = person(size=size, z_up=z_up, **options)
    up = "Z" if z_up else "Y"
    frames = [frame / 30 for frame in range(31)]
    fbx.key(nodes["Hips"], "Lcl Translation", up,
            {time: size * math.cos(math.radians(60 * time)) for time in frames})
    for side in "Left", "Right":
        for joint, angle in ("UpLeg", -60), ("Leg", 120), ("Foot", -60):
            fbx.key(nodes[side + joint], "Lcl Rotation", "X", {0: 0, 1: angle})
    fbx.key(nodes["LeftForeArm"], "Lcl Rotation", up, {0: 0, 1: -90})
    return fbx.both("squat.fbx")[1]


def at(time, *arguments):
    return kit.dump(6, *arguments, "--set", "loop=once", "--time", time)


class Borrowing(unittest.TestCase):
    def assert_near(self, values, **places):
        for name, expected in places.items():
            self.assertLess(math.dist(place(values, name), expected), 2e-3, name)

    def assert_squats(self, motion):
        """Legs of 0.3 + 0.3 on a body that rests with its arms down."""
        self.assert_near(at(1, body(leg=0.3, arms_out=False), motion), Hips=(0, 0.3, 0),
                         LeftLeg=(0.1, 0.15, 0.3 * math.sin(math.radians(60))),
                         LeftFoot=(0.1, 0, 0), RightFoot=(-0.1, 0, 0),
                         LeftHand=(0.5, 0.8, 0.3), RightHand=(-0.8, 0.8, 0))

    def test_one_skeleton_with_or_without_a_prefix_in_either_order(self):
        files = [body(), squat(prefix="mixamorig:")]
        for paths in files, files[::-1]:
            self.assert_near(at(1, *paths, "--set", "clip=squat"), Hips=(0, 0.5, 0),
                             LeftHand=(0.5, 1, 0.3))

    def test_a_clip_that_scales_mayas_joints_plays_on_a_body_that_does_not(self):
        def leg():
            fbx = Fbx()
            hip = fbx.node("hip")
            fbx.node("foot", fbx.node("knee", hip, (0, 1, 0), InheritType=2), (0, 1, 0))
            return fbx, hip
        still, (moving, hip) = leg()[0], leg()
        moving.key(hip, "Lcl Scaling", "Y", {0: 1, 1: 3})
        self.assert_near(at(1, still.both()[0], moving.both("b.fbx")[0]), foot=(0, 4, 0))

    def test_other_proportions_units_axes_names_and_rest_pose(self):
        for options in [{}, {"size": 100, "names": VRM}, {"z_up": True, "names": CMU}]:
            with self.subTest(**options):
                self.assert_squats(squat(**options))

    def test_a_table_settles_strange_names_however_it_was_saved(self):
        motion = squat(names=STRANGE)
        self.assertIn("squat.joints.csv", kit.run(6, body(), motion, "--dump", status=1).stderr)
        rows = "".join(f"{side} {part}, {letter}{number}\n"
                       for side, letter in (("left", "p"), ("right", "q")) for part, number in
                       (("forearm", 4), ("hand", 5), ("shin", 7), ("foot", 8)))
        table = motion.with_suffix(".joints.csv")
        saved = "\ufeffPart;Joint\r\n\r\n" + rows.replace(", ", ";").replace("\n", "\r\n")
        for text in rows, saved:
            table.write_bytes(text.encode())
            self.assert_squats(motion)
        table.write_text(rows.replace("p7", "nobody"))
        self.assertRegex(kit.run(6, body(), motion, "--dump", status=1).stderr,
                         "joints.csv:3: .*nobody")

    def test_unmatched_joints_are_listed(self):
        fbx, nodes = person()
        fbx.key(fbx.node("Tail", nodes["Hips"]), "Lcl Rotation", "X", {0: 0, 1: 9})
        fbx.key(nodes["Head"], "Lcl Rotation", "X", {0: 0, 1: 9})
        for target in body(), PIP:
            self.assertIn("Tail", kit.run(6, target, fbx.both()[0], "--dump").stderr)

    def slides(self, *files):
        rows = kit.series(6, "--scene", "retarget", *files, "--time", 0.05, "--until", 1.9).values()
        return [sum(row[name] for row in rows) for name in ("original", "copied", "retargeted")]

    def test_the_naive_copy_slides_and_the_retargeted_walk_does_not(self):
        for files in [], [kit.SAMPLES / "samples/bvh/cmu_12_01_walk.bvh"]:
            with self.subTest(files=files):
                for path in files:
                    kit.skip_without_sample(self, path)
                original, copied, retargeted = self.slides(*files)
                self.assertLess(retargeted, 1.25 * original)
                self.assertGreater(copied, 2 * original)

    def test_labs_4_and_5_take_siblings_in_any_order(self):
        def capture(order, speed):
            joints = {name: f"JOINT {name}\n{{\nOFFSET {x} {y} 0\nCHANNELS 1 Xrotation\n"
                            f"End Site\n{{\nOFFSET 0 {length} 0\n}}\n}}\n"
                      for name, x, y, length in [("l", 1, 0, -9), ("r", -1, 0, -9), ("s", 0, 1, 7)]}
            swings = {"l": 25, "r": -25, "s": 3}
            rows = "".join(f"{speed * frame} " + " ".join(
                str(swings[name] * math.sin(frame / 5)) for name in order) + "\n"
                for frame in range(120))
            return kit.write("a.bvh", "HIERARCHY\nROOT hips\n{\nOFFSET 0 9 0\n"
                             "CHANNELS 1 Zposition\n"
                             + "".join(joints[name] for name in order)
                             + "}\nMOTION\nFrames: 120\nFrame Time: 0.03\n" + rows)
        walk = capture("lrs", 0.3)
        for lab, scene in (4, "gaits"), (5, "transition"):
            dumps = [kit.dump(lab, "--scene", scene, walk, capture(order, 0.9), "--time", 4)
                     for order in ("lrs", "srl")]
            self.assertEqual(*dumps)
        other = capture("lrs", 0.9)
        other.write_text(re.sub("JOINT s", "JOINT neck", other.read_text()))
        refused = kit.run(4, "--scene", "gaits", walk, other, "--dump", status=1)
        self.assertIn("at neck", refused.stderr)
